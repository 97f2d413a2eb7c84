#include "server/club/store/sql.hpp"

#include <fmt/format.h>
#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>

namespace baize::club {

// With a write-ahead log, no reader waits for the writer. `timeout` is the seconds that a second writer
// waits.
Sql::Sql(const std::string& path)
    : session_(std::make_unique<soci::session>(*soci::factory_sqlite3(),
                                               fmt::format(R"(db="{}" timeout=5 synchronous=FULL)", path))) {
  static_cast<void>(value<std::string>("PRAGMA journal_mode = WAL"));
  run("PRAGMA cache_size = -32768");  // In KiB, at most: the upper levels of a million results' indexes.
}

Sql::~Sql() = default;

void Sql::execute(const std::string& query, std::vector<Value> arguments, std::span<Value> row,
                  const std::function<void()>& on_row) {
  soci::statement statement(*session_);
  for (std::size_t i = 0; i < arguments.size(); ++i)
    std::visit([&](auto& argument) { statement.exchange(soci::use(argument, std::to_string(i + 1))); },
               arguments[i]);
  for (Value& column : row) std::visit([&](auto& cell) { statement.exchange(soci::into(cell)); }, column);
  statement.alloc();
  statement.prepare(query);
  statement.define_and_bind();
  for (bool found = statement.execute(true); found && !row.empty(); found = statement.fetch()) on_row();
}

}  // namespace baize::club
