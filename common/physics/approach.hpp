// When a point under constant acceleration first comes within reach of a segment.
#pragma once

#include "motion.hpp"
#include "segment.hpp"

namespace baize::physics {

/// A ball's centre; or, for two balls, the first one's as seen from the second.
struct Flight {
  Vec2 pos;
  Vec2 vel;
  Vec2 acceleration;

  [[nodiscard]] Flight after(double seconds) const {
    const Vec2 gain = acceleration * seconds;
    return {pos + (vel + gain * 0.5) * seconds, vel + gain, acceleration};
  }
};

/// The first root of gap = speed t + acceleration t²/2, in the form that loses no digits; or `never`.
inline double seconds_to_close(double gap, double speed, double acceleration) {
  const double arrival_squared = speed * speed + 2.0 * acceleration * gap;
  if (arrival_squared < 0.0) return never;
  const double arrival = std::sqrt(arrival_squared);
  if (speed > 0.0) return 2.0 * gap / (speed + arrival);
  return acceleration > 0.0 ? (arrival - speed) / acceleration : never;
}

struct Approach {
  double seconds = never;
  double first_gap = 0.0;  ///< At the start. Negative for an overlap.
};

/// Looks no further ahead than `horizon` seconds. What starts within reach has to get `touch_depth` deeper.
[[nodiscard]] Approach approach(const Flight& flight, const Segment& core, double reach, double horizon);

}  // namespace baize::physics
