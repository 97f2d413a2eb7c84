#include "common/match/state.hpp"

namespace baize {

const std::uint64_t sim_id = 0xe8a430f196065647;  // Written by scripts/repin.

}  // namespace baize
