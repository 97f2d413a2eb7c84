// Whole files in and out, for the shells. No core links this.
#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace baize::files {

/// The path "-" is standard input. Errors name the path and the system's reason.
[[nodiscard]] Result<std::string> read(const std::string& path);
[[nodiscard]] Result<> write(const std::string& path, std::string_view bytes);

}  // namespace baize::files
