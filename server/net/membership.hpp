// A node's place among those that share a database: it joins, renews its lease, and notices who has gone.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/net/loops.hpp"
#include "server/net/peers.hpp"

namespace baize::server {

/// Only the thread of `loops.home()` may use it.
class Membership {
 public:
  Membership(Database& database, Metrics& metrics, Loops& loops, Peers& peers)
      : database_(database), metrics_(metrics), loops_(loops), peers_(peers) {}

  /// Call it before the loops run. With no `id`, it takes a free one. `on_departure` is called when another
  /// node has gone, or this one has joined again.
  [[nodiscard]] Result<> join(const std::string& id, const std::string& address,
                              std::function<void()> on_departure);
  /// Call it once the loops have stopped. The node's matches are then anyone's.
  void leave();

  /// Its term is the last that it has had.
  [[nodiscard]] const Node& self() const { return self_; }

 private:
  [[nodiscard]] asio::awaitable<void> keep_renewing();
  [[nodiscard]] asio::awaitable<void> renew();
  [[nodiscard]] asio::awaitable<void> join_again();
  [[nodiscard]] asio::awaitable<void> keep_watch();
  [[nodiscard]] asio::awaitable<bool> is_cut_off() const;
  void note_nodes(std::vector<Node> nodes);
  void give_up(std::string_view why);
  void note_renewal(Time asked);

  Database& database_;
  Metrics& metrics_;
  Loops& loops_;
  Peers& peers_;
  Node self_;
  std::vector<Node> others_;  ///< As of the last renewal.
  bool has_twin_ = false;
  std::function<void()> on_departure_;
  asio::thread_pool thread_{1};  ///< Its own, so that no other work can cost the node its lease.
};

}  // namespace baize::server
