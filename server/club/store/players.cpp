#include "server/club/store/players.hpp"

#include "common/base/text.hpp"
#include "common/wire/code.hpp"
#include "server/club/core/claimed_name.hpp"
#include "server/club/store/results.hpp"
#include "server/core/room/tokens.hpp"

namespace baize::club {
namespace {

/// A device goes by the start of its key's hash.
constexpr std::size_t device_id_size = 12;

std::string hash_of_secret(std::string_view secret) { return server::in_hex(server::hash_token(secret)); }

std::optional<Player> select_player(Transaction& tx, const std::string& which, const std::string& argument) {
  const auto row = tx.sql.row<std::string, std::string, std::string>(
      "SELECT id, name, state FROM players WHERE id = " + which, argument);
  return row ? std::optional(std::apply(player_from, *row)) : std::nullopt;
}

std::optional<Player> device_owner(Transaction& tx, const std::string& key) {
  return select_player(tx, "(SELECT player FROM secrets WHERE hash = :1 AND kind = 'device')",
                       hash_of_secret(key));
}

Result<Player> unless_banned(Player player) {
  if (player.state() == "banned") return fail("banned", "The server's host has banned {}.", player.name());
  return player;
}

Result<> take_name(Transaction& tx, const std::string& id, const std::string& name) {
  tx.sql.run("DELETE FROM name_forms WHERE player = :1", id);
  if (const std::optional<Player> holder = holder_of(tx, name)) {
    if (holder->name() == name) return fail("name_taken", "{} is taken. Choose another name.", name);
    return fail("name_taken", "\"{}\" would pass for {}, which is taken. Choose another name.", name,
                holder->name());
  }
  for (const std::string& form : forms_of(name))
    tx.sql.run("INSERT INTO name_forms VALUES (:1, :2) ON CONFLICT DO NOTHING", form, id);
  return {};
}

Result<> keep_key(Transaction& tx, const std::string& player, const std::string& key,
                  std::string_view device) {
  constexpr std::size_t shortest = 32;
  constexpr std::size_t longest = 128;
  if (key.size() < shortest || key.size() > longest)
    return fail("bad_request", "A player's key has {} to {} random characters.", shortest, longest);
  if (tx.sql.any("SELECT 1 FROM secrets WHERE hash = :1", hash_of_secret(key)))
    return fail("bad_request", "That key is in use. Draw another.");
  // The oldest makes way, or a player who has lost all of them could never come back.
  tx.sql.run(
      "DELETE FROM secrets WHERE player = :1 AND kind = 'device' AND hash NOT IN "
      "(SELECT hash FROM secrets WHERE player = :1 AND kind = 'device' ORDER BY made DESC LIMIT :2)",
      player, max_devices - 1);
  tx.sql.run("INSERT INTO secrets VALUES (:1, :2, 'device', :3, :4)", hash_of_secret(key), player,
             printable(trimmed(device), max_device_name_characters), tx.now_ms());
  return {};
}

}  // namespace

Player player_from(std::string id, std::string name, std::string state) {
  Player player;
  player.set_id(std::move(id));
  player.set_name(std::move(name));
  player.set_state(std::move(state));
  return player;
}

Result<Player> find_player(Transaction& tx, const std::string& id) {
  if (std::optional<Player> player = select_player(tx, ":1", id)) return std::move(*player);
  return fail("unknown_player", "There is no such player here. Check the link.");
}

std::optional<Player> holder_of(Transaction& tx, std::string_view name) {
  for (const std::string& form : forms_of(name)) {
    if (auto holder = select_player(tx, "(SELECT player FROM name_forms WHERE form = :1)", form))
      return holder;
  }
  return std::nullopt;
}

Result<Player> player_with_key(Transaction& tx, const std::string& key) {
  if (std::optional<Player> player = device_owner(tx, key)) return unless_banned(std::move(*player));
  if (key.empty()) return fail("player_key_required", "This is for players who have claimed a name.");
  return fail("player_key_required",
              "This device has been signed out. Add it again, or open your recovery link.");
}

server::Identification identify(Transaction& tx, const server::NameCheck& check) {
  using Is = server::Identification::Is;
  const std::optional<Player> holder = check.name.empty() ? std::nullopt : holder_of(tx, check.name);
  const std::optional<Player> caller =
      check.player_key.empty() ? std::nullopt : device_owner(tx, check.player_key);
  if (caller && caller->state() == "banned") return {Is::banned};
  // A player may lend their browser to a guest, who gives another name.
  if (caller && (check.name.empty() || (holder && holder->id() == caller->id()))) {
    if (check.refereed) watch(tx, check.code);
    return {Is::player, caller->id(), caller->name()};
  }
  return holder ? server::Identification{.is = Is::impostor, .name = holder->name()}
                : server::Identification{};
}

Result<Player> claim_name(Transaction& tx, const v1::SignIn& request, const std::string& key) {
  const Result<std::string> name = parse_claimed_name(request.name());
  BAIZE_CHECK(name);
  if (const std::optional<Player> known = device_owner(tx, key)) {
    if (known->name() == *name) return unless_banned(*known);
    return fail("not_now", "This device is already signed in as {}.", known->name());
  }
  const std::string id = fmt::format("{:016x}", tx.entropy());
  BAIZE_CHECK(take_name(tx, id, *name));
  BAIZE_CHECK(keep_key(tx, id, key, request.device()));
  tx.sql.run("INSERT INTO players VALUES (:1, :2, 'active', :3)", id, *name, tx.now_ms());
  return find_player(tx, id);
}

Result<Player> add_device(Transaction& tx, const v1::SignIn& request, const std::string& key) {
  const std::string hash = hash_of_secret(request.secret());
  const std::optional<std::string> id = tx.sql.value<std::string>(
      "SELECT player FROM secrets WHERE hash = :1 AND (kind = 'recovery' OR (kind = 'link' AND made > :2))",
      hash, (tx.now - device_link_life).count());
  if (const std::optional<Player> known = device_owner(tx, key)) {
    if (!id || *id == known->id()) return unless_banned(*known);
    return fail("not_now", "This device is already signed in as {}.", known->name());
  }
  if (!id)
    return fail("unknown_link", "That link has been used, has expired, or has been replaced by a newer one.");
  tx.sql.run("DELETE FROM secrets WHERE hash = :1 AND kind = 'link'", hash);
  BAIZE_CHECK(keep_key(tx, *id, key, request.device()));
  return player_with_key(tx, key);
}

std::string make_link(Transaction& tx, const Player& player, LinkKind kind) {
  const char* word = kind == LinkKind::device ? "link" : "recovery";
  std::string secret = server::token_for("", tx.entropy);
  tx.sql.run("DELETE FROM secrets WHERE player = :1 AND kind = :2", player.id(), word);
  tx.sql.run("INSERT INTO secrets VALUES (:1, :2, :3, '', :4)", hash_of_secret(secret), player.id(), word,
             tx.now_ms());
  return secret;
}

void list_devices(Transaction& tx, const std::string& key, v1::Account& account) {
  for (const auto& [hash, kind, name, made] : tx.sql.rows<std::string, std::string, std::string, long long>(
           "SELECT hash, kind, device, made FROM secrets WHERE player = :1 ORDER BY made",
           account.player().id())) {
    if (kind == "recovery") account.set_has_recovery_link(true);
    if (kind != "device") continue;
    v1::Account::Device& device = *account.add_devices();
    device.set_id(hash.substr(0, device_id_size));
    device.set_name(name);
    device.set_added(unix_seconds(made));
    device.set_current(hash == hash_of_secret(key));
  }
}

// A link that the device has made, and that nobody has used yet, would let it straight back in.
void sign_out(Transaction& tx, const Player& player, const std::string& device_id) {
  tx.sql.run(
      "DELETE FROM secrets WHERE player = :1 AND "
      "(kind = 'link' OR (kind = 'device' AND SUBSTR(hash, 1, CAST(:2 AS INTEGER)) = :3))",
      player.id(), device_id_size, device_id);
}

v1::ClubPlayers list_players(Transaction& tx, const std::string& from) {
  v1::ClubPlayers list;
  for (const auto& row : tx.sql.rows<std::string, std::string, std::string>(
           "SELECT id, name, state FROM players WHERE LOWER(name) >= LOWER(:1) AND state <> 'deleted' "
           "ORDER BY LOWER(name) LIMIT :2",
           from, players_a_page + 1)) {
    if (list.players_size() == players_a_page) {
      list.set_next(std::get<1>(row));
    } else {
      *list.add_players() = std::apply(player_from, row);
    }
  }
  return list;
}

Result<> rename_player(Transaction& tx, const std::string& id, std::string_view name) {
  const Result<std::string> checked = parse_claimed_name(name);
  BAIZE_CHECK(checked);
  BAIZE_CHECK(take_name(tx, id, *checked));
  tx.sql.run("UPDATE players SET name = :1 WHERE id = :2", *checked, id);
  return {};
}

}  // namespace baize::club
