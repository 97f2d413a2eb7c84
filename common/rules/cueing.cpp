#include "common/rules/cueing.hpp"

#include <algorithm>
#include <cmath>

#include "common/math/functions.hpp"

namespace baize::rules {
namespace {

/// In radii. Every raised stroke hops a little, and a ball this high passes over 2 mm of another's edge.
constexpr double highest_hop = 0.5;

/// For a client that knows where the balls are only to 0.1 mm.
constexpr int spare_mdeg = 100;

int least_mdeg(const physics::Clearance& clearance) {
  return std::min(static_cast<int>(std::ceil(math::degrees(clearance.elevation) * 1000.0)), upright_mdeg);
}

/// As a share of the highest that is allowed.
double hop_of(const Cueing& cueing, const Stroke& stroke) {
  const physics::Ball& ball = cueing.balls[cueing.struck];
  return physics::first_hop(cueing.tuning, ball, to_physics(stroke)) / (highest_hop * ball.radius);
}

}  // namespace

physics::Clearance Cueing::clearance(const Stroke& stroke) const {
  return rules.must_clear ? physics::clearance_for(table, balls, struck, to_physics(stroke))
                          : physics::Clearance{};
}

bool Cueing::is_forbidden_jump(const Stroke& stroke) const {
  return rules.no_jumps && hop_of(*this, stroke) > 1.0;
}

Result<> Cueing::check(const Stroke& stroke, std::span<const BallStatus> named) const {
  if (stroke.elevation_mdeg > rules.max_elevation_mdeg)
    return fail("out_of_range", "The cue can be raised by {}° at most here.",
                rules.max_elevation_mdeg / 1000);
  const physics::Clearance needed = clearance(stroke);
  if (stroke.elevation_mdeg < least_mdeg(needed)) {
    return fail("cue_blocked", "The cue would pass through {}. Raise it to {:.1f}° or more.",
                needed.ball ? name_of(named, *needed.ball) : "the rail",
                std::ceil(least_mdeg(needed) / 100.0) / 10.0);
  }
  if (is_forbidden_jump(stroke))
    return fail("no_jumps", "Jump shots are not allowed in this match. Play it more softly{}.",
                stroke.elevation_mdeg > least_mdeg(needed) + spare_mdeg ? ", or lower the cue" : "");
  return {};
}

Stroke Cueing::raised(Stroke stroke) const {
  const int least = least_mdeg(clearance(stroke));
  if (stroke.elevation_mdeg < least) stroke.elevation_mdeg = std::min(least + spare_mdeg, upright_mdeg);
  return stroke;
}

Stroke Cueing::fitted(Stroke stroke) const {
  stroke = raised(stroke);
  // A hop's height goes with the square of the speed.
  if (is_forbidden_jump(stroke))
    stroke.speed_mm_s = static_cast<int>(stroke.speed_mm_s / std::sqrt(hop_of(*this, stroke))) - 1;
  return stroke;
}

Cueing cueing_in(const physics::World& world, const Status& status) {
  return {status.cue, world.table().spec, world.tuning(), world.balls(),
          status.seats[status.shooter.value_or(0)].cue_ball};
}

}  // namespace baize::rules
