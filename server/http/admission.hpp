// Lets connections and requests in, or says why not.
#pragma once

#include <string>

#include "server/core/limits/address_limits.hpp"
#include "server/http/proxies.hpp"
#include "server/net/connection_slot.hpp"

namespace baize::server {

/// Only the thread that accepts connections may use an Admission.
class Admission {
 public:
  Admission(TrustedProxies proxies, bool limit_addresses, long most_connections)
      : proxies_(std::move(proxies)), address_limits_(limit_addresses), connections_(most_connections) {}

  [[nodiscard]] Result<ConnectionSlot> admit(const Address& peer, Time now) {
    ConnectionSlot slot{.peer = peer, .in_all = connections_.take()};
    if (!slot.in_all) return fail(no_connections());
    if (!is_proxy(slot)) BAIZE_CHECK(count_against(caller_of(peer), slot, now));
    return slot;
  }

  /// Who sent a request. A proxy's connection counts against whoever it is carrying a request for.
  [[nodiscard]] Result<std::string> identify(ConnectionSlot& slot, std::string_view forwarded_for, Time now) {
    std::string caller = caller_of(slot.is_node ? parse_address(forwarded_for).value_or(slot.peer)
                                                : proxies_.client_behind(slot.peer, forwarded_for));
    if (is_proxy(slot)) BAIZE_CHECK(count_against(caller, slot, now));
    return caller;
  }

  void answered(ConnectionSlot& slot) const {
    if (is_proxy(slot)) slot.of_address.reset();
  }

  /// To tell a connection that it is refused takes a descriptor for a moment. Null if too many are taken.
  [[nodiscard]] Quota::Ticket time_to_explain() { return explaining_.take(); }

  /// To pass a connection on takes a second descriptor. Null if there is none to spare.
  [[nodiscard]] Quota::Ticket second_socket() { return connections_.take(); }

  [[nodiscard]] bool is_proxy(const ConnectionSlot& slot) const {
    return slot.is_node || proxies_.contains(slot.peer);
  }
  [[nodiscard]] AddressLimits& address_limits() { return address_limits_; }
  [[nodiscard]] const Quota& connections() const { return connections_; }

  static Error no_connections() {
    return {"server_full", "The server has all the connections it can hold. Try again later."};
  }
  static constexpr long max_explaining = 48;

 private:
  [[nodiscard]] Result<> count_against(const std::string& caller, ConnectionSlot& slot, Time now) {
    return address_limits_.connect(caller, now).map([&](Quota::Ticket ticket) {
      slot.of_address = std::move(ticket);
    });
  }

  TrustedProxies proxies_;
  AddressLimits address_limits_;
  Quota connections_;
  Quota explaining_{max_explaining};
};

}  // namespace baize::server
