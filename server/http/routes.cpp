#include "server/http/routes.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "common/base/text.hpp"
#include "server/http/access.hpp"
#include "server/http/event_routes.hpp"
#include "server/http/host_routes.hpp"
#include "server/http/match_routes.hpp"
#include "server/http/monitor_routes.hpp"
#include "server/http/new_match.hpp"
#include "server/http/page_routes.hpp"
#include "server/http/player_routes.hpp"

namespace baize::server {
namespace {

using asio::awaitable;

/// What a route for monitors is excused from. Each needs no Host, and is not counted when it is turned away.
struct ForMonitors {
  bool any_rate = false;   ///< A check must not fail because of what others at its address have asked.
  bool when_full = false;  ///< It is answered on a connection that is over a limit: a full server is alive.
};

struct Route {
  std::string_view method;   ///< GET serves HEAD too.
  std::string_view pattern;  ///< It may have two segments in braces, or end in `*`, for all the rest.
  awaitable<Response> (*handler)(const RouteCall&);
  Access access = Access::anyone;
  Asking asking = Asking::anything;
  std::optional<ForMonitors> for_monitors;
};

constexpr Route monitor(std::string_view path, awaitable<Response> (*handler)(const RouteCall&),
                        ForMonitors excuses) {
  return {.method = "GET", .pattern = path, .handler = handler, .for_monitors = excuses};
}

using enum Access;
using enum Asking;

/// The first row that fits is taken.
constexpr Route routes[]{
    monitor("/healthz", get_health, {.any_rate = true, .when_full = true}),
    monitor("/readyz", get_readiness, {.any_rate = true}),
    monitor("/metrics", get_metrics, {.when_full = true}),
    {"GET", "/v1/games", list_games},
    {"GET", "/v1/matches", list_matches},
    {"POST", "/v1/matches", post_match, makers},
    {"GET", "/v1/matches/{code}", get_summary},
    {"GET", "/v1/matches/{code}/ws", join_match},
    {"GET", "/v1/matches/{code}/log", get_log},
    {"GET", "/v1/matches/*", not_found},

    {"POST", "/v1/players", changing<post_player>, own_pages, name_claim},
    {"GET", "/v1/players", reading<get_holder>},
    {"GET", "/v1/players/{id}", reading<get_profile>},
    {"GET", "/v1/leaderboards/{id}", reading<get_leaderboard>},
    {"POST", "/v1/devices", changing<post_device>, own_pages, club_change},
    {"GET", "/v1/me", reading<get_account>, anyone, club_poll},
    {"DELETE", "/v1/me", changing<delete_account>, own_pages, club_change},
    {"DELETE", "/v1/me/devices/{id}", changing<delete_device>, own_pages, club_change},
    {"POST", "/v1/me/device-link", changing<post_device_link>, own_pages, club_change},
    {"POST", "/v1/me/recovery-link", changing<post_recovery_link>, own_pages, club_change},
    {"POST", "/v1/queue", changing<post_seek>, makers, club_poll},
    {"DELETE", "/v1/queue", changing<delete_seek>, own_pages, club_change},

    {"POST", "/v1/events", changing<post_event>, makers, club_change},
    {"GET", "/v1/events/{id}", reading<get_event>, anyone, club_poll},
    {"DELETE", "/v1/events/{id}", changing<delete_event>, own_pages, club_change},
    {"GET", "/v1/events/{id}/results.csv", reading<get_results_csv>, anyone, club_change},
    {"POST", "/v1/events/{id}/start", changing<post_start>, own_pages, club_change},
    {"POST", "/v1/events/{id}/entrants", changing<post_entrant>, own_pages, club_change},
    {"POST", "/v1/events/{id}/entrants/{player}", changing<post_entrant_change>, own_pages, club_change},
    {"DELETE", "/v1/events/{id}/entrants/{player}", changing<delete_entrant>, own_pages, club_change},
    {"POST", "/v1/events/{id}/fixtures/{number}", changing<post_correction>, own_pages, club_change},

    {"DELETE", "/v1/matches/{code}", close_match, host},
    {"DELETE", "/v1/matches/{code}/log", delete_log, host},
    {"GET", "/v1/admin/matches", list_hosted, host},
    {"POST", "/v1/admin/matches/{code}/people/{id}", post_sanction, host},
    {"DELETE", "/v1/admin/events/{id}", changing<delete_any_event>, host},
    {"GET", "/v1/admin/players", reading<get_all_players>, host},
    {"POST", "/v1/admin/players/{id}", changing<post_player_change>, host},
    {"POST", "/v1/admin/backup", post_backup, host},
    {"GET", "/v1/admin/backup", get_backup, host},

    {"GET", "/", get_page},
    {"GET", "/m/*", get_page},
    {"GET", "/assets/*", get_page},
};

using Segments = std::array<std::string_view, 2>;

/// If `path` fits `pattern`, the parts of it that stand for those in braces, which may be empty.
std::optional<Segments> fit(std::string_view pattern, std::string_view path) {
  Segments segments;
  for (std::size_t count = 0;; ++count) {
    const std::string_view start = pattern.substr(0, pattern.find_first_of("{*"));
    if (!path.starts_with(start)) return std::nullopt;
    pattern.remove_prefix(start.size());
    path.remove_prefix(start.size());
    if (!pattern.starts_with('{'))
      return pattern == "*" || path.empty() ? std::optional(segments) : std::nullopt;
    segments.at(count) = path.substr(0, path.find('/'));
    path.remove_prefix(segments[count].size());
    pattern.remove_prefix(pattern.find('}') + 1);
  }
}

/// Null if there is none.
const Route* find_route(std::string_view method, std::string_view path) {
  const Route* found = std::ranges::find_if(
      routes, [&](const Route& route) { return route.method == method && fit(route.pattern, path); });
  return found == std::end(routes) ? nullptr : found;
}

using Methods = std::set<std::string_view>;

Methods methods_at(std::string_view path) {
  Methods methods;
  for (const Route& route : routes) {
    if (fit(route.pattern, path)) methods.insert(route.method);
  }
  return methods;
}

std::string allow_header(Methods methods) {
  if (methods.contains("GET")) methods.insert("HEAD");
  methods.insert("OPTIONS");
  return fmt::format("{}", fmt::join(methods, ", "));
}

/// Pages from anywhere may read these. A match needs its code, which would open its WebSocket to them too.
bool is_shared(std::string_view path) { return path.starts_with("/v1/") || path == "/healthz"; }

/// For a method that no row has at this path.
Response answer_other_method(const RouteContext& context, std::string_view method, std::string_view path) {
  const Methods methods = methods_at(path);
  if (methods.empty()) return nothing_at(path);
  Response response =
      method == "OPTIONS"
          ? Response{.status = 204}
          : error_response({"method_not_allowed", fmt::format("This route takes {}, not {}.",
                                                              fmt::join(methods, ", "), printable(method))});
  response.headers.emplace_back("Allow", allow_header(methods));
  // Without these, a browser will not let another site's page send JSON. With a key, it has to know that.
  if (method == "OPTIONS" && is_shared(path) && !context.options.key_hash.empty())
    response.headers.emplace_back("Access-Control-Allow-Headers", "Authorization, Content-Type");
  return response;
}

awaitable<Response> dispatch(const RouteContext& context, const Request& request, std::string_view path) {
  const std::string_view method = request.method == "HEAD" ? "GET" : std::string_view(request.method);
  const Route* route = find_route(method, path);
  if (route == nullptr || !route->for_monitors || !route->for_monitors->any_rate) {
    const Permit allowed = context.admission.address_limits().request(
        request.caller, steady_now(), route == nullptr ? anything : route->asking);
    if (!allowed) co_return too_soon(allowed.error());
  }
  if (route != nullptr) {
    if (std::optional<Response> refusal = check_access(context, request, route->access))
      co_return std::move(*refusal);
    const Segments segments = *fit(route->pattern, path);
    const RouteCall call{context, request, segments[0], segments[1]};
    co_return co_await route->handler(call);
  }
  if (method != "GET" || !methods_at(path).empty()) co_return answer_other_method(context, method, path);
  // The site has the last word, as it heeds a last slash: `/m/`, a link cut short, still opens the page.
  const RouteCall call{context, request};
  co_return co_await get_page(call);
}

}  // namespace

awaitable<Response> answer(const RouteContext& context, Request request) {
  const std::string_view path = path_of(request.target);
  Response response = co_await dispatch(context, request, path);
  if (is_shared(path)) {
    response.headers.emplace_back("Access-Control-Allow-Origin", "*");
    response.headers.emplace_back("Access-Control-Expose-Headers", "Location, Retry-After");
  }
  co_return response;
}

awaitable<Response> answer_unadmitted(const RouteContext& context, Request request, Error reason) {
  const Route* route = find_route("GET", path_of(request.target));
  const bool for_monitors = route != nullptr && route->for_monitors;
  if (!for_monitors) context.services.metrics.refused(reason.code);
  if (!for_monitors || !route->for_monitors->when_full) co_return over_limit(reason);
  const RouteCall call{context, request};
  co_return co_await route->handler(call);
}

bool is_for_monitors(std::string_view target) {
  const Route* route = find_route("GET", path_of(target));
  return route != nullptr && route->for_monitors;
}

}  // namespace baize::server
