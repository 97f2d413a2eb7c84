#include "common/match/state.hpp"

namespace baize {

const std::uint64_t sim_id = 0x3dc3557fba05e015;  // Written by scripts/repin.

}  // namespace baize
