#include "server/http/request.hpp"

#include <algorithm>
#include <charconv>

#include "common/base/text.hpp"
#include "common/wire/code.hpp"

namespace baize::server {

void take_host_from_target(Request& request) {
  const std::string lower = lower_case(request.target);
  if (!lower.starts_with("http://") && !lower.starts_with("https://")) return;
  const std::size_t host = lower.find("//") + 2;
  const std::size_t path = std::min(lower.find_first_of("/?", host), lower.size());
  request.host = request.target.substr(host, path - host);
  request.target.erase(0, path);
  if (!request.target.starts_with('/')) request.target.insert(0, 1, '/');
}

std::string_view path_of(std::string_view target) {
  std::string_view path = target.substr(0, target.find('?'));
  if (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  return path;
}

std::string query_value(std::string_view target, std::string_view name) {
  for (std::size_t at = target.find('?'); at != std::string_view::npos; at = target.find('&', at + 1)) {
    const std::string_view pair = target.substr(at + 1, target.find('&', at + 1) - at - 1);
    if (!pair.starts_with(std::string(name) + '=')) continue;
    std::string value(pair.substr(name.size() + 1));
    std::ranges::replace(value, '+', ' ');
    return wire::percent_decoded(value);
  }
  return "";
}

Result<long long> parse_count(std::string_view what, std::string_view text, long long usual) {
  long long count = usual;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (text.empty() || (error == std::errc() && end == text.data() + text.size() && count >= 0)) return count;
  return fail("bad_request", "{} is \"{}\"; expected a whole number", what, printable(text));
}

}  // namespace baize::server
