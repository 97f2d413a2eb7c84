#include "client/net/connection.hpp"

#include <algorithm>
#include <boost/asio/post.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <random>

#include "client/core/redial.hpp"
#include "client/net/transport.hpp"
#include "common/wire/protocol.hpp"

namespace baize::client {

// Beast finds these two by the type of their argument.

void beast_close_socket(Transport& transport) { transport.close(); }

template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, Transport& transport, Handler&& handler) {
  transport.close();
  asio::post(transport.get_executor(),
             boost::beast::bind_front_handler(std::forward<Handler>(handler), boost::system::error_code()));
}

namespace {

namespace websocket = boost::beast::websocket;
using boost::system::error_code;

/// A keyframe of 256 balls with a full undo history is about 60 KB.
constexpr std::size_t max_server_frame_bytes = 1024 * std::size_t{1024};

std::uint64_t random_bits() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

/// One attempt at a connection. It lives for as long as it has an operation under way.
class Call : public std::enable_shared_from_this<Call> {
 public:
  Call(asio::io_context& context, const Link& link, Session& session, Lag lag)
      : link_(link),
        session_(session),
        stream_(context),
        incoming_(lag, random_bits()),
        outgoing_(lag, random_bits()) {}

  void dial() {
    stream_.next_layer().connect(link_.server, [self = shared_from_this()](const Result<>& connected) {
      connected ? self->shake_hands() : self->end(connected.error());
    });
  }

  void flush() {
    if (!open_ || outcome_) return;
    const Time now = steady_now();
    while (const std::optional<std::string> frame = incoming_.take(now)) session_.receive(*frame, now);
    for (std::string& frame : session_.take_outgoing()) outgoing_.put(std::move(frame), now);
    while (std::optional<std::string> frame = outgoing_.take(now)) {
      queue_.push_back(std::move(*frame));
      if (queue_.size() == 1) write();
    }
  }

  void end(Error outcome) {
    if (!outcome_) outcome_ = std::move(outcome);
    stream_.next_layer().close();
  }

  /// When `flush` will next have a frame that was held back.
  [[nodiscard]] Time next_due() const { return std::min(incoming_.next_due(), outgoing_.next_due()); }
  [[nodiscard]] bool open() const { return open_; }
  [[nodiscard]] const std::optional<Error>& outcome() const { return outcome_; }

 private:
  void shake_hands() {
    stream_.set_option(websocket::stream_base::timeout{answer_time, wire::silence_limit, true});
    stream_.binary(true);
    stream_.read_message_max(max_server_frame_bytes);
    const std::string target = fmt::format("{}/v1/matches/{}/ws", link_.server.prefix, link_.code);
    stream_.async_handshake(response_, link_.server.authority(), target,
                            [self = shared_from_this()](error_code error) { self->on_handshake(error); });
  }

  void on_handshake(error_code error) {
    if (error == websocket::error::upgrade_declined) {
      return end(http_error(link_.server, response_.result_int(), response_.body()));
    }
    if (error || outcome_) return lost(error);
    open_ = true;
    session_.opened(steady_now());
    flush();
    read();
  }

  void read() {
    stream_.async_read(buffer_,
                       [self = shared_from_this()](error_code error, std::size_t) { self->on_read(error); });
  }

  void on_read(error_code error) {
    if (error || outcome_) return lost(error);
    incoming_.put({static_cast<const char*>(buffer_.data().data()), buffer_.size()}, steady_now());
    buffer_.clear();
    flush();
    read();
  }

  void write() {
    stream_.async_write(asio::buffer(queue_.front()),
                        [self = shared_from_this()](error_code error, std::size_t) {
                          if (error) return;  // The read under way may yet bring the server's reason.
                          self->queue_.pop_front();
                          if (!self->queue_.empty()) self->write();
                        });
  }

  void lost(error_code error) {
    // The server's last words may still be held back.
    while (const auto frame = outcome_ ? std::nullopt : incoming_.take(Time::max()))
      session_.receive(*frame, steady_now());
    // "End of file" and the like would tell a player nothing.
    const bool has_cause = error.category() == boost::system::system_category() && error;
    end({"connection_lost", fmt::format("The connection to {} was lost{}.", link_.server.text(),
                                        has_cause ? ": " + error.message() : "")});
  }

  Link link_;
  Session& session_;
  websocket::stream<Transport, false> stream_;
  websocket::response_type response_;
  boost::beast::flat_buffer buffer_;
  DelayLine incoming_;
  DelayLine outgoing_;
  std::deque<std::string> queue_;
  bool open_ = false;
  std::optional<Error> outcome_;
};

}  // namespace

class Connection::Dialler {
 public:
  Dialler(Link link, Session& session, Lag lag) : link_(std::move(link)), session_(session), lag_(lag) {
    session_.draw_token(random_bits(), random_bits());
  }

  void pump(Time patience) {
    if (!call_ && redial_.due(session_, steady_now())) {
      call_ = std::make_shared<Call>(context_, link_, session_, lag_);
      dialled_at_ = steady_now();
      call_->dial();
    }
    if (call_) call_->flush();
    if (call_) patience = std::min(patience, call_->next_due() - steady_now());
    if (patience > Time()) context_.run_one_for(patience);
    context_.poll();

    if (!call_) return;
    if (session_.presence() == Presence::ended) call_->end(session_.trouble());
    if (!call_->open() && steady_now() > dialled_at_ + answer_time) {
      call_->end({"unreachable", fmt::format("{} does not answer. Check the link.", link_.server.text())});
    }
    if (call_->outcome()) redial_.hung_up(session_, *std::exchange(call_, nullptr)->outcome(), steady_now());
  }

 private:
  Link link_;
  Session& session_;
  Lag lag_;
  asio::io_context context_;
  asio::executor_work_guard<asio::io_context::executor_type> work_{context_.get_executor()};
  std::shared_ptr<Call> call_;
  Time dialled_at_{};
  Redial redial_{random_bits()};
};

Time steady_now() { return to_time(std::chrono::steady_clock::now()); }

Connection::Connection(Link link, Session& session, Lag lag)
    : dialler_(std::make_unique<Dialler>(std::move(link), session, lag)) {}

Connection::~Connection() = default;

void Connection::pump(Time patience) { dialler_->pump(patience); }

}  // namespace baize::client
