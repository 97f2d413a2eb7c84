// What a server does as one of the nodes of a database: it finds who hosts a match, and takes over those that
// nobody does.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "server/net/membership.hpp"
#include "server/net/run_on.hpp"

namespace baize::server {

/// Only the thread of `loops.home()` may use it.
class Cluster {
 public:
  /// `services` must have a database. `key` is that by which nodes know each other.
  Cluster(Services& services, Loops& loops, std::string key);

  struct Listener {
    std::function<void(const std::string& code)> took_over;
    std::function<void()> node_departed;
    std::function<bool()> wants_matches;
  };
  /// Call it before the loops run.
  [[nodiscard]] Result<> join(const std::string& id, const std::string& address, Listener listener);
  /// Call it before the loops shut down. It takes nothing more over.
  void stop() { stopped_ = true; }
  /// Call it once they have.
  void leave();

  /// The other node that hosts a match. Empty if this one does, perhaps as of now, or if it is not live.
  [[nodiscard]] asio::awaitable<Result<std::optional<Node>>> host_of(std::string code);

  /// Asks the database, on another thread. The error is one for players.
  template <class Work>
  [[nodiscard]] asio::awaitable<Result<std::invoke_result_t<const Work&, Sql&>>> look_up(const Work& work) {
    if (!services_.has_lease(steady_now())) co_return fail(database_away());
    const auto ask = [&] {
      return services_.database->ask(std::cref(work)).map_error([](const Error&) { return database_away(); });
    };
    co_return co_await run_on(lookups_, ask);
  }

  [[nodiscard]] const Node& self() const { return membership_.self(); }
  [[nodiscard]] Peers& peers() { return peers_; }

 private:
  [[nodiscard]] asio::awaitable<bool> is_hosted_here(const std::string& code);
  [[nodiscard]] asio::awaitable<Result<>> take_over(const std::string& code);
  [[nodiscard]] asio::awaitable<Result<>> resume_here(const std::string& code);
  [[nodiscard]] asio::awaitable<void> keep_adopting();

  Services& services_;
  Loops& loops_;
  Peers peers_;
  Membership membership_;
  Listener listener_;
  /// The takeovers under way. A match's other callers wait on the timer, which goes when it is done.
  std::map<std::string, asio::steady_timer> taking_;
  /// Those that failed, and rooms that went after a write had. The database may have this node as their
  /// owner, so no other would adopt them.
  std::set<std::string> unsettled_;
  bool stopped_ = false;
  asio::thread_pool lookups_{2};
};

}  // namespace baize::server
