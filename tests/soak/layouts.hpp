// Seeded tables of balls, from the everyday to the spiteful. The same on every platform.
#pragma once

#include <vector>

#include "common/math/random.hpp"
#include "common/physics/world.hpp"

namespace baize::trials {

struct Layout {
  physics::TableSpec table;
  physics::Tuning tuning;
  std::vector<physics::Ball> balls;

  [[nodiscard]] physics::World world() const { return {table, tuning, balls}; }
};

/// A cue ball, and a triangle of `rows` rows with `gap` between neighbours.
[[nodiscard]] Layout rack(int rows, double gap);
/// Balls at rest and clear of each other. Mixed ones differ in size, and in mass by up to 100 times.
[[nodiscard]] Layout scattered(math::Random& random, const physics::TableSpec& table, int count, bool mixed);
/// Balls at rest in chains and clumps that touch, or all but touch, each other and the cushions.
[[nodiscard]] Layout huddled(math::Random& random, const physics::TableSpec& table, int count, bool mixed);
/// A heavy ball, and a straight line of others ahead of it: lighter by up to 100 times, or as heavy.
/// Each blow runs up and down such a line, so no layout makes more contacts.
[[nodiscard]] Layout lined_up(math::Random& random, int count);
/// Standard balls within a few hands of one pocket, some of them in its jaws.
[[nodiscard]] Layout round_a_pocket(math::Random& random, int count);

/// Strikes the first ball at any speed and with any spin; most often towards another ball.
void strike_at_random(math::Random& random, Layout& layout);
/// The same with a raised cue; often so that it comes down on a ball or a pocket.
void strike_from_above(math::Random& random, Layout& layout);
[[nodiscard]] physics::Tuning odd_tuning(math::Random& random);

}  // namespace baize::trials
