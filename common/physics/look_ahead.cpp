#include "look_ahead.hpp"

#include "approach.hpp"
#include "tolerances.hpp"
#include "world.hpp"

namespace baize::physics {
namespace {

// Looking further means looking less often, but at more neighbours. These were tuned on the benchmark.
constexpr double look_metres = 0.35;
constexpr double max_ticks = 60.0;

/// The velocity that a ball will have once it rolls. Until then its velocity moves straight towards this
/// one, and afterwards straight towards zero.
Vec2 rolling_velocity(const Ball& ball) { return ball.vel - slip_velocity(ball) * (2.0 / 7.0); }

/// The fastest that a ball can head along `offset` before rolling friction acts, times the offset's length.
double advance(Vec2 velocity, Vec2 once_rolling, Vec2 offset) {
  return std::max(dot(velocity, offset), dot(once_rolling, offset));
}

/// Shortens `seconds` to the least time in which a point can get within reach of something convex.
void limit(double& seconds, Vec2 offset, double reach, double advance, double acceleration) {
  const double distance = length(offset);
  const double gap = (distance - reach - overlap_tolerance) * distance;
  const double pull = acceleration * distance;
  if (gap <= 0.0) {
    seconds = 0.0;
  } else if ((advance + 0.5 * pull * seconds) * seconds > gap) {
    seconds = std::min(seconds, seconds_to_close(gap, advance, pull));
  }
}

}  // namespace

int look_ahead(int index, const Obstacles& obstacles, const Cloth& cloth, std::span<const Ball> balls,
               std::span<Box> boxes) {
  const Ball& ball = balls[index];
  const Vec2 once_rolling = rolling_velocity(ball);
  const double speed = std::abs(ball.vel.x) + std::abs(ball.vel.y);
  const int ticks =
      static_cast<int>(std::max(1.0, std::min(max_ticks, look_metres * ticks_per_second / speed)));
  const double horizon = ticks * tick_seconds;
  const Bounds bounds = hull(bounds_of(ball.pos, ball.pos + ball.vel * horizon, ball.radius + skin),
                             bounds_of(ball.pos, ball.pos + once_rolling * horizon, ball.radius + skin));
  boxes[index] = obstacles.grid.box(bounds);
  if (in_air(ball)) [[unlikely]]
    return 0;

  double clear = horizon;
  for_each_overlap(boxes[index], boxes, [&](int other) {
    if (other == index) return;
    const Ball& near = balls[other];
    const Vec2 offset = near.pos - ball.pos;
    const double closing =
        advance(ball.vel, once_rolling, offset) + advance(near.vel, rolling_velocity(near), -offset);
    limit(clear, offset, ball.radius + near.radius, closing, 2.0 * cloth.rolling);
  });
  obstacles.for_each_fixture(bounds, [&](int fixture) {
    const Fixture& near = obstacles.fixtures[fixture];
    const Vec2 offset = near.core.offset_from(ball.pos);
    limit(clear, offset, near.reach(ball.radius), advance(ball.vel, once_rolling, offset), cloth.rolling);
  });
  return clear == horizon ? ticks : static_cast<int>(clear * ticks_per_second);
}

Box standing_box(const Ball& ball, const Obstacles& obstacles) {
  return ball.pocketed ? no_box : obstacles.grid.box(bounds_of(ball.pos, ball.pos, ball.radius + skin));
}

}  // namespace baize::physics
