// A ball, the constants that govern it, and the cue that strikes it. SI units.
#pragma once

#include "../math/vec.hpp"
#include "bindings.hpp"

namespace baize::physics {

inline constexpr double gravity = 9.81;
inline constexpr double standard_radius = 0.028575;
inline constexpr double standard_mass = 0.170097;

/// All that there is to know about a ball.
struct Ball {
  Vec2 pos;
  Vec2 vel;
  Vec3 spin;  ///< In rad/s. Natural roll is (-vel.y / radius, vel.x / radius, any).
  double radius = standard_radius;
  double mass = standard_mass;
  bool pocketed = false;  ///< It has dropped, or left the table. It stays there, and touches nothing.
  int ticks_aloft = 0;    ///< How many have ended since it last touched the cloth.
  double height = 0.0;    ///< Its lift off the cloth.
  double rise = 0.0;      ///< Its upward velocity.
  friend bool operator==(const Ball&, const Ball&) = default;
};

[[nodiscard]] constexpr bool in_air(const Ball& ball) { return ball.height != 0.0 || ball.rise != 0.0; }

/// The mass of a ball of this radius, at a standard ball's density.
[[nodiscard]] double mass_for_radius(double radius);

enum class ContactModel { impulse, projection };

struct Tuning {
  double sliding_friction = 0.2;
  double rolling_friction = 0.01;
  double spin_deceleration = 10.9;  ///< Of side spin, in rad/s².
  double ball_restitution = 0.95;
  double ball_friction_scale = 1.0;
  double cushion_restitution = 0.9;
  double cushion_friction = 0.2;
  ContactModel contact_model = ContactModel::impulse;
  /// Hertz's constant, in N/m^1.5. Two standard balls that meet at 1 m/s then touch for 0.284 ms (Alciatore,
  /// TP B.29). 0 makes balls rigid, so that a blow passes through a group one pair at a time.
  double ball_stiffness = 1.16e9;
  double slate_restitution = 0.5;  ///< Also of the rails' tops.
  double tip_hold = 1.0;           ///< From 0 to 1: how far a steep tip off the centre holds the ball down.
  friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// Whether a blow among touching balls is solved for all of them together.
[[nodiscard]] constexpr bool balls_squash(const Tuning& tuning) {
  return tuning.ball_stiffness > 0.0 && tuning.contact_model == ContactModel::impulse;
}

inline constexpr double max_stroke_speed = 12.0;
/// Further from the centre than this, in ball radii, a real tip slips off the ball.
inline constexpr double max_tip_offset = 0.5;

struct Stroke {
  double aim = 0.0;        ///< Where the cue points, in radians anticlockwise from +x.
  double speed = 0.0;      ///< Of the ball as it leaves the tip.
  Vec2 tip;                ///< In ball radii, as seen along the cue: x to the right, y up.
  double elevation = 0.0;  ///< Of the butt, in radians from level to upright.
};

/// A ball that touches no other, just after the stroke. `World::strike` serves for any ball.
/// A raised cue leaves it heading into the slate, on which the next step bounces it.
[[nodiscard]] Ball strike(Ball ball, const Stroke& stroke);
/// The same, with a tuning other than the default.
[[nodiscard]] Ball strike_under(const Tuning& tuning, Ball ball, const Stroke& stroke);

}  // namespace baize::physics
