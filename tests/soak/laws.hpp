// What must hold of any table of balls, measured with none of the simulation's own machinery.
#pragma once

#include <cstdint>
#include <span>

#include "common/physics/world.hpp"

namespace baize::trials {

inline constexpr double max_overlap_m = 1e-5;
/// What rounding may add to the energy in a tick, as a part of it.
inline constexpr double energy_epsilon = 1e-12;

[[nodiscard]] double energy(std::span<const physics::Ball> balls);
[[nodiscard]] Vec2 momentum(std::span<const physics::Ball> balls);
/// Between two balls that are up. Zero if none touch.
[[nodiscard]] double deepest_overlap(std::span<const physics::Ball> balls);
[[nodiscard]] bool all_finite(std::span<const physics::Ball> balls);
/// Whether a ball is in a hole, or over the table and no more than `max_overlap_m` into a rail.
[[nodiscard]] bool is_on_table(const physics::Table& table, const physics::Ball& ball);
[[nodiscard]] bool all_on_table(const physics::World& world);

/// FNV-1a over exact bits.
struct Digest {
  std::uint64_t value = 0xcbf29ce484222325U;

  void add_bits(std::uint64_t bits);
  void add(double number);
  void add(std::span<const physics::Ball> balls);
  void add(std::span<const physics::Contact> contacts);
};

}  // namespace baize::trials
