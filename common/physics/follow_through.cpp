#include "follow_through.hpp"

#include <algorithm>

#include "../math/functions.hpp"
#include "blow.hpp"
#include "tolerances.hpp"

namespace baize::physics {
namespace {

/// An 18-ounce cue, in standard balls.
constexpr double cue_to_ball_mass = 3.0;
/// Of a leather tip (Alciatore, TP A.30).
constexpr double tip_restitution = 0.73;
/// In N/m^1.5. The tip then stays on a lone ball for 1 ms at 2 m/s.
constexpr double tip_stiffness = 6e7;

/// Players raise the cue past this to keep the tip from pushing a frozen ball.
constexpr double steepest_follow_through = math::radians(45.0);

bool lies_on_cloth(const Ball& ball) { return !ball.pocketed && !in_air(ball); }

bool frozen_ahead(std::span<const Ball> balls, const Ball& launched) {
  return std::ranges::any_of(balls, [&](const Ball& other) {
    const Vec2 offset = other.pos - launched.pos;
    return lies_on_cloth(other) && dot(offset, launched.vel) > 0.0 &&
           length(offset) < launched.radius + other.radius + frozen_gap;
  });
}

bool gather(Blow& blow, std::span<const Ball> balls) {
  for (std::size_t member = 0; member < blow.members().size(); ++member) {
    for (int other = 0; other < std::ssize(balls); ++other) {
      if (lies_on_cloth(balls[other])) blow.offer(member, other, balls[other]);
    }
  }
  return !blow.too_large() && blow.members().size() > 1 && blow.prepare();
}

/// The cue is one more body, which moves only along the line of the stroke. It comes at the speed that would
/// send a lone ball off as `launched`, and gives spin in proportion to its impulse.
bool drive_cue(Blow& blow, const Ball& launched) {
  Ball& ball = blow.first_ball();
  const double speed = length(launched.vel);
  const Vec2 heading = launched.vel / speed;
  const Vec3 spin_per_speed = launched.spin / speed;
  // Off centre, the ball also turns away from the tip, which makes the cue seem lighter.
  const double turning = 0.4 * ball.radius * ball.radius * dot(spin_per_speed, spin_per_speed);
  const double cue_mass = ball.mass / (1.0 / cue_to_ball_mass + turning);
  const double mass = cue_mass * ball.mass / (cue_mass + ball.mass);
  double cue_speed = speed * ball.mass / (mass * (1.0 + tip_restitution));

  double overlap = 0.0;
  for (int steps = 0; steps < max_blow_steps; ++steps) {
    const double closing = cue_speed - dot(ball.vel, heading);
    const bool balls_press = blow.step();
    overlap += closing * blow.step_seconds();
    if (overlap <= 0.0 && !balls_press) return blow.members().front().touched;
    const double push = hertz_impulse(tip_stiffness, tip_restitution, std::max(overlap, 0.0), closing, mass,
                                      blow.step_seconds());
    cue_speed -= push / cue_mass;
    ball.vel += heading * (push / ball.mass);
    ball.spin += spin_per_speed * (push / ball.mass);
  }
  return false;
}

}  // namespace

bool follow_through(std::span<Ball> balls, int struck, const Stroke& stroke, const Tuning& tuning,
                    std::vector<Contact>& contacts) {
  if (!balls_squash(tuning) || stroke.elevation >= steepest_follow_through) return false;
  Ball launched = strike_under(tuning, balls[struck], stroke);
  hit_slate(launched, tuning);
  if (!lies_on_cloth(launched) || !frozen_ahead(balls, launched)) return false;
  Blow& blow = blow_of_thread();
  blow.begin(struck, {.pos = launched.pos, .radius = launched.radius, .mass = launched.mass}, stroke.speed,
             tuning);
  if (!gather(blow, balls) || !drive_cue(blow, launched)) return false;

  // A stroke takes no time, so all leave from where they stood.
  for (const Blow::Member& member : blow.members()) {
    balls[member.index].vel = member.ball.vel;
    balls[member.index].spin = member.ball.spin;
  }
  for (std::size_t i = 0; i < blow.touch_count(); ++i) {
    Contact& contact = contacts.emplace_back(blow.contact(i));
    contact.time = 0.0;
    contact.ball_after = balls[contact.ball];
    contact.other_after = balls[contact.other];
  }
  return true;
}

}  // namespace baize::physics
