#include "common/match/state.hpp"

namespace baize {

const std::uint64_t sim_id = 0x9d007839703cd357;  // Written by scripts/repin.

}  // namespace baize
