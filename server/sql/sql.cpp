#include "server/sql/sql.hpp"

namespace baize::server {

Result<> guarded(const std::function<Result<>()>& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    return fail("store_failed", "{}", error.what());
  }
}

Result<> in_transaction(Sql& sql, Use use, const std::function<Result<>()>& work) {
  Result<> done = guarded([&] {
    sql.begin(use);
    return work().map([&] { sql.run("COMMIT"); });
  });
  if (done) return done;
  // After some faults, the database has rolled back by itself.
  static_cast<void>(guarded([&] {
    sql.run("ROLLBACK");
    return Result<>();
  }));
  return done;
}

Result<> migrate(Sql& sql, std::string_view versions, std::span<const std::string_view> scripts) {
  sql.run(fmt::format("CREATE TABLE IF NOT EXISTS {} (version INTEGER PRIMARY KEY)", versions));
  const int found = *sql.value<int>(fmt::format("SELECT COALESCE(MAX(version), 0) FROM {}", versions));
  if (found > std::ssize(scripts)) {
    return fail("store_failed", "it is of version {}, from a later release; this one knows up to {}", found,
                scripts.size());
  }
  for (int version = found + 1; version <= std::ssize(scripts); ++version) {
    sql.run_script(scripts[version - 1]);
    sql.run(fmt::format("INSERT INTO {} VALUES (:1)", versions), version);
  }
  return {};
}

}  // namespace baize::server
