// Re-runs a log's commands, and compares every hash, position and event with what was recorded.
#pragma once

#include "common/replay/recording.hpp"

namespace baize::replay {

struct Verified {
  int snapshots = 0;  ///< That were re-run.
  /// The simulations of the segments that ours cannot re-run. Only their checksums were checked.
  std::vector<std::uint64_t> other_sim_ids;
};

/// The error names the first tick that differs, or the first byte that is torn or damaged.
[[nodiscard]] Result<Verified> verify(const Recording& recording);

}  // namespace baize::replay
