// What a node knows of its lease. The database's clock alone says when that ends, and a match's epoch alone
// says who may write to it. This only tells the node when to hold its tables, as they may be another's by
// now.
#pragma once

#include <atomic>
#include <cstdint>

#include "common/base/time.hpp"

namespace baize::server {

/// One stay of a node in the cluster, from joining until it leaves or is struck off. None is used twice.
using Term = std::int64_t;

inline constexpr Time lease_time = std::chrono::seconds(6);
inline constexpr Time renewal_interval = std::chrono::seconds(1);

/// Any thread may read it.
class Lease {
 public:
  /// `asked` is when the request was sent, by the node's steady clock. The answer may have taken any time.
  void renewed(Term term, Time asked) {
    constexpr Time margin = std::chrono::seconds(1);  // For clocks that run at different rates.
    term_ = term;
    sure_until_ = asked + lease_time - margin;
  }
  void give_up() {
    sure_until_ = Time::min();
    term_ = 0;
  }

  /// 0 if it has none, and must join.
  [[nodiscard]] Term term() const { return term_; }
  [[nodiscard]] bool holds(Time now) const { return now < sure_until_.load(); }

 private:
  std::atomic<Term> term_ = 0;
  std::atomic<Time> sure_until_{Time::min()};
};

}  // namespace baize::server
