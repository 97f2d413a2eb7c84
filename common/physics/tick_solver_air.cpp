// The events of a ball in the air. It meets one thing at a time, and joins no blow and no lasting group.
#include <algorithm>

#include "separation.hpp"
#include "tick_solver.hpp"
#include "tolerances.hpp"

namespace baize::physics {
namespace {

using Kind = TickSolver::Event::Kind;

// The last resort, which bounds a tick's work and a shot's length: the ball is put straight down.
/// A ball that is dropped on the very top of another takes 600 in a tick.
constexpr int max_air_contacts = 1000;
/// A ball that still only nudges its neighbours by then is lying on them.
constexpr int max_ticks_lying = 2 * ticks_per_second;

/// Enough for a ball that lands on another, and drives it into the slate again and again.
constexpr std::size_t reports_in_full_in_air = 16;
/// Slower contacts are a ball sliding over something. They are reported once a tick at most.
constexpr double sliding_over_m_s = 0.02;

constexpr Vec3 downwards{0.0, 0.0, -1.0};

Vec2 heading_of(Vec2 vector) { return vector == Vec2{} ? Vec2{1.0, 0.0} : vector / length(vector); }

const Fixture* hole_under(const Obstacles& obstacles, Vec2 pos) {
  const auto hole = std::ranges::find_if(obstacles.fixtures, [&](const Fixture& fixture) {
    return fixture.hole && length(fixture.core.offset_from(pos)) <= fixture.radius;
  });
  return hole == obstacles.fixtures.end() ? nullptr : &*hole;
}

const Fixture& nearest_cushion(const Obstacles& obstacles, Vec2 pos) {
  return *std::ranges::min_element(obstacles.fixtures, {}, [&](const Fixture& fixture) {
    return fixture.hole ? never : length(fixture.core.offset_from(pos));
  });
}

}  // namespace

Arc TickSolver::arc_at(int index, double time) {
  const Vec3 acceleration = with_z(track(index).leg.acceleration, flies(index) ? -gravity : 0.0);
  return Arc{centre_of(balls_[index]), velocity_of(balls_[index]), acceleration}.after(time -
                                                                                       track(index).since);
}

TickSolver::Event TickSolver::meeting_in_air(int a, int b) {
  const double start = std::max(track(a).since, track(b).since);
  const double end = std::min(leg_end(a), leg_end(b));
  const Arc first = arc_at(a, start);
  const Arc second = arc_at(b, start);
  const Arc relative{first.pos - second.pos, first.vel - second.vel,
                     first.acceleration - second.acceleration};
  const double seconds = approach(relative, {}, balls_[a].radius + balls_[b].radius, end - start).seconds;
  if (seconds == never) return {.time = never};
  return {std::min(start + seconds, end), Kind::ball, a, b, track(a).legs + track(b).legs};
}

TickSolver::Event TickSolver::meeting_with_table(int index, const Bounds& bounds) {
  const Ball& ball = balls_[index];
  const double start = track(index).since;
  const double end = leg_end(index);
  Event first{.time = never};
  const auto consider = [&](double seconds, Kind kind, int fixture) {
    if (!(seconds <= end - start)) return;
    const Event event{std::min(start + seconds, end), kind, index, fixture, track(index).legs};
    if (event.before(first)) first = event;
  };

  const Arc arc = arc_at(index, start);
  obstacles_.for_each_fixture(bounds, [&](int fixture) {
    const Fixture& met = obstacles_.fixtures[fixture];
    if (!met.hole)
      return consider(approach(arc, met.ledge_for(ball), ball.radius, end - start).seconds, Kind::fixture,
                      fixture);
    const double seconds = approach(path_at(index, start), met.core, met.radius, end - start).seconds;
    if (seconds != never && arc.after(seconds).pos.z < top_height(ball))
      consider(seconds, Kind::fixture, fixture);
  });
  if (const double seconds = seconds_to_top(index);
      seconds <= end - start &&
      !on_cloth(obstacles_.table, ball.pos + ball.vel * seconds, edge_overhang(ball)))
    consider(seconds, Kind::top, 0);
  consider(std::max(0.0, steps_to_rail(obstacles_.table.spec, ball.pos, ball.vel, obstacles_.rim)), Kind::rim,
           0);
  return first;
}

/// From the start of its leg, until it comes down to the height of the rails.
double TickSolver::seconds_to_top(int index) {
  const Ball& ball = balls_[index];
  const double above = ball.height - top_height(ball);
  if (above >= -overlap_tolerance) return seconds_to_fall(std::max(above, 0.0), ball.rise);
  const bool gets_there = ball.rise > 0.0 && ball.rise * ball.rise + 2.0 * gravity * above >= 0.0;
  return gets_there ? seconds_to_fall(above, ball.rise) : never;
}

void TickSolver::resolve_in_air(const Event& event) {
  const int index = event.ball;
  bring_to(index, now_);
  switch (event.kind) {
    case Kind::end_of_leg:
      balls_[index].height = 0.0;
      break;
    case Kind::ball:
      bring_to(event.other, now_);
      bounce_balls_in_air(index, event.other);
      break;
    case Kind::fixture:
      if (const Fixture& met = obstacles_.fixtures[event.other]; met.hole) {
        report(drop(balls_[index], index, met, now_));
      } else {
        bounce_on_edge(index, met);
      }
      break;
    case Kind::top:
      come_down_on_top(index);
      break;
    case Kind::rim:
      leave_table(index);
      break;
  }
  settle(index);
  if (event.kind == Kind::ball) settle(event.other);
  predict(index);
  if (event.kind == Kind::ball) predict(event.other);
}

void TickSolver::bounce_balls_in_air(int a, int b) {
  const Vec3 offset = centre_of(balls_[b]) - centre_of(balls_[a]);
  const Vec3 normal = length(offset) > 0.0 ? offset / length(offset) : downwards;
  const double closing = dot(velocity_of(balls_[a]) - velocity_of(balls_[b]), normal);
  const int upper = normal.z < 0.0 || !flies(b) ? a : b;
  if (is_wedged(upper, closing)) return ground_for_tick(upper);

  const bool starts = !travels(balls_[a]) || !travels(balls_[b]);
  // A ball that is halted for this tick stands like a post.
  const auto movable = [this](int index) {
    Ball ball = balls_[index];
    if (track(index).halted) ball.mass = never;
    return ball;
  };
  Ball first = movable(a);
  Ball second = movable(b);
  const Impulse impulse = closing < least_hop || track(a).halted || track(b).halted
                              ? nudge_balls(first, second, normal)
                              : hit_ball_in_air(first, second, normal, tuning_);
  if (!track(a).halted) balls_[a] = first;
  if (!track(b).halted) balls_[b] = second;
  if (starts || closing >= sliding_over_m_s) report_in_air(ContactKind::ball, a, b, normal, impulse);
}

void TickSolver::bounce_on_edge(int index, const Fixture& cushion) {
  Ball& ball = balls_[index];
  const Vec3 offset = cushion.ledge_for(ball).offset_from(centre_of(ball));
  const Vec3 to_edge = length(offset) > 0.0 ? offset / length(offset) : downwards;
  if (is_wedged(index, dot(velocity_of(ball), to_edge))) return ground_for_tick(index);
  if (level_part(offset) == Vec2{}) return come_down_on_top(index);
  const Impulse impulse = hit_cushion_in_air(ball, to_edge, tuning_);
  report_in_air(ContactKind::cushion, index, cushion.number_nearest(ball.pos), to_edge, impulse);
}

void TickSolver::come_down_on_top(int index) {
  Ball& ball = balls_[index];
  if (const Fixture* hole = hole_under(obstacles_, ball.pos)) return report(drop(ball, index, *hole, now_));
  ball.height = top_height(ball);
  const Impulse impulse = hit_slate(ball, tuning_);
  const int cushion = nearest_cushion(obstacles_, ball.pos).number_nearest(ball.pos);
  report_in_air(ContactKind::cushion, index, cushion, downwards, impulse);
  if (ball.rise < least_hop) leave_table(index);
}

void TickSolver::leave_table(int index) {
  Ball& ball = balls_[index];
  ball.pocketed = true;
  report({.time = now_,
          .kind = ContactKind::off_table,
          .ball = index,
          .normal = heading_of(ball.vel),
          .ball_after = ball});
  take_out_of_play(ball);
}

/// Counts a contact, and says whether it is time for the last resort.
bool TickSolver::is_wedged(int index, double closing) {
  return ++air_contacts_ > max_air_contacts ||
         (closing < least_hop && balls_[index].ticks_aloft >= max_ticks_lying);
}

void TickSolver::ground_for_tick(int index) {
  ground(balls_[index]);
  track(index).halted = track(index).grounded = grounded_a_ball_ = true;
}

/// Begins a ball's next leg. If it touches the cloth, the slate first has its say.
void TickSolver::settle(int index) {
  Ball& ball = balls_[index];
  if (ball.height == 0.0) {
    ball.ticks_aloft = 0;
    if (ball.rise < 0.0) report_in_air(ContactKind::slate, index, 0, downwards, hit_slate(ball, tuning_));
    if (ball.rise < least_hop) ball.rise = 0.0;
  }
  track(index).flew = true;
  track(index).was_standing = false;
  begin_leg(index);
}

void TickSolver::report_in_air(ContactKind kind, int index, int other, Vec3 normal, const Impulse& impulse) {
  const Ball& ball = balls_[index];
  const bool faint = impulse.normal < sliding_over_m_s * ball.mass;
  report({.time = now_,
          .kind = kind,
          .ball = index,
          .other = other,
          .normal = heading_of(normal == downwards ? ball.vel : level_part(normal)),
          .normal_impulse = impulse.normal,
          .friction_impulse = impulse.friction,
          .ball_after = ball,
          .other_after = kind == ContactKind::ball ? balls_[other] : Ball{},
          .normal_rise = normal.z},
         faint ? 0 : reports_in_full_in_air);
}

void TickSolver::count_ticks_aloft() {
  for (const int index : participants()) {
    Ball& ball = balls_[index];
    if (ball.height > 0.0) ball.ticks_aloft = std::min(ball.ticks_aloft, max_ticks_lying - 1) + 1;
  }
}

}  // namespace baize::physics
