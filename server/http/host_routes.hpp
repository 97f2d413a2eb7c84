// The routes for the server's host. The table of routes has checked the admin key.
#pragma once

#include "server/http/club_call.hpp"

namespace baize::server {

[[nodiscard]] asio::awaitable<Response> list_hosted(const RouteCall& call);
[[nodiscard]] asio::awaitable<Response> close_match(const RouteCall& call);
/// It closes the match first, if need be.
[[nodiscard]] asio::awaitable<Response> delete_log(const RouteCall& call);
[[nodiscard]] asio::awaitable<Response> post_sanction(const RouteCall& call);
[[nodiscard]] asio::awaitable<Response> post_backup(const RouteCall& call);
[[nodiscard]] asio::awaitable<Response> get_backup(const RouteCall& call);

[[nodiscard]] Result<Response> delete_any_event(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> get_all_players(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_player_change(club::Transaction& tx, const RouteCall& call);

}  // namespace baize::server
