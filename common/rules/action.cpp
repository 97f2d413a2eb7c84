#include "common/rules/action.hpp"

#include <algorithm>
#include <cmath>

#include "common/math/functions.hpp"

namespace baize {
namespace {

/// As `std::floor(value + 0.5)`, for which x86-64 has no instruction.
int nearest(double value) {
  const double raised = value + 0.5;
  const int whole = static_cast<int>(raised);
  return whole - static_cast<int>(raised < whole);
}

}  // namespace

GridPoint to_grid(Vec2 metres) {
  return {nearest(metres.x * grid_units_per_metre), nearest(metres.y * grid_units_per_metre)};
}

Vec2 to_metres(GridPoint point) { return {point.x / grid_units_per_metre, point.y / grid_units_per_metre}; }

physics::Stroke to_physics(const Stroke& stroke) {
  return {.aim = math::radians(stroke.aim_mdeg / 1000.0),
          .speed = stroke.speed_mm_s / 1000.0,
          .tip = {stroke.tip_x / 1000.0, stroke.tip_y / 1000.0},
          .elevation = math::radians(stroke.elevation_mdeg / 1000.0)};
}

Stroke nearest_stroke(const physics::Stroke& stroke) {
  const double turns = stroke.aim / (2.0 * math::pi);
  Stroke result{
      .aim_mdeg = nearest((turns - std::floor(turns)) * full_turn_mdeg) % full_turn_mdeg,
      .speed_mm_s = nearest(std::clamp<double>(stroke.speed * 1000.0, min_speed_mm_s, max_speed_mm_s)),
      .elevation_mdeg =
          nearest(std::clamp<double>(math::degrees(stroke.elevation) * 1000.0, 0, upright_mdeg))};

  const Vec2 tip = stroke.tip * (1000.0 / std::max(1.0, length(stroke.tip) / physics::max_tip_offset));
  result.tip_x = nearest(tip.x);
  result.tip_y = nearest(tip.y);
  if (result.tip_x * result.tip_x + result.tip_y * result.tip_y > max_tip * max_tip) {
    result.tip_x = static_cast<int>(tip.x);  // Rounding crossed the limit, so round inwards.
    result.tip_y = static_cast<int>(tip.y);
  }
  return result;
}

}  // namespace baize
