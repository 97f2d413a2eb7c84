// Random shots and random steering, with the laws checked at every tick. A seed reproduces a trial.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "tests/soak/layouts.hpp"

namespace baize::trials {

struct Outcome {
  std::string_view broken;  ///< The first law that failed, if any did.
  std::size_t balls = 0;
  int ticks = 0;
  std::size_t contacts = 0;
  std::size_t left = 0;  ///< How many balls left the table.
  double deepest_overlap = 0.0;
};

/// With `rebuilding`, a second world is made afresh from the balls at every tick, and must keep step.
[[nodiscard]] Outcome play_to_rest(const Layout& layout, bool rebuilding);

[[nodiscard]] Layout random_shot(std::uint64_t seed);
[[nodiscard]] Outcome shot_trial(std::uint64_t seed);
/// With a raised cue: at a rack, round a pocket, or in any of the layouts of `random_shot`.
[[nodiscard]] Layout raised_shot(std::uint64_t seed);
[[nodiscard]] Outcome raised_trial(std::uint64_t seed);
/// A clump of balls on a cloth with no friction, far from any cushion: only contacts can change its
/// momentum and energy.
[[nodiscard]] Outcome ice_trial(std::uint64_t seed);

/// Players who hold keys at random, chase other balls, and let go.
class Steering {
 public:
  Steering(std::uint64_t seed, int players);
  [[nodiscard]] std::span<const physics::Drive> next(std::span<const physics::Ball> balls);

 private:
  math::Random random_;
  std::vector<physics::Drive> drives_;
};

inline constexpr int steering_ticks = 2000;
[[nodiscard]] Outcome steering_trial(std::uint64_t seed);

}  // namespace baize::trials
