// What all loops share, with the threads that do what is too slow for them.
#pragma once

#include <boost/asio/thread_pool.hpp>
#include <functional>
#include <memory>
#include <optional>

#include "server/core/limits/limits.hpp"
#include "server/net/club_store.hpp"
#include "server/net/group_commit.hpp"
#include "server/net/metrics.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"

namespace baize::server {

[[nodiscard]] Time steady_now();
[[nodiscard]] std::uint64_t secure_random();

/// A file system commits the syncs that wait together, and a match has one write under way at most.
inline constexpr int writer_threads = 8;

/// The kernel shares the CPU among them, so that a cheap job need not wait for dear ones.
inline constexpr int spare_threads = 16;

struct Services {
  Services(std::unique_ptr<Store> logs, long max_matches, int bot_threads);

  /// Waits for the pools' jobs, apart from the matches' own that have not begun.
  void finish();

  /// With a data folder, it always does.
  [[nodiscard]] bool has_lease(Time now) const { return database == nullptr || database->lease.holds(now); }
  [[nodiscard]] Error cannot_save(std::string_view cause = "") const {
    return {"cannot_save", fmt::format("The server cannot write to its {}{}{}. Tell its host.", store->name(),
                                       cause.empty() ? "" : ": ", cause)};
  }

  std::unique_ptr<Store> store;
  /// The store is one of these two, and the other is null.
  const DataFolder* folder = dynamic_cast<DataFolder*>(store.get());
  Database* database = dynamic_cast<Database*>(store.get());
  ClubStore club;
  /// Is told of each match in `Outbox::scored`, on its loop's thread.
  std::function<void(const std::string& code)> on_score = [](const std::string&) {};
  /// Likewise, of each room that has gone after a commit that failed or was refused.
  std::function<void(const std::string& code)> on_drop = [](const std::string&) {};
  Quotas quotas;
  Quota downloads{max_download_bytes};
  Quota waiting_writes;
  Quota waiting_bots;
  Metrics metrics;
  std::optional<GroupCommit> commits;  ///< With a database, in place of `writers`.
  asio::thread_pool writers{writer_threads};
  asio::thread_pool reader{1};   ///< Apart, so that no download holds up a shot.
  asio::thread_pool checker{1};  ///< Whether a scene's balls can be parted may take a second to find.
  asio::thread_pool scorer{1};   ///< It reads results from logs.
  asio::thread_pool bots;        ///< Its size caps the CPU that the bots of usual matches can take.
  asio::thread_pool spare{spare_threads};  ///< For matches that are set apart, whose shares cap the CPU.
};

}  // namespace baize::server
