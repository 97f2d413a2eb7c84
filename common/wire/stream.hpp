// The stream of keyframes and snapshots that players, spectators and the log all get.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "baize/v1/match.pb.h"
#include "common/match/match.hpp"

namespace baize::wire {

struct Keyframe {
  Tick tick = 0;
  Status status;
  std::vector<GridPoint> positions;
  std::uint64_t hash = 0;
  std::string state;
  std::vector<double> heights;  ///< As in a Snapshot.
};

struct Snapshot {
  Tick tick = 0;
  std::vector<Command> commands;
  Events events;
  std::vector<GridPoint> positions;  ///< Of every ball, with the moves added up.
  std::uint64_t hash = 0;
  std::optional<Status> status;  ///< If it has changed.
  std::vector<double> heights;   ///< Of every ball, in metres; or empty, if all are on the cloth.
};

[[nodiscard]] std::vector<GridPoint> positions_of(const Match& match);

/// The event as a reader will see it, after the wire's rounding.
[[nodiscard]] Event as_broadcast(const Event& event);

[[nodiscard]] v1::Keyframe keyframe_of(const Match& match);
/// The same, given the match's status, into an empty message that may be on an arena.
void write_keyframe(const Match& match, const Status& status, v1::Keyframe& message);

/// Remembers what was last sent, so that each snapshot holds only what has changed.
class StreamWriter {
 public:
  explicit StreamWriter(const Match& match);

  /// Fills an empty message. Where that is on an arena, a snapshot of balls that only roll allocates nothing.
  void snapshot(const Match& match, std::span<const Command> commands, std::span<const Event> events,
                v1::Snapshot& message);
  /// As of the last snapshot.
  [[nodiscard]] const Status& status() const { return status_; }

 private:
  [[nodiscard]] bool status_may_differ(const Match& match, std::span<const Event> events) const;
  void write_status(Status status, v1::Snapshot& message);

  Status status_;
  std::vector<GridPoint> positions_;
};

/// Checks and decodes a stream. Commands and events that this release does not know are left out.
/// In what it returns, ticks never run backwards and every seat and ball that is named exists.
class StreamReader {
 public:
  [[nodiscard]] Result<Keyframe> read(const v1::Keyframe& message);
  /// After a fault it needs a keyframe again.
  [[nodiscard]] Result<Snapshot> read(const v1::Snapshot& message);

 private:
  [[nodiscard]] Result<Snapshot> decode(const v1::Snapshot& message);

  Tick tick_ = 0;
  Status status_;
  std::vector<GridPoint> positions_;
};

}  // namespace baize::wire
