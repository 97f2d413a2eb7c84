#include "server/store/database.hpp"

#include <utility>

#include "server/sql/postgres.hpp"
#include "server/store/database_schema.hpp"
#include "server/store/pieces.hpp"

namespace baize::server {
namespace {

/// Deletes the matches that a condition selects, with their logs, and says how many.
int delete_matches(Sql& sql, std::string_view condition, const auto&... arguments) {
  return *sql.value<int>(fmt::format("WITH gone AS (DELETE FROM matches WHERE {} RETURNING code), "
                                     "also AS (DELETE FROM pieces WHERE code IN (SELECT code FROM gone)) "
                                     "SELECT COUNT(*) FROM gone",
                                     condition),
                         arguments...);
}

}  // namespace

Result<std::unique_ptr<Database>> Database::open(const std::string& url, Report report) {
  const Result<> ready = check_database_url(url).and_then(
      [&] { return guarded([&] { return prepare_database(*open_postgres(url)); }); });
  if (!ready) return fail("bad_database", "the database cannot be used: {}", ready.error().message);
  return std::make_unique<Database>(url, std::move(report));
}

std::unique_ptr<Sql> Database::take_connection() const {
  std::unique_lock lock(mutex_);
  while (!idle_.empty()) {
    std::unique_ptr<Sql> sql = std::move(idle_.back());
    idle_.pop_back();
    if (sql->is_open()) return sql;
  }
  lock.unlock();
  return open_postgres(url_);
}

Result<> Database::lend(const std::function<void(Sql&)>& work) const {
  std::unique_ptr<Sql> sql;
  Result<> done = guarded([&] {
    sql = take_connection();
    work(*sql);
    return Result<>();
  });
  const std::scoped_lock lock(mutex_);
  // The others may lead to a machine that has gone silent, and each would take seconds to find that out.
  if (done) {
    idle_.push_back(std::move(sql));
  } else {
    idle_.clear();
  }
  if (std::exchange(failing_, !done) == done.has_value())
    report_(done ? "the database answers again" : "the database cannot be used: " + done.error().message);
  return done;
}

Result<> Database::write(const LogWrite& write) const {
  const Result<Commit> outcome =
      ask([&](Sql& sql) { return append_pieces(sql, lease.term(), {&write, 1}).front(); });
  BAIZE_CHECK(outcome);
  if (*outcome == Commit::refused) return fail("log_lost", "it is another node's, or its log has changed");
  return {};
}

Result<> Database::probe() const {
  return ask([](Sql& sql) { sql.run("SELECT 1"); }).map_error([](const Error& error) {
    return Error{error.code, "it does not answer"};
  });
}

Result<std::optional<StoredLog>> Database::open_log(const std::string& code) const {
  const auto row = ask([&](Sql& sql) {
    return sql.row<std::string, std::uint64_t>("SELECT state, size FROM matches WHERE code = :1", code);
  });
  BAIZE_CHECK(row);
  if (!*row) return std::nullopt;
  const auto& [state, size] = **row;
  if (state == "damaged") return fail(match_damaged(code));
  const auto read = [this, code](std::size_t offset, std::size_t count) {
    return ask([&](Sql& sql) { return read_pieces(sql, code, offset, count); });
  };
  return StoredLog{.size = size, .read = read, .may_be_elsewhere = state == "live"};
}

Result<bool> Database::delete_log(const std::string& code) const {
  return ask([&](Sql& sql) { return delete_matches(sql, "code = :1 AND state <> 'live'", code) > 0; });
}

// A few at a time, and none that another node is deleting.
int Database::delete_finished(std::chrono::seconds age) const {
  const auto delete_some = [&](Sql& sql) {
    return delete_matches(sql,
                          "code IN (SELECT code FROM matches WHERE state = 'finished' "
                          "AND closed < (SELECT now_ms()) - :1 LIMIT 100 FOR UPDATE SKIP LOCKED)",
                          std::chrono::milliseconds(age).count());
  };
  int deleted = 0;
  while (const int some = ask(delete_some).value_or(0)) deleted += some;
  return deleted;
}

Result<std::string> Database::read_note(std::string_view name) const {
  return ask([&](Sql& sql) -> std::string {
    return sql.value<Bytes>("SELECT bytes FROM notes WHERE name = :1", name).value_or(Bytes());
  });
}

Result<> Database::write_note(std::string_view name, std::string_view bytes) const {
  return ask([&](Sql& sql) {
    sql.run("INSERT INTO notes VALUES (:1, :2) ON CONFLICT (name) DO UPDATE SET bytes = :2", name,
            Bytes(std::string(bytes)));
  });
}

Result<std::string> Database::offer_note(std::string_view name, std::string_view bytes) const {
  return ask([&](Sql& sql) -> std::string {
    return *sql.value<Bytes>(
        "INSERT INTO notes VALUES (:1, :2) ON CONFLICT (name) DO UPDATE "
        "SET bytes = COALESCE(NULLIF(notes.bytes, ''), :2) RETURNING bytes",
        name, Bytes(std::string(bytes)));
  });
}

std::string Database::place_of_note(std::string_view name) const {
  return fmt::format("the database, from which `baize-server {}` prints it", name);
}

}  // namespace baize::server
