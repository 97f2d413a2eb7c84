// How much longer each of two players may keep the other waiting. Time that is spent never comes back.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "common/rules/event.hpp"

namespace baize::rules {

class AwayClock {
 public:
  explicit AwayClock(Tick budget = 0) : left_{budget, budget} {}

  /// Charges whoever was away until `now`, and runs for `absent` from then.
  void run_for(std::optional<int> absent, Tick now) {
    if (absent_) left_[*absent_] -= std::min(left_[*absent_], now - since_);
    absent_ = absent;
    since_ = absent ? now : 0;
  }

  [[nodiscard]] std::optional<int> absent() const { return absent_; }
  /// When the absent player's time runs out, unless it has.
  [[nodiscard]] std::optional<Tick> deadline() const {
    if (!absent_ || left_[*absent_] == 0) return std::nullopt;
    return since_ + left_[*absent_];
  }
  [[nodiscard]] bool has_run_out_on(int seat) const { return absent_ == seat && left_[seat] == 0; }

  [[nodiscard]] bool valid(Tick now) const {
    return left_.size() == 2 && since_ <= now && (!absent_ || *absent_ == 0 || *absent_ == 1);
  }
  void fields(auto&& visit) { visit(left_, absent_, since_); }

 private:
  std::vector<Tick> left_;
  std::optional<int> absent_;
  Tick since_ = 0;
};

}  // namespace baize::rules
