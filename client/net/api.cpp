#include "client/net/api.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <cctype>

#include "client/net/transport.hpp"
#include "common/base/text.hpp"
#include "common/json/json.hpp"

namespace baize::client {
namespace {

namespace http = boost::beast::http;
using boost::system::error_code;

constexpr std::uint64_t max_answer_bytes = 16 << 20;
/// As much as a server sends at once. An hour of play is a few megabytes.
constexpr std::uint64_t max_download_bytes = 256 << 20;
constexpr auto download_time = std::chrono::seconds(120);

http::request<http::string_body> http_request(const ServerUrl& server, const ApiRequest& asked) {
  http::request<http::string_body> request(http::string_to_verb(asked.method), server.prefix + asked.route,
                                           11, asked.body);
  request.set(http::field::host, server.authority());
  if (asked.method == "POST") request.set(http::field::content_type, "application/json");
  if (!asked.key.empty()) request.set(http::field::authorization, "Bearer " + asked.key);
  if (!asked.player_key.empty()) request.set("Baize-Player", asked.player_key);
  request.keep_alive(false);
  request.prepare_payload();
  return request;
}

Result<http::response<http::string_body>> send(const ServerUrl& server, const ApiRequest& asked,
                                               const std::stop_token& stop) {
  if (!plain_length(asked.key) || !plain_length(asked.player_key))
    return fail("key_required", "A key holds no control characters.");
  const std::chrono::seconds patience = asked.is_long ? download_time : answer_time;
  http::request<http::string_body> request = http_request(server, asked);
  asio::io_context context;
  const std::stop_callback on_stop(stop, [&] { context.stop(); });
  Transport transport(context);
  boost::beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(asked.is_long ? max_download_bytes : max_answer_bytes);
  Result<> outcome = fail("unreachable", "{} did not answer within {} s.", server.text(), patience.count());
  const auto finish = [&](error_code error, std::size_t) {
    outcome = error ? fail("unreachable", "{} did not answer in HTTP: {}.", server.text(), error.message())
                    : Result<>();
  };
  transport.connect(server, [&](Result<> connected) {
    if (!connected) return void(outcome = std::move(connected));
    http::async_write(transport, request, [&](error_code error, std::size_t size) {
      error ? finish(error, size) : http::async_read(transport, buffer, parser, finish);
    });
  });
  context.run_for(patience);

  BAIZE_CHECK(outcome);
  const unsigned status = parser.get().result_int();
  if (status / 100 != 2) return fail(http_error(server, status, parser.get().body()));
  return parser.release();
}

std::string route_of(const Link& link) { return "/v1/matches/" + link.code; }

}  // namespace

Result<std::string> exchange(const ServerUrl& server, const ApiRequest& request,
                             const std::stop_token& stop) {
  auto response = send(server, request, stop);
  BAIZE_CHECK(response);
  return std::move(response->body());
}

Result<> call(const ServerUrl& server, const ApiRequest& request, google::protobuf::Message& answer,
              const std::stop_token& stop) {
  const auto response = send(server, request, stop);
  BAIZE_CHECK(response);
  if (wire::parse_json(response->body(), answer, wire::UnknownFields::skip)) return {};
  return fail(http_error(server, response->result_int(), response->body()));
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text)
    encoded += byte < 0x80 && std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte))
                                                      : fmt::format("%{:02X}", byte);
  return encoded;
}

Result<NewMatch> make_match(const ServerUrl& server, const v1::Settings& settings, const std::string& key) {
  v1::CreatedMatch created;
  BAIZE_CHECK(call(server, {"POST", "/v1/matches", wire::to_sparse_json(settings), key}, created));
  Result<Link> link = parse_link(created.url());
  if (!link) return fail(http_error(server, 201, ""));
  // Behind a TLS proxy, a server that was given no public URL cannot know how we reached it.
  if (link->server.host == server.host && (server.secure || !server.prefix.empty())) link->server = server;
  NewMatch made{*link};
  for (const std::string& url : created.seat_urls())
    made.seats.push_back({link->server, link->code, parse_link(url).value_or(*link).token});
  return made;
}

Result<std::string> create_match(const ServerUrl& server, const v1::Settings& settings,
                                 const std::string& key) {
  return make_match(server, settings, key).map([](const NewMatch& made) { return made.link.text(); });
}

Result<v1::MatchSummary> fetch_summary(const Link& link, const std::stop_token& stop) {
  v1::MatchSummary summary;
  BAIZE_CHECK(call(link.server, {.route = route_of(link)}, summary, stop));
  return summary;
}

Result<std::string> fetch_log(const Link& link, const std::stop_token& stop) {
  return exchange(link.server, {.route = route_of(link) + "/log", .is_long = true}, stop);
}

Result<> check_health(const ServerUrl& server) {
  v1::Health health;
  BAIZE_CHECK(call(server, {.route = "/healthz"}, health));
  if (health.status() == "ok") return {};
  return fail("unhealthy", "{} gives its status as \"{}\".", server.text(), printable(health.status()));
}

}  // namespace baize::client
