// The tables and functions with which nodes share their matches in PostgreSQL.
#pragma once

#include "server/sql/sql.hpp"

namespace baize::server {

/// Makes or migrates them. Any number of nodes may do so at once.
[[nodiscard]] Result<> prepare_database(Sql& sql);

}  // namespace baize::server
