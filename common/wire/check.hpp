// Range checks whose errors name the field.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/result.hpp"

namespace baize::wire {

/// For one ball. It only keeps sums of them far from overflow.
inline constexpr int max_points = 10'000;

[[nodiscard]] inline Result<> check_range(std::string_view field, std::int64_t value, std::int64_t least,
                                          std::int64_t most) {
  if (value < least) return fail("out_of_range", "{} is {}; the least is {}", field, value, least);
  if (value > most) return fail("out_of_range", "{} is {}; the most is {}", field, value, most);
  return {};
}

}  // namespace baize::wire
