// The time that shells pass to cores, which read no clock themselves.
#pragma once

#include <chrono>

namespace baize {

/// Steady time since any fixed moment, or a span of it.
using Time = std::chrono::microseconds;

constexpr Time to_time(std::chrono::steady_clock::time_point point) {
  return std::chrono::duration_cast<Time>(point.time_since_epoch());
}

constexpr double to_seconds(Time time) { return std::chrono::duration<double>(time).count(); }

}  // namespace baize
