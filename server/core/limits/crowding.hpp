// Whether an event loop has so much to do that it should do it in batches.
#pragma once

#include <cstddef>

#include "common/base/time.hpp"

namespace baize::server {

/// To wake a thread costs more than most frames do. So a crowded loop is woken by the clock alone, and a
/// quiet one by each frame.
class Crowding {
 public:
  static constexpr Time window = std::chrono::milliseconds(250);
  /// In a window: more than one for each of the slots in which a loop sleeps.
  static constexpr std::size_t many_events = 75;
  /// With so many, half a slot still makes a batch of a dozen.
  static constexpr std::size_t very_many_events = 1000;
  /// A loop sleeps in whole slots, and does all that has fallen due at once. To wake costs more than a tick.
  static constexpr Time slot = std::chrono::milliseconds(6);

  void count(std::size_t events, Time now) {
    if (now >= window_end_) {
      last_events_ = now < window_end_ + window ? events_ : 0;
      events_ = 0;
      window_end_ = now + window;
    }
    events_ += events;
  }

  [[nodiscard]] bool crowded() const { return last_events_ >= many_events; }

  /// The first time to wake that is no sooner than `due`. A full loop's batches are slow, so its slots are
  /// halved, to leave an answer time for them and for the disk within a tick.
  [[nodiscard]] Time end_of_slot(Time due) const {
    const Time length = last_events_ >= very_many_events ? slot / 2 : slot;
    return (due + length - Time(1)) / length * length;
  }

 private:
  Time window_end_ = Time::min();
  std::size_t events_ = 0;
  std::size_t last_events_ = 0;  ///< In the window before this one.
};

}  // namespace baize::server
