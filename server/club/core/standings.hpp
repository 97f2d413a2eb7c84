// The order in which an event's entrants stand.
#pragma once

#include <span>
#include <vector>

#include "server/club/core/bracket.hpp"

namespace baize::club {

struct Standing {
  Seed seed = 0;
  int place = 0;  ///< From 1, and shared by those who went out together. 0 while still in a knockout.
  int wins = 0;
  int losses = 0;
  int racks_for = 0;
  int racks_against = 0;
};

/// The best first. Once the bracket is complete, exactly one is in first place.
///
/// A round robin goes by wins, then the difference in racks, then wins among those still level, then the
/// seed. A knockout that has no finalist left goes to the best seed of those who came furthest.
[[nodiscard]] std::vector<Standing> standings(std::span<const Fixture> fixtures,
                                              const std::vector<bool>& withdrawn);

}  // namespace baize::club
