#include "clearance.hpp"

#include <algorithm>

#include "../math/functions.hpp"
#include "flight.hpp"
#include "impact.hpp"

namespace baize::physics {
namespace {

/// The slope of a line that passes `above` over a point. The line goes through the origin, and the point is
/// at `obstacle`: so far back, and so far up.
double slope_over(Vec2 obstacle, double above) {
  const double along = std::sqrt(std::max(dot(obstacle, obstacle) - above * above, 0.0));
  return std::min(math::angle_of(obstacle) + math::angle_of({along, above}), math::pi / 2.0);
}

/// How far a line runs before it is over a rail. It takes each pocket as a square notch, as wide as the
/// mouth.
double run_to_rail(const TableSpec& table, Vec2 from, Vec2 way) {
  const double run = std::max(steps_to_rail(table, from, way), 0.0);
  const Vec2 at = from + way * run;
  const double row = std::round(2.0 * at.y / table.length);
  const double half = row == 1.0 ? table.side.mouth / 2.0 : table.corner.mouth * std::sqrt(0.5);
  const Vec2 in_notch = at - Vec2{std::round(at.x / table.width) * table.width, row * table.length / 2.0};
  if (!table.pockets || std::max(std::abs(in_notch.x), std::abs(in_notch.y)) >= half) return run;
  return run + steps_to_rail({.width = 0.0, .length = 0.0}, in_notch, way, half);
}

}  // namespace

Clearance clearance_for(const TableSpec& table, std::span<const Ball> balls, std::size_t struck,
                        const Stroke& stroke) {
  const Ball& white = balls[struck];
  const Vec2 back = -math::direction(stroke.aim);
  const Vec2 axis = white.pos + left_of(back) * (stroke.tip.x * white.radius);
  Clearance most;
  const auto consider = [&](Vec2 centre, double radius, std::optional<int> ball) {
    if (centre.x <= 0.0 || centre.x >= cue_length) return;
    const double elevation = slope_over(centre, radius - stroke.tip.y * white.radius);
    if (elevation > most.elevation) most = {elevation, ball, centre.x};
  };

  consider({run_to_rail(table, axis, back), edge_height(white)}, cue_radius, std::nullopt);
  for (std::size_t i = 0; i < balls.size(); ++i) {
    const Ball& ball = balls[i];
    const double reach = ball.radius + cue_radius;
    const double aside = cross(back, ball.pos - axis);
    if (i == struck || ball.pocketed || std::abs(aside) >= reach) continue;
    consider({dot(back, ball.pos - axis), ball.radius - white.radius},
             std::sqrt(reach * reach - aside * aside), static_cast<int>(i));
  }
  return most;
}

double first_hop(const Tuning& tuning, const Ball& ball, const Stroke& stroke) {
  Ball struck = strike_under(tuning, ball, stroke);
  hit_slate(struck, tuning);
  return struck.rise * struck.rise / (2.0 * gravity);
}

}  // namespace baize::physics
