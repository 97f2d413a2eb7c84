// Two balls meet with others near: the group is found, solved as a Blow, and put back on the table.
//
// A blow lasts under a millisecond, and the tick takes it as an instant. So the balls that it touches end
// that much ahead of the others.
#include <algorithm>

#include "tick_solver.hpp"
#include "tolerances.hpp"

namespace baize::physics {
namespace {

/// What it costs to look round one member, as so many steps of one pair.
constexpr int effort_to_gather = 8;

}  // namespace

bool TickSolver::squash(const Event& event, const Touch& touch) {
  Blow& blow = blow_of_thread();
  if (blow_effort_left_ <= 0 || !gather_blow(event, touch) || !blow.solve_meeting(blow_effort_left_))
    return false;

  const bool moves = std::ranges::all_of(
      blow.members(), [this](const Blow::Member& member) { return !member.touched || has_room(member); });
  for (std::size_t i = 0; i < blow.touch_count(); ++i) {
    Contact contact = blow.contact(i);
    contact.time = std::min(now_ + contact.time, tick_seconds);
    const bool starts = track(contact.ball).was_standing || track(contact.other).was_standing ||
                        !travels(balls_[contact.ball]) || !travels(balls_[contact.other]);
    const double speed = contact.normal_impulse / reduced_mass(contact.ball_after, contact.other_after);
    if (starts || speed >= 2.0 * faint_m_s) report(contact);
  }
  for (const Blow::Member& member : blow.members()) {
    if (!member.touched) continue;
    balls_[member.index] = member.ball;
    if (!moves) balls_[member.index].pos = member.before.pos;
    Track& struck = track(member.index);
    struck.since = now_;
    struck.was_standing = false;
    if (member.index != event.ball && member.index != event.other) ++struck.contacts;
    begin_leg(member.index);
  }
  for (const Blow::Member& member : blow.members()) {
    if (member.touched) predict(member.index);
  }
  return true;
}

bool TickSolver::gather_blow(const Event& event, const Touch& touch) {
  Blow& blow = blow_of_thread();
  blow.begin(event.ball, ball_at(event.ball, now_), touch.closing, tuning_);
  blow.offer(0, event.other, ball_at(event.other, now_));
  for (std::size_t member = 0; member < blow.members().size() && !blow.too_large(); ++member) {
    const Blow::Member& near = blow.members()[member];
    if (track(near.index).halted || (member == 2 && !blow.third_is_near())) return false;
    if (member >= 2) blow_effort_left_ -= effort_to_gather;
    const Vec2 pos = near.before.pos;
    const Bounds bounds = bounds_of(pos, pos, near.before.radius + Blow::furthest_reach(near.before));
    for_each_overlap(obstacles_.grid.box(bounds), boxes_, [&](int other) {
      if (!blow.wants(member, other) || other == event.other) return;
      open(other);
      if (!flies(other)) blow.offer(member, other, ball_at(other, now_));
    });
  }
  return !blow.too_large();
}

/// Whether a member can stand where the blow has carried it. Unless all can, all leave from where they stood.
bool TickSolver::has_room(const Blow::Member& member) {
  const Ball& ball = member.ball;
  const Vec2 moved = ball.pos - member.before.pos;
  bool clear = dot(moved, moved) < ball.radius * ball.radius;  // So it has passed through nothing.
  const auto keep_off = [&](Vec2 offset, double reach) {
    const double least = reach - overlap_tolerance / 4.0;
    clear = clear && dot(offset, offset) >= least * least;
  };
  const Blow& blow = blow_of_thread();
  for (const Blow::Member& other : blow.members()) {
    if (other.touched && other.index < member.index)
      keep_off(other.ball.pos - ball.pos, ball.radius + other.ball.radius);
  }
  const Bounds bounds = bounds_of(ball.pos, ball.pos, ball.radius);
  for_each_overlap(obstacles_.grid.box(bounds), boxes_, [&](int other) {
    if (blow.has_touched(other)) return;
    open(other);
    keep_off(path_at(other, now_).pos - ball.pos, ball.radius + balls_[other].radius);
  });
  obstacles_.for_each_fixture(bounds, [&](int fixture) {
    const Fixture& near = obstacles_.fixtures[fixture];
    keep_off(near.core.offset_from(ball.pos), near.reach(ball.radius));
  });
  return clear;
}

}  // namespace baize::physics
