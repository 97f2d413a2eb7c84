// The club's tables, and the steps from each version of them to the next.
#pragma once

#include <span>
#include <string_view>

#include "server/club/store/transaction.hpp"

namespace baize::club {

/// Each step's script, which suits both SQLite and PostgreSQL. A store's version is how many it has had.
[[nodiscard]] std::span<const std::string_view> migrations();

/// Takes the steps that the store lacks, in one transaction. It refuses a store of a later release.
[[nodiscard]] Result<> migrate(Sql& sql, std::span<const std::string_view> steps = migrations());

}  // namespace baize::club
