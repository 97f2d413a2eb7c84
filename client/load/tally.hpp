// What the clients of a load test count, and the report that is made of it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "baize/v1/load.pb.h"
#include "common/base/result.hpp"
#include "common/base/time.hpp"

namespace baize::load {

/// Counts delays in steps of 0.1 ms, so that its memory is bounded however long a run is.
class Delays {
 public:
  void add(Time delay);
  /// The delay that this share of them did not exceed, rounded up to a step but never above the worst.
  [[nodiscard]] Time quantile(double share) const;
  [[nodiscard]] Time worst() const { return worst_; }
  [[nodiscard]] std::uint64_t count() const { return count_; }

 private:
  std::vector<std::uint64_t> steps_;
  std::uint64_t count_ = 0;
  Time worst_{};
};

/// Sums over all clients. They start afresh with the measuring window.
struct Traffic {
  Time moving{};
  Time resting{};
  std::uint64_t bytes = 0;
  std::uint64_t resting_bytes = 0;
  std::uint64_t snapshots = 0;  ///< Of moving balls.
  std::uint32_t shots = 0;
  Delays confirmation;
  Delays lateness;
  Delays ruling;
  Delays own_lateness;
};

struct Tally {
  struct Fault {
    std::uint32_t count = 0;
    std::string first_message;
  };
  void note(const Error& error);

  Traffic traffic;
  std::uint32_t made = 0;
  std::uint32_t refused = 0;
  std::uint32_t hashes = 0;
  std::uint32_t mismatches = 0;
  std::uint32_t shots_sent = 0;
  std::uint32_t holds = 0;
  bool expects_holds = false;  ///< If not, each is a fault too.
  Delays outages;
  std::map<std::string, Fault> faults;  ///< By error word.
};

struct Window {
  Time length{};
  Time own_cpu{};
  Traffic traffic;
};

/// All but the workload and the matches asked for, which a tally does not know.
[[nodiscard]] v1::LoadReport report_of(const Window& window, const Tally& tally);

}  // namespace baize::load
