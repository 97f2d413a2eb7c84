// When a point under constant acceleration first comes within reach of something convex.
#pragma once

#include "motion.hpp"
#include "segment.hpp"

namespace baize::physics {

/// A ball's centre; or, for two balls, the first one's as seen from the second.
template <class Vector>
struct Motion {
  Vector pos;
  Vector vel;
  Vector acceleration;

  [[nodiscard]] Motion after(double seconds) const {
    const Vector gain = acceleration * seconds;
    return {pos + (vel + gain * 0.5) * seconds, vel + gain, acceleration};
  }
};

using Path = Motion<Vec2>;
/// With the height too.
using Arc = Motion<Vec3>;

/// A level sheet: all that is within `width` of a segment, at one height. By default it is a point.
struct Ledge {
  Segment core;
  double width = 0.0;
  double height = 0.0;

  /// The vector from `pos` to the nearest point of the sheet.
  [[nodiscard]] Vec3 offset_from(Vec3 pos) const {
    const Vec2 to_core = core.offset_from(level_part(pos));
    const double distance = length(to_core);
    return with_z(distance > width ? to_core * (1.0 - width / distance) : Vec2{}, height - pos.z);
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
[[nodiscard]] Approach approach(const Path& path, const Segment& core, double reach, double horizon);
[[nodiscard]] Approach approach(const Arc& arc, const Ledge& ledge, double reach, double horizon);

}  // namespace baize::physics
