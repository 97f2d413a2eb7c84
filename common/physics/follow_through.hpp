// A stroke on a ball that is frozen to another: the tip stays on it while it pushes that one away.
#pragma once

#include <span>
#include <vector>

#include "world.hpp"

namespace baize::physics {

/// Plays the stroke, and appends the contacts among the balls that it drives. Unless it pushes the struck
/// ball along the cloth into another, it changes nothing and returns false.
[[nodiscard]] bool follow_through(std::span<Ball> balls, int struck, const Stroke& stroke,
                                  const Tuning& tuning, std::vector<Contact>& contacts);

}  // namespace baize::physics
