// Players who do anything that a match's status allows, from a seed. The same on every platform.
#pragma once

#include <vector>

#include "common/match/match.hpp"

namespace baize::test {

class RandomPlayers {
 public:
  explicit RandomPlayers(std::uint64_t seed, bool raises_cue = false)
      : random_{seed}, raises_cue_(raises_cue) {}

  /// What they do on this tick; most often nothing. A few commands are refused, such as a ball put on
  /// another.
  [[nodiscard]] std::vector<Command> next(const Match& match);

 private:
  [[nodiscard]] bool one_in(std::uint32_t count) { return random_.below(count) == 0; }
  [[nodiscard]] std::vector<Action> actions(const Match& match, const Status& status, const SeatStatus& seat);
  [[nodiscard]] Shoot shot(const Match& match, const Status& status, int struck);

  math::Random random_;
  bool raises_cue_;  ///< By choice. They always do where they must.
  Tick next_move_ = 0;
};

}  // namespace baize::test
