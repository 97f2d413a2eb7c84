#include "approach.hpp"

#include "tolerances.hpp"

namespace baize::physics {
namespace {

/// The search ends this close to the surface: a few rounding errors, on a 20 m table.
constexpr double arrived_m = 1e-14;
/// A square hit takes two or three steps, and a graze twenty. A path that takes more hugs the surface.
constexpr int max_steps = 48;
/// Below this, things that touch are neither closing nor parting.
constexpr double level_m_s = 1e-7;

// The exact answer is a quartic's root. But the obstacle is convex, so it lies wholly behind the tangent
// at its nearest point, and the time to reach that line is a quadratic's root. Stepping from tangent to
// tangent converges as Newton's method does, and cannot step over a contact.
template <class Vector, class Core>
Approach step_to(const Motion<Vector>& path, const Core& core, double reach, double horizon, bool may_lean) {
  Vector offset = core.offset_from(path.pos);
  double distance = length(offset);
  const double first_gap = distance - reach;
  if (distance < touch_depth) return {never, first_gap};  // No normal: separation will part them.

  const double target = std::min(reach, distance - touch_depth);
  const bool leaning =
      may_lean && first_gap < touch_depth && std::abs(dot(path.vel, offset)) < level_m_s * distance;
  Motion<Vector> now = path;
  double seconds = 0.0;
  for (int step = 0; step < max_steps && distance - target > arrived_m; ++step) {
    // All three terms are multiplied by the distance, which saves making the offset a unit vector.
    seconds +=
        seconds_to_close((distance - target) * distance, dot(now.vel, offset), dot(now.acceleration, offset));
    if (!(seconds <= horizon)) return {never, first_gap};
    now = path.after(seconds);
    offset = core.offset_from(now.pos);
    distance = length(offset);
  }
  // A ball that leans on something meets it at once, or it would creep in by `touch_depth` every tick.
  return {leaning ? 0.0 : seconds, first_gap};
}

}  // namespace

Approach approach(const Path& path, const Segment& core, double reach, double horizon) {
  return step_to(path, core, reach, horizon, true);
}

// Nothing leans in the air: a ball that lies on another sinks a nanometre, and bounces. But what touches and
// closes meets at once, so that a ball which is just leaving the slate is still on it.
Approach approach(const Arc& arc, const Ledge& ledge, double reach, double horizon) {
  const Vec3 offset = ledge.offset_from(arc.pos);
  const double gap = length(offset) - reach;
  if (gap < touch_depth && dot(arc.vel, offset) > level_m_s * reach) return {0.0, gap};
  return step_to(arc, ledge, reach, horizon, false);
}

}  // namespace baize::physics
