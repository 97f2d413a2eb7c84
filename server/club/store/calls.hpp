// The club's own matches, for the queue and for events. A step only writes down that it wants a match made or
// closed. The server then does that, and can do so again after a crash.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "server/club/store/players.hpp"

namespace baize::club {

struct Call {
  enum class State {
    wanted,
    open,  ///< Its log is on disk, so its players may be told of it.
    called_off,
  };

  std::string code;
  State state = State::wanted;
  v1::Settings settings;               ///< Without the seats.
  std::array<std::string, 2> players;  ///< By seat.
  std::array<int, 2> scores{};
  std::string event;  ///< Empty for a match from the queue.
  int fixture = 0;
  std::string quitter;  ///< The player who has left the event while at this table, and so forfeits.
};

/// It draws the code.
void call_to_table(Transaction& tx, const Call& call);
void set_state(Transaction& tx, const std::string& code, Call::State state);
void set_scores(Transaction& tx, const std::string& code, const std::array<int, 2>& scores);
void drop_call(Transaction& tx, const std::string& code);

[[nodiscard]] std::optional<Call> find_call(Transaction& tx, const std::string& code);
/// Those that are not called off.
[[nodiscard]] std::vector<Call> calls_of_event(Transaction& tx, const std::string& event);
/// Those that are wanted or called off.
[[nodiscard]] std::vector<Call> calls_to_act_on(Transaction& tx);

/// Whether a match is wanted or open for the player.
[[nodiscard]] bool is_called(Transaction& tx, const std::string& player);
/// The one that is open for them.
[[nodiscard]] std::optional<v1::CalledTable> table_of(Transaction& tx, const std::string& player);

}  // namespace baize::club
