#include "server/net/http.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/websocket.hpp"

namespace baize::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::awaitable;
using asio::ip::tcp;
using beast::error_code;

constexpr std::size_t max_body_bytes = 128 * std::size_t{1024};  // A pretty-printed scene of 256 balls fits.
constexpr std::uint32_t max_header_bytes = 16 * 1024;  // Cookies of other sites on the same name ride along.
constexpr auto request_time = std::chrono::seconds(15);
constexpr auto response_time = std::chrono::seconds(120);  // A long log on a slow line.

Request to_request(HttpRequest& request) {
  return {.method = request.method_string(),
          .target = request.target(),
          .host = request[http::field::host],
          .authorization = request[http::field::authorization],
          .accept_encoding = request[http::field::accept_encoding],
          .body = std::move(request.body()),
          .wants_websocket = websocket::is_upgrade(request)};
}

/// Some proxies add to the header that they were sent, and some add another.
std::string forwarded_for(const HttpRequest& request) {
  std::string list;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line)
    list.append(list.empty() ? "" : ",").append(line->value());
  return list;
}

http::response<http::string_body> to_http(Response& answer, const HttpRequest& request, bool keep_alive) {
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
  if (error == http::error::header_limit) {
    return error_response(
        431, {"headers_too_large", fmt::format("Headers may hold at most {} bytes.", max_header_bytes)});
  }
  const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                         error != http::error::end_of_stream && error != http::error::partial_message;
  if (!malformed) return std::nullopt;
  return error_response(400,
                        {"bad_request", fmt::format("That is not an HTTP request: {}.", error.message())});
}

/// Closing with unread bytes would reset the connection, and the client could lose our answer.
awaitable<void> linger(beast::tcp_stream& stream, Time patience) {
  error_code error;
  stream.socket().shutdown(tcp::socket::shutdown_send, error);
  stream.expires_after(patience);
  std::string unread(16384, '\0');
  while (!error) {
    co_await stream.async_read_some(asio::buffer(unread), asio::redirect_error(asio::use_awaitable, error));
  }
}

/// Briefly answers a connection that is over a limit. A full server is alive, and its monitors are told so.
awaitable<void> turn_away(beast::tcp_stream stream, Error reason, Routes& routes,
                          [[maybe_unused]] Quota::Ticket ticket) {
  constexpr Time patience = std::chrono::seconds(1);
  error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  beast::flat_buffer buffer(max_header_bytes);
  http::request_parser<http::string_body> parser;
  parser.header_limit(max_header_bytes);
  stream.expires_after(patience);
  co_await http::async_read_header(stream, buffer, parser, noting_error);

  const std::string_view target = error ? "" : std::string_view(parser.get().target());
  if (target != "/healthz" && target != "/metrics" && target != "/readyz")
    routes.metrics().refused(reason.code);
  Response answer = target == "/healthz"   ? Routes::health()
                    : target == "/metrics" ? routes.measurements()
                                           : over_limit(reason);
  auto response = to_http(answer, parser.get(), false);
  stream.expires_after(patience);
  co_await http::async_write(stream, response, noting_error);
  co_await linger(stream, patience);
}

awaitable<Response> answer_to(HttpRequest& message, Pass& pass, Routes& routes) {
  const Result<std::string> caller = routes.door().identify(pass, forwarded_for(message), steady_now());
  if (!caller) co_return over_limit(caller.error());
  Request request = to_request(message);
  request.caller = *caller;
  request.secure = routes.door().is_proxy(pass) && message["X-Forwarded-Proto"] == "https";
  co_return co_await routes.answer(request);
}

awaitable<void> converse(beast::tcp_stream stream, Pass pass, Routes& routes) {
  error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  beast::flat_buffer buffer(max_header_bytes + max_body_bytes);  // A chunk's header has no limit of its own.
  for (bool keep_alive = true; keep_alive;) {
    http::request_parser<http::string_body> parser;
    parser.body_limit(max_body_bytes);
    parser.header_limit(max_header_bytes);
    stream.expires_after(request_time);
    co_await http::async_read(stream, buffer, parser, noting_error);
    keep_alive = !error && parser.get().keep_alive();

    std::optional<Response> answer;
    if (error) {
      answer = complaint(error);
      if (!answer) co_return;
    } else {
      answer = co_await answer_to(parser.get(), pass, routes);
    }
    if (!answer->error.empty()) {
      routes.metrics().refused(answer->error);
      spdlog::debug("answered {} {}", answer->status, answer->error);
    }
    if (!answer->join.empty()) {
      hand_over(stream.release_socket(), std::move(pass), parser.release(), answer->join,
                routes.loop_of(answer->join));
      co_return;
    }

    auto response = to_http(*answer, parser.get(), keep_alive);
    stream.expires_after(response_time);
    co_await http::async_write(stream, response, noting_error);
    if (error) co_return;
    routes.door().answered(pass);
  }
  co_await linger(stream, handshake_time);
}

void note_failure(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    spdlog::warn("a connection was dropped: {}", error.what());
  }
}

}  // namespace

void serve_http(tcp::socket socket, Routes& routes) {
  error_code error;
  socket.set_option(tcp::no_delay(true), error);
  const tcp::endpoint peer = socket.remote_endpoint(error);
  if (error) return;  // It has gone already.

  const auto executor = socket.get_executor();
  beast::tcp_stream stream(std::move(socket));
  Result<Pass> pass =
      routes.door().admit(parse_address(peer.address().to_string()).value_or(Address{}), steady_now());
  if (pass)
    return asio::co_spawn(executor, converse(std::move(stream), std::move(*pass), routes), &note_failure);
  Quota::Ticket ticket = routes.door().time_to_explain();
  if (!ticket) return routes.metrics().refused(pass.error().code);
  asio::co_spawn(executor, turn_away(std::move(stream), pass.error(), routes, std::move(ticket)),
                 &note_failure);
}

}  // namespace baize::server
