// One client of a load test: frames and the time go in, frames come out, and all is counted in a tally.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/session/session.hpp"
#include "client/load/tally.hpp"
#include "client/load/workload.hpp"
#include "common/wire/stream.hpp"

namespace baize::load {

/// Where a match's tick 0 lies on our clock.
///
/// A pong gives the match's time at which its ping arrived, which was after we sent it. So the sending time
/// less that match time is never later than tick 0, and the latest of the last few is the best such bound.
/// Lateness measured from it is never too low. It is too high by the quickest ping's way to the server.
class MatchClock {
 public:
  void add_pong(Time sent, Time arrived_in_match);
  /// Empty before the first pong.
  [[nodiscard]] std::optional<Time> start_of(Tick tick) const;

 private:
  std::vector<Time> bounds_;  ///< Oldest first.
};

/// It runs no physics and draws nothing, so that thousands fit on a core.
class Player {
 public:
  /// The connection has just opened. One that checks hashes also feeds all it gets to a real Session.
  Player(Workload workload, Clients kind, bool checks_hashes, std::uint64_t seed, Tally& tally, Time now);

  void receive(std::string_view frame, Time now);
  void wake(Time now);
  /// Its line has gone. It forgets all but its seat, and how many shots it has been told of.
  void hang_up(Time now);
  /// Another connection has opened.
  void greet(Time now);
  /// Adds the time up to `now` to the tally, as `receive` and `wake` also do.
  void count_time(Time now);
  /// At the end of a window: times what has not come yet, so that a stall cannot hide there.
  void count_awaited(Time now);
  /// Plays no more, and concedes when it can. Call `wake` next.
  void leave() { leaving_ = true; }
  [[nodiscard]] std::vector<std::string> take_outgoing();

  /// When `wake` is next needed.
  [[nodiscard]] Time deadline() const;
  /// Whether it has its seat, the table and the match's clock.
  [[nodiscard]] bool seated() const { return !status_.seats.empty() && clock_.start_of(0); }
  /// After `leave`: whether the match is as near its end as the protocol can bring it.
  [[nodiscard]] bool has_left() const;
  /// Why it cannot go on. It is for the caller to count this.
  [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }
  /// Whether another connection might get past that.
  [[nodiscard]] bool may_return() const { return may_return_; }
  [[nodiscard]] const std::string& token() const { return token_; }

 private:
  struct Unconfirmed {
    Time sent{};
    bool is_shot = false;
  };

  [[nodiscard]] Result<> handle(const v1::ServerFrame& frame, Time now);
  [[nodiscard]] Result<> on_keyframe(const v1::Keyframe& message);
  [[nodiscard]] Result<> on_snapshot(const v1::Snapshot& message, Time now);
  void on_command(const Command& command, Time now);
  void check_hash(const v1::ServerFrame& frame, std::string_view bytes, Time now);
  [[nodiscard]] bool owes_ack() const;
  void keep_in_touch(Time now);
  void play(Time now);
  void line_up(Time now);
  void act(const Action& action, Time now);
  void send(const v1::ClientFrame& frame);

  Workload workload_;
  Clients kind_;
  Tally& tally_;
  math::Random random_;
  std::unique_ptr<client::Session> checker_;
  bool same_simulation_ = false;
  bool bundles_ = false;
  bool asked_for_bundles_ = false;
  bool resyncing_ = false;
  std::vector<std::string> outgoing_;
  std::optional<Error> failure_;
  bool may_return_ = false;
  /// A hold refuses a shot that crosses it, and may end with more snapshots than a client is sent.
  bool was_held_ = false;
  bool leaving_ = false;

  std::string token_;
  std::uint32_t shots_told_ = 0;
  std::optional<int> seat_;
  wire::StreamReader stream_;
  Tick tick_ = 0;
  Status status_;
  std::vector<GridPoint> positions_;
  bool racked_ = true;

  MatchClock clock_;
  Time counted_;
  Time heard_;
  std::uint32_t received_ = 0;
  std::uint32_t acknowledged_ = 0;
  Time next_ack_;
  int pings_ = 0;
  Time next_ping_;
  Time woken_{};

  std::uint32_t inputs_ = 0;
  std::optional<Unconfirmed> unconfirmed_;
  std::optional<Shoot> planned_;
  Time shot_due_{};
  Time next_move_{};  ///< The next aim, or the end of the pause after a refusal.
};

}  // namespace baize::load
