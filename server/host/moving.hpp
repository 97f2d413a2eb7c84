// Copies a data folder, with its club, into a database, or the other way. Neither changes its source, and
// either can be run again. Each prints what it has done.
#pragma once

#include <string>

#include "common/base/result.hpp"

namespace baize::server {

[[nodiscard]] Result<> copy_in(const std::string& folder, const std::string& url);
[[nodiscard]] Result<> copy_out(const std::string& url, const std::string& folder);

}  // namespace baize::server
