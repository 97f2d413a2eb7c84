#include "common/match/state.hpp"

namespace baize {

const std::uint64_t sim_id = 0x9b3af15624c58c18;  // Written by scripts/repin.

}  // namespace baize
