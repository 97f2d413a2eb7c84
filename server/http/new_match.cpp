#include "server/http/new_match.hpp"

#include <ctime>
#include <numeric>

#include "common/json/json.hpp"
#include "common/log/recording.hpp"
#include "common/wire/catalogue.hpp"
#include "common/wire/code.hpp"
#include "server/club/store/players.hpp"
#include "server/core/room/tokens.hpp"
#include "server/net/run_on.hpp"

namespace baize::server {
namespace {

using asio::awaitable;

/// A scene or a position is checked on another thread, as that may be slow.
awaitable<Result<MatchRequest>> check_settings(Services& services, const v1::Settings& settings) {
  const auto parse = [&] {
    return parse_match_request(settings, static_cast<std::uint32_t>(secure_random()));
  };
  if (settings.sandbox().balls().empty() && !settings.has_position()) co_return parse();
  co_return co_await run_on(services.checker, parse);
}

/// A seat under a claimed name is that player's, and no link opens it. If the club cannot be asked, none is.
awaitable<Result<>> find_owners(Services& services, MatchRequest& wanted) {
  const club::Step look_up = [&](club::Transaction& tx) {
    for (std::size_t seat = 0; seat < wanted.seats.size(); ++seat) {
      std::string& name = wanted.settings.reserved.names[seat];
      const std::optional<club::Player> holder = club::holder_of(tx, name);
      if (!holder) continue;
      name = holder->name();
      wanted.seats[seat] = {.owner = {holder->id()}};
    }
    return Result<>();
  };
  if (!wanted.seats.empty()) static_cast<void>(co_await services.club.run(ClubStore::Lane::door, look_up));
  for (std::size_t seat = 0; seat < wanted.seats.size(); ++seat) {
    const std::vector<std::string>& names = wanted.settings.reserved.names;
    if (std::ranges::count(names, names[seat]) > 1)
      co_return fail("bad_name", "Two seats would pass for {}.", names[seat]);
    if (wanted.rated && wanted.seats[seat].owner.player.empty())
      co_return fail("unratable", "A rated match needs claimed names, and {} is not one.", names[seat]);
  }
  co_return Result<>();
}

v1::CreatedMatch links_to(const std::string& code, std::string_view url, const MatchRequest& wanted) {
  v1::CreatedMatch created;
  created.set_code(code);
  created.set_url(fmt::format("{}/m/{}", url, code));
  created.set_ws_url(fmt::format("ws{}/v1/matches/{}/ws", url.substr(std::string_view("http").size()), code));
  for (const MatchRequest::Seat& seat : wanted.seats)
    created.add_seat_urls(seat.token.empty() ? created.url() : created.url() + "#seat=" + seat.token);
  if (!wanted.seats.empty()) created.set_watch_url(created.url());
  return created;
}

std::uint64_t number_from(std::string_view secret) {
  return std::accumulate(secret.begin(), secret.begin() + 8, std::uint64_t{0},
                         [](std::uint64_t sum, unsigned char byte) { return sum << 8U | byte; });
}

// With an Idempotency-Key, the code and the seats' tokens are derived from it. So a repeat finds the same
// match, after a restart too, and no secret has to be stored.
log::Hosting hosting_for(const RouteCall& call, const v1::Settings& settings) {
  const std::string& node = call.context.options.node;
  log::Hosting hosting{.unix_time = static_cast<std::uint64_t>(std::time(nullptr))};
  if (call.request.idempotency_key.empty()) {
    hosting.code = call.context.loops.draw_code(node);
  } else {
    // A repeat may come to any node of a database.
    hosting.code =
        wire::make_code(call.context.cluster == nullptr ? node : "a", number_from(secret_for(call, "code")));
    hosting.request = number_from(secret_for(call, "request " + settings.SerializeAsString()));
  }
  return hosting;
}

/// Whether the request has made its match before. It fails if another request has used the same key.
awaitable<Result<bool>> was_made(const RouteContext& context, const log::Hosting& hosting) {
  if (hosting.request == 0) co_return false;
  static_cast<void>(co_await context.loops.of(hosting.code).save(hosting.code));
  const auto look = [&]() -> Result<bool> {
    const Result<std::optional<StoredLog>> log = context.services.store->open_log(hosting.code);
    if (log && !*log) return false;
    const Result<log::Recording> ends = log.and_then(
        [](const std::optional<StoredLog>& stored) { return log::skim_log(stored->size, stored->read); });
    if (!ends && ends.error().code == "store_failed") return fail(database_away());
    if (!ends) return fail("cannot_read", "The server cannot read the log of the match with that key.");
    if (ends->segments.back().header.request() == hosting.request) return true;
    return fail("idempotency_key_reused", "That Idempotency-Key has made a match with other settings.");
  };
  co_return co_await run_on(context.services.reader, look);
}

/// `is_made` says that an earlier request has made it.
awaitable<Result<v1::CreatedMatch>> make(const RouteCall& call, const v1::Settings& settings,
                                         const log::Hosting& hosting, bool is_made) {
  const RouteContext& context = call.context;
  Result<MatchRequest> wanted = co_await check_settings(context.services, settings);
  if (!wanted) co_return fail(wanted.error());
  for (std::size_t seat = 0; seat < wanted->seats.size(); ++seat)
    wanted->seats[seat].token = in_hex(secret_for(call, fmt::format("seat {}", seat)).substr(0, 16));
  Result<> made = co_await find_owners(context.services, *wanted);
  if (made && !is_made) made = co_await context.loops.of(hosting.code).open(hosting, *wanted);
  // Its twin may have come a moment sooner, here or to another node.
  if (!made && (made.error().code == "code_taken" ||
                (made.error().code == "cannot_save" && context.cluster != nullptr))) {
    const Result<bool> earlier = co_await was_made(context, hosting);
    if (!earlier || *earlier) made = earlier.map([](bool) {});
  }
  if (!made) co_return fail(made.error());
  co_return links_to(hosting.code, base_url(call), *wanted);
}

}  // namespace

awaitable<Response> list_games(const RouteCall& call) {
  v1::Catalogue catalogue = wire::catalogue();
  if (query_value(call.request.target, "settings") == "no") {
    for (v1::Game& game : *catalogue.mutable_games()) game.clear_settings();
  }
  co_return json_response(200, catalogue);
}

awaitable<Response> post_match(const RouteCall& call) {
  const RouteContext& context = call.context;
  v1::Settings settings;
  if (const Result<> parsed = wire::parse_json(call.request.body, settings); !parsed)
    co_return error_response(parsed.error());
  const log::Hosting hosting = hosting_for(call, settings);
  const Result<bool> is_made = co_await was_made(context, hosting);
  if (!is_made) co_return error_response(is_made.error());
  if (const Result<> open = context.readiness.takes_matches(); !open && !*is_made)
    co_return over_limit(open.error());
  // A request counts even if its settings are then refused, as checking them can be most of the work.
  const Permit allowed = context.admission.address_limits().new_match(call.request.caller, steady_now(),
                                                                      settings.sandbox().balls_size());
  if (!allowed) co_return too_soon(allowed.error());

  const Result<v1::CreatedMatch> created = co_await make(call, settings, hosting, *is_made);
  if (!created) co_return error_response(created.error());
  Response response = json_response(201, *created);
  response.headers.emplace_back("Location", "/v1/matches/" + created->code());
  co_return response;
}

awaitable<Result<v1::CreatedMatch>> create_match(const RouteContext& context, v1::Settings settings) {
  const Request request;
  const RouteCall call{context, request};
  const log::Hosting hosting = hosting_for(call, settings);
  co_return co_await make(call, settings, hosting, false);
}

}  // namespace baize::server
