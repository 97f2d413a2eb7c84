#include "server/net/websocket.hpp"

#include <boost/beast/websocket.hpp>

#include "common/wire/errors.hpp"
#include "common/wire/protocol.hpp"
#include "server/net/eager_socket.hpp"
#include "server/net/moved_to.hpp"

namespace baize::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using beast::error_code;

/// A WebSocket lives for as long as it has an operation under way.
class WebSocket final : public Peer, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(EagerSocket::Socket socket, ConnectionSlot slot, Loop& loop)
      : socket_(std::move(socket)), slot_(std::move(slot)), loop_(loop) {}

  void accept(const HttpRequest& request, const std::string& code, const std::string& site) {
    stream_.set_option(
        websocket::stream_base::timeout{handshake_time, websocket::stream_base::none(), false});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(beast::http::field::server, "baize"); }));
    stream_.read_message_max(0);  // We stop reading ourselves, so as to be able to say why.
    stream_.control_callback(
        [this](websocket::frame_type kind, beast::string_view) { on_control_frame(kind); });
    stream_.async_accept(request, [self = shared_from_this(), code, site](error_code error) {
      if (!error) self->join(code, site);
    });
  }

 private:
  void join(const std::string& code, const std::string& site) {
    id_ = loop_.connect(code, *this, {.may_watch = slot_.may_watch(), .site = site});
    hear();
    await_silence(heard_);
    read();
  }

  void hear() {
    heard_ = steady_now();
    pinged_ = false;
  }

  /// Half way to the limit the client is pinged. Beast can do the same, but sets its timer anew for each
  /// frame.
  void await_silence(Time since) {
    silence_.expires_at(std::chrono::steady_clock::time_point(since + wire::silence_limit / 2));
    silence_.async_wait([weak = weak_from_this(), heard = heard_](error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->on_timer(self->heard_ == heard);
    });
  }

  void on_timer(bool silent) {
    if (!silent) return await_silence(heard_);
    if (std::exchange(pinged_, true)) return socket_.close();
    if (!closing_) stream_.async_ping({}, [self = shared_from_this()](error_code) {});
    await_silence(steady_now());
  }

  void read() {
    const std::size_t room = wire::max_frame_bytes + 1 - buffer_.size();
    // Beast's own sizing of a buffer asserts that a frame has bytes left, and closing may have drained it.
    stream_.async_read_some(
        buffer_.prepare(std::min<std::size_t>(room, 256)),
        [self = shared_from_this()](error_code error, std::size_t size) { self->on_read(error, size); });
  }

  void on_read(error_code error, std::size_t size) {
    if (error) return loop_.disconnect(id_);
    hear();
    buffer_.commit(size);
    if (stream_.is_message_done() || buffer_.size() > wire::max_frame_bytes) {
      loop_.receive(id_, {static_cast<const char*>(buffer_.data().data()), buffer_.size()});
      buffer_.clear();
    }
    read();
  }

  /// A room limits messages, but never hears of pings.
  void on_control_frame(websocket::frame_type kind) {
    if (kind == websocket::frame_type::close) closing_ = true;  // Beast answers it, and nothing may follow.
    hear();
    if (control_frames_.spend(frame_rate, heard_) || !socket_.next_layer().is_open()) return;
    loop_.count_refusal("too_many_frames");
    socket_.close();
  }

  void write(std::string_view messages) override {
    if (!closing_) socket_.write(messages);
  }

  void close(std::string_view reason) override {
    if (std::exchange(closing_, true)) return;
    const auto listed = static_cast<websocket::close_code>(wire::error_kind(reason).close_code);
    stream_.async_close(listed == websocket::close_code::none ? websocket::close_code::normal : listed,
                        [self = shared_from_this()](error_code) {});
  }

  EagerSocket socket_;
  bool closing_ = false;
  websocket::stream<EagerSocket&, false> stream_{socket_};
  ConnectionSlot slot_;
  Loop& loop_;
  Allowance control_frames_;
  ConnectionId id_ = 0;
  Time heard_{};
  bool pinged_ = false;
  asio::steady_timer silence_{socket_.get_executor()};
  beast::flat_buffer buffer_;
};

}  // namespace

void hand_over(asio::ip::tcp::socket socket, ConnectionSlot slot, HttpRequest request, std::string code,
               std::string site, Loop& loop) {
  auto moved = moved_to<EagerSocket::Socket>(loop.context(), socket);
  asio::post(
      loop.context(), [&loop, moved = std::move(moved), slot = std::move(slot), request = std::move(request),
                       code = std::move(code), site = std::move(site)]() mutable {
        std::make_shared<WebSocket>(std::move(moved), std::move(slot), loop)->accept(request, code, site);
      });
}

}  // namespace baize::server
