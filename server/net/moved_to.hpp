// A socket belongs to one event loop.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace baize::server {

/// The same connection, on another loop. `socket` is left closed.
template <class Socket = boost::asio::ip::tcp::socket>
[[nodiscard]] Socket moved_to(boost::asio::io_context& context, boost::asio::ip::tcp::socket& socket) {
  boost::system::error_code ignored;
  const boost::asio::ip::tcp protocol = socket.local_endpoint(ignored).protocol();
  return {context, protocol, socket.release()};
}

}  // namespace baize::server
