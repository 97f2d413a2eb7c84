// A load test from start to end: starts its matches, measures while they run, and leaves them.
#pragma once

#include <optional>
#include <string>

#include "client/core/session/link.hpp"
#include "client/load/tally.hpp"
#include "client/load/workload.hpp"

namespace baize::load {

struct Plan {
  client::ServerUrl server;
  std::string key;
  Workload workload = Workload::breaks;
  Clients clients = Clients::light;
  int matches = 0;
  Time window{};
  Time redial{};                 ///< How long a client whose line has gone keeps dialling.
  std::optional<Time> lifetime;  ///< About how long until a match is left, and another takes its place.
};

/// Prints its progress on standard error. SIGINT or SIGTERM ends the window early, and a second the run.
/// It fails if the window never opens. What goes wrong after that is in the report.
[[nodiscard]] Result<v1::LoadReport> run(const Plan& plan);

}  // namespace baize::load
