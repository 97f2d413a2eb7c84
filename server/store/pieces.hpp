// Writes and reads the bytes of logs in a database. A fault of the database is thrown.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "server/core/lease.hpp"
#include "server/core/outbox.hpp"
#include "server/sql/sql.hpp"

namespace baize::server {

/// One statement and one commit for them all. Each is `done` or `refused`. A new match becomes `term`'s.
[[nodiscard]] std::vector<Commit> append_pieces(Sql& sql, Term term, std::span<const LogWrite> writes);

/// Fewer than `count` bytes if the log ends.
[[nodiscard]] std::string read_pieces(Sql& sql, const std::string& code, std::uint64_t offset,
                                      std::uint64_t count);

}  // namespace baize::server
