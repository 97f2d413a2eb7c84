#include "server/club/store/schema.hpp"

#include <array>

namespace baize::club {
namespace {

// Times are in milliseconds since 1970, and flags are 0 or 1. Empty text stands for none, as nothing is null.
// Ids are random, so that none is given out twice after a backup has been restored.
constexpr std::string_view version_1 = R"(
  CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, state TEXT NOT NULL, joined BIGINT NOT NULL);
  CREATE INDEX players_by_name ON players (LOWER(name));
  CREATE INDEX banned_players ON players (id) WHERE state = 'banned';
  CREATE TABLE name_forms (form TEXT PRIMARY KEY, player TEXT NOT NULL);
  CREATE INDEX name_forms_of_player ON name_forms (player);

  -- The hash of a device's key, of a link that adds a device, or of a recovery link.
  CREATE TABLE secrets (hash TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, device TEXT NOT NULL,
    made BIGINT NOT NULL);
  CREATE INDEX secrets_of_player ON secrets (player);

  -- The matches whose logs may hold results that are not counted yet, and the results that are.
  CREATE TABLE watched (code TEXT PRIMARY KEY);
  CREATE TABLE counted (code TEXT NOT NULL, tick BIGINT NOT NULL, PRIMARY KEY (code, tick));

  -- Each result, as each of its players had it. The next three tables are sums of it, so that no page adds up.
  CREATE TABLE history (player TEXT NOT NULL, played BIGINT NOT NULL, code TEXT NOT NULL,
    first_shot INTEGER NOT NULL, game TEXT NOT NULL, opponent TEXT NOT NULL, guest TEXT NOT NULL,
    won INTEGER NOT NULL, score INTEGER NOT NULL, opponent_score INTEGER NOT NULL, how TEXT NOT NULL,
    rated INTEGER NOT NULL, rating INTEGER NOT NULL, rating_change INTEGER NOT NULL, PRIMARY KEY (player, played));
  CREATE INDEX history_of_ratings ON history (player, game, played, rating) WHERE rated = 1;
  CREATE TABLE totals (player TEXT NOT NULL, game TEXT NOT NULL, matches INTEGER NOT NULL, wins INTEGER NOT NULL,
    racks INTEGER NOT NULL, shots INTEGER NOT NULL, pots INTEGER NOT NULL, fouls INTEGER NOT NULL,
    run_outs INTEGER NOT NULL, PRIMARY KEY (player, game));
  CREATE TABLE rivals (player TEXT NOT NULL, opponent TEXT NOT NULL, matches INTEGER NOT NULL,
    wins INTEGER NOT NULL, PRIMARY KEY (player, opponent));
  CREATE INDEX rivals_by_matches ON rivals (player, matches DESC, opponent, wins);
  CREATE TABLE ratings (player TEXT NOT NULL, game TEXT NOT NULL, rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL, volatility DOUBLE PRECISION NOT NULL, played BIGINT NOT NULL,
    matches INTEGER NOT NULL, PRIMARY KEY (player, game));
  CREATE INDEX leaderboards ON ratings (game, rating DESC, player, deviation, volatility, played, matches);

  -- The matches that the club has made or wants made, until they have a result.
  CREATE TABLE calls (code TEXT PRIMARY KEY, state TEXT NOT NULL, settings TEXT NOT NULL, player_0 TEXT NOT NULL,
    player_1 TEXT NOT NULL, score_0 INTEGER NOT NULL, score_1 INTEGER NOT NULL, event TEXT NOT NULL,
    fixture INTEGER NOT NULL, quitter TEXT NOT NULL);
  CREATE INDEX calls_of_player_0 ON calls (player_0);
  CREATE INDEX calls_of_player_1 ON calls (player_1);
  CREATE INDEX calls_of_event ON calls (event);
  CREATE INDEX calls_by_state ON calls (state);

  CREATE TABLE queue (player TEXT PRIMARY KEY, game TEXT NOT NULL, rated INTEGER NOT NULL,
    rating DOUBLE PRECISION NOT NULL, since BIGINT NOT NULL, seen BIGINT NOT NULL);

  CREATE TABLE events (id TEXT PRIMARY KEY, organiser TEXT NOT NULL, name TEXT NOT NULL, plan TEXT NOT NULL,
    state TEXT NOT NULL, revision INTEGER NOT NULL, made BIGINT NOT NULL);
  CREATE INDEX events_of_organiser ON events (organiser, made);
  -- Until the start, `seed` is the order of checking in.
  CREATE TABLE entrants (event TEXT NOT NULL, player TEXT NOT NULL, seed INTEGER NOT NULL,
    rating INTEGER NOT NULL, handicap INTEGER NOT NULL, withdrawn INTEGER NOT NULL, PRIMARY KEY (event, player));
  CREATE INDEX entrants_by_player ON entrants (player);
  CREATE TABLE outcomes (event TEXT NOT NULL, fixture INTEGER NOT NULL, seed_0 INTEGER NOT NULL,
    seed_1 INTEGER NOT NULL, winner INTEGER NOT NULL, score_0 INTEGER NOT NULL, score_1 INTEGER NOT NULL,
    how TEXT NOT NULL, code TEXT NOT NULL, PRIMARY KEY (event, fixture))
)";

constexpr std::array all_migrations{version_1};

}  // namespace

std::span<const std::string_view> migrations() { return all_migrations; }

Result<> migrate(Sql& sql, std::span<const std::string_view> steps) {
  return in_transaction(sql, Use::changing, [&] { return server::migrate(sql, "versions", steps); });
}

}  // namespace baize::club
