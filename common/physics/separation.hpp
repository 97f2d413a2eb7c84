// Balls that are where they cannot be: inside each other, in or behind a cushion, or over a hole.
#pragma once

#include <span>
#include <vector>

#include "obstacles.hpp"
#include "world.hpp"

namespace baize::physics {

/// Whether a centre is over the cloth or over a hole.
[[nodiscard]] bool within_cushions(const Table& table, Vec2 pos);

/// The nearest place to the ball's own that is clear of every nose.
[[nodiscard]] Vec2 between_noses(const TableSpec& table, const Ball& ball);

[[nodiscard]] bool any_misplaced(const Obstacles& obstacles, std::span<const Ball> balls);

/// Moves overlapping balls apart, level, and drops those over a hole at `time`. It changes no velocity of a
/// ball that stays up. Its work is bounded, so a heap can take several calls. Returns how many sweeps it
/// made.
int separate(const Obstacles& obstacles, std::span<Ball> balls, std::vector<Contact>& contacts, double time);

void take_out_of_play(Ball& ball);

/// Pockets a ball, and describes that.
[[nodiscard]] Contact drop(Ball& ball, int index, const Fixture& hole, double time);

}  // namespace baize::physics
