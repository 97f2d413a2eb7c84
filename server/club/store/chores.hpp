// What the server does for the club, and what it reports back. Each chore can be done again, so a crash
// between a match and the store loses and doubles nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/club/core/scoresheet.hpp"
#include "server/club/store/transaction.hpp"
#include "server/core/match_request.hpp"

namespace baize::club {

struct Chore {
  std::string code;
  /// The match to make under that code, unless there is one. If empty, the match is to be closed.
  std::optional<server::MatchRequest> wanted;
  std::optional<int> forfeits;  ///< In place of closing it, this seat is to lose it.
};

[[nodiscard]] std::vector<Chore> list_chores(Transaction& tx);

/// The match is on disk, or is closed. Its log should then be read, as it may have been played meanwhile.
void note_done(Transaction& tx, const Chore& chore);

/// Takes what a watched match's log holds, as far as that is on disk. An empty sheet that is `final` stands
/// for a log that has gone.
void take_scoresheet(Transaction& tx, const std::string& code, Scoresheet sheet);

}  // namespace baize::club
