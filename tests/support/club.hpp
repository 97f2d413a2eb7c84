// A club whose store is in memory, and whose clock the test moves.
#pragma once

#include <stdexcept>

#include "common/json/json.hpp"
#include "common/math/random.hpp"
#include "server/club/store/chores.hpp"
#include "server/club/store/events.hpp"
#include "server/club/store/players.hpp"
#include "server/club/store/schema.hpp"

namespace baize::test {

template <class Message>
Message from_json(std::string_view json) {
  Message message;
  if (const Result<> read = wire::parse_json(json, message); !read)
    throw std::runtime_error(read.error().message);
  return message;
}

struct Club {
  explicit Club(std::uint64_t seed = 1, const std::string& file = ":memory:") : sql(file), random{seed} {
    if (const Result<> made = club::migrate(tx); !made) throw std::runtime_error(made.error().message);
  }

  static std::string key_of(const std::string& name) { return fmt::format("{:.<32}", name); }

  Result<club::Player> try_claim(const std::string& name, const std::string& key) {
    v1::SignIn request;
    request.set_name(name);
    return club::claim_name(tx, request, key);
  }
  club::Player claim(const std::string& name) { return try_claim(name, key_of(name)).value(); }

  club::Sql sql;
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
