// What the club takes from a match's log: its results, who played them, and their statistics.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "common/rules/event.hpp"
#include "server/club/core/bracket.hpp"

namespace baize::club {

/// A run-out is a rack won with this many pots in one visit: a whole group, in 8-ball.
inline constexpr int pots_in_a_run_out = 7;

struct Tally {
  int racks = 0;
  int shots = 0;
  int pots = 0;  ///< Object balls, on shots with no foul.
  int fouls = 0;
  int run_outs = 0;
  friend bool operator==(const Tally&, const Tally&) = default;
};

struct MatchResult {
  struct Side {
    std::string name;
    std::string player;   ///< Empty for a guest or a bot.
    bool agreed = false;  ///< To play for rating.
    int score = 0;
    Tally tally;
  };

  /// With the code, it names the result. A count of results would start again in a log that replaces a lost
  /// one.
  Tick tick = 0;
  std::array<Side, 2> sides;
  int winner = 0;
  Outcome::How how = Outcome::How::played;
  int first_shot = 0;  ///< In the log, from 1. It is 0 if no shot was played.
};

struct Scoresheet {
  std::string game;
  bool rated = false;
  std::vector<MatchResult> results;
  // As the match stands at the end.
  std::array<int, 2> scores{};
  std::optional<int> winner;
  bool final = false;      ///< No further result can follow.
  bool abandoned = false;  ///< It was closed as nobody was there.
};

/// It reads as far as the log is sound. A game with no referee has no results.
[[nodiscard]] Result<Scoresheet> scoresheet_of(std::string_view log);

}  // namespace baize::club
