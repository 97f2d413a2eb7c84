#include "server/http/site.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/base/text.hpp"

namespace baize::server::site {
namespace {

/// Nothing comes from elsewhere, nothing inline runs, and no string can become markup.
constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

constexpr std::pair<std::string_view, const char*> content_types[]{{".css", "text/css; charset=utf-8"},
                                                                   {".js", "text/javascript; charset=utf-8"},
                                                                   {".otf", "font/otf"},
                                                                   {".svg", "image/svg+xml"},
                                                                   {".txt", "text/plain; charset=utf-8"},
                                                                   {".wasm", "application/wasm"}};

/// The folder's name is a hash of all the assets, so browsers may keep them for good.
std::string assets_folder(Files files) { return fmt::format("assets/{}/", files("hash")); }

/// Beast's ext_list will not do: it stops at the first fault in a list, and in Boost 1.81 it gives the last
/// coding the weight of the one before, so that "br;q=0, gzip" would refuse gzip.
bool accepts_gzip(std::string_view accept_encoding) {
  std::string codings = lower_case(accept_encoding);
  std::erase_if(codings, [](char letter) { return letter == ' ' || letter == '\t'; });
  const std::size_t at = codings.find("gzip");
  if (at == std::string::npos) return false;
  const std::string coding = codings.substr(at, codings.find(',', at) - at);
  constexpr std::string_view weighted = "gzip;q=";
  return !coding.starts_with(weighted) ||
         coding.find_first_not_of("0.", weighted.size()) != std::string::npos;
}

std::string as_attribute(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    const bool special = letter == '&' || letter == '"' || letter == '<' || letter == '@';
    escaped += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return escaped;
}

void fill_in(std::string& html, std::string_view blank, std::string_view value) {
  for (std::size_t at = html.find(blank); at != std::string::npos; at = html.find(blank, at + value.size())) {
    html.replace(at, blank.size(), value);
  }
}

/// The page's links are relative, so that it works under any prefix that a proxy gives it.
Response page(Files files, std::string_view path, std::string_view public_url,
              std::string_view name = "index.html") {
  std::string root;
  for (auto depth = std::ranges::count(path, '/'); depth > 1; --depth) root += "../";
  std::string html(files(name));
  fill_in(html, "@ROOT@", root.empty() ? "./" : root);
  fill_in(html, "@ASSETS@", root + assets_folder(files));
  fill_in(html, "@PUBLIC_URL@", as_attribute(public_url));
  return {.content_type = "text/html; charset=utf-8",
          .body = std::move(html),
          .headers = {{"Cache-Control", "no-cache"},
                      {"Content-Security-Policy", content_security_policy},
                      {"Referrer-Policy", "no-referrer"}}};
}

std::optional<Response> asset(Files files, std::string_view name, std::string_view accept_encoding) {
  const auto* type =
      std::ranges::find_if(content_types, [&](const auto& known) { return name.ends_with(known.first); });
  if (type == std::end(content_types) || files(name).empty()) return std::nullopt;
  const bool gzip = accepts_gzip(accept_encoding);
  Response file{
      .content_type = type->second,
      .body = std::string(gzip ? files(std::string(name) + ".gz") : files(name)),
      .headers = {{"Cache-Control", "public, max-age=31536000, immutable"}, {"Vary", "Accept-Encoding"}}};
  if (gzip) file.headers.emplace_back("Content-Encoding", "gzip");
  return file;
}

/// A last slash is kept, as the page's relative links depend on it.
std::string_view path_as_sent(const Request& request) {
  return std::string_view(request.target).substr(0, request.target.find('?'));
}

/// `/m/CODE`, with or without a last slash. The page itself finds out whether there is such a match.
bool is_match_page(std::string_view path) {
  constexpr std::string_view prefix = "/m/";
  return path.starts_with(prefix) && path.find('/', prefix.size()) >= path.size() - 1;
}

/// The club's pages share one file, whose script finds out which it is.
bool is_club_page(std::string_view path) {
  return std::ranges::any_of(std::array{"/club/", "/admin/", "/e/", "/p/"}, [&](std::string_view start) {
    return path.starts_with(start) || path == start.substr(0, start.size() - 1);
  });
}

}  // namespace

bool has_page(Files files) { return !files("index.html").empty(); }

std::optional<Response> find(Files files, const Request& request, std::string_view public_url) {
  if (!has_page(files)) return std::nullopt;
  const std::string_view path = path_as_sent(request);
  if (path == "/" || is_match_page(path)) return page(files, path, public_url);
  if (is_club_page(path)) return page(files, path, public_url, "club.html");
  const std::string folder = fmt::format("/{}", assets_folder(files));
  if (path.starts_with(folder)) return asset(files, path.substr(folder.size()), request.accept_encoding);
  return std::nullopt;
}

std::optional<Response> page_for_wrong_path(Files files, const Request& request,
                                            std::string_view public_url) {
  // Some programs' libraries ask for HTML by default, so the API's own paths keep to JSON.
  if (!has_page(files) || request.target.starts_with("/v1/")) return std::nullopt;
  if (request.accept.find("text/html") == std::string::npos) return std::nullopt;
  Response response = page(files, path_as_sent(request), public_url);
  response.status = 404;
  response.error = "not_found";
  response.headers.emplace_back("Vary", "Accept");
  return response;
}

}  // namespace baize::server::site
