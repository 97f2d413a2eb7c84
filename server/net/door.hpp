// Lets connections and requests in, or says why not. It is for the thread that accepts them.
#pragma once

#include <string>

#include "server/core/gate.hpp"
#include "server/net/proxies.hpp"

namespace baize::server {

/// A connection's share of the limits. It goes with the connection, to whichever thread.
struct Pass {
  Address peer{};
  Quota::Ticket in_all;
  Quota::Ticket of_address;
};

class Door {
 public:
  Door(TrustedProxies proxies, bool limit_addresses, long most_connections)
      : proxies_(std::move(proxies)), gate_(limit_addresses), connections_(most_connections) {}

  [[nodiscard]] Result<Pass> admit(const Address& peer, Time now) {
    Pass pass{.peer = peer, .in_all = connections_.take()};
    if (!pass.in_all)
      return fail("server_full", "The server has all the connections it can hold. Try again later.");
    if (!is_proxy(pass)) BAIZE_CHECK(count_against(caller_of(peer), pass, now));
    return pass;
  }

  /// Who sent a request. A proxy's connection counts against whoever it is carrying a request for.
  [[nodiscard]] Result<std::string> identify(Pass& pass, std::string_view forwarded_for, Time now) {
    std::string caller = caller_of(proxies_.client_behind(pass.peer, forwarded_for));
    if (is_proxy(pass)) BAIZE_CHECK(count_against(caller, pass, now));
    return caller;
  }

  void answered(Pass& pass) const {
    if (is_proxy(pass)) pass.of_address.reset();
  }

  /// To tell a connection that it is refused takes a descriptor for a moment. Null if too many are taken.
  [[nodiscard]] Quota::Ticket time_to_explain() { return explaining_.take(); }

  [[nodiscard]] bool is_proxy(const Pass& pass) const { return proxies_.contains(pass.peer); }
  [[nodiscard]] Gate& gate() { return gate_; }
  [[nodiscard]] const Quota& connections() const { return connections_; }

  static constexpr long max_explaining = 64;

 private:
  [[nodiscard]] Result<> count_against(const std::string& caller, Pass& pass, Time now) {
    return gate_.connect(caller, now).map([&](Quota::Ticket ticket) { pass.of_address = std::move(ticket); });
  }

  TrustedProxies proxies_;
  Gate gate_;
  Quota connections_;
  Quota explaining_{max_explaining};
};

}  // namespace baize::server
