// What a blow does: a ball against a ball, a cushion or the slate.
#pragma once

#include "ball.hpp"

namespace baize::physics {

/// In N s, on the first ball. `normal` pushes it against the contact's normal.
struct Impulse {
  double normal = 0.0;
  Vec3 friction;
};

/// The friction between two balls whose surfaces slip at this speed (Alciatore, TP A.14).
[[nodiscard]] double ball_friction(double slip_speed);

[[nodiscard]] inline double reduced_mass(const Ball& a, const Ball& b) {
  return a.mass * b.mass / (a.mass + b.mass);
}

/// An impulse at the surface of a solid ball changes the surface's speed 7/2 times as much as the centre's.
/// So this share of mass times slip stops the slip.
inline constexpr double stopping_share = 2.0 / 7.0;

/// `normal` is the unit vector from `a` to `b`. A pair that is not closing is left alone.
Impulse hit_ball(Ball& a, Ball& b, Vec2 normal, const Tuning& tuning);

/// The same in three dimensions, for a pair that is closing. Either may leave with a downward velocity.
Impulse hit_ball_in_air(Ball& a, Ball& b, Vec3 normal, const Tuning& tuning);
/// For a pair that closes too slowly to hop. It is elastic and smooth, so that one ball slides off another,
/// and a ball on the cloth stays there.
Impulse nudge_balls(Ball& a, Ball& b, Vec3 normal);

/// `normal` is the level unit vector into the cushion. A ball that is not closing is left alone.
Impulse hit_cushion(Ball& ball, Vec2 normal, const Tuning& tuning);
/// `to_edge` is the unit vector from the ball's centre to the cushion's edge.
Impulse hit_cushion_in_air(Ball& ball, Vec3 to_edge, const Tuning& tuning);

/// Or the top of a rail. A ball that is not falling is left alone.
Impulse hit_slate(Ball& ball, const Tuning& tuning);

}  // namespace baize::physics
