// Plays a log like a video: pause, seek and speed. Long waits between shots are cut short.
#pragma once

#include <string_view>
#include <vector>

#include "client/core/moment.hpp"
#include "common/base/time.hpp"
#include "common/match/settings.hpp"

namespace baize::client {

class Replay {
 public:
  /// A log that is cut short or damaged opens up to its last whole record, and `fault` says so.
  [[nodiscard]] static Result<Replay> open(std::string_view log);

  /// Moves the drawing on to `now`. It pauses at the end.
  const Moment& update(Time now);

  void set_paused(bool paused);
  void set_speed(double speed);
  void seek(double seconds);

  [[nodiscard]] bool paused() const;
  [[nodiscard]] double speed() const;
  [[nodiscard]] double seconds() const;
  [[nodiscard]] double duration() const;
  /// Where to seek to see each shot, a moment before it is struck.
  [[nodiscard]] const std::vector<double>& shot_times() const;
  [[nodiscard]] const Settings& settings() const;
  [[nodiscard]] const std::optional<Error>& fault() const;
};

}  // namespace baize::client
