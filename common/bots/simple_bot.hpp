// A bot that tries the likeliest pots in the real physics, and plays the first that works.
#pragma once

#include "common/match/match.hpp"

namespace baize::bots {

/// A stroke for a table at rest. It is the same for the same table and the same `random`.
[[nodiscard]] Stroke choose_stroke(const physics::World& world, math::Random& random);

}  // namespace baize::bots
