// Calls to the other nodes of a database, and the connections that are passed on to them.
#pragma once

#include <utility>  // Boost 1.81's awaitable.hpp needs it, and does not include it.
//
#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/net/connection_slot.hpp"
#include "server/net/websocket.hpp"
#include "server/store/roster.hpp"

namespace baize::server {

inline Error node_unavailable() {
  return {"node_unavailable", "The server that has this match does not answer. Try again in a moment."};
}

/// Only the thread of `loops.home()` may use it. The error is always `node_unavailable`.
class Peers {
 public:
  explicit Peers(std::string key) : key_(std::move(key)) {}
  [[nodiscard]] const std::string& key() const { return key_; }

  [[nodiscard]] asio::awaitable<Result<bool>> has_lease(const Node& node);
  /// Asks for `target` on behalf of `caller`, and returns the body of a 200.
  [[nodiscard]] asio::awaitable<Result<std::string>> get(const Node& node, const std::string& target,
                                                         const std::string& caller);

  struct Passage {
    asio::ip::tcp::socket& client;
    ConnectionSlot& slot;
    Quota::Ticket second_socket;
    asio::io_context& context;  ///< On which its bytes are to be carried.
  };
  /// Sends the request on. Once the node begins to answer, it takes the client's socket and slot, and carries
  /// bytes both ways until one end closes. If it fails, the client has been sent nothing.
  [[nodiscard]] asio::awaitable<Result<>> pass_on(const Node& node, HttpRequest request, Passage passage);

  /// Cuts the connections that lead to these nodes.
  void cut_tunnels_to(std::span<const Term> departed);
  /// Cuts those on which the client has taken nothing for long, and returns how many are left.
  long sweep_tunnels();

 private:
  class Tunnel;

  /// Logs why a node could not be called, but not for each caller. Returns what to tell them.
  [[nodiscard]] Error complain(const Node& node, const Error& fault);

  std::string key_;
  std::map<Term, Time> complained_;  ///< In the last minute.
  std::vector<std::weak_ptr<Tunnel>> tunnels_;
};

}  // namespace baize::server
