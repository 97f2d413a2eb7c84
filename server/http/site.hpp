// The browser client as HTTP answers: its two pages, and the assets that they name.
#pragma once

#include <optional>
#include <string_view>

#include "server/http/embedded.hpp"
#include "server/http/request.hpp"
#include "server/http/response.hpp"

namespace baize::server::site {

/// False in a build without the browser client.
[[nodiscard]] bool has_page(Files files);

/// The page at `/` and `/m/CODE`, the club's, or an asset under `/assets/`. `public_url` is empty unless the
/// host has given one.
[[nodiscard]] std::optional<Response> find(Files files, const Request& request, std::string_view public_url);

/// The page with status 404, if a browser asks for one. The page itself says what is wrong.
[[nodiscard]] std::optional<Response> page_for_wrong_path(Files files, const Request& request,
                                                          std::string_view public_url);

}  // namespace baize::server::site
