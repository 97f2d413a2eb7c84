#include "ball.hpp"

#include "../math/functions.hpp"

namespace baize::physics {
namespace {

/// The ball's mass over that of the end of the shaft, as measured for a regular cue (Alciatore, TP B.1).
constexpr double ball_to_end_mass = 20.151;

/// The tangent of the angle by which a tip `side` radii to the right sends the ball to the left.
double squirt(double side) {
  const double depth_squared = 1.0 - side * side;
  return 2.5 * side * std::sqrt(depth_squared) / (1.0 + ball_to_end_mass + 2.5 * depth_squared);
}

}  // namespace

double mass_for_radius(double radius) {
  const double scale = radius / standard_radius;
  return standard_mass * scale * scale * scale;
}

Ball strike(Ball ball, const Stroke& stroke) {
  const double offset = length(stroke.tip);
  const Vec2 tip = offset > max_tip_offset ? stroke.tip * (max_tip_offset / offset) : stroke.tip;
  const Vec2 aim = math::direction(stroke.aim);
  const Vec2 deflected = aim + left_of(aim) * squirt(tip.x);
  const Vec2 heading = deflected / length(deflected);

  const double spin_per_offset = 2.5 * stroke.speed / ball.radius;
  const Vec2 follow = left_of(heading) * (tip.y * spin_per_offset);
  ball.vel = heading * stroke.speed;
  ball.spin = {follow.x, follow.y, tip.x * spin_per_offset};
  return ball;
}

}  // namespace baize::physics
