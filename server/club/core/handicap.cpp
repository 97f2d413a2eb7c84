#include "server/club/core/handicap.hpp"

#include <cmath>

namespace baize::club {

// The sum, over each number k of racks lost, of C(needs - 1 + k, k) p^needs (1 - p)^k.
double race_chance(double rack_chance, int needs, int opponent_needs) {
  double chance = 0.0;
  double term = std::pow(rack_chance, needs);
  for (int lost = 0; lost < opponent_needs; ++lost) {
    chance += term;
    term *= (1.0 - rack_chance) * (needs + lost) / (lost + 1);
  }
  return chance;
}

int fair_head_start(double gap, int race_to) {
  const double rack_chance = 1.0 / (1.0 + std::pow(10.0, -std::abs(gap) / 400.0));
  const auto unfairness = [&](int racks) {
    return std::abs(race_chance(rack_chance, race_to, race_to - racks) - 0.5);
  };
  int racks = 0;
  while (racks + 1 < race_to && unfairness(racks + 1) < unfairness(racks)) ++racks;
  return racks;
}

}  // namespace baize::club
