// Counts a match's results towards its players' histories, statistics and ratings.
#pragma once

#include <string>
#include <vector>

#include "common/wire/words.hpp"
#include "server/club/core/rating.hpp"
#include "server/club/core/scoresheet.hpp"
#include "server/club/store/transaction.hpp"

namespace baize::club {

inline constexpr wire::Words<Outcome::How, 6> how_words{
    "how", {"played", "conceded", "forfeited", "absent", "withdrawn", "corrected"}};

// A match is watched from before a player sits at it until its last result is counted. After a crash, the
// logs of all that are watched are read again.
void watch(Transaction& tx, const std::string& code);
void stop_watching(Transaction& tx, const std::string& code);
[[nodiscard]] bool is_watched(Transaction& tx, const std::string& code);
[[nodiscard]] std::vector<std::string> watched_matches(Transaction& tx);

/// Those that have been counted before are passed over.
void count_results(Transaction& tx, const std::string& code, const Scoresheet& sheet);

/// As it stands now. A player with no rated match has a newcomer's.
[[nodiscard]] Rating rating_of(Transaction& tx, const std::string& player, const std::string& game);
/// The same, for one that was stored at `played_ms`.
[[nodiscard]] Rating rating_now(const Transaction& tx, const Rating& stored, long long played_ms);

}  // namespace baize::club
