// A log, told shot by shot.
#pragma once

#include "common/replay/recording.hpp"

namespace baize::replay {

/// It uses only what was recorded, so it works on the logs of any simulation.
[[nodiscard]] v1::MatchReport report_of(const Recording& recording);

/// A ruling that is on no shot, such as a time-out, a choice or a concession.
struct Aside {
  int shots_before = 0;
  Tick tick = 0;
  std::string sentence;
};

[[nodiscard]] std::vector<Aside> asides_of(const Recording& recording);

}  // namespace baize::replay
