// The time that shells pass to cores, which read no clock themselves.
#pragma once

#include <chrono>

namespace baize {

/// Steady time since any fixed moment, or a span of it.
using Time = std::chrono::microseconds;

constexpr double to_seconds(Time time) { return std::chrono::duration<double>(time).count(); }

}  // namespace baize
