// Enumerations that JSON and flags spell as words.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/base/text.hpp"

namespace baize::wire {

/// The words for an enumeration's values, in their order.
template <class Enum, std::size_t count>
struct Words {
  std::string_view field;
  std::array<std::string_view, count> words;

  [[nodiscard]] std::string of(Enum value) const {
    return std::string(words[static_cast<std::size_t>(value)]);
  }

  [[nodiscard]] Result<Enum> parse(std::string_view word) const {
    std::string choices;
    for (std::size_t i = 0; i < count; ++i) {
      if (words[i] == word) return static_cast<Enum>(i);
      choices += fmt::format("{}\"{}\"", i == 0 ? "" : i + 1 == count ? " or " : ", ", words[i]);
    }
    if (word.empty()) return fail("out_of_range", "{} is missing; expected {}", field, choices);
    return fail("out_of_range", "{} is \"{}\"; expected {}", field, printable(word), choices);
  }

  /// For a field that may be left out.
  [[nodiscard]] Result<Enum> parse_or(std::string_view word, Enum usual) const {
    return word.empty() ? usual : parse(word);
  }
};

}  // namespace baize::wire
