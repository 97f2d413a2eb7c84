// A club whose clock the test moves. Its store is in memory, or under tests/support/with-postgres, there.
#pragma once

#include <stdexcept>

#include "common/json/json.hpp"
#include "common/math/random.hpp"
#include "server/club/store/chores.hpp"
#include "server/club/store/events.hpp"
#include "server/club/store/players.hpp"
#include "server/club/store/schema.hpp"
#include "server/sql/sqlite.hpp"
#include "tests/support/postgres.hpp"

namespace baize::test {

template <class Message>
Message from_json(std::string_view json) {
  Message message;
  if (const Result<> read = wire::parse_json(json, message); !read)
    throw std::runtime_error(read.error().message);
  return message;
}

inline std::unique_ptr<club::Sql> new_club_store(const std::string& file) {
  if (postgres_url() == nullptr) return server::open_sqlite(file);
  std::unique_ptr<club::Sql> sql = server::open_postgres(new_database());
  sql->run("CREATE SCHEMA baize");
  return sql;
}

struct Club {
  explicit Club(std::uint64_t seed = 1, const std::string& file = ":memory:")
      : store(new_club_store(file)), random{seed} {
    if (const Result<> made = club::migrate(tx.sql); !made) throw std::runtime_error(made.error().message);
  }

  static std::string key_of(const std::string& name) { return fmt::format("{:.<32}", name); }

  Result<club::Player> try_claim(const std::string& name, const std::string& key) {
    v1::SignIn request;
    request.set_name(name);
    return club::claim_name(tx, request, key);
  }
  club::Player claim(const std::string& name) { return try_claim(name, key_of(name)).value(); }

  std::unique_ptr<club::Sql> store;
  club::Sql& sql = *store;
  math::Random random;
  club::Transaction tx{sql, std::chrono::days(20'000), [this] { return random.next(); }};
};

/// A finished match of 9-ball, in which both have agreed to rating.
inline club::Scoresheet won_by(int seat, const std::array<std::string, 2>& players, bool rated = true) {
  club::MatchResult result{.tick = 600, .winner = seat, .first_shot = 1};
  for (int side = 0; side < 2; ++side) {
    const int racks = side == seat ? 1 : 0;
    result.sides[side] = {"Someone", players[side], true, racks, {.racks = racks, .shots = 5, .pots = 3}};
  }
  return {"nine-ball", rated, {result}, {result.sides[0].score, result.sides[1].score}, seat, true};
}

}  // namespace baize::test
