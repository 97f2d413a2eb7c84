// Whether the server takes new matches: it may be draining, full, overloaded, or unable to save.
#pragma once

#include "server/net/loops.hpp"

namespace baize::server {

/// Only the thread of `loops.home()` may use a Readiness.
class Readiness {
 public:
  Readiness(Services& services, Loops& loops, const Quota& connections)
      : services_(services), loops_(loops), connections_(connections), probe_done_(loops.home()) {}

  /// While it drains, the server takes no new matches.
  void drain(bool draining) { draining_ = draining; }
  [[nodiscard]] bool draining() const { return draining_; }

  /// Fails if the loops, the disk or the bots are behind with their work.
  [[nodiscard]] Result<> keeps_up() const;
  [[nodiscard]] Result<> takes_matches() const;
  /// As `takes_matches`, and it also tries a write to the disk.
  [[nodiscard]] asio::awaitable<Result<>> check();

 private:
  /// The latest test of the disk.
  struct Probe {
    Time started = Time::min();
    bool running = false;
    Result<> outcome;
  };

  void start_probe();

  Services& services_;
  Loops& loops_;
  const Quota& connections_;
  Probe probe_;
  asio::steady_timer probe_done_;  ///< Cancelled when the probe ends. It expires if the disk hangs.
  bool draining_ = false;
};

}  // namespace baize::server
