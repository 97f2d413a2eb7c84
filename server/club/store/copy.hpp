// Copies a whole club between SQLite and PostgreSQL.
#pragma once

#include <string>
#include <vector>

#include "server/club/store/transaction.hpp"

namespace baize::club {

/// Both stores must be migrated, and in a transaction. Returns how many players there are. It fails with
/// "in_the_way" if `to` has a club that is not the same.
[[nodiscard]] Result<int> copy_club(Sql& from, Sql& to);

}  // namespace baize::club
