// SQLite, through SOCI.
#pragma once

#include <memory>
#include <string>

#include "server/sql/sql.hpp"

namespace baize::server {

/// The file is made if need be. A fault is thrown.
[[nodiscard]] std::unique_ptr<Sql> open_sqlite(const std::string& path);

}  // namespace baize::server
