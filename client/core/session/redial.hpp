// When a client dials again after its line has dropped, and when it gives up. Every shell uses it.
#pragma once

#include <cstdint>
#include <optional>

#include "client/core/session/session.hpp"
#include "common/math/random.hpp"

namespace baize::client {

/// The pauses between one call and the next, which grow.
class Backoff {
 public:
  /// The seed spreads the calls of clients that all lost one server at once.
  explicit Backoff(std::uint64_t seed) : random_{seed} {}

  [[nodiscard]] Time next_pause();
  void start_again() { pause_ = first_pause; }

 private:
  static constexpr Time first_pause = std::chrono::milliseconds(250);

  math::Random random_;
  Time pause_ = first_pause;
};

class Redial {
 public:
  explicit Redial(std::uint64_t seed) : backoff_(seed) {}

  /// Whether a shell that has no call under way should make one.
  [[nodiscard]] bool due(const Session& session, Time now) const;
  /// A call has failed, or its line has dropped. It tells the session either that it
  /// will be tried again, or that it has ended. `reason` is the server's own, if it gave one.
  void hung_up(Session& session, const Error& reason, Time now);

 private:
  Backoff backoff_;
  Time next_call_{};
  std::optional<Time> down_since_;
  std::uint32_t joins_seen_ = 0;
};

}  // namespace baize::client
