// Lasting contact: balls that lean on something, where bouncing them would never end.
#include <algorithm>

#include "tick_solver.hpp"
#include "tolerances.hpp"

namespace baize::physics {
namespace {

using Kind = TickSolver::Event::Kind;

/// A ball that has met this many things in a tick is rattling. Its slow contacts are then lasting.
constexpr int rattling_contacts = 8;
/// After this many, all its contacts are. A break of a rack with no gaps stays well under it.
constexpr int max_bounces = 64;
/// The last resort, which bounds a tick's work: a ball that is still not settled stops where it is.
constexpr int max_contacts = 2 * max_bounces;
constexpr int max_solves = 64;

/// About what the cloth or a drive changes a ball's speed by in half a tick.
constexpr double slow_m_s = 0.03;
/// A link does work on a pair that is parting, and would keep a faster one hopping for ever.
constexpr double parting_m_s = 0.0005;

}  // namespace

bool TickSolver::lasts(const Event& event, const Touch& touch) {
  const Track& first = track(event.ball);
  const Track& second = event.kind == Kind::ball ? track(event.other) : first;
  const int contacts = std::max(first.contacts, second.contacts);
  if (touch.closing <= 0.0 || contacts > max_bounces) return true;
  if (event.from_apart) return false;

  // Pressed together so hard that a bounce would be over within a tick.
  if (touch.closing < touch.pressing * tick_seconds / 2.0) return true;
  return touch.closing < slow_m_s && (first.solves + second.solves > 0 || contacts > rattling_contacts);
}

bool TickSolver::is_stuck(const Event& event) {
  const auto stuck = [](const Track& ball) {
    return ball.halted || ball.contacts > max_contacts || ball.solves >= max_solves;
  };
  return stuck(track(event.ball)) || (event.kind == Kind::ball && stuck(track(event.other)));
}

void TickSolver::halt(int index) {
  bring_to(index, now_);
  balls_[index].vel = {};
  set_natural_roll(balls_[index]);
  track(index).halted = true;
  begin_leg(index);
}

// The touching group is solved twice: for its velocities now, and for those that the cloth and the drives
// would give it by the end of the tick. No link closes at either time, so none does in between.
void TickSolver::press(const Event& event, const Touch& touch) {
  gather_group(event, touch);
  Group& group = scratch_.group;
  for (const int index : group.members()) {
    bring_to(index, now_);
    group.set_velocity(index, balls_[index].vel);
  }
  group.solve(effort_left_);
  for (const int index : group.members()) {
    balls_[index].vel = group.velocity(index);
    ++track(index).solves;
    begin_leg(index);
  }
  if (now_ < tick_seconds) lean_until_end_of_tick();
  report_shoves();
  for (const int index : group.members()) predict(index);
}

void TickSolver::lean_until_end_of_tick() {
  Group& group = scratch_.group;
  const double seconds = tick_seconds - now_;
  for (const int index : group.members()) {
    Ball later = balls_[index];
    travel(later, track(index).leg, cloth_, now_, tick_seconds);
    const Vec3 turn = later.spin - balls_[index].spin;
    track(index).roll_rate = Vec2{turn.x, turn.y} / seconds;
    group.set_velocity(index, later.vel);
  }
  group.solve(effort_left_);
  for (const int index : group.members()) {
    // A driven ball keeps to natural roll, whatever holds it back.
    const Phase phase = track(index).driven ? Phase::rolling : Phase::leaning;
    track(index).leg = {phase, (group.velocity(index) - balls_[index].vel) / seconds, never};
  }
}

void TickSolver::gather_group(const Event& event, const Touch& touch) {
  const bool two_balls = event.kind == Kind::ball;
  Group& group = scratch_.group;
  group.clear();
  group.add_ball(event.ball, balls_[event.ball].mass);
  if (two_balls) group.add_ball(event.other, balls_[event.other].mass);
  group.add_link(event.ball, two_balls ? event.other : Group::fixed, touch.normal);

  // A blow that is about to land on the group stays a blow, unless it is bouncing that has to end.
  const int contacts = std::max(track(event.ball).contacts, two_balls ? track(event.other).contacts : 0);
  const double slow = contacts > max_bounces ? never : std::max(slow_m_s, 2.0 * touch.closing);
  for (std::size_t member = 0; member < group.members().size(); ++member)
    link_neighbours(member, event, slow);
}

void TickSolver::link_neighbours(std::size_t member, const Event& cause, double slow) {
  Group& group = scratch_.group;
  const int index = group.members()[member];
  const auto leans = [&](const Touch& touch) {
    return touch.gap < skin && touch.closing < slow && (touch.closing > -parting_m_s || slow == never);
  };
  const auto is_cause = [&](Kind kind, int other) {
    return cause.kind == kind && cause.ball == index && cause.other == other;
  };
  const Vec2 pos = path_at(index, now_).pos;
  const Bounds bounds = bounds_of(pos, pos, balls_[index].radius + skin);

  for_each_overlap(obstacles_.grid.box(bounds), boxes_, [&](int other) {
    const std::span seen = group.members().first(member + 1);
    if (is_cause(Kind::ball, other) || std::ranges::find(seen, other) != seen.end()) return;
    if (open(other).halted || flies(other)) return;
    const Touch touch = touch_of_balls(index, other);
    if (!leans(touch)) return;
    if (!group.has(other)) group.add_ball(other, balls_[other].mass);
    group.add_link(index, other, touch.normal);
  });
  obstacles_.for_each_fixture(bounds, [&](int fixture) {
    if (obstacles_.fixtures[fixture].hole || is_cause(Kind::fixture, fixture)) return;
    const Touch touch = touch_of_fixture(index, fixture);
    if (leans(touch)) group.add_link(index, Group::fixed, touch.normal);
  });
}

/// Leaning is not news, but the rules must hear of whatever sets a standing ball moving.
void TickSolver::report_shoves() {
  const auto starts = [this](int index) {
    const bool moves = balls_[index].vel != Vec2{} || track(index).leg.acceleration != Vec2{};
    return moves && track(index).was_standing && !track(index).pushed;
  };
  for (const Group::Link& link : scratch_.group.links()) {
    if (link.b == Group::fixed || link.total() <= 0.0 || !(starts(link.a) || starts(link.b))) continue;
    const Event shove{
        .kind = Kind::ball, .ball = std::min(link.a, link.b), .other = std::max(link.a, link.b)};
    report(shove, link.a < link.b ? link.normal : -link.normal, {.normal = link.total()});
  }
  for (const int index : scratch_.group.members()) track(index).was_standing &= !starts(index);
}

}  // namespace baize::physics
