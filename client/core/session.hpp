// One client's side of the protocol: frames and the time go in; frames and moments to draw come out.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/moment.hpp"
#include "common/base/time.hpp"
#include "common/match/settings.hpp"

namespace baize::client {

struct Identity {
  std::string name;
  std::string token;      ///< From an earlier session in this match, to get its seat back.
  bool spectate = false;  ///< Watch, even if a seat is free.
};

enum class Presence { connecting, joined, reconnecting, ended };

class Session {
 public:
  explicit Session(Identity identity);

  // From the socket.
  void opened(Time now);
  void receive(std::string_view frame, Time now);
  void closed(const Error& reason);
  [[nodiscard]] std::vector<std::string> take_outgoing();

  // From the player. An action shows in the next moment, without waiting for the server.
  void act(const Action& action, Time now);
  /// Call it as often as you like while aiming: it sends changes alone, and at most ten a second.
  void aim(const Stroke& stroke);

  /// Moves the drawing on to `now`, and sends what is due. Null until the table has arrived.
  const Moment* update(Time now);

  [[nodiscard]] Presence presence() const;
  /// Why the session is reconnecting or has ended, in a sentence.
  [[nodiscard]] const Error& trouble() const;
  /// Why the latest action was refused. It is handed out once.
  [[nodiscard]] std::optional<Error> take_refusal();

  // Once there is a moment.
  [[nodiscard]] const Settings& settings() const;
  /// Empty for a spectator, as is anyone who finds every seat taken.
  [[nodiscard]] std::optional<int> seat() const;
  [[nodiscard]] const Identity& identity() const;
  [[nodiscard]] Time round_trip() const;
};

}  // namespace baize::client
