// What reaches a client of the stream of snapshots, and when.
#pragma once

#include <set>
#include <vector>

#include "tests/sim/simulation.hpp"

namespace baize::test {

/// The snapshots that reach one client from now on, and the times at which any did.
struct Arrivals {
  Arrivals(Simulation& sim, const SimClient& client) {
    sim.wiretap = [&, earlier = sim.wiretap](server::ConnectionId id, bool from_client,
                                             const std::string& bytes) {
      if (earlier) earlier(id, from_client, bytes);
      v1::ServerFrame frame;
      if (id != client.connection || from_client || !frame.ParseFromString(bytes) || !frame.has_snapshot())
        return;
      snapshots.push_back(frame.snapshot());
      times.insert(sim.now());
    };
  }

  [[nodiscard]] double a_write() const {
    return static_cast<double>(snapshots.size()) / static_cast<double>(times.size());
  }

  std::vector<v1::Snapshot> snapshots;
  std::set<Time> times;
};

inline SimClient& join_a_light_watcher(Table& table) {
  SimClient& watcher = table.sim.join(table.code, {.spectate = true});
  table.sim.stop_simulating(watcher);
  table.settle();
  return watcher;
}

}  // namespace baize::test
