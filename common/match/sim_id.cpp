#include "common/match/state.hpp"

namespace baize {

const std::uint64_t sim_id = 0x3f74e5609f249c38;  // Written by scripts/repin.

}  // namespace baize
