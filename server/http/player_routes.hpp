// The routes for players: names, devices, profiles, leaderboards and the queue.
#pragma once

#include "server/http/club_call.hpp"

namespace baize::server {

[[nodiscard]] Result<Response> post_player(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_device(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_device_link(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_recovery_link(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> get_account(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> delete_account(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> delete_device(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> get_holder(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> get_profile(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> get_leaderboard(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_seek(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> delete_seek(club::Transaction& tx, const RouteCall& call);

}  // namespace baize::server
