// What every game's sentences are made of.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/rules/game.hpp"

namespace baize::rules {

/// A ball that goes by its number: "the white", "the 7".
[[nodiscard]] std::string ball_name(int ball);

/// "the 3", "the 3 and the white", "the 1, the 3 and the 9".
[[nodiscard]] std::string list_balls(const std::vector<int>& balls);
/// "drove the white and the 3 off the table"
[[nodiscard]] std::string drove_off(const std::vector<int>& balls);

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
[[nodiscard]] std::string list_of(std::span<const std::string> names);

/// Speaks of the players by name, but to the listener as "you".
struct Voice {
  std::span<const Seat> seats;
  std::optional<int> listener;

  [[nodiscard]] std::string name(int seat) const;
  /// With the verb to match: "you have", "Ben has".
  [[nodiscard]] std::string does(int seat, std::string_view you, std::string_view they) const;
  /// The name as the first word of a sentence.
  [[nodiscard]] std::string opening(int seat) const;
};

}  // namespace baize::rules
