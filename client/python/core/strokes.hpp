// A stroke as Python gives it, in degrees and metres a second, and how a match takes it.
#pragma once

#include <optional>
#include <span>

#include "common/match/match.hpp"

namespace baize::python {

/// The hardest shot on the largest table is over in two minutes. Only a want of friction goes past this.
inline constexpr Tick max_shot_ticks = 600 * physics::ticks_per_second;

/// Aim, speed, the tip's offset to the right and upwards, and perhaps the elevation. The error names the
/// field.
[[nodiscard]] Result<physics::Stroke> parse_stroke(std::span<const double> numbers, bool for_a_match);

/// A ball and a pocket. The ball -1 is a safety, -2 a push-out, and 0 leaves the call to `shoot_for`.
[[nodiscard]] Result<std::optional<Call>> parse_call(std::int64_t ball, std::int64_t pocket,
                                                     std::size_t balls);

/// Where the rules need a call and none is given, whatever the stroke pots is taken as called.
[[nodiscard]] Shoot shoot_for(const Match& match, const Status& status, const physics::Stroke& stroke,
                              std::optional<Call> call);

[[nodiscard]] inline tl::unexpected<Error> never_stops() {
  return fail("never_stops", "the balls still move after ten minutes; give the tuning more friction");
}

}  // namespace baize::python
