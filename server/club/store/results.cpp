#include "server/club/store/results.hpp"

#include <cmath>

namespace baize::club {
namespace {

using Side = MatchResult::Side;

/// One result, as one of its players had it.
struct Line {
  const std::string& code;
  const std::string& game;
  const MatchResult& result;
  int seat = 0;

  [[nodiscard]] const Side& own() const { return result.sides[seat]; }
  [[nodiscard]] const Side& opponent() const { return result.sides[1 - seat]; }
  [[nodiscard]] bool won() const { return result.winner == seat; }
};

struct Change {
  Rating before;
  Rating after;
};

void add_to_history(Transaction& tx, const Line& line, const std::optional<Change>& change) {
  const std::string& player = line.own().player;
  // The time is the key by which pages go on, so no two of a player's results share one.
  const long long last =
      *tx.sql.value<long long>("SELECT COALESCE(MAX(played), 0) FROM history WHERE player = :1", player);
  const long rating = change ? std::lround(change->after.rating) : 0;
  tx.sql.run("INSERT INTO history VALUES (:1, :2, :3, :4, :5, :6, :7, :8, :9, :10, :11, :12, :13, :14)",
             player, std::max(tx.now_ms(), last + 1), line.code, line.result.first_shot, line.game,
             line.opponent().player, line.opponent().player.empty() ? line.opponent().name : "", line.won(),
             line.own().score, line.opponent().score, how_words.of(line.result.how), change.has_value(),
             rating, change ? rating - std::lround(change->before.rating) : 0);
}

void add_to_totals(Transaction& tx, const Line& line) {
  const Tally& tally = line.own().tally;
  tx.sql.run(
      "INSERT INTO totals VALUES (:1, :2, 1, :3, :4, :5, :6, :7, :8) ON CONFLICT (player, game) DO UPDATE "
      "SET "
      "matches = totals.matches + 1, wins = totals.wins + :3, racks = totals.racks + :4, shots = "
      "totals.shots + :5, "
      "pots = totals.pots + :6, fouls = totals.fouls + :7, run_outs = totals.run_outs + :8",
      line.own().player, line.game, line.won(), tally.racks, tally.shots, tally.pots, tally.fouls,
      tally.run_outs);
  if (line.opponent().player.empty()) return;
  tx.sql.run(
      "INSERT INTO rivals VALUES (:1, :2, 1, :3) ON CONFLICT (player, opponent) DO UPDATE SET "
      "matches = rivals.matches + 1, wins = rivals.wins + :3",
      line.own().player, line.opponent().player, line.won());
}

void store_rating(Transaction& tx, const Line& line, const Rating& rating) {
  tx.sql.run(
      "INSERT INTO ratings VALUES (:1, :2, :3, :4, :5, :6, 1) ON CONFLICT (player, game) DO UPDATE SET "
      "rating = :3, deviation = :4, volatility = :5, played = :6, matches = ratings.matches + 1",
      line.own().player, line.game, rating.rating, rating.deviation, rating.volatility, tx.now_ms());
}

void count_result(Transaction& tx, const std::string& code, const Scoresheet& sheet,
                  const MatchResult& result) {
  const auto is_player = [&](const Side& side) {
    return tx.sql.any("SELECT 1 FROM players WHERE id = :1 AND state <> 'deleted'", side.player);
  };
  const std::array are_players{is_player(result.sides[0]), is_player(result.sides[1])};
  const bool was_played = result.first_shot > 0;
  const bool rated = sheet.rated && was_played && are_players[0] && are_players[1] &&
                     result.sides[0].agreed && result.sides[1].agreed &&
                     result.sides[0].player != result.sides[1].player;
  std::array<Rating, 2> before;
  for (int seat = 0; seat < 2 && rated; ++seat)
    before[seat] = rating_of(tx, result.sides[seat].player, sheet.game);

  for (int seat = 0; seat < 2; ++seat) {
    if (!are_players[seat]) continue;
    const Line line{code, sheet.game, result, seat};
    std::optional<Change> change;
    if (rated) change = {before[seat], after_match(before[seat], before[1 - seat], line.won())};
    if (change) store_rating(tx, line, change->after);
    add_to_history(tx, line, change);
    if (was_played) add_to_totals(tx, line);
  }
}

}  // namespace

void watch(Transaction& tx, const std::string& code) {
  tx.sql.run("INSERT INTO watched VALUES (:1) ON CONFLICT DO NOTHING", code);
}

void stop_watching(Transaction& tx, const std::string& code) {
  tx.sql.run("DELETE FROM watched WHERE code = :1", code);
}

bool is_watched(Transaction& tx, const std::string& code) {
  return tx.sql.any("SELECT 1 FROM watched WHERE code = :1", code);
}

std::vector<std::string> watched_matches(Transaction& tx) {
  return tx.sql.values<std::string>("SELECT code FROM watched");
}

void count_results(Transaction& tx, const std::string& code, const Scoresheet& sheet) {
  // A log's results are counted in order, so the last tells which are new.
  const long long last =
      *tx.sql.value<long long>("SELECT COALESCE(MAX(tick), -1) FROM counted WHERE code = :1", code);
  for (const MatchResult& result : sheet.results) {
    if (result.tick <= last) continue;
    tx.sql.run("INSERT INTO counted VALUES (:1, :2) ON CONFLICT DO NOTHING", code, result.tick);
    count_result(tx, code, sheet, result);
  }
}

Rating rating_of(Transaction& tx, const std::string& player, const std::string& game) {
  const auto row = tx.sql.row<double, double, double, long long>(
      "SELECT rating, deviation, volatility, played FROM ratings WHERE player = :1 AND game = :2", player,
      game);
  if (!row) return {};
  const auto& [rating, deviation, volatility, played] = *row;
  return rating_now(tx, {rating, deviation, volatility}, played);
}

Rating rating_now(const Transaction& tx, const Rating& stored, long long played_ms) {
  return after_rest(
      stored, std::chrono::duration<double, std::chrono::days::period>(tx.now - Moment(played_ms)).count());
}

}  // namespace baize::club
