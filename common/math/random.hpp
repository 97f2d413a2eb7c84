// Seeded random numbers that are the same on every platform.
#pragma once

#include <cstdint>

namespace baize::math {

/// SplitMix64 (Steele, Lea and Flood, 2014). Its whole state is one word, so it saves and copies freely.
/// Never draw twice in one call's arguments: compilers evaluate them in different orders.
struct Random {
  std::uint64_t state = 0;

  [[nodiscard]] std::uint64_t next();
  /// Evenly from `low` up to, but not including, `high`.
  [[nodiscard]] double uniform(double low, double high);
  /// Evenly from 0 to `count` - 1.
  [[nodiscard]] std::uint32_t below(std::uint32_t count);
  /// Close to normal, with mean 0 and standard deviation 1.
  [[nodiscard]] double normal();
};

}  // namespace baize::math
