// A bot: a match in, actions out.
#pragma once

#include <cstdint>
#include <vector>

#include "common/match/match.hpp"

namespace baize::bots {

enum class Level { easy, medium, hard };

/// Whether play waits for this seat: it has a shot or a prompt, and an opponent.
[[nodiscard]] bool must_act(const Status& status, int seat);

/// What a seat that must act does, in order: an answer to its prompt, or a shot, perhaps after placing the
/// white. Its budget is a count of simulations, so the same match, level and seed give the same actions.
[[nodiscard]] std::vector<Action> decide(const Match& match, int seat, Level level, std::uint64_t seed);

}  // namespace baize::bots
