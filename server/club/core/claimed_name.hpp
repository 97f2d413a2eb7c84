// Which names can be claimed, and when two are the same.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace baize::club {

inline constexpr std::string_view deleted_name = "Deleted player";

/// Two names pass for each other if they share either form. One is how the name looks as it is written, and
/// the other how it looks in capitals: Greek's small nu is like a v, and its capital like an N.
/// `name` must be UTF-8.
[[nodiscard]] std::array<std::string, 2> forms_of(std::string_view name);

/// All the checks of a typed name, and it refuses those that the server gives to guests.
[[nodiscard]] Result<std::string> parse_claimed_name(std::string_view name);

}  // namespace baize::club
