#include "server/http/context.hpp"

#include "common/base/text.hpp"
#include "server/core/room/tokens.hpp"

namespace baize::server {
namespace {

bool is_host(std::string_view host) {
  constexpr std::size_t max_length = 260;
  return !host.empty() && host.size() <= max_length &&
         lower_case(host).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") ==
             std::string::npos;
}

}  // namespace

std::string base_url(const RouteCall& call) {
  const RouteOptions& options = call.context.options;
  if (!options.public_url.empty()) return options.public_url;
  if (!is_host(call.request.host)) return options.local_url;
  return (call.request.secure ? "https://" : "http://") + call.request.host;
}

std::string secret_for(const RouteCall& call, std::string_view purpose) {
  const std::string& key = call.request.idempotency_key;
  return keyed_hash(call.context.options.secret,
                    fmt::format("{}\n{}", key.empty() ? token_for("", secure_random) : key, purpose));
}

}  // namespace baize::server
