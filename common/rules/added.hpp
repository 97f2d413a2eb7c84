// State that release 0.1 did not have.
#pragma once

namespace baize::rules {

/// It goes last in a list of `fields`. That release refuses a saved match with more fields than it knows, so
/// this one is left out of what its clients are sent. It is also left out while it and all after it have
/// their defaults.
template <class T>
struct Added {
  T value{};

  void fields(auto&& visit) { visit(value); }
  friend bool operator==(const Added&, const Added&) = default;
};

template <class T>
inline constexpr bool is_added = false;
template <class T>
inline constexpr bool is_added<Added<T>> = true;

}  // namespace baize::rules
