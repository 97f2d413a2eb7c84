// The numbers that both ends of a connection must agree on.
#pragma once

#include <chrono>
#include <cstddef>

#include "common/base/time.hpp"
#include "common/rules/event.hpp"

namespace baize::wire {

inline constexpr int default_port = 8147;

/// From a client. The largest honest frame, a hello, is under 200 bytes.
inline constexpr std::size_t max_frame_bytes = 4096;

inline constexpr Tick ticks_per_snapshot = 3;  ///< 20 Hz.
inline constexpr Tick snapshots_per_bundle = 12;
/// This bounds the work that a false snapshot can ask for.
inline constexpr Tick max_ticks_between_snapshots = 60;
inline constexpr Time aim_interval = std::chrono::milliseconds(100);

/// An input stamped for later than this applies this late.
inline constexpr Tick max_input_lead = physics::ticks_per_second;

/// The keys of a player who sends nothing for this long are let go. While one is held, clients send five
/// frames a second.
inline constexpr Tick key_silence_ticks = 27;

/// A connection that brings nothing for this long is dead.
inline constexpr Time silence_limit = std::chrono::seconds(20);
inline constexpr Time ping_interval = std::chrono::seconds(5);
/// With bundles, a ping is also an acknowledgement. The browser's `patienceOnWakingMs` must be longer.
inline constexpr Time ping_interval_with_bundles = std::chrono::seconds(8);

/// Time since a match was made, in ticks.
constexpr double to_ticks(Time time) { return to_seconds(time) * physics::ticks_per_second; }

/// The tick that is running at `time`.
constexpr Tick tick_at(Time time) {
  return static_cast<Tick>(time.count() * physics::ticks_per_second / Time::period::den);
}

/// The first microsecond of a tick.
constexpr Time start_of(Tick tick) {
  return Time((tick * Time::period::den + physics::ticks_per_second - 1) / physics::ticks_per_second);
}

}  // namespace baize::wire
