// When a player of a match for two has been absent for too long, and so forfeits it.
//
// Until play begins, the time counts from when the match was made. From then on it counts only while the
// opponent waits, so a club whose network fails loses no match to that.
#pragma once

#include <array>
#include <optional>

#include "common/base/time.hpp"

namespace baize::server {

class Absences {
 public:
  /// With no time `allowed`, nobody forfeits by absence.
  Absences(Time allowed, Time now) : allowed_(allowed), since_(now) {}

  void note(std::array<bool, 2> here, bool begun, Time now) {
    if (begun && here != here_) since_ = now;
    here_ = here;
    begun_ = begun;
    if (here[0] != here[1]) absent_ = here[0] ? 1 : 0;
  }
  /// The server is at fault, so the time starts again.
  void excuse(Time now) { since_ = now; }
  /// The seat forfeits at once.
  void expel(int seat) { expelled_ = expelled_.value_or(seat); }

  [[nodiscard]] std::optional<Time> deadline() const {
    if (expelled_) return since_;
    const bool waits = here_[0] != here_[1] || (!here_[0] && !begun_);
    return waits && allowed_ > Time() ? std::optional(since_ + allowed_) : std::nullopt;
  }
  /// Who loses at the deadline. Empty if neither has come at all.
  [[nodiscard]] std::optional<int> loser() const { return expelled_ ? expelled_ : absent_; }

 private:
  Time allowed_;
  Time since_;
  std::array<bool, 2> here_{};
  bool begun_ = false;
  std::optional<int> absent_;  ///< When last only one was here.
  std::optional<int> expelled_;
};

}  // namespace baize::server
