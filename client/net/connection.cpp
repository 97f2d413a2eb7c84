#include "client/net/connection.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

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
using std::chrono::milliseconds;

constexpr Time first_pause = milliseconds(250);
constexpr Time longest_pause = milliseconds(4000);
constexpr Time redial_time = std::chrono::minutes(2);

/// A keyframe of 256 balls with a full undo history is about 60 KB.
constexpr std::size_t max_server_frame_bytes = 1024 * std::size_t{1024};

/// One attempt at a connection. It lives for as long as it has an operation under way.
class Call : public std::enable_shared_from_this<Call> {
 public:
  struct Outcome {
    Error reason;
    bool final = false;  ///< The server has said no.
  };

  Call(asio::io_context& context, const Link& link, Session& session)
      : link_(link), session_(session), stream_(context) {}

  void dial() {
    stream_.next_layer().connect(link_.server, [self = shared_from_this()](const Result<>& connected) {
      connected ? self->shake_hands() : self->end({connected.error()});
    });
  }

  void flush() {
    if (!open_ || outcome_) return;
    for (std::string& frame : session_.take_outgoing()) {
      queue_.push_back(std::move(frame));
      if (queue_.size() == 1) write();
    }
  }

  void end(Outcome outcome) {
    if (!outcome_) outcome_ = std::move(outcome);
    stream_.next_layer().close();
  }

  [[nodiscard]] bool open() const { return open_; }
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }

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
      const unsigned status = response_.result_int();
      return end({http_error(link_.server, status, response_.body()), status < 500 && status != 429});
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
    session_.receive({static_cast<const char*>(buffer_.data().data()), buffer_.size()}, steady_now());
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
    end({{"connection_lost",
          fmt::format("The connection to {} was lost: {}.", link_.server.text(), error.message())}});
  }

  Link link_;
  Session& session_;
  websocket::stream<Transport, false> stream_;
  websocket::response_type response_;
  boost::beast::flat_buffer buffer_;
  std::deque<std::string> queue_;
  bool open_ = false;
  std::optional<Outcome> outcome_;
};

}  // namespace

class Connection::Dialler {
 public:
  Dialler(Link link, Session& session) : link_(std::move(link)), session_(session) {}

  void pump(Time patience) {
    const bool ended = session_.presence() == Presence::ended;
    if (!call_ && !ended && steady_now() >= dial_time_) {
      call_ = std::make_shared<Call>(context_, link_, session_);
      dial_time_ = steady_now();
      call_->dial();
    }
    if (call_) call_->flush();
    if (patience > Time()) context_.run_one_for(patience);
    context_.poll();

    if (session_.presence() == Presence::joined) {
      last_joined_ = steady_now();
      pause_ = first_pause;
    }
    if (!call_) return;
    if (ended) call_->end({session_.trouble()});
    if (!call_->open() && steady_now() > dial_time_ + answer_time) {
      call_->end({{"unreachable", fmt::format("{} does not answer. Check the link.", link_.server.text())}});
    }
    if (call_->outcome()) hang_up(*std::exchange(call_, nullptr)->outcome());
  }

 private:
  void hang_up(const Call::Outcome& outcome) {
    // A link that has never worked is more likely wrong than down for a moment.
    if (outcome.final || !last_joined_ || steady_now() > *last_joined_ + redial_time) {
      return session_.give_up(outcome.reason);
    }
    session_.closed(outcome.reason);
    dial_time_ = steady_now() + pause_;
    pause_ = std::min(2 * pause_, longest_pause);
  }

  Link link_;
  Session& session_;
  asio::io_context context_;
  asio::executor_work_guard<asio::io_context::executor_type> work_{context_.get_executor()};
  std::shared_ptr<Call> call_;
  Time dial_time_{};  ///< Of the call under way, or of the next.
  Time pause_ = first_pause;
  std::optional<Time> last_joined_;
};

Time steady_now() { return to_time(std::chrono::steady_clock::now()); }

Connection::Connection(Link link, Session& session)
    : dialler_(std::make_unique<Dialler>(std::move(link), session)) {}

Connection::~Connection() = default;

void Connection::pump(Time patience) { dialler_->pump(patience); }

}  // namespace baize::client
