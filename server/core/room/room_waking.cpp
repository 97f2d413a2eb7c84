// The part of Room that says when it must next wake, and does as little as it can while a shot rolls.
#include <algorithm>
#include <bit>
#include <utility>

#include "common/wire/protocol.hpp"
#include "server/core/room/room.hpp"
#include "server/core/room/sooner.hpp"

namespace baize::server {
namespace {

/// After a coast that was cut short, the room runs a snapshot at a time for this long.
constexpr Time pause_between_coasts = std::chrono::milliseconds(500);

/// Whether the cloth could stop every ball before the next snapshot.
bool about_to_rest(const Match& match) {
  const double speed = match.play.world.tuning().rolling_friction * physics::gravity *
                       wire::ticks_per_snapshot * physics::tick_seconds;
  return std::ranges::none_of(match.balls(), [&](const physics::Ball& ball) {
    return !ball.pocketed && dot(ball.vel, ball.vel) > speed * speed;
  });
}

/// The time between the moments at which a loop's sleepers wake. A room costs less straight after another, so
/// they wake together, but few enough at once to keep nobody waiting.
Time beat_for(long sleepers) {
  constexpr long sleepers_a_beat = 64;
  // It goes by halves, so that a room keeps its time as others come and go.
  const std::size_t beats = std::bit_ceil(static_cast<std::size_t>(sleepers / sleepers_a_beat + 1));
  return wire::start_of(wire::snapshots_per_bundle * wire::ticks_per_snapshot) /
         std::clamp<Time::rep>(static_cast<Time::rep>(beats), 2, 32);
}

}  // namespace

std::optional<Time> Room::deadline() const {
  if (!running()) return sooner(journal_.deadline(), door_.deadline());
  if (coast_) return std::min(coast_->until, coast_->next_send);
  const Pace current = pace();
  const std::optional<Time> soonest = other_deadline(current);
  const bool steps = current == Pace::moving && !(share_.apart() && (stepping_ || share_.resting()));
  return steps ? sooner<Time>(soonest, next_snapshot_time()) : soonest;
}

Time Room::next_snapshot_time() const {
  // A shot's ruling is not kept waiting for the next snapshot.
  const bool ruling_soon = !recorder_.status().round && about_to_rest(match());
  return clock_.start_of(ruling_soon ? match().tick() + 1 : *recorder_.next_snapshot_tick());
}

std::optional<Time> Room::other_deadline(Pace pace) const {
  std::optional<Tick> tick;
  for (const Duty& duty : duties()) {
    if (duty.wakes == Duty::Wakes::always || (duty.wakes == Duty::Wakes::if_still && pace == Pace::still))
      tick = sooner(tick, duty.tick);
  }
  std::optional<Time> soonest = tick ? std::optional(clock_.start_of(*tick)) : std::nullopt;
  for (const std::optional<Time>& time :
       {journal_.deadline(), seating_.deadline(), relay_.deadline(), door_.deadline(), forfeit_deadline(),
        share_.deadline(), clock_.deadline(pace, patience())}) {
    soonest = sooner(soonest, time);
  }
  return share_.apart() ? sooner(soonest, keyframe_deadline()) : soonest;
}

void Room::plan_coast(Pace pace, Time now) {
  const bool rolls = pace == Pace::moving && running() && !share_.apart() && !is_driven(recorder_.status());
  // The last snapshots before the balls stop go with the ruling, which is waiting for the disk.
  if (!rolls && !audience_.holds_frames()) audience_.send_bundle(context_.out);
  const bool undisturbed = rolls && now >= coasts_from_ && inputs_.empty() &&
                           !recorder_.has_untold_commands() && !journal_.writing() &&
                           audience_.awaits_only_snapshots();
  if (!undisturbed) return;

  const Time until = *sooner<Time>(other_deadline(pace), now + rolling_sync_interval);
  Tick horizon = wire::tick_at(clock_.elapsed(std::max(until, now)));
  if (seating_.empty()) horizon = std::min(horizon, last_watched_ + unwatched_ticks);
  if (horizon <= *recorder_.next_snapshot_tick()) return;
  coast_ = std::make_unique<Coast>(recorder_, horizon, until);
  if (coast_->foresight.dear()) set_apart();
  plan_next_send();
}

void Room::plan_next_send() {
  const Foresight& foresight = coast_->foresight;
  Time next = clock_.start_of(foresight.tick_of_next());
  if (audience_.all_take_bundles()) {
    if (!coast_->sleeper) coast_->sleeper = context_.sleepers.insist();
    const Tick overfull = foresight.tick_of_next(audience_.room_in_bundle());
    const Time latest = clock_.start_of(overfull) - Time(1);
    const Time beat = latest - latest % beat_for(context_.sleepers.used());
    next = overfull == foresight.end() ? clock_.start_of(overfull) : std::max(beat, next);
  }
  coast_->next_send = next;
  coast_->tick_then = wire::tick_at(clock_.elapsed(next));
}

bool Room::coast(Time now) {
  if (!coast_ || now >= coast_->until || !running()) return false;
  const Tick tick = clock_.advance(Pace::moving, coast_->tick_then, now);
  if (tick >= coast_->foresight.end()) return false;
  coast_->foresight.send_up_to(tick, audience_, context_.out);
  if (audience_.all_take_bundles()) audience_.send_bundle(context_.out);
  plan_next_send();
  return true;
}

void Room::end_coast(Time now) {
  const Tick tick = clock_.advance(Pace::moving, coast_->tick_then, now);
  if (tick < coast_->foresight.end()) coasts_from_ = now + pause_between_coasts;
  std::move(coast_->foresight).bring_on(recorder_, tick);
  coast_.reset();
}

}  // namespace baize::server
