// PostgreSQL, through libpq itself, for its URLs, its time-outs and its binary arguments.
#pragma once

#include <memory>
#include <string>

#include "server/sql/sql.hpp"

namespace baize::server {

/// Fails unless libpq would find the password where its writer meant it to be. Otherwise it would quote parts
/// of it as a host or a port. The message quotes nothing.
[[nodiscard]] Result<> check_database_url(const std::string& url);

/// All its tables are in the schema `baize`. The URL must have been checked. A fault is thrown.
[[nodiscard]] std::unique_ptr<Sql> open_postgres(const std::string& url);

}  // namespace baize::server
