#include "server/http/access.hpp"

#include "common/base/text.hpp"
#include "server/core/room/tokens.hpp"

namespace baize::server {
namespace {

/// A proxy may change the host. But a browser sends JSON to another site only once OPTIONS has allowed it.
bool is_from_a_foreign_page(const Request& request, const std::string& public_url) {
  const std::string origin = lower_case(request.origin);
  return !origin.empty() && !lower_case(request.content_type).starts_with("application/json") &&
         !origin.ends_with("://" + lower_case(request.host)) &&
         !lower_case(public_url + "/").starts_with(origin + "/");
}

struct Lock {
  const std::string& key_hash;
  const char* error;
  const char* if_wrong;
  const char* if_missing;
};

std::optional<Response> check_key(const RouteContext& context, const Request& request, const Lock& lock) {
  AddressLimits& limits = context.admission.address_limits();
  constexpr std::string_view scheme = "bearer ";
  const bool offered = lower_case(request.authorization).starts_with(scheme);
  // Comparing hashes takes a time that tells nothing of the key.
  const std::string hash = offered ? hash_token(trimmed(request.authorization.substr(scheme.size()))) : "";
  const std::string guess = hash + lock.error;  // One that was wrong for another lock is new for this one.
  if (const Permit allowed = limits.may_guess(request.caller, guess, steady_now()); !allowed)
    return too_soon(allowed.error());
  if (offered && hash == lock.key_hash) return std::nullopt;

  if (offered) limits.guessed_wrong(request.caller, guess, steady_now());
  Response response = error_response({lock.error, offered ? lock.if_wrong : lock.if_missing});
  response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace

std::optional<Response> check_access(const RouteContext& context, const Request& request, Access access) {
  const RouteOptions& options = context.options;
  if (request.from_node) return std::nullopt;  // That node has checked it.
  if (access == Access::host) {
    return check_key(context, request,
                     {options.admin_key_hash, "admin_key_required", "That is not this server's admin key.",
                      "This is for the server's host, and needs the admin key."});
  }
  if (access == Access::makers && !options.key_hash.empty()) {
    return check_key(context, request,
                     {options.key_hash, "key_required", "That is not this server's key. Ask its host.",
                      "This server makes matches only for those who have its key. Ask its host."});
  }
  if (access == Access::anyone || !is_from_a_foreign_page(request, options.public_url)) return std::nullopt;
  const char* rule = access == Access::makers
                         ? "A page from another site can make matches only on a server that has a key."
                         : "A page from another site cannot do this.";
  return error_response(
      {"foreign_origin",
       fmt::format("{} A program that is no browser can send Content-Type: application/json.", rule)});
}

}  // namespace baize::server
