#include "impact.hpp"

#include <algorithm>

#include "../math/functions.hpp"
#include "motion.hpp"

namespace baize::physics {
namespace {

Vec3 level(Vec2 v) { return with_z(v, 0.0); }
Vec3 across(Vec3 v, Vec3 unit) { return v - unit * dot(v, unit); }

/// Coulomb friction: against the slip, up to `limit`, and never more than stops it.
Vec3 friction_against(Vec3 slip, double slip_speed, double limit, double mass) {
  if (slip_speed == 0.0) return {};
  return slip * (-std::min(limit, stopping_share * mass * slip_speed) / slip_speed);
}

void accelerate(Ball& ball, Vec3 change) {
  ball.vel += level_part(change);
  ball.rise += change.z;
}

/// Han, "Dynamics in carom and three cushion billiards", 2005. The impulse is for a unit mass.
Impulse meet_edge(Ball& ball, Vec3 to_edge, double restitution, double grip) {
  const Vec3 slip = across(velocity_of(ball) + cross(ball.spin, to_edge) * ball.radius, to_edge);
  const double push = (1.0 + restitution) * dot(velocity_of(ball), to_edge);
  const Vec3 friction = friction_against(slip, length(slip), grip * push, 1.0);
  accelerate(ball, friction - to_edge * push);
  ball.spin += cross(to_edge, friction) * (2.5 / ball.radius);
  return {push, friction};
}

/// The arcade bounce: swap the velocities' normal parts, then divide the heavier ball's by the mass ratio.
Impulse projection_bounce(Ball& a, Ball& b, Vec2 normal) {
  const Vec2 before = a.vel;
  const Vec2 swapped = normal * dot(a.vel - b.vel, normal);
  a.vel -= swapped;
  b.vel += swapped;
  if (a.mass > b.mass) a.vel = a.vel * (b.mass / a.mass);
  if (b.mass > a.mass) b.vel = b.vel * (a.mass / b.mass);

  // The division can leave the pair closing. Then they go on together.
  const double push = reduced_mass(a, b) * std::max(dot(a.vel - b.vel, normal), 0.0);
  a.vel -= normal * (push / a.mass);
  b.vel += normal * (push / b.mass);

  const Vec3 on_a = level(a.vel - before) * a.mass;
  return {-dot(on_a, level(normal)), across(on_a, level(normal))};
}

}  // namespace

double ball_friction(double slip_speed) { return 0.009951 + 0.108 * math::exp(-1.088 * slip_speed); }

Impulse hit_ball(Ball& a, Ball& b, Vec2 normal, const Tuning& tuning) {
  if (dot(a.vel - b.vel, normal) <= 0.0) return {};
  if (tuning.contact_model == ContactModel::projection) return projection_bounce(a, b, normal);
  const Impulse impulse = hit_ball_in_air(a, b, level(normal), tuning);
  a.rise = b.rise = 0.0;
  return impulse;
}

Impulse hit_ball_in_air(Ball& a, Ball& b, Vec3 normal, const Tuning& tuning) {
  const double mass = reduced_mass(a, b);
  const Vec3 relative = velocity_of(a) - velocity_of(b);
  const Vec3 slip = across(relative + cross(a.spin * a.radius + b.spin * b.radius, normal), normal);
  const double slip_speed = length(slip);

  const double push = (1.0 + tuning.ball_restitution) * mass * dot(relative, normal);
  const double grip = tuning.ball_friction_scale * ball_friction(slip_speed);
  const Vec3 friction = friction_against(slip, slip_speed, grip * push, mass);

  const Vec3 on_a = friction - normal * push;
  accelerate(a, on_a / a.mass);
  accelerate(b, -(on_a / b.mass));
  a.spin += cross(normal, friction) * (2.5 / (a.radius * a.mass));
  b.spin += cross(normal, friction) * (2.5 / (b.radius * b.mass));
  return {push, friction};
}

Impulse nudge_balls(Ball& a, Ball& b, Vec3 normal) {
  const double closing = dot(velocity_of(a) - velocity_of(b), normal);
  if (closing <= 0.0) return {};
  const auto free_part = [&](const Ball& ball) { return in_air(ball) ? normal : level(level_part(normal)); };
  const Vec3 a_goes = free_part(a);
  const Vec3 b_goes = free_part(b);
  const double push = 2.0 * closing / (dot(a_goes, a_goes) / a.mass + dot(b_goes, b_goes) / b.mass);
  accelerate(a, a_goes * (-push / a.mass));
  accelerate(b, b_goes * (push / b.mass));
  return {.normal = push};
}

Impulse hit_cushion(Ball& ball, Vec2 normal, const Tuning& tuning) {
  if (dot(ball.vel, normal) <= 0.0) return {};
  const Impulse each_kg = meet_edge(ball, with_z(normal * nose_cos, nose_sin), tuning.cushion_restitution,
                                    tuning.cushion_friction);
  // The slate takes the downward part of the push, so a dead cushion would leave the ball closing.
  ball.rise = 0.0;
  const double unspent = std::max(dot(ball.vel, normal), 0.0);
  ball.vel -= normal * unspent;
  return {(each_kg.normal * nose_cos + unspent) * ball.mass, each_kg.friction * ball.mass};
}

Impulse hit_cushion_in_air(Ball& ball, Vec3 to_edge, const Tuning& tuning) {
  const double closing = dot(velocity_of(ball), to_edge);
  if (closing <= 0.0) return {};
  const double fastest_fall = std::min(ball.rise, 0.0);
  const Impulse each_kg = closing < least_hop
                              ? meet_edge(ball, to_edge, 1.0, 0.0)
                              : meet_edge(ball, to_edge, tuning.cushion_restitution, tuning.cushion_friction);
  // If the cushion drove it down, a ball that is a hair off the cloth would leap.
  ball.rise = std::max(ball.rise, fastest_fall);
  const double unspent = std::max(dot(velocity_of(ball), to_edge), 0.0);
  accelerate(ball, to_edge * -unspent);
  return {(each_kg.normal + unspent) * ball.mass, each_kg.friction * ball.mass};
}

Impulse hit_slate(Ball& ball, const Tuning& tuning) {
  if (ball.rise >= 0.0) return {};
  const double in_full = tuning.slate_restitution * -ball.rise;
  const double rebound = in_full >= least_hop ? in_full : 0.0;
  const double push = rebound - ball.rise;
  const Vec3 slip = level(slip_velocity(ball));
  const Vec3 friction = friction_against(slip, length(slip), tuning.sliding_friction * push, 1.0);
  ball.vel += level_part(friction);
  ball.rise = rebound;
  ball.spin -= level(left_of(level_part(friction))) * (2.5 / ball.radius);
  return {push * ball.mass, friction * ball.mass};
}

}  // namespace baize::physics
