// Gathers the writes of all a node's matches into one commit, on a thread of its own.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "server/net/metrics.hpp"
#include "server/store/database.hpp"

namespace baize::server {

/// Commits begin at least this far apart, however many matches there are. A write to a quiet node waits for
/// none.
inline constexpr Time commit_interval = std::chrono::milliseconds(25);

class GroupCommit {
 public:
  using Done = std::function<void(Commit)>;

  GroupCommit(const Database& database, Metrics& metrics) : database_(database), metrics_(metrics) {}

  /// Any thread may call this. `done` is called on the committing thread.
  void add(LogWrite write, Done done);
  /// Commits what is waiting, and ends the thread.
  void finish();

 private:
  struct Group {
    std::vector<LogWrite> writes;
    std::vector<Done> answers;
  };

  void keep_committing(const std::stop_token& stop);
  [[nodiscard]] Group take_group();

  const Database& database_;
  Metrics& metrics_;
  std::mutex mutex_;
  std::condition_variable_any added_;
  Group waiting_;
  std::jthread thread_{[this](const std::stop_token& stop) { keep_committing(stop); }};
};

}  // namespace baize::server
