#include "common/rules/skill.hpp"

#include "common/math/functions.hpp"

namespace baize::rules {

Slip some_slip(math::Random& random, double scale) {
  const double aim = random.normal();
  return {aim * scale, random.normal() * scale};
}

Stroke as_played(const Stroke& meant, const Skill& skill, Slip slip) {
  constexpr double wild_speed = 6.0;  // In m/s. At this, errors of aim are twice those of a soft stroke.
  physics::Stroke stroke = to_physics(meant);
  // An upright cue cannot be sighted along, and has five times the error of aim and twice that of speed.
  const double steepness = math::sin(stroke.elevation);
  stroke.aim += slip.aim * math::radians(skill.aim_error_deg) * (1.0 + stroke.speed / wild_speed) *
                (1.0 + 4.0 * steepness);
  stroke.speed *= 1.0 + slip.speed * skill.speed_error * (1.0 + steepness);
  return nearest_stroke(stroke);
}

}  // namespace baize::rules
