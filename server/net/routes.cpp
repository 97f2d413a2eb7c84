#include "server/net/routes.hpp"

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <ctime>

#include "common/base/text.hpp"
#include "common/replay/recording.hpp"
#include "common/wire/code.hpp"
#include "common/wire/json.hpp"

namespace baize::server {
namespace {

using asio::awaitable;

template <class Work>
awaitable<std::invoke_result_t<Work&>> as_coroutine(Work& work) {
  co_return work();
}

/// Runs `work` on the thread of `place`, and comes back with its result.
/// Callers name their work and results, as GCC 12 mishandles temporaries in a co_await expression.
template <class Place, class Work>
awaitable<std::invoke_result_t<Work&>> run_on(Place& place, Work& work) {
  return asio::co_spawn(place, as_coroutine(work), asio::use_awaitable);
}

Response json_response(int status, const google::protobuf::Message& message) {
  return {.status = status, .body = wire::to_json(message) + "\n"};
}

Response text_response(std::string text) {
  return {.content_type = "text/plain; charset=utf-8", .body = std::move(text)};
}

Response health() {
  v1::Health message;
  message.set_status("ok");
  message.set_version(BAIZE_VERSION);
  return json_response(200, message);
}

Response wrong_method(const Request& request, const std::string& allowed) {
  Response response =
      error_response(405, {"method_not_allowed",
                           fmt::format("This route takes {}, not {}.", allowed, printable(request.method))});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

Response no_route(std::string_view path) {
  return error_response(404, {"not_found", fmt::format("There is no route {}.", printable(path))});
}

Response unknown_match(std::string_view reason) {
  return error_response(404,
                        {"unknown_match", fmt::format("{} Check the link, or ask for a new one.", reason)});
}

bool is_host(std::string_view host) {
  constexpr std::size_t max_length = 260;
  return !host.empty() && host.size() <= max_length &&
         lower_case(host).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") ==
             std::string::npos;
}

/// Answers for a match that is no longer hosted, from its log.
Response answer_from(const std::string& log, const std::string& code, std::string_view part) {
  const Result<replay::Recording> recording = replay::read_log(log);
  if (!recording) return error_response(500, recording.error());
  if (part == "/ws") {
    return error_response(
        410, {"match_finished", fmt::format("Match {} is over. Its log can still be viewed.", code)});
  }
  Status status = replay::last_status(*recording);
  status.state = MatchState::finished;
  for (SeatStatus& seat : status.seats) seat.connected = false;
  return json_response(200, summary_of(code, recording->segments.back().header.settings().game(), status));
}

}  // namespace

Response error_response(int status, const Error& error) {
  v1::HttpError message;
  message.set_error(error.code);
  message.set_message(error.message);
  return json_response(status, message);
}

Routes::Routes(Options options, std::deque<Loop>& loops, Workers& workers)
    : options_(std::move(options)), loops_(loops), workers_(workers) {}

Loop& Routes::loop_of(const std::string& code) {
  return loops_[std::hash<std::string>{}(code) % loops_.size()];
}

std::string Routes::base_url(const std::string& host) const {
  if (!options_.public_url.empty()) return options_.public_url;
  return is_host(host) ? "http://" + host : options_.local_url;
}

awaitable<Response> Routes::answer(Request request) {
  constexpr std::string_view matches = "/v1/matches";
  std::string path = request.target.substr(0, request.target.find('?'));
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  const bool reads = request.method == "GET" || request.method == "HEAD";

  if (path == matches) {
    if (request.method == "POST") co_return co_await post_match(request);
    if (!reads) co_return wrong_method(request, "GET, POST");
    co_return co_await list_matches();
  }

  std::string code;
  std::string part;
  if (path.starts_with("/m/")) {
    code = path.substr(3);
    part = "page";
  } else if (path.starts_with(std::string(matches) + "/")) {
    const std::string rest = path.substr(matches.size() + 1);
    code = rest.substr(0, rest.find('/'));
    part = rest.substr(code.size());
    if (!part.empty() && part != "/ws" && part != "/log") co_return no_route(path);
  } else if (path != "/" && path != "/healthz") {
    co_return no_route(path);
  }

  if (!reads) co_return wrong_method(request, "GET");
  if (path == "/healthz") co_return health();
  if (path == "/") {
    co_return text_response(
        fmt::format("This is a Baize pool server. To make a match, run:\n\n"
                    "    baize new {} --game sandbox\n",
                    base_url(request.host)));
  }
  const Result<std::string> parsed = wire::parse_code(code, options_.node);
  if (!parsed) co_return unknown_match(parsed.error().message);
  co_return co_await answer_for_match(request, *parsed, part);
}

awaitable<Response> Routes::answer_for_match(Request request, std::string code, std::string part) {
  Loop& loop = loop_of(code);
  const auto look = [&] {
    if (part == "/log") loop.with_lobby([&](Lobby& lobby, Time now) { lobby.flush(code, now); });
    return loop.lobby().summary(code);
  };
  const std::optional<v1::MatchSummary> summary = co_await run_on(loop.context(), look);

  if (!summary || part == "/log") co_return co_await answer_from_log(code, part);
  if (part.empty()) co_return json_response(200, *summary);
  if (part == "page") {
    co_return text_response(
        fmt::format("You are invited to a game of pool. To join, run:\n\n"
                    "    baize-client {}/m/{}\n",
                    base_url(request.host), code));
  }
  if (request.wants_websocket) co_return Response{.join = code};
  Response response =
      error_response(426, {"websocket_required", "This route takes WebSocket connections only."});
  response.headers.emplace_back("Upgrade", "websocket");
  co_return response;
}

awaitable<Response> Routes::answer_from_log(std::string code, std::string part) {
  const auto read = [&]() -> Response {
    Result<std::optional<std::string>> log = workers_.folder.read_log(code);
    if (!log) return error_response(500, {"cannot_read", "The server cannot read that match's log."});
    if (!*log) return unknown_match(fmt::format("There is no match {} on this server.", code));
    if (part != "/log") return answer_from(**log, code, part);
    return {.content_type = "application/octet-stream",
            .body = std::move(**log),
            .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}.baize\"", code)}}};
  };
  co_return co_await run_on(workers_.disk, read);
}

awaitable<Response> Routes::list_matches() {
  v1::MatchList list;
  for (Loop& loop : loops_) {
    const auto look = [&] { return loop.lobby().listed(); };
    const std::vector<v1::MatchSummary> summaries = co_await run_on(loop.context(), look);
    list.mutable_matches()->Add(summaries.begin(), summaries.end());
  }
  co_return json_response(200, list);
}

awaitable<Response> Routes::post_match(Request request) {
  v1::Settings settings;
  if (const Result<> parsed = wire::parse_json(request.body, settings); !parsed) {
    co_return error_response(400, parsed.error());
  }
  if (const Result<Booking> valid = parse_booking(settings); !valid) {
    co_return error_response(400, valid.error());
  }
  const Result<v1::CreatedMatch> created = co_await create(settings, request.host);
  if (!created) co_return error_response(503, created.error());
  Response response = json_response(201, *created);
  response.headers.emplace_back("Location", "/v1/matches/" + created->code());
  co_return response;
}

awaitable<Result<v1::CreatedMatch>> Routes::create(v1::Settings message, std::string host) {
  if (!message.has_seed()) message.set_seed(static_cast<std::uint32_t>(secure_random()));
  const Result<Booking> booking = parse_booking(message);
  if (!booking) co_return fail(booking.error());

  const replay::Venue venue{wire::make_code(options_.node, secure_random()),
                            static_cast<std::uint64_t>(std::time(nullptr))};
  Loop& loop = loop_of(venue.code);
  const auto open = [&] {
    Result<> opened;
    loop.with_lobby([&](Lobby& lobby, Time now) { opened = lobby.open(venue, *booking, now); });
    return opened;
  };
  const Result<> opened = co_await run_on(loop.context(), open);
  if (!opened) co_return fail(opened.error());

  // Both threads work in order. So after a trip through each, the lobby has heard how the first write went.
  const auto nothing = [] { return true; };
  co_await run_on(workers_.disk, nothing);
  const auto look = [&] { return loop.lobby().find(venue.code) != nullptr; };
  const bool saved = co_await run_on(loop.context(), look);
  if (!saved) co_return fail("cannot_save", "The server cannot write to its data folder. Tell its host.");

  const std::string base = base_url(host);
  v1::CreatedMatch created;
  created.set_code(venue.code);
  created.set_url(fmt::format("{}/m/{}", base, venue.code));
  created.set_ws_url(
      fmt::format("ws{}/v1/matches/{}/ws", base.substr(std::string_view("http").size()), venue.code));
  co_return created;
}

}  // namespace baize::server
