// What concerns a player as a whole: their own page, a ban, and their deletion.
#pragma once

#include <string>

#include "server/club/store/players.hpp"

namespace baize::club {

/// `key` is that of the device that asks.
[[nodiscard]] v1::Account account_of(Transaction& tx, const Player& player, const std::string& key);

/// For the host. One who is banned keeps their name and their record, and leaves the queue and their events.
[[nodiscard]] Result<Player> change_player(Transaction& tx, const std::string& id,
                                           const v1::PlayerChange& change);

/// Their name is free again. Opponents keep their own results, against a player with no name.
void delete_player(Transaction& tx, const Player& player);

}  // namespace baize::club
