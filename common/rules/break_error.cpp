#include "common/rules/break_error.hpp"

#include <algorithm>

#include "common/math/functions.hpp"
#include "common/rules/skill.hpp"

namespace baize::rules {

Stroke with_break_error(const Stroke& meant, std::uint64_t secret) {
  math::Random random{secret};
  const Slip slip = some_slip(random);
  physics::Stroke stroke = to_physics(meant);
  stroke.aim += slip.aim * math::radians(break_aim_error_deg);
  stroke.speed *= 1.0 + slip.speed * break_speed_error;
  // To cut it off at the limit would leave half of the hardest strokes with no error of speed.
  stroke.speed = std::min(stroke.speed, 2.0 * physics::max_stroke_speed - stroke.speed);
  const Stroke played = nearest_stroke(stroke);
  return {played.aim_mdeg, played.speed_mm_s, meant.tip_x, meant.tip_y, meant.elevation_mdeg};
}

}  // namespace baize::rules
