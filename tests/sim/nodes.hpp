// Three nodes and the two players of one match, in one thread, on virtual clocks that all disagree. The
// rooms, the lease and the SQL are the server's own, on a real PostgreSQL. What carries their messages is
// simulated.
#pragma once

#include <array>

#include "server/store/roster.hpp"
#include "tests/sim/news.hpp"
#include "tests/sim/simulation.hpp"

namespace baize::test {

struct SimNode {
  std::string address;
  Time clock_offset{};
  double clock_drift = 0.0;
  Time frozen_until{};
  Time cut_off_until{};  ///< From the database.
  int life = 0;          ///< Goes up when it dies.

  server::Quotas quotas;
  std::optional<server::Rooms> rooms;  ///< Empty while it is down.
  server::Lease lease;
  std::vector<server::LogWrite> waiting;
  bool committing = false;
  bool taking = false;
};

struct NodesClient {
  client::Session session;
  client::Redial redial;
  SimNode* host = nullptr;
  server::ConnectionId connection = 0;  ///< Of the call under way, or the line. 0 if there is neither.
  Time heard{};
  int holds = 0;
  bool shoots = true;
};

class Nodes {
 public:
  /// The database's clock must have been stopped. It is emptied.
  Nodes(server::Sql& sql, std::uint64_t seed, std::string_view settings);

  void start(SimNode& node);
  /// With `seen`, its players' lines are reset. Without, they go silent, as in a power cut.
  void kill(SimNode& node, bool seen);
  /// As on SIGTERM.
  void stop(SimNode& node);
  /// As a load balancer does, to the lines of a node that fails its checks.
  void cut_lines_to(const SimNode& node);

  void run_for(Time span);
  /// Returns how long it took, or throws after five minutes.
  Time run_until(const std::function<bool()>& condition);

  /// The node that the database names, if it is running.
  [[nodiscard]] SimNode* owner();
  /// Whether both players have their seats on the owner.
  [[nodiscard]] bool is_playable();
  [[nodiscard]] std::string log();
  [[nodiscard]] Time up_to(Time most) { return Time(random.next() % most.count()); }

  static inline const std::string code = "a-0000-0000";
  math::Random random;
  Time now = 1000s;
  Time database_offset{};
  std::array<SimNode, 3> nodes;
  std::deque<NodesClient> clients;
  News told;
  int takeovers = 0;
  int refusals = 0;

 private:
  [[nodiscard]] Time clock_of(const SimNode& node) const;
  void at(Time time, std::function<void()> event) { events_.emplace(time, std::move(event)); }
  /// The event waits while the node is frozen, and is lost if it dies.
  void on_node(SimNode& node, Time time, std::function<void(Time)> event);
  /// `work` runs on the database, and then `done` on the node, with whether it is known to have.
  void ask(SimNode& node, const std::function<void()>& work, const std::function<void(bool, Time)>& done);

  void renew(SimNode& node);
  void wake(SimNode& node);
  void carry_out(SimNode& node);
  void commit(SimNode& node);
  void route(SimNode& node, NodesClient& client, server::ConnectionId call, bool from_node);
  void take_over(SimNode& node, const std::function<void(bool)>& then);
  void to_client(server::ConnectionId connection, std::function<void(NodesClient&)> event);

  void draw(NodesClient& client);
  void play(NodesClient& client, const Status& status);
  void hang_up(NodesClient& client);

  server::Sql& sql_;
  std::multimap<Time, std::function<void()>> events_;
  server::ConnectionId connections_ = 0;
};

}  // namespace baize::test
