// An HTTP request, apart from the library that speaks HTTP.
#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace baize::server {

struct Request {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;  ///< Of the page, if a browser sent it.
  std::string content_type;
  std::string authorization;
  std::string seat_token;  ///< It shows that a match's code is no guess.
  std::string player_key;
  std::string idempotency_key;
  std::string accept;
  std::string accept_encoding;
  std::string body;
  std::string caller;   ///< The key by which AddressLimits counts.
  bool secure = false;  ///< A trusted proxy says that it came by HTTPS.
  bool wants_websocket = false;
  bool from_node = false;  ///< Another node of the database has sent it, so it goes no further.
};

// Targets are cut by hand. Boost.URL refuses a whole target for one `[`, `|`, `{`, `^`, stray `%` or byte of
// UTF-8, which browsers and curl send as they are, and to escape those first is more code than this.

/// A target may be a whole URL, whose host then counts for more than the header (RFC 9112, 3.2.2).
void take_host_from_target(Request& request);

/// The target without its query or a last slash. It is not decoded.
[[nodiscard]] std::string_view path_of(std::string_view target);

/// The decoded value of a name in the target's query. Empty if there is none.
[[nodiscard]] std::string query_value(std::string_view target, std::string_view name);

/// `what` names it in the error. Empty text is `usual`.
[[nodiscard]] Result<long long> parse_count(std::string_view what, std::string_view text,
                                            long long usual = 0);

}  // namespace baize::server
