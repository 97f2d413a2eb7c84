// What sets the levels apart at a cue game: how steady a bot's arm is, how far it looks, and what it cares
// about.
#pragma once

#include "common/math/random.hpp"
#include "common/physics/world.hpp"
#include "common/rules/action.hpp"
#include "common/rules/level.hpp"

namespace baize::rules {

struct Skill {
  double aim_error_deg = 0.0;  ///< The standard deviation on a soft stroke. Hard ones are wilder.
  double speed_error = 0.0;    ///< The standard deviation, as a share of the speed.
  double break_speed = 0.0;    ///< In m/s.
  double most_spin = 0.0;      ///< How far from the centre it dares to strike, in radii.

  // The budget. A decision runs at most 2 * pot_plans + other_plans + raised_plans + 2 * retries simulations.
  int lines = 0;         ///< How many of the easiest pots it looks at.
  int pot_plans = 0;     ///< Strokes tried for them. Each costs one more simulation, to allow for throw.
  int other_plans = 0;   ///< Safeties, kicks and push-outs tried, if no pot is good enough.
  int raised_plans = 0;  ///< Jumps and swerves tried as well, if it is hooked.
  int finalists = 0;     ///< The best plans of each kind, which are played again with errors.
  int retries = 0;       ///< Shared among those finalists.

  double position = 0.0;     ///< From 0 to 1: how much it cares where its next shot is from.
  double defence = 0.0;      ///< Likewise, for what it leaves the opponent.
  double good_enough = 0.0;  ///< The value of a pot below which it looks for something else.
};

[[nodiscard]] constexpr Skill skill_of(Level level) {
  constexpr Skill easy{.aim_error_deg = 0.8,
                       .speed_error = 0.15,
                       .break_speed = 7.0,
                       .lines = 3,
                       .pot_plans = 6,
                       .other_plans = 24,
                       .finalists = 2,
                       .retries = 6,
                       .good_enough = 0.2};
  constexpr Skill medium{.aim_error_deg = 0.27,
                         .speed_error = 0.08,
                         .break_speed = 8.5,
                         .most_spin = 0.3,
                         .lines = 4,
                         .pot_plans = 60,
                         .other_plans = 80,
                         .finalists = 8,
                         .retries = 96,
                         .position = 0.5,
                         .good_enough = 0.3};
  constexpr Skill hard{.aim_error_deg = 0.08,
                       .speed_error = 0.03,
                       .break_speed = 10.0,
                       .most_spin = 0.48,
                       .lines = 6,
                       .pot_plans = 400,
                       .other_plans = 300,
                       .raised_plans = 160,
                       .finalists = 32,
                       .retries = 640,
                       .position = 1.0,
                       .defence = 1.0,
                       .good_enough = 0.56};
  return level == Level::easy ? easy : level == Level::medium ? medium : hard;
}

/// How one stroke goes astray, in standard deviations.
struct Slip {
  double aim = 0.0;
  double speed = 0.0;
};

[[nodiscard]] Slip some_slip(math::Random& random, double scale = 1.0);

[[nodiscard]] Stroke as_played(const Stroke& meant, const Skill& skill, Slip slip);

/// A trial of a stroke gives up here, as a cloth with little friction could make it last for minutes.
inline constexpr int max_trial_ticks = 30 * physics::ticks_per_second;

}  // namespace baize::rules
