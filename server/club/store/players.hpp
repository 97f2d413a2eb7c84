// Players: their names, and the keys by which their devices are known.
#pragma once

#include <string>
#include <string_view>

#include "baize/v1/club.pb.h"
#include "server/club/store/transaction.hpp"

namespace baize::club {

using Player = v1::ClubPlayer;

[[nodiscard]] Player player_from(std::string id, std::string name, std::string state);
/// A deleted player is found too, without their name.
[[nodiscard]] Result<Player> find_player(Transaction& tx, const std::string& id);
/// The player for whom `name` would pass.
[[nodiscard]] std::optional<Player> holder_of(Transaction& tx, std::string_view name);
/// It refuses a key that is no device's, and one who is banned.
[[nodiscard]] Result<Player> player_with_key(Transaction& tx, const std::string& key);

/// Says who a newcomer at a table is. If they are a player, the match's results are looked out for.
[[nodiscard]] server::Identification identify(Transaction& tx, const server::NameCheck& check);

// `key` is the caller's own, and becomes a device's. To ask again with the same key changes nothing.
[[nodiscard]] Result<Player> claim_name(Transaction& tx, const v1::SignIn& request, const std::string& key);
[[nodiscard]] Result<Player> add_device(Transaction& tx, const v1::SignIn& request, const std::string& key);

/// The first works once, and for `device_link_life`. The second works until another is made.
enum class LinkKind { device, recovery };
/// Returns its secret, which replaces the last of its kind.
[[nodiscard]] std::string make_link(Transaction& tx, const Player& player, LinkKind kind);

/// `key` is that of the device that asks.
void list_devices(Transaction& tx, const std::string& key, v1::Account& account);
void sign_out(Transaction& tx, const Player& player, const std::string& device_id);

/// In the order of their names, from the first that is not before `from`.
[[nodiscard]] v1::ClubPlayers list_players(Transaction& tx, const std::string& from);
[[nodiscard]] Result<> rename_player(Transaction& tx, const std::string& id, std::string_view name);

}  // namespace baize::club
