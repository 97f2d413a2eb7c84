// Finds, from its log, where a match stood when its server stopped.
#pragma once

#include <string_view>

#include "common/replay/recorder.hpp"

namespace baize::replay {

struct Resumption {
  Match match;
  Venue venue;
  std::uint64_t log_size = 0;  ///< Where the log goes on. What lies beyond is to be cut off.
  bool torn = false;           ///< Whether that is a torn tail.
};

/// It loads the last keyframe, whichever simulation wrote it, and applies the commands after it.
/// A torn tail is left out. Damage is a failure.
[[nodiscard]] Result<Resumption> resume(std::string_view log);

}  // namespace baize::replay
