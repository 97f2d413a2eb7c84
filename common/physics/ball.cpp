#include "ball.hpp"

#include <algorithm>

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

/// Turns a vector about the level line across `aim`, as far as the butt is raised. `slope` is the cosine and
/// sine of that angle.
Vec3 tilted(Vec3 vector, Vec2 aim, Vec2 slope) {
  const Vec2 level{vector.x, vector.y};
  const double forwards = dot(level, aim);
  const Vec2 turned = aim * (forwards * slope.x + vector.z * slope.y) + left_of(aim) * cross(aim, level);
  return {turned.x, turned.y, vector.z * slope.x - forwards * slope.y};
}

}  // namespace

double mass_for_radius(double radius) {
  const double scale = radius / standard_radius;
  return standard_mass * scale * scale * scale;
}

Ball strike(Ball ball, const Stroke& stroke) { return strike_under({}, ball, stroke); }

Ball strike_under(const Tuning& tuning, Ball ball, const Stroke& stroke) {
  const double offset = length(stroke.tip);
  const Vec2 tip = offset > max_tip_offset ? stroke.tip * (max_tip_offset / offset) : stroke.tip;
  const Vec2 aim = math::direction(stroke.aim);
  const Vec2 deflected = aim + left_of(aim) * squirt(tip.x);
  const Vec2 heading = deflected / length(deflected);

  const double spin_per_offset = 2.5 * stroke.speed / ball.radius;
  const Vec2 follow = left_of(heading) * (tip.y * spin_per_offset);
  ball.vel = heading * stroke.speed;
  ball.spin = {follow.x, follow.y, tip.x * spin_per_offset};
  ball.rise = 0.0;
  if (stroke.elevation == 0.0) return ball;

  const Vec2 slope = math::direction(stroke.elevation);
  const Vec3 velocity = tilted({ball.vel.x, ball.vel.y, 0.0}, aim, slope);
  const double held = 4.0 * tuning.tip_hold * dot(tip, tip) * slope.y * slope.y;
  ball.vel = {velocity.x, velocity.y};
  ball.rise = velocity.z * std::max(1.0 - held, 0.0) + 0.0;  // The sum makes 0 of -0.
  ball.spin = tilted(ball.spin, aim, slope);
  return ball;
}

}  // namespace baize::physics
