// A ball in the air, and the heights of what it can meet there.
#pragma once

#include <algorithm>

#include "ball.hpp"

namespace baize::physics {

/// In m/s. A ball that would leave the slate more slowly stays on it. Such a hop is half a millimetre high.
inline constexpr double least_hop = 0.1;

/// The nose stands at 0.64 of the ball's diameter, so it meets a ball on the cloth at this angle above its
/// equator.
inline constexpr double nose_sin = 2.0 * 0.64 - 1.0;
inline constexpr double nose_cos = 0.96;

/// The height of a ball that is level with the edge of a cushion.
inline double edge_height(const Ball& ball) { return nose_sin * ball.radius; }
/// How far that edge stands out from the line of the nose, at which a ball on the cloth is turned back.
inline double edge_overhang(const Ball& ball) { return (1.0 - nose_cos) * ball.radius; }
/// The height of a ball that touches the top of the rail. Any lower, it drops into a hole.
inline double top_height(const Ball& ball) { return (1.0 + nose_sin) * ball.radius; }

inline Vec3 with_z(Vec2 level, double z) { return {level.x, level.y, z}; }
inline Vec2 level_part(Vec3 vector) { return {vector.x, vector.y}; }

/// Its z is the height, so that balls of any sizes meet level on the cloth.
inline Vec3 centre_of(const Ball& ball) { return with_z(ball.pos, ball.height); }
inline Vec3 velocity_of(const Ball& ball) { return with_z(ball.vel, ball.rise); }

/// Until a ball that is `height` above something comes down on it, in the form that loses no digits.
inline double seconds_to_fall(double height, double rise) {
  const double arrival = std::sqrt(rise * rise + 2.0 * gravity * height);
  return rise >= 0.0 ? (rise + arrival) / gravity : 2.0 * height / (arrival - rise);
}

/// The air slows neither the ball nor its spin.
inline void fly(Ball& ball, double seconds) {
  ball.pos += ball.vel * seconds;
  ball.height = std::max(0.0, ball.height + (ball.rise - 0.5 * gravity * seconds) * seconds);
  ball.rise -= gravity * seconds;
}

/// Puts a ball straight down on the cloth.
inline void ground(Ball& ball) {
  ball.height = ball.rise = 0.0;
  ball.ticks_aloft = 0;
}

}  // namespace baize::physics
