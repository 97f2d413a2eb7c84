// A line segment: the core of everything that a ball can meet.
#pragma once

#include <algorithm>

#include "../math/vec.hpp"

namespace baize::physics {

/// With no extent it is a point, which is the core of a ball or a hole.
struct Segment {
  Vec2 start;
  Vec2 along;  ///< A unit vector.
  double extent = 0.0;

  /// How far along the segment's line `pos` lies.
  [[nodiscard]] double station_of(Vec2 pos) const { return dot(pos - start, along); }
  /// The vector from `pos` to the nearest point of the segment.
  [[nodiscard]] Vec2 offset_from(Vec2 pos) const {
    const double station = station_of(pos);
    if (station <= 0.0) return start - pos;
    if (station >= extent) return start + along * extent - pos;
    return left_of(along) * cross(along, start - pos);
  }
};

inline Segment segment_between(Vec2 from, Vec2 to) {
  const double extent = length(to - from);
  return {from, (to - from) / extent, extent};
}

}  // namespace baize::physics
