// The part of Room that fills the outbox with what has happened.
#include <algorithm>
#include <utility>

#include "common/match/state.hpp"
#include "common/wire/protocol.hpp"
#include "server/core/room/frames.hpp"
#include "server/core/room/room.hpp"

namespace baize::server {

void Room::note_absences(Time now) {
  if (!recorder_.status().refereed) return;
  absences_.note({is_connected(0), is_connected(1)}, recorder_.status().state != MatchState::waiting, now);
}

void Room::publish(Time now) {
  fill_open_seats();
  note_absences(now);
  const Pace current = pace();
  const bool slowed = current == Pace::moving && share_.apart() && share_.exceeded();
  if ((current == Pace::paused || slowed) && running())
    recorder_.tell_all();  // No tick will soon bring a snapshot.
  pass_on_records(now);
  queue_keyframe(now);
  release_saved_frames(now);
  write_log(now);
  relay_.tell_of_hold(hold(), audience_, context_.out);
  relay_.tell_of_company(seating_.company(), now, audience_, context_.out);
  relay_.send_aims(now, audience_, context_.out);
  relay_.tell_if_slowed(slowed, audience_, context_.out);
  start_jobs(current, now);
  plan_coast(current, now);
  // Where keys steer, any frame is a sign of life. A pause moves the clock, which a pong tells.
  answers_in_passing_ = current != Pace::paused && !is_driven(recorder_.status());
}

void Room::start_jobs(Pace pace, Time now) {
  const bool bots_may_think = pace == Pace::still && running() && playable();
  bots_.call_off(recorder_.status(), bots_may_think);
  if (share_.resting() || !running()) return;
  if (bots_may_think)
    bots_.start_thinking(hosting_.code, match(), recorder_.status(), inputs_, share_.apart(), context_.out);
  if (pace != Pace::moving || !share_.apart() || stepping_) return;
  const Tick until = std::min(wire::tick_at(clock_.elapsed(now)), next_duty().due());
  if (until <= match().tick()) return;
  stepping_ = std::make_shared<int>();
  context_.out.step_jobs.push_back({hosting_.code, recorder_, until, stepping_});
}

/// Hands what the recorder has added to the journal, and the snapshots in that to the audience.
void Room::pass_on_records(Time now) {
  dormant_ = dormant_ && seating_.empty() && recorder_.log_size() == opening_size_;
  if (!audience_.has_client_of_0_1()) recorder_.drop_view_of_0_1();
  const std::string_view fresh = recorder_.fresh_bytes();
  if (dormant_ || fresh.empty()) return;

  // After a coast, the bytes are as old as the shot.
  const Time since = std::min(now, clock_.start_of(std::exchange(passed_on_at_, match().tick())));
  journal_.add(fresh,
               is_driven(recorder_.status()) ? now + driving_sync_interval : since + rolling_sync_interval);
  for (const log::Broadcast& snapshot : recorder_.fresh_broadcasts())
    audience_.send_snapshot(recorder_.frame_of(snapshot), snapshot.hashes, snapshot.needs_synced,
                            journal_.synced(), context_.out);
  recorder_.clear_fresh();
}

std::optional<Time> Room::keyframe_deadline() const {
  if (!recorder_.all_told() || stepping_ || in_doubt_ || !audience_.wants_keyframe()) return std::nullopt;
  return share_.next_keyframe();
}

void Room::queue_keyframe(Time now) {
  const bool corrects = recorder_.view_of_0_1_strayed();
  if (!(corrects && recorder_.all_told()) && now < keyframe_deadline().value_or(Time::max())) return;
  share_.made_keyframe(now);
  audience_.queue_keyframe(keyframe_frame(match(), StateLayout::newest),
                           audience_.has_client_of_0_1() ? keyframe_frame(match(), StateLayout::of_0_1) : "",
                           opening_size_, corrects);
  if (audience_.has_client_of_0_1()) recorder_.restart_view_of_0_1();
}

void Room::release_saved_frames(Time now) {
  audience_.release(journal_.synced(), context_.out);
  const bool scored = !audience_.holds_frames() && saved_.note(recorder_.status());
  const bool closed = match().play.closed && journal_.all_synced();
  if (closed) send_all_away(match_finished(), false, now);
  if (recorder_.status().refereed && (scored || (closed && !std::exchange(told_closed_, true))))
    context_.out.scored.push_back(hosting_.code);
}

void Room::write_log(Time now) {
  if (audience_.holds_frames() || idle(match())) journal_.hurry(now);
  journal_.write_if_due(hosting_.code, match().play.closed, now, context_.out);
  if (journal_.failing() != (unsaved_ != nullptr))
    unsaved_ = journal_.failing() ? context_.quotas.unsaved_matches.insist() : nullptr;
}

}  // namespace baize::server
