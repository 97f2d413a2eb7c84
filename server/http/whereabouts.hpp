// Which match a request means, and whether this node is the one to answer for it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/http/context.hpp"
#include "server/http/response.hpp"

namespace baize::server {

[[nodiscard]] Error unknown_match(std::string_view reason);

/// In a cluster, a code that was typed without its id is looked up.
[[nodiscard]] asio::awaitable<Result<std::string>> code_in(const RouteCall& call);

/// Empty if this node is to answer. Otherwise it passes the request on to the match's host, or says why not.
[[nodiscard]] asio::awaitable<std::optional<Response>> answer_elsewhere(const RouteCall& call,
                                                                        const std::string& code);

/// The bodies with which the other nodes answer the same GET. Those that do not answer are left out.
[[nodiscard]] asio::awaitable<std::vector<std::string>> ask_other_nodes(const RouteCall& call);

}  // namespace baize::server
