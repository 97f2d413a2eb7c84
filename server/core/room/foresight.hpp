// The rest of a shot, run and encoded at one go on a copy of the room's recorder. That costs far less than a
// tick at a time, as a match leaves the processor's cache in between. It holds unless a command comes first.
#pragma once

#include <cstddef>

#include "common/log/recorder.hpp"
#include "server/core/room/audience.hpp"

namespace baize::server {

class Foresight {
 public:
  /// It ends when the balls stop, with any snapshot that needs more than sending, at `horizon`, or when it
  /// has done some of `max_work_at_once`. Nobody may be driving, and all of `recorder`'s snapshots must be
  /// sent.
  Foresight(log::Recorder recorder, Tick horizon);

  [[nodiscard]] Tick end() const { return end_; }
  /// Whether it ended with a snapshot that took all of `max_work_at_once`.
  [[nodiscard]] bool dear() const { return dear_; }
  /// The tick of the next snapshot to be sent after `skipped` others, or `end` if there are no more.
  [[nodiscard]] Tick tick_of_next(std::size_t skipped = 0) const;

  /// Sends the snapshots up to `tick`, which is before `end`.
  void send_up_to(Tick tick, Audience& audience, Outbox& out);
  /// Runs the recorder that was copied up to `tick`, or to `end` if that is sooner. All that it records is
  /// fresh for the log, but what has been sent is not broadcast again.
  void bring_on(log::Recorder& recorder, Tick tick) &&;

 private:
  std::size_t sent_ = 0;
  Tick end_ = 0;
  bool dear_ = false;
  log::Recorder ahead_;
};

}  // namespace baize::server
