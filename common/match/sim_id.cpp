#include "common/match/state.hpp"

namespace baize {

const std::uint64_t sim_id = 0x0000000000000001;  // Written by scripts/repin.

}  // namespace baize
