// How long a ball can be left to itself. It errs only on the side of looking too soon.
#pragma once

#include <span>

#include "motion.hpp"
#include "obstacles.hpp"

namespace baize::physics {

/// The number of whole ticks in which a ball cannot touch a fixture, or a ball that keeps to its path and
/// its box. The ball's own box is set to cover those ticks, and this one at least. A ball in the air
/// has none.
[[nodiscard]] int look_ahead(int index, const Obstacles& obstacles, const Cloth& cloth,
                             std::span<const Ball> balls, std::span<Box> boxes);

/// The box of a ball that stays where it is.
[[nodiscard]] Box standing_box(const Ball& ball, const Obstacles& obstacles);

}  // namespace baize::physics
