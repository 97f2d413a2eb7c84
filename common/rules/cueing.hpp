// Which strokes a match's CueRules allow, on one ball as the balls lie.
#pragma once

#include <span>

#include "common/base/result.hpp"
#include "common/physics/clearance.hpp"
#include "common/rules/status.hpp"

namespace baize::rules {

/// It holds no copies, so it is for use at once.
struct Cueing {
  CueRules rules;
  const physics::TableSpec& table;
  const physics::Tuning& tuning;
  std::span<const physics::Ball> balls;
  int struck = cue_ball;

  /// What the cue must be raised over. It is nothing, unless the rules say so.
  [[nodiscard]] physics::Clearance clearance(const Stroke& stroke) const;
  [[nodiscard]] bool is_forbidden_jump(const Stroke& stroke) const;
  /// The refusal names a ball as `named` does.
  [[nodiscard]] Result<> check(const Stroke& stroke, std::span<const BallStatus> named = {}) const;

  /// With the cue raised, if it has to be, and a little to spare.
  [[nodiscard]] Stroke raised(Stroke stroke) const;
  /// Raised, and softened if it would then be a forbidden jump. So it passes `check`.
  [[nodiscard]] Stroke fitted(Stroke stroke) const;
};

/// For the seat that is at the table.
[[nodiscard]] Cueing cueing_in(const physics::World& world, const Status& status);

}  // namespace baize::rules
