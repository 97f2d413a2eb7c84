#include "server/core/room/foresight.hpp"

#include <algorithm>
#include <utility>

#include "server/core/limits/limits.hpp"

namespace baize::server {

Foresight::Foresight(log::Recorder recorder, Tick horizon) : ahead_(std::move(recorder)) {
  const Match& match = ahead_.match();
  const std::uint64_t enough_work = match.play.world.work() + max_work_at_once / 2;
  while (!idle(match) && match.tick() < horizon && match.play.world.work() < enough_work) {
    dear_ = ahead_.roll_to(std::min(horizon, *ahead_.next_snapshot_tick()), max_work_at_once);
    const std::span<const log::Broadcast> snapshots = ahead_.fresh_broadcasts();
    if (ahead_.view_of_0_1_strayed() || (!snapshots.empty() && snapshots.back().needs_synced > 0)) break;
  }
  end_ = match.tick();
  ahead_.shrink_fresh();
}

Tick Foresight::tick_of_next(std::size_t skipped) const {
  const std::span<const log::Broadcast> waiting = ahead_.fresh_broadcasts().subspan(sent_);
  return skipped < waiting.size() ? waiting[skipped].tick : end_;
}

void Foresight::send_up_to(Tick tick, Audience& audience, Outbox& out) {
  while (tick_of_next() <= tick) {
    const log::Broadcast& snapshot = ahead_.fresh_broadcasts()[sent_++];
    audience.send_snapshot(ahead_.frame_of(snapshot), snapshot.hashes, 0, 0, out);
  }
}

void Foresight::bring_on(log::Recorder& recorder, Tick tick) && {
  if (tick < end_) {
    // What has been sent has happened, even if the caller's clock has gone back.
    recorder.roll_to(sent_ == 0 ? tick : std::max(tick, ahead_.fresh_broadcasts()[sent_ - 1].tick));
  } else {
    recorder = std::move(ahead_);
  }
  recorder.drop_broadcasts(sent_);
}

}  // namespace baize::server
