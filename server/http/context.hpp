// What a route's handler is given.
#pragma once

#include <string>
#include <string_view>

#include "server/club/store/event_view.hpp"
#include "server/http/admission.hpp"
#include "server/http/readiness.hpp"
#include "server/http/request.hpp"
#include "server/http/site.hpp"
#include "server/net/steward.hpp"

namespace baize::server {

struct RouteOptions {
  std::string node;
  std::string public_url;  ///< With no slash at the end. If empty, links use the host that was asked.
  std::string local_url;   ///< For requests that name no host.
  std::string key_hash;    ///< Of the create key. If empty, anyone may make matches.
  site::Files site_files = nullptr;
  int retention_days = 0;      ///< 0 if finished logs are kept for good.
  std::string admin_key_hash;  ///< If empty, nobody is the host.
  std::string secret;          ///< From which all that an Idempotency-Key makes is derived.
};

/// What all routes share. Handlers run on the thread of `loops.home()`.
struct RouteContext {
  RouteOptions options;
  Services& services;
  Loops& loops;
  Admission& admission;
  Readiness& readiness;
  Steward& steward;
  Cluster* cluster = nullptr;            ///< With a database.
  mutable club::EventViews event_views;  ///< For the club's reading lane alone.
};

/// One request on its way to a handler.
struct RouteCall {
  const RouteContext& context;
  const Request& request;
  std::string_view code;  ///< As typed, where the route's pattern has `{code}` or `{id}`.
  std::string_view part;  ///< Likewise, for a second pair of braces.
};

/// What links in the answer start with.
[[nodiscard]] std::string base_url(const RouteCall& call);

/// 32 bytes that nobody can foresee. They are the same for the same `purpose` and Idempotency-Key, and new
/// each time if the request has none.
[[nodiscard]] std::string secret_for(const RouteCall& call, std::string_view purpose);

}  // namespace baize::server
