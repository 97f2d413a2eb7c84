// Does the club's chores: it makes and closes the matches that the store asks for, and reads results from
// logs. All that it has still to do is in the store, so it goes on after a crash as after any fault.
#pragma once

#include <deque>
#include <functional>
#include <set>
#include <string>

#include "server/club/store/chores.hpp"
#include "server/net/cluster.hpp"

namespace baize::server {

/// Only the thread of `loops.home()` may use a Steward.
class Steward {
 public:
  /// `may_open` says whether the server takes new matches. In a `cluster`, each node has a steward.
  Steward(Services& services, Loops& loops, std::function<Result<>()> may_open, Cluster* cluster = nullptr);

  /// Call it once the matches have been resumed, and before the loops run.
  void start();
  /// Call it before the loops shut down, or a match that has been put away would be taken for lost.
  void stop() { stopped_ = true; }

  /// The store has changed, and may have chores.
  void look_for_chores();
  /// Counts what a match's log holds, if the club is watching it.
  [[nodiscard]] asio::awaitable<Result<>> read_results(std::string code);
  /// The same, in the background.
  void read_soon(const std::string& code);
  /// The same for every match that is watched, as a node may have gone without reading its own.
  void read_all_soon();

 private:
  [[nodiscard]] asio::awaitable<void> keep_doing_chores();
  [[nodiscard]] asio::awaitable<Result<>> do_chores();
  /// False if it is left to the node that hosts the match.
  [[nodiscard]] asio::awaitable<Result<bool>> do_chore(const club::Chore& chore);
  [[nodiscard]] asio::awaitable<Result<>> open_table(const club::Chore& chore);
  [[nodiscard]] asio::awaitable<Result<>> close_table(const club::Chore& chore);
  [[nodiscard]] asio::awaitable<Result<>> list_watched();
  [[nodiscard]] asio::awaitable<void> keep_reading();

  Services& services_;
  Loops& loops_;
  std::function<Result<>()> may_open_;
  Cluster* cluster_;
  asio::steady_timer chore_bell_{loops_.home()};
  asio::steady_timer reading_bell_{loops_.home()};
  bool has_chores_ = true;
  bool must_read_all_ = true;
  std::deque<std::string> unread_;
  std::set<std::string> is_unread_;
  bool stopped_ = false;
};

}  // namespace baize::server
