// One hosted match: its seats, its connections, and the inputs that wait for their tick.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "baize/v1/wire.pb.h"
#include "common/replay/recorder.hpp"
#include "server/core/audience.hpp"
#include "server/core/journal.hpp"

namespace baize::server {

/// How long a match stays open with nobody connected.
inline constexpr Time empty_room_patience = std::chrono::hours(1);
/// The same before anyone has sat down, as a link may be sent in the morning for the evening.
inline constexpr Time unused_room_patience = std::chrono::hours(24);

/// Every call takes the time, first runs the match up to it, and leaves what must be done in the outbox.
class Room {
 public:
  /// `entropy` and `out` must outlive the room.
  Room(const replay::Venue& venue, const Settings& settings, Time now, const Entropy& entropy, Outbox& out);

  void connect(ConnectionId id, Time now);
  void receive(ConnectionId id, std::string_view bytes, Time now);
  void disconnect(ConnectionId id, Time now);
  void written(bool succeeded, Time now);
  /// Gives the last free seat to a bot.
  [[nodiscard]] Result<> seat_bot(bots::Level level);
  /// Answers a BotJob.
  void decided(int seat, const std::vector<Action>& actions, Time now);
  void wake(Time now);
  /// Writes all of the log so far, without waiting for its second to be up.
  void flush(Time now);
  /// Saves the match as it stands, and sends everyone away. The match runs no further.
  void shut_down(Time now);

  /// When `wake` is next needed.
  [[nodiscard]] std::optional<Time> deadline() const;
  /// Whether nothing is left to do, so that the room can go.
  [[nodiscard]] bool done() const;

  [[nodiscard]] const Match& match() const { return recorder_.match(); }
  [[nodiscard]] bool ever_saved() const { return journal_.synced() > 0; }

 private:
  struct Visitor {
    bool welcomed = false;
    std::string name;
    std::optional<int> seat;
    Time chat_paid_until{};  ///< Each line of chat moves it on.
  };

  struct Chair {
    std::string token_hash;  ///< Empty unless a person has sat here.
    std::optional<ConnectionId> connection;
    std::optional<bots::Level> bot;
    bool thinking = false;
    Frame aim;  ///< Not yet relayed.
    Time next_aim{};
  };

  struct Waiting {
    Command command;
    std::optional<ConnectionId> from;  ///< Empty for a bot's.
  };

  // room.cpp
  [[nodiscard]] Result<> handle(ConnectionId id, const v1::ClientFrame& frame, Time now);
  [[nodiscard]] Result<> accept_input(ConnectionId id, const v1::Input& input);
  void enqueue(Command command, std::optional<ConnectionId> from);
  void answer_ping(ConnectionId id, const v1::Ping& ping, Time now);
  void apply_own(int seat, decltype(Command::what) what);
  void note(const std::string& text);
  void catch_up(Time now);
  void publish(Time now);
  [[nodiscard]] bool running() const { return !stopped_ && !match().play.closed; }
  [[nodiscard]] std::optional<Time> closing_time() const;
  [[nodiscard]] std::optional<Tick> time_out_tick() const;

  // room_seats.cpp
  [[nodiscard]] Result<> greet(ConnectionId id, const v1::Hello& hello, Time now);
  [[nodiscard]] Result<> sit(ConnectionId id, Time now);
  [[nodiscard]] Result<std::vector<int>> free_seats() const;
  void take_seat(ConnectionId id, int seat, const std::string& token, Time now);
  void welcome(ConnectionId id, const std::string& token);
  [[nodiscard]] std::string name_for(int seat, const std::string& wish) const;
  [[nodiscard]] Result<int> seat_of(ConnectionId id) const;
  void send_away(ConnectionId id, const Error& reason, bool may_return, Time now);
  void forget(ConnectionId id, Time now);

  // room_relay.cpp
  [[nodiscard]] Result<> accept_aim(ConnectionId id, const v1::Aim& aim);
  void show_aim(int seat, const Stroke& stroke);
  void relay_aims(Time now);
  [[nodiscard]] Result<> accept_chat(ConnectionId id, const v1::Chat& chat, Time now);

  // room_bots.cpp
  [[nodiscard]] Result<> invite_bot(ConnectionId id, const v1::SeatBot& request);
  void wake_bots();

  std::string code_;
  Time epoch_;  ///< The start of tick 0.
  const Entropy& entropy_;
  Outbox& out_;

  replay::Recorder recorder_;
  Journal journal_;
  Audience audience_;
  std::map<ConnectionId, Visitor> visitors_;
  std::vector<Chair> chairs_;
  std::vector<Waiting> waiting_;  ///< By tick.
  Time empty_since_;
  bool stopped_ = false;
};

}  // namespace baize::server
