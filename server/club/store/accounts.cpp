#include "server/club/store/accounts.hpp"

#include "server/club/core/claimed_name.hpp"
#include "server/club/store/calls.hpp"
#include "server/club/store/events.hpp"
#include "server/club/store/queue.hpp"

namespace baize::club {
namespace {

constexpr const char* is_their_event =
    "(organiser = :1 OR id IN (SELECT event FROM entrants WHERE player = :1))";

/// Their name or state shows on those pages.
void revise_events_of(Transaction& tx, const std::string& player) {
  tx.sql.run(fmt::format("UPDATE events SET revision = revision + 1 WHERE {}", is_their_event), player);
}

}  // namespace

v1::Account account_of(Transaction& tx, const Player& player, const std::string& key) {
  v1::Account account;
  *account.mutable_player() = player;
  list_devices(tx, key, account);
  if (const auto table = table_of(tx, player.id())) *account.mutable_table() = *table;
  for (const auto& [id, name, state, organiser] :
       tx.sql.rows<std::string, std::string, std::string, std::string>(
           fmt::format("SELECT id, name, state, organiser FROM events WHERE {} "
                       "ORDER BY state IN ('open', 'running') DESC, made DESC LIMIT :2",
                       is_their_event),
           player.id(), events_shown)) {
    v1::Account::Event& event = *account.add_events();
    event.set_id(id);
    event.set_name(name);
    event.set_state(state);
    event.set_organiser(organiser == player.id());
  }
  return account;
}

Result<Player> change_player(Transaction& tx, const std::string& id, const v1::PlayerChange& change) {
  const Result<Player> player = find_player(tx, id);
  BAIZE_CHECK(player);
  if (player->state() == "deleted") return fail("unknown_player", "That player has deleted themselves.");
  if (change.has_name()) BAIZE_CHECK(rename_player(tx, id, change.name()));
  if (change.has_banned())
    tx.sql.run("UPDATE players SET state = :1 WHERE id = :2", change.banned() ? "banned" : "active", id);
  if (change.banned()) {
    leave_queue(tx, id);
    leave_all_events(tx, id);
  }
  revise_events_of(tx, id);
  return find_player(tx, id);
}

void delete_player(Transaction& tx, const Player& player) {
  leave_all_events(tx, player.id());
  for (const char* table : {"name_forms", "secrets", "queue", "history", "totals", "rivals", "ratings"})
    tx.sql.run(fmt::format("DELETE FROM {} WHERE player = :1", table), player.id());
  tx.sql.run("UPDATE players SET name = :1, state = 'deleted', joined = 0 WHERE id = :2", deleted_name,
             player.id());
  revise_events_of(tx, player.id());
}

}  // namespace baize::club
