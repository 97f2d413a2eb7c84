#include "common/match/state.hpp"

namespace baize {

const std::uint64_t sim_id = 0x5ca3487df3f37d01;  // Written by scripts/repin.

}  // namespace baize
