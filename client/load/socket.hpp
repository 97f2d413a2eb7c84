// A match's WebSocket, on an event loop that thousands share. It keeps no time, and does not dial again.
#pragma once

#include <boost/asio/io_context.hpp>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client/core/link.hpp"

namespace baize::load {

class Socket {
 public:
  /// None is called after `ended`, or once the socket is destroyed, which any of them may do.
  struct Listener {
    std::function<void()> opened;
    std::function<void(std::string_view frame)> received;
    std::function<void(const Error& reason)> ended;
  };

  Socket(boost::asio::io_context& context, const client::Link& link, Listener listener);
  ~Socket();
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  /// Only once it has opened.
  void send(std::string frame);

 private:
  class Stream;
  std::shared_ptr<Stream> stream_;
};

}  // namespace baize::load
