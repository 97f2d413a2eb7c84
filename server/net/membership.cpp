#include "server/net/membership.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>

#include "server/net/run_on.hpp"

namespace baize::server {

using asio::awaitable;

Result<> Membership::join(const std::string& id, const std::string& address,
                          std::function<void()> on_departure) {
  const Time asked = steady_now();
  Result<Node> joined = database_.ask([&](Sql& sql) { return join_nodes(sql, id, address); });
  if (!joined) return fail("bad_database", "the database cannot be used: {}", joined.error().message);
  self_ = std::move(*joined);
  on_departure_ = std::move(on_departure);
  note_renewal(asked);
  asio::co_spawn(loops_.home(), keep_renewing(), asio::detached);
  asio::co_spawn(loops_.home(), keep_watch(), asio::detached);
  return {};
}

void Membership::leave() {
  thread_.join();
  if (self_.term == 0 || !database_.lease.holds(steady_now())) return;
  static_cast<void>(database_.ask([&](Sql& sql) { leave_nodes(sql, self_.term); }));
}

void Membership::note_renewal(Time asked) {
  const bool held = database_.lease.holds(steady_now());
  database_.lease.renewed(self_.term, asked);
  if (held) return;
  for (Loop& loop : loops_) asio::post(loop.context(), [&loop] { loop.with_rooms([](Rooms&, Time) {}); });
}

void Membership::give_up(std::string_view why) {
  spdlog::warn("{}, so its matches are left to others", why);
  database_.lease.give_up();
  for (Loop& loop : loops_) asio::post(loop.context(), [&loop] { loop.with_rooms(&Rooms::abandon_all); });
}

awaitable<void> Membership::keep_renewing() {
  asio::steady_timer timer(loops_.home());
  while (true) {
    timer.expires_after(renewal_interval);
    if (database_.lease.term() != 0) co_await renew();
    if (database_.lease.term() == 0) co_await join_again();
    co_await cancelled_in_time(timer);
  }
}

awaitable<void> Membership::renew() {
  const Time asked = steady_now();
  const auto work = [&, term = self_.term] {
    return database_.ask([&](Sql& sql) { return renew_lease(sql, term); });
  };
  Result<std::vector<Node>> nodes = co_await run_on(thread_, work);
  if (!nodes || database_.lease.term() == 0) co_return;
  if (std::erase_if(*nodes, [&](const Node& node) { return node.term == self_.term; }) == 0)
    co_return give_up("this node has lost its lease");
  note_renewal(asked);
  note_nodes(std::move(*nodes));
}

awaitable<void> Membership::join_again() {
  const Time asked = steady_now();
  // To join would strike a twin off, which would then do the same.
  const auto work = [&] {
    return database_.ask(
        [&](Sql& sql) { return has_twin(sql, self_) ? 0 : join_nodes(sql, self_.id, self_.address).term; });
  };
  const Result<Term> term = co_await run_on(thread_, work);
  if (!term) co_return;
  if (!std::exchange(has_twin_, *term == 0) && has_twin_) {
    spdlog::error(
        "another node has joined with the address {}, so this one stays out. Give each its own "
        "--node-address",
        self_.address);
  }
  if (has_twin_) co_return;
  self_.term = *term;
  spdlog::info("this node has joined again");
  note_renewal(asked);
  on_departure_();
}

void Membership::note_nodes(std::vector<Node> nodes) {
  const auto is_among = [](const std::vector<Node>& list, const Node& node) {
    return std::ranges::count(list, node.term, &Node::term) > 0;
  };
  std::vector<Term> departed;
  for (const Node& node : others_) {
    if (is_among(nodes, node)) continue;
    spdlog::info("node {} at {} has gone", node.id, node.address);
    departed.push_back(node.term);
  }
  for (const Node& node : nodes) {
    if (!is_among(others_, node)) spdlog::info("node {} is at {}", node.id, node.address);
  }
  others_ = std::move(nodes);
  if (departed.empty()) return;
  peers_.cut_tunnels_to(departed);
  on_departure_();
}

// It is apart from the renewals, as one of those can hang for seconds.
awaitable<void> Membership::keep_watch() {
  asio::steady_timer timer(loops_.home());
  const auto is_in_doubt = [this] {
    return database_.lease.term() != 0 && !database_.lease.holds(steady_now());
  };
  // When the database comes back, one node is the first to know. The others are given time to find out.
  for (int signs = 0;;) {
    timer.expires_after(renewal_interval);
    co_await cancelled_in_time(timer);
    metrics_.note_cluster(std::ssize(others_), peers_.sweep_tunnels());
    bool cut_off = is_in_doubt();
    if (cut_off) cut_off = co_await is_cut_off();
    signs = cut_off && is_in_doubt() ? signs + 1 : 0;
    if (signs == 3) give_up("this node is cut off from the database");
  }
}

// Players wait here only if no other node would be of more use to them.
awaitable<bool> Membership::is_cut_off() const {
  const std::vector<Node> others = others_;
  bool any_answers = false;
  for (const Node& node : others) {
    const Result<bool> has_lease = co_await peers_.has_lease(node);
    if (has_lease && *has_lease) co_return true;
    any_answers |= has_lease.has_value();
  }
  co_return !others.empty() && !any_answers;
}

}  // namespace baize::server
