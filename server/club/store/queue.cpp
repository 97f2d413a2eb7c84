#include "server/club/store/queue.hpp"

#include <cmath>

#include "server/club/core/plan.hpp"
#include "server/club/store/calls.hpp"
#include "server/club/store/results.hpp"

namespace baize::club {
namespace {

struct Seeker {
  std::string player;
  std::string game;
  bool rated = false;
  double rating = 0.0;
  Moment waited{};

  [[nodiscard]] double range() const {
    return first_range + range_a_second * std::chrono::duration<double>(waited).count();
  }
};

v1::Settings quick_match(const std::string& game, bool rated) {
  v1::Settings settings;
  settings.set_game(game);
  settings.set_rated(rated);
  settings.set_forfeit_after(60);
  settings.mutable_pool()->set_shot_clock(60);
  settings.mutable_pool()->set_first_break("toss");
  return settings;
}

const char* bot_level_for(double rating) {
  return rating < 1400.0 ? "easy" : rating < 1800.0 ? "medium" : "hard";
}

/// Returns how long they have waited.
Moment stand_in_line(Transaction& tx, const Seeker& seeker) {
  tx.sql.run("DELETE FROM queue WHERE seen < :1 OR (player = :2 AND game <> :3)",
             (tx.now - queue_silence).count(), seeker.player, seeker.game);
  tx.sql.run(
      "INSERT INTO queue VALUES (:1, :2, :3, :4, :5, :5) ON CONFLICT (player) DO UPDATE SET rated = :3, seen "
      "= :5 "
      "WHERE queue.rated <> :3 OR queue.seen < :6",  // To ask more often costs no write to the disk.
      seeker.player, seeker.game, seeker.rated, seeker.rating, tx.now_ms(), tx.now_ms() - 1000);
  const Moment since(*tx.sql.value<long long>("SELECT since FROM queue WHERE player = :1", seeker.player));
  return std::max(Moment(), tx.now - since);
}

/// The nearest in rating, of those with whom each is within the other's range.
void pair_off(Transaction& tx, const Seeker& seeker) {
  for (const auto& [player, rated, rating, since] : tx.sql.rows<std::string, bool, double, long long>(
           "SELECT player, rated, rating, since FROM queue WHERE game = :1 AND player <> :2 "
           "ORDER BY ABS(rating - :3), since",
           seeker.game, seeker.player, seeker.rating)) {
    const Seeker other{.rating = rating, .waited = tx.now - Moment(since)};
    if (std::abs(rating - seeker.rating) > std::min(seeker.range(), other.range())) continue;
    return call_to_table(tx, {.settings = quick_match(seeker.game, rated && seeker.rated),
                              .players = {player, seeker.player}});
  }
}

}  // namespace

Result<v1::Seeking> seek(Transaction& tx, const Player& player, const v1::Seek& wish) {
  const Result<std::string> game = refereed_game(wish.game());
  BAIZE_CHECK(game);
  Seeker seeker{player.id(), *game, wish.rated(), rating_of(tx, player.id(), *game).rating};
  if (!is_called(tx, player.id())) {
    seeker.waited = stand_in_line(tx, seeker);
    pair_off(tx, seeker);
  }
  v1::Seeking seeking;
  if (const auto table = table_of(tx, player.id())) *seeking.mutable_table() = *table;
  seeking.set_seconds(unix_seconds(seeker.waited.count()));
  seeking.set_range(static_cast<std::uint32_t>(seeker.range()));
  seeking.set_rating(static_cast<int>(std::lround(seeker.rating)));
  if (seeker.waited >= bot_offer_time) seeking.set_bot(bot_level_for(seeker.rating));
  return seeking;
}

void leave_queue(Transaction& tx, const std::string& player) {
  tx.sql.run("DELETE FROM queue WHERE player = :1", player);
}

}  // namespace baize::club
