// Says what can be played, and makes a match, for POST /v1/matches and for --new-match.
#pragma once

#include <string>

#include "server/http/context.hpp"
#include "server/http/response.hpp"

namespace baize::server {

[[nodiscard]] asio::awaitable<Response> list_games(const RouteCall& call);
[[nodiscard]] asio::awaitable<Response> post_match(const RouteCall& call);

/// Checks the settings, and draws a seed if they have none. Returns once the match's log is on disk.
[[nodiscard]] asio::awaitable<Result<v1::CreatedMatch>> create_match(const RouteContext& context,
                                                                     v1::Settings settings);

}  // namespace baize::server
