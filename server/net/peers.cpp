#include "server/net/peers.hpp"

#include <spdlog/spdlog.h>

#include <array>
#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/moved_to.hpp"
#include "server/net/node_proof.hpp"
#include "server/net/run_on.hpp"

namespace baize::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::ip::tcp;
using beast::error_code;
using HttpResponse = http::response<http::string_body>;

/// A node that is slower than this to answer a challenge is taken to be frozen.
constexpr auto greeting_time = std::chrono::seconds(2);
/// It is less than a client's patience, and more than a write may take.
constexpr auto first_byte_time = std::chrono::seconds(8);
/// A node pings a silent WebSocket every 10 s.
constexpr Time longest_stall = std::chrono::seconds(60);

/// A connection to a node that has proved itself.
struct PeerLine {
  beast::tcp_stream stream;
  std::string own_proof;
  bool has_lease = false;
};

awaitable<Result<HttpResponse>> round_trip(beast::tcp_stream& stream, const HttpRequest& request) {
  error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  beast::flat_buffer buffer;
  HttpResponse response;
  stream.expires_after(greeting_time);
  co_await http::async_write(stream, request, noting_error);
  if (!error) co_await http::async_read(stream, buffer, response, noting_error);
  if (error) co_return fail("unreachable", "{}", error.message());
  co_return response;
}

awaitable<Result<PeerLine>> dial_node(const Node& node, const std::string& key) {
  error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  const auto executor = co_await asio::this_coro::executor;
  const std::size_t colon = node.address.rfind(':');
  std::string host = node.address.substr(0, colon);
  std::erase_if(host, [](char letter) { return letter == '[' || letter == ']'; });
  const std::string port = node.address.substr(colon + 1);

  tcp::resolver resolver(executor);
  const tcp::resolver::results_type places =
      co_await resolver.async_resolve(host, port, tcp::resolver::numeric_service, noting_error);
  PeerLine line{beast::tcp_stream(executor)};
  line.stream.expires_after(greeting_time);
  if (!error) co_await line.stream.async_connect(places, noting_error);
  if (!error) line.stream.socket().set_option(tcp::no_delay(true), error);
  if (error) co_return fail("unreachable", "{}", error.message());

  const std::string challenge = token_for("", secure_random);
  HttpRequest greeting(http::verb::get, "/healthz", 11);
  greeting.set(http::field::host, node.address);
  greeting.set(challenge_header, challenge);
  const Result<HttpResponse> answer = co_await round_trip(line.stream, greeting);
  if (!answer) co_return fail(answer.error());
  const NodeProofs proofs = node_proofs(key, node.term, challenge, (*answer)[challenge_header]);
  if (!is_proof((*answer)[proof_header], proofs.of_answerer))
    co_return fail("unreachable", "something else answers there");
  line.own_proof = proofs.of_caller;
  line.has_lease = (*answer)[lease_header] == "yes";
  co_return std::move(line);
}

}  // namespace

/// It lives for as long as either way is open.
class Peers::Tunnel : public std::enable_shared_from_this<Tunnel> {
 public:
  Tunnel(Passage& passage, tcp::socket& node, Term term)
      : client_(moved_to(passage.context, passage.client)),
        node_(moved_to(passage.context, node)),
        slot_(std::move(passage.slot)),
        second_socket_(std::move(passage.second_socket)),
        term_(term) {}

  void open(std::string_view first_bytes) {
    std::ranges::copy(first_bytes, down_.bytes.begin());
    asio::post(client_.get_executor(), [self = shared_from_this(), size = first_bytes.size()] {
      self->write(self->down_, size);
      self->read(self->up_);
    });
  }

  void cut() {
    asio::post(client_.get_executor(), [self = shared_from_this()] {
      error_code ignored;
      self->client_.close(ignored);
      self->node_.close(ignored);
    });
  }

  [[nodiscard]] Term term() const { return term_; }
  [[nodiscard]] bool is_stalled(Time now) const { return now > delivered_.load() + longest_stall; }

  using Buffer = std::array<char, 4096>;

 private:
  struct Way {
    tcp::socket& from;
    tcp::socket& to;
    Buffer bytes;
  };

  void read(Way& way) {
    way.from.async_read_some(asio::buffer(way.bytes),
                             [self = shared_from_this(), &way](error_code error, std::size_t size) {
                               if (!error) return self->write(way, size);
                               way.to.shutdown(tcp::socket::shutdown_send, error);
                             });
  }

  void write(Way& way, std::size_t size) {
    asio::async_write(way.to, asio::buffer(way.bytes, size),
                      [self = shared_from_this(), &way](error_code error, std::size_t) {
                        if (error) return;
                        if (&way == &self->down_) self->delivered_ = steady_now();
                        self->read(way);
                      });
  }

  tcp::socket client_;
  tcp::socket node_;
  Way up_{client_, node_};
  Way down_{node_, client_};
  ConnectionSlot slot_;
  Quota::Ticket second_socket_;
  Term term_;
  std::atomic<Time> delivered_{steady_now()};
};

Error Peers::complain(const Node& node, const Error& fault) {
  const Time now = steady_now();
  std::erase_if(complained_,
                [&](const auto& earlier) { return now > earlier.second + std::chrono::minutes(1); });
  if (complained_.emplace(node.term, now).second) {
    spdlog::warn("node {} cannot be reached at {}: {}. If it is running, check its --node-address", node.id,
                 node.address, fault.message);
  }
  return node_unavailable();
}

awaitable<Result<bool>> Peers::has_lease(const Node& node) {
  const Result<PeerLine> line = co_await dial_node(node, key_);
  if (!line) co_return fail(complain(node, line.error()));
  co_return line->has_lease;
}

awaitable<Result<std::string>> Peers::get(const Node& node, const std::string& target,
                                          const std::string& caller) {
  Result<PeerLine> line = co_await dial_node(node, key_);
  if (!line) co_return fail(complain(node, line.error()));
  HttpRequest request(http::verb::get, target, 11);
  request.set(http::field::host, node.address);
  request.set(proof_header, line->own_proof);
  request.set("X-Forwarded-For", caller);
  Result<HttpResponse> answer = co_await round_trip(line->stream, request);
  if (!answer || answer->result() != http::status::ok) co_return fail(node_unavailable());
  co_return std::move(answer->body());
}

awaitable<Result<>> Peers::pass_on(const Node& node, HttpRequest request, Passage passage) {
  Result<PeerLine> line = co_await dial_node(node, key_);
  if (!line) co_return fail(complain(node, line.error()));
  request.set(proof_header, line->own_proof);
  request.erase(http::field::expect);
  if (!beast::websocket::is_upgrade(request)) request.keep_alive(false);
  request.prepare_payload();

  error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  Tunnel::Buffer first{};
  std::size_t size = 0;
  line->stream.expires_after(first_byte_time);
  co_await http::async_write(line->stream, request, noting_error);
  if (!error) size = co_await line->stream.async_read_some(asio::buffer(first), noting_error);
  if (error) co_return fail(node_unavailable());

  const auto tunnel = std::make_shared<Tunnel>(passage, line->stream.socket(), node.term);
  tunnel->open({first.data(), size});
  tunnels_.push_back(tunnel);
  co_return Result<>();
}

void Peers::cut_tunnels_to(std::span<const Term> departed) {
  for (const std::weak_ptr<Tunnel>& known : tunnels_) {
    const std::shared_ptr<Tunnel> tunnel = known.lock();
    if (tunnel && std::ranges::count(departed, tunnel->term()) > 0) tunnel->cut();
  }
}

long Peers::sweep_tunnels() {
  std::erase_if(tunnels_, [now = steady_now()](const std::weak_ptr<Tunnel>& known) {
    const std::shared_ptr<Tunnel> tunnel = known.lock();
    if (tunnel && tunnel->is_stalled(now)) tunnel->cut();
    return !tunnel;
  });
  return std::ssize(tunnels_);
}

}  // namespace baize::server
