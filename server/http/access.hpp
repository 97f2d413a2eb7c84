// Who may use a route. What a player may do in the club is for the store to say, by their key.
#pragma once

#include <optional>

#include "server/http/context.hpp"
#include "server/http/response.hpp"

namespace baize::server {

enum class Access {
  anyone,
  own_pages,  ///< Programs too, but not another site's page.
  makers,     ///< Those who may make matches.
  host,
};

/// The refusal, if this caller may not.
[[nodiscard]] std::optional<Response> check_access(const RouteContext& context, const Request& request,
                                                   Access access);

}  // namespace baize::server
