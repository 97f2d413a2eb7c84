#include "lookout.hpp"

#include "approach.hpp"
#include "tolerances.hpp"
#include "world.hpp"

namespace baize::physics {
namespace {

// Looking further means looking less often, but at more neighbours. These were tuned on the benchmark.
constexpr double look_metres = 0.4;
constexpr double max_rolling_ticks = 120.0;
constexpr double max_sliding_ticks = 20.0;

/// The most that a ball can accelerate from now on, if nothing touches it.
double max_acceleration(const Ball& ball, const Cloth& cloth) {
  if (slips(ball)) return std::max(cloth.sliding, cloth.rolling);
  return ball.vel == Vec2{} ? 0.0 : cloth.rolling;
}

/// The least time in which a point can get within reach of something convex that is `offset` away.
double soonest(Vec2 offset, double reach, Vec2 velocity, double acceleration) {
  const double distance = length(offset);
  const double gap = distance - reach - overlap_tolerance;
  if (gap <= 0.0) return 0.0;
  return seconds_to_close(gap * distance, dot(velocity, offset), acceleration * distance);
}

}  // namespace

int look_ahead(int index, const Arena& arena, const Cloth& cloth, std::span<const Ball> balls,
               std::span<Box> boxes) {
  const Ball& ball = balls[index];
  const bool sliding = slips(ball);
  const double acceleration = max_acceleration(ball, cloth);
  const double speed = std::abs(ball.vel.x) + std::abs(ball.vel.y);
  const double most = sliding ? max_sliding_ticks : max_rolling_ticks;
  const int ticks = static_cast<int>(std::max(1.0, std::min(most, look_metres * ticks_per_second / speed)));

  // A rolling ball keeps to a straight line. A sliding one may swerve any way.
  const double horizon = ticks * tick_seconds;
  const double swerve = sliding ? 0.5 * acceleration * horizon * horizon : 0.0;
  const Bounds bounds = bounds_of(ball.pos, ball.pos + ball.vel * horizon, ball.radius + swerve + skin);
  boxes[index] = arena.grid.box(bounds);

  double clear = never;
  for_each_overlap(boxes[index], boxes, [&](int other) {
    if (other == index) return;
    const Ball& near = balls[other];
    clear = std::min(clear, soonest(near.pos - ball.pos, ball.radius + near.radius, ball.vel - near.vel,
                                    acceleration + max_acceleration(near, cloth)));
  });
  arena.for_each_fixture(bounds, [&](int fixture) {
    const Fixture& near = arena.fixtures[fixture];
    clear = std::min(
        clear, soonest(near.core.offset_from(ball.pos), near.reach(ball.radius), ball.vel, acceleration));
  });
  return clear >= horizon ? ticks : static_cast<int>(clear * ticks_per_second);
}

Box standing_box(const Ball& ball, const Arena& arena) {
  return ball.pocketed ? no_box : arena.grid.box(bounds_of(ball.pos, ball.pos, ball.radius + skin));
}

}  // namespace baize::physics
