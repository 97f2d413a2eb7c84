// A connection's share of the limits. It goes with the connection, to whichever thread.
#pragma once

#include <boost/asio/ip/address_v6.hpp>

#include "server/core/limits/quota.hpp"

namespace baize::server {

/// IPv6 with no interface, or IPv4 in its mapped form, so that one host has one address on any socket.
using Address = boost::asio::ip::address_v6;

struct ConnectionSlot {
  Address peer;
  Quota::Ticket in_all;
  Quota::Ticket of_address;
  bool is_node = false;  ///< It has proved that it is from another node of the database.

  /// Whether an idle connection may stay open. If not, a crowd's browsers would hold six each for nothing.
  [[nodiscard]] bool may_idle() const { return leaves_free(50); }
  /// The last tenth of the connections, in all and of an address, is for players.
  [[nodiscard]] bool may_watch() const { return leaves_free(10); }

 private:
  [[nodiscard]] bool leaves_free(long percent) const {
    const auto has_room = [&](const Quota::Ticket& quota) {
      return !quota || quota->most() - quota->used() >= quota->most() * percent / 100;
    };
    return has_room(in_all) && has_room(of_address);
  }
};

}  // namespace baize::server
