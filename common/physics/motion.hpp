// A ball alone: it lands, slides, then rolls, then stands. Inline, as every tick runs it.
#pragma once

#include <algorithm>
#include <limits>

#include "ball.hpp"
#include "both.hpp"
#include "flight.hpp"

namespace baize::physics {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// How quickly each kind of motion dies away.
struct Cloth {
  double sliding = 0.0;   ///< In m/s².
  double rolling = 0.0;   ///< In m/s².
  double spinning = 0.0;  ///< In rad/s².
};

/// Turns -0 into 0. A ball that slows by -0 m/s² would stop after minus infinity seconds.
inline double plain_zero(double value) { return value + 0.0; }

inline Cloth cloth_of(const Tuning& tuning) {
  return {plain_zero(tuning.sliding_friction * gravity), plain_zero(tuning.rolling_friction * gravity),
          tuning.spin_deceleration};
}

/// The velocity of the point that touches the cloth: v + R (z × w).
inline Vec2 slip_velocity(const Ball& ball) {
  return ball.vel + left_of({ball.spin.x, ball.spin.y}) * ball.radius;
}

inline bool slips(const Ball& ball) {
  constexpr double rounding = 1e-10;  // Natural roll, once rounded, leaves far less slip than this.
  const Vec2 slip = slip_velocity(ball);
  return dot(slip, slip) > rounding * rounding * (1.0 + dot(ball.vel, ball.vel));
}

/// Whether the ball moves, or has spin that will move it.
inline bool travels(const Ball& ball) {
  return ball.vel.x != 0.0 || ball.vel.y != 0.0 || ball.spin.x != 0.0 || ball.spin.y != 0.0 || in_air(ball);
}

inline bool is_still(const Ball& ball) { return !travels(ball) && ball.spin.z == 0.0; }

inline void set_natural_roll(Ball& ball) {
  const Vec2 roll = left_of(ball.vel) * (1.0 / ball.radius);
  ball.spin.x = roll.x;
  ball.spin.y = roll.y;
}

enum class Phase {
  standing,  ///< It may still have side spin.
  sliding,
  rolling,  ///< Slowed by the cloth or a brake, or pushed by a drive.
  leaning,  ///< In lasting contact, which also decides what becomes of its spin.
  flying,   ///< Until it lands. Only the tick solver follows such a leg.
};

/// A stretch of a ball's path along which its acceleration is constant.
struct Leg {
  Phase phase = Phase::standing;
  Vec2 acceleration;  ///< Its level part.
  double seconds = 0.0;
};

/// Friction opposes the slip, whose direction never changes. It slows the centre and spins the ball up
/// at once, so slip shrinks 7/2 times as fast as speed.
inline Leg sliding_leg(const Ball& ball, const Cloth& cloth) {
  const Vec2 slip = slip_velocity(ball);
  const double speed = length(slip);
  return {Phase::sliding, slip * (-cloth.sliding / speed), speed / (3.5 * cloth.sliding)};
}

inline Leg rolling_leg(const Ball& ball, double deceleration) {
  const double speed = length(ball.vel);
  if (speed == 0.0) return travels(ball) ? Leg{Phase::rolling, {}, 0.0} : Leg{Phase::standing, {}, never};
  return {Phase::rolling, ball.vel * (-deceleration / speed), speed / deceleration};
}

inline Leg next_leg(const Ball& ball, const Cloth& cloth) {
  if (in_air(ball)) [[unlikely]]
    return {Phase::flying, {}, seconds_to_fall(ball.height, ball.rise)};
  return slips(ball) ? sliding_leg(ball, cloth) : rolling_leg(ball, cloth.rolling);
}

inline void lose_side_spin(Ball& ball, const Cloth& cloth, double seconds) {
  if (ball.spin.z == 0.0) return;
  ball.spin.z = std::copysign(std::max(std::abs(ball.spin.z) - cloth.spinning * seconds, 0.0), ball.spin.z);
}

/// Moves a ball along a leg on the cloth, for no longer than the leg lasts.
inline void follow(Ball& ball, const Leg& leg, const Cloth& cloth, double seconds) {
  lose_side_spin(ball, cloth, seconds);
  if (leg.phase == Phase::standing) return;

  const Vec2 gain = leg.acceleration * seconds;
  ball.pos += (ball.vel + gain * 0.5) * seconds;
  ball.vel += gain;
  if (leg.phase == Phase::rolling) {
    set_natural_roll(ball);
  } else if (leg.phase == Phase::sliding) {
    const Vec2 turn = left_of(gain) * (-2.5 / ball.radius);  // dw = -5/(2R) (z × dv)
    ball.spin += {turn.x, turn.y, 0.0};
  }
}

/// Moves a ball to the very end of a leg, leaving no rounding error to be taken for more of it.
inline void finish(Ball& ball, const Leg& leg, const Cloth& cloth) {
  follow(ball, leg, cloth, leg.seconds);
  if (leg.phase == Phase::rolling) ball.vel = {};
  set_natural_roll(ball);
}

/// Left alone, a ball ends a slide and then a roll, and stands. This bounds the loops that follow it.
inline constexpr int max_legs = 4;

/// Moves a ball that meets nothing from one time to another, starting on `leg`.
inline void travel(Ball& ball, Leg leg, const Cloth& cloth, double from, double until) {
  for (int legs = 0; from + leg.seconds <= until && legs < max_legs; ++legs) [[unlikely]] {
    finish(ball, leg, cloth);
    from += leg.seconds;
    leg = next_leg(ball, cloth);
  }
  follow(ball, leg, cloth, until - from);
}

/// `travel`, bit for bit, for a ball at natural roll. If it may be about to stop, this fails and does
/// nothing. It is a quarter of a break's time, so x and y are worked out in one instruction.
inline bool roll_on(Ball& ball, const Cloth& cloth, double seconds) {
  const Both vel = both(ball.vel);
  const double speed = std::sqrt(length_squared(vel));
  if (speed <= 2.0 * cloth.rolling * seconds) return false;

  const Both gain = vel * (-cloth.rolling / speed) * seconds;
  const Both slower = vel + gain;
  store(ball.pos, both(ball.pos) + (vel + gain * 0.5) * seconds);
  store(ball.vel, slower);
  store(ball.spin, Both{slower[1], slower[0]} * (Both{-1.0, 1.0} / ball.radius));
  lose_side_spin(ball, cloth, seconds);
  return true;
}

}  // namespace baize::physics
