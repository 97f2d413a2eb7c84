// A database of its own for each test, on the PostgreSQL that tests/support/with-postgres has started.
#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "server/sql/postgres.hpp"

namespace baize::test {

inline const char* postgres_url() { return std::getenv("TEST_POSTGRES"); }

/// Returns its URL.
inline std::string new_database() {
  static int made = 0;
  if (postgres_url() == nullptr) throw std::runtime_error("run this under tests/support/with-postgres");
  const std::string name = fmt::format("test_{}_{}", getpid(), ++made);
  server::open_postgres(postgres_url())->run("CREATE DATABASE " + name + " STRATEGY FILE_COPY");
  return fmt::format("{}?dbname={}", postgres_url(), name);
}

/// From now on the database's clock is what `set_clock` has last said on the connection that reads it.
inline void stop_clock(server::Sql& sql) {
  sql.run(
      "CREATE OR REPLACE FUNCTION now_ms() RETURNS BIGINT LANGUAGE SQL "
      "AS 'SELECT CAST(current_setting(''test.now'') AS BIGINT)'");
}

inline void set_clock(server::Sql& sql, std::chrono::milliseconds now) {
  sql.run("SELECT set_config('test.now', :1, FALSE)", std::to_string(now.count()));
}

}  // namespace baize::test
