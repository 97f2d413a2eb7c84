#include "server/club/store/profiles.hpp"

#include <cmath>
#include <ranges>

#include "common/wire/check.hpp"
#include "server/club/core/plan.hpp"
#include "server/club/store/results.hpp"

namespace baize::club {
namespace {

using Text = std::string;

v1::Rating rating_message(const Rating& rating, int matches) {
  v1::Rating message;
  message.set_rating(static_cast<int>(std::lround(rating.rating)));
  message.set_deviation(static_cast<std::uint32_t>(std::lround(rating.deviation)));
  message.set_provisional(is_provisional(rating));
  message.set_matches(matches);
  return message;
}

void add_rating(Transaction& tx, const Text& id, v1::Profile::Game& game) {
  const auto matches =
      tx.sql.value<int>("SELECT matches FROM ratings WHERE player = :1 AND game = :2", id, game.game());
  if (!matches) return;
  *game.mutable_rating() = rating_message(rating_of(tx, id, game.game()), *matches);
  const auto points = tx.sql.rows<long long, int>(
      "SELECT played, rating FROM history WHERE player = :1 AND game = :2 AND rated = 1 ORDER BY played DESC "
      "LIMIT :3",
      id, game.game(), points_in_a_graph);
  for (const auto& [played, rating] : std::views::reverse(points)) {
    v1::Profile::Game::Point& point = *game.add_graph();
    point.set_time(unix_seconds(played));
    point.set_rating(rating);
  }
}

void add_games(Transaction& tx, const Text& id, v1::Profile& profile) {
  for (const auto& [name, matches, wins, racks, shots, pots, fouls, run_outs] :
       tx.sql.rows<Text, int, int, int, int, int, int, int>(
           "SELECT game, matches, wins, racks, shots, pots, fouls, run_outs FROM totals WHERE player = :1 "
           "ORDER BY matches DESC, game",
           id)) {
    v1::Profile::Game& game = *profile.add_games();
    game.set_game(name);
    game.set_matches(matches);
    game.set_wins(wins);
    game.set_racks(racks);
    game.set_shots(shots);
    game.set_pots(pots);
    game.set_fouls(fouls);
    game.set_run_outs(run_outs);
    add_rating(tx, id, game);
  }
}

void add_rivals(Transaction& tx, const Text& id, const Text& only, v1::Profile& profile) {
  const Text select =
      "SELECT id, name, state, matches, wins FROM rivals JOIN players ON id = opponent WHERE player = :1 ";
  const auto rows = only.empty()
                        ? tx.sql.rows<Text, Text, Text, int, int>(
                              select + "ORDER BY matches DESC, opponent LIMIT :2", id, rivals_shown)
                        : tx.sql.rows<Text, Text, Text, int, int>(select + "AND opponent = :2", id, only);
  for (const auto& [opponent, name, state, matches, wins] : rows) {
    v1::Profile::Rival& rival = *profile.add_rivals();
    *rival.mutable_player() = player_from(opponent, name, state);
    rival.set_wins(wins);
    rival.set_losses(matches - wins);
  }
}

void add_matches(Transaction& tx, const Text& id, long long before, v1::Profile& profile) {
  for (const auto& [played, code, first_shot, game, opponent, name, state, won, score, opponent_score, how,
                    rated, change] :
       tx.sql.rows<long long, Text, int, Text, Text, Text, Text, bool, int, int, Text, bool, int>(
           "SELECT played, code, first_shot, game, opponent, COALESCE(name, guest), COALESCE(state, ''), "
           "won, score, "
           "opponent_score, how, rated, rating_change FROM history LEFT JOIN players ON id = opponent "
           "WHERE player = :1 AND played < :2 ORDER BY played DESC LIMIT :3",
           id, before, matches_a_page + 1)) {
    if (profile.matches_size() == matches_a_page) return profile.set_next(std::to_string(played + 1));
    v1::Profile::Match& match = *profile.add_matches();
    match.set_code(code);
    match.set_first_shot(first_shot);
    match.set_time(unix_seconds(played));
    match.set_game(game);
    *match.mutable_opponent() = player_from(opponent, name, state);
    match.set_won(won);
    match.add_scores(score);
    match.add_scores(opponent_score);
    match.set_how(how);
    if (rated) match.set_rating_change(change);
  }
}

}  // namespace

Result<v1::Profile> profile_of(Transaction& tx, const std::string& id, const ProfileQuery& query) {
  Result<Player> player = find_player(tx, id);
  BAIZE_CHECK(player);
  v1::Profile profile;
  *profile.mutable_player() = std::move(*player);
  profile.set_joined(unix_seconds(*tx.sql.value<long long>("SELECT joined FROM players WHERE id = :1", id)));
  add_games(tx, id, profile);
  add_rivals(tx, id, query.rival, profile);
  add_matches(tx, id, query.before, profile);
  return profile;
}

Result<v1::Leaderboard> leaderboard_of(Transaction& tx, std::string_view game, long long after) {
  const Result<Text> name = refereed_game(game);
  BAIZE_CHECK(name);
  BAIZE_CHECK(wire::check_range("after", after, 0, max_leaderboard_places - players_a_page));
  v1::Leaderboard board;
  board.set_game(*name);
  auto place = static_cast<std::uint32_t>(after);
  for (const auto& [id, player, rating, deviation, volatility, played, matches] :
       tx.sql.rows<Text, Text, double, double, double, long long, int>(
           // The places before the page are skipped in the index, and no name is looked up for them.
           "SELECT id, name, rating, deviation, volatility, played, matches FROM "
           "(SELECT * FROM ratings WHERE game = :1 AND player NOT IN (SELECT id FROM players WHERE state = "
           "'banned') "
           "ORDER BY rating DESC, player LIMIT :2 OFFSET :3) AS page "
           "JOIN players ON id = player ORDER BY rating DESC, player",
           *name, players_a_page + 1, after)) {
    if (board.lines_size() == players_a_page) {
      if (place + players_a_page <= max_leaderboard_places) board.set_next(std::to_string(place));
      break;
    }
    v1::Leaderboard::Line& line = *board.add_lines();
    line.set_place(++place);
    *line.mutable_player() = player_from(id, player, "active");
    *line.mutable_rating() = rating_message(rating_now(tx, {rating, deviation, volatility}, played), matches);
  }
  return board;
}

}  // namespace baize::club
