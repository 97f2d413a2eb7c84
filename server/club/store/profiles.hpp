// What anyone may read: a player's record, and the leaderboards. Each reads a bounded number of rows by
// index.
#pragma once

#include <climits>
#include <string>

#include "server/club/store/players.hpp"

namespace baize::club {

struct ProfileQuery {
  long long before = LLONG_MAX;  ///< Only matches from before this time.
  std::string rival;  ///< The one whose record against the player is wanted, if not the usual ones.
};

[[nodiscard]] Result<v1::Profile> profile_of(Transaction& tx, const std::string& id,
                                             const ProfileQuery& query = {});

/// The places after `after`.
[[nodiscard]] Result<v1::Leaderboard> leaderboard_of(Transaction& tx, std::string_view game,
                                                     long long after = 0);

}  // namespace baize::club
