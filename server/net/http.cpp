#include "server/net/http.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <list>

#include "common/wire/protocol.hpp"

namespace baize::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::awaitable;
using asio::ip::tcp;
using beast::error_code;
using HttpRequest = http::request<http::string_body>;

constexpr std::size_t max_body_bytes = 128 * std::size_t{1024};  // A pretty-printed scene of 256 balls fits.
constexpr auto request_time = std::chrono::seconds(15);
constexpr auto response_time = std::chrono::seconds(120);  // A long log on a slow line.
constexpr auto handshake_time = std::chrono::seconds(5);

/// The stream is paced by acknowledgements. This bounds the rest, such as answers to a flood of pings.
constexpr std::size_t max_queued_bytes = 1024 * std::size_t{1024};

/// It lives for as long as it has an operation under way.
class WebSocket : public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(tcp::socket socket, Loop& loop) : stream_(std::move(socket)), loop_(loop) {}

  void accept(const HttpRequest& request, const std::string& code) {
    stream_.set_option(websocket::stream_base::timeout{handshake_time, wire::silence_limit, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "baize"); }));
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(0);  // We stop reading ourselves, so as to be able to say why.
    stream_.async_accept(request, [self = shared_from_this(), code](error_code error) {
      if (error) return;
      self->id_ = self->loop_.connect(code, {[raw = self.get()](Frame frame) { raw->send(std::move(frame)); },
                                             [raw = self.get()] { raw->close(); }});
      self->read();
    });
  }

 private:
  void read() {
    const std::size_t room = wire::max_frame_bytes + 1 - buffer_.size();
    stream_.async_read_some(
        buffer_, std::min<std::size_t>(room, 256),
        [self = shared_from_this()](error_code error, std::size_t) { self->on_read(error); });
  }

  void on_read(error_code error) {
    if (error) {
      loop_.disconnect(id_);
      return;
    }
    if (stream_.is_message_done() || buffer_.size() > wire::max_frame_bytes) {
      const std::string_view bytes(static_cast<const char*>(buffer_.data().data()), buffer_.size());
      loop_.with_lobby([&](Lobby& lobby, Time now) { lobby.receive(id_, bytes, now); });
      buffer_.clear();
    }
    read();
  }

  void send(Frame frame) {
    if (closing_) return;
    queued_bytes_ += frame->size();
    queue_.push_back(std::move(frame));
    if (queued_bytes_ > max_queued_bytes) {
      cut_off();
    } else if (queue_.size() == 1) {
      write();
    }
  }

  void close() {
    if (!std::exchange(closing_, true) && queue_.empty()) write();
  }

  void cut_off() {
    closing_ = true;
    error_code ignored;
    stream_.next_layer().close(ignored);  // The read under way fails, and reports the disconnection.
  }

  /// One write is in flight at a time. The close comes after the last.
  void write() {
    if (!queue_.empty()) {
      stream_.async_write(
          asio::buffer(*queue_.front()),
          [self = shared_from_this()](error_code error, std::size_t) { self->on_write(error); });
    } else if (closing_) {
      stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](error_code) {});
    }
  }

  void on_write(error_code error) {
    if (error) {
      cut_off();
      return;
    }
    queued_bytes_ -= queue_.front()->size();
    queue_.pop_front();
    write();
  }

  websocket::stream<tcp::socket, false> stream_;
  Loop& loop_;
  ConnectionId id_ = 0;
  beast::flat_buffer buffer_;
  std::list<Frame> queue_;
  std::size_t queued_bytes_ = 0;
  bool closing_ = false;
};

/// Moves the connection to the loop on which its match lives.
void hand_over(tcp::socket socket, HttpRequest request, std::string code, Loop& loop) {
  const tcp protocol = socket.local_endpoint().protocol();
  tcp::socket moved(loop.context(), protocol, socket.release());
  asio::post(loop.context(), [&loop, moved = std::move(moved), request = std::move(request),
                              code = std::move(code)]() mutable {
    std::make_shared<WebSocket>(std::move(moved), loop)->accept(request, code);
  });
}

Request to_request(HttpRequest& request) {
  return {.method = request.method_string(),
          .target = request.target(),
          .host = request[http::field::host],
          .body = std::move(request.body()),
          .wants_websocket = websocket::is_upgrade(request)};
}

http::response<http::string_body> to_http(Response answer, const HttpRequest& request, bool keep_alive) {
  http::response<http::string_body> response;
  response.result(answer.status);
  response.set(http::field::server, "baize");
  response.set(http::field::content_type, answer.content_type);
  response.set(http::field::cache_control, "no-store");
  response.set("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : answer.headers) response.set(name, value);
  response.keep_alive(keep_alive);
  response.content_length(answer.body.size());
  if (request.method() != http::verb::head) response.body() = std::move(answer.body);
  return response;
}

/// What to say to a request that could not be read, unless the connection is simply gone.
std::optional<Response> complaint(error_code error) {
  if (error == http::error::body_limit) {
    return error_response(
        413, {"body_too_large", fmt::format("A body may hold at most {} bytes.", max_body_bytes)});
  }
  const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                         error != http::error::end_of_stream && error != http::error::partial_message;
  if (!malformed) return std::nullopt;
  return error_response(400,
                        {"bad_request", fmt::format("That is not an HTTP request: {}.", error.message())});
}

/// Closing with unread bytes would reset the connection, and the client could lose our answer.
awaitable<void> linger(beast::tcp_stream& stream) {
  error_code error;
  stream.socket().shutdown(tcp::socket::shutdown_send, error);
  stream.expires_after(handshake_time);
  std::string unread(16384, '\0');
  while (!error) {
    co_await stream.async_read_some(asio::buffer(unread), asio::redirect_error(asio::use_awaitable, error));
  }
}

awaitable<void> converse(beast::tcp_stream stream, Routes& routes) {
  error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  beast::flat_buffer buffer;
  for (bool keep_alive = true; keep_alive;) {
    http::request_parser<http::string_body> parser;
    parser.body_limit(max_body_bytes);
    stream.expires_after(request_time);
    co_await http::async_read(stream, buffer, parser, noting_error);
    keep_alive = !error && parser.get().keep_alive();

    std::optional<Response> answer;
    if (error) {
      answer = complaint(error);
      if (!answer) co_return;
    } else {
      const Request request = to_request(parser.get());
      answer = co_await routes.answer(request);
    }
    if (!answer->join.empty()) {
      hand_over(stream.release_socket(), parser.release(), answer->join, routes.loop_of(answer->join));
      co_return;
    }

    auto response = to_http(std::move(*answer), parser.get(), keep_alive);
    stream.expires_after(response_time);
    co_await http::async_write(stream, response, noting_error);
    if (error) co_return;
  }
  co_await linger(stream);
}

}  // namespace

void serve_http(tcp::socket socket, Routes& routes) {
  error_code ignored;
  socket.set_option(tcp::no_delay(true), ignored);
  const auto executor = socket.get_executor();
  asio::co_spawn(executor, converse(beast::tcp_stream(std::move(socket)), routes),
                 [](const std::exception_ptr& failure) {
                   try {
                     if (failure) std::rethrow_exception(failure);
                   } catch (const std::exception& error) {
                     spdlog::warn("a connection was dropped: {}", error.what());
                   }
                 });
}

}  // namespace baize::server
