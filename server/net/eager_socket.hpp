// The layer under a WebSocket: a socket whose writes never wait.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <memory>
#include <string_view>

namespace baize::server {

namespace asio = boost::asio;

/// A write takes all that it is given, and is as a rule one system call and no more. So the frames that Beast
/// writes by itself, such as pongs, cannot land in the middle of ours.
class EagerSocket {
 public:
  using executor_type = asio::io_context::executor_type;
  using Socket = asio::basic_stream_socket<asio::ip::tcp, executor_type>;
  using ErrorCode = boost::system::error_code;

  /// The stream is paced by acknowledgements. This bounds the rest, such as answers to a flood of pings.
  static constexpr std::size_t max_backlog_bytes = 1024 * std::size_t{1024};

  explicit EagerSocket(Socket socket) : socket_(std::move(socket)) {
    ErrorCode error;
    socket_.non_blocking(true, error);
    if (error) close();
  }
  EagerSocket(const EagerSocket&) = delete;
  EagerSocket& operator=(const EagerSocket&) = delete;

  /// What the kernel has no room for follows by itself.
  void write(std::string_view bytes) {
    if (!backlog_) bytes.remove_prefix(send(asio::buffer(bytes)));
    if (bytes.empty() || !socket_.is_open()) return;
    if (!backlog_) {
      backlog_ = std::make_shared<boost::beast::flat_buffer>();
      await_room();
    }
    if (backlog_->size() + bytes.size() > max_backlog_bytes) return close();
    backlog_->commit(asio::buffer_copy(backlog_->prepare(bytes.size()), asio::buffer(bytes)));
  }

  /// The read under way fails, and so its owner learns of it.
  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
    backlog_.reset();
  }

  // The rest is what Beast asks of a stream.

  [[nodiscard]] executor_type get_executor() { return socket_.get_executor(); }
  [[nodiscard]] Socket& next_layer() { return socket_; }

  template <class Handler>
  void async_read_some(const auto& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Handler>
  void async_write_some(const auto& buffers, Handler&& handler) {
    const std::string bytes = boost::beast::buffers_to_string(buffers);
    write(bytes);
    asio::post(get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode(), bytes.size()));
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, EagerSocket& socket, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, socket.socket_, std::forward<Handler>(handler));
  }

 private:
  /// Returns how much the kernel took.
  std::size_t send(asio::const_buffer bytes) {
    ErrorCode error;
    const std::size_t sent = socket_.send(bytes, 0, error);
    if (error && error != asio::error::would_block) close();
    return sent;
  }

  void await_room() {
    socket_.async_wait(Socket::wait_write, [this, alive = std::weak_ptr(backlog_)](ErrorCode error) {
      const auto backlog = alive.lock();
      if (!backlog) return;  // The socket has been closed, and may be gone.
      if (error) return close();
      backlog->consume(send(backlog->data()));
      if (backlog->size() == 0) backlog_.reset();
      if (backlog_) await_room();
    });
  }

  Socket socket_;
  std::shared_ptr<boost::beast::flat_buffer> backlog_;  ///< Null unless it waits for room.
};

}  // namespace baize::server
