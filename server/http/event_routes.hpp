// The routes for events.
#pragma once

#include "server/http/club_call.hpp"

namespace baize::server {

[[nodiscard]] Result<Response> post_event(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> get_event(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> get_results_csv(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> delete_event(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_start(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_entrant(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_entrant_change(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> delete_entrant(club::Transaction& tx, const RouteCall& call);
[[nodiscard]] Result<Response> post_correction(club::Transaction& tx, const RouteCall& call);

}  // namespace baize::server
