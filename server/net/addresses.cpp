#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <charconv>
#include <memory>

namespace baize::server {
namespace {

bool faces_outward(const ifaddrs& interface) {
  const std::string_view name = interface.ifa_name;
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & IFF_RUNNING) != 0 && (interface.ifa_flags & IFF_LOOPBACK) == 0 &&
         !name.starts_with("docker") && !name.starts_with("br-") && !name.starts_with("virbr");
}

}  // namespace

std::string machine_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) first = nullptr;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
  for (const ifaddrs* interface = first; interface != nullptr; interface = interface->ifa_next) {
    if (!faces_outward(*interface)) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(interface->ifa_addr)->sin_addr, text.data(),
              text.size());
    return text.data();
  }
  return "127.0.0.1";
}

std::string url_of(std::string_view host, int port) {
  const bool bare_v6 = host.find(':') != std::string_view::npos && !host.starts_with('[');
  return fmt::format("http://{}{}{}:{}", bare_v6 ? "[" : "", host, bare_v6 ? "]" : "", port);
}

std::string published_url(std::string_view published, int own_port) {
  const std::size_t colon = published.rfind(':');
  const std::string_view last = published.substr(colon + 1);  // All of it, if there is no colon.
  int port = 0;
  const bool has_port = std::from_chars(last.begin(), last.end(), port).ptr == last.end() && port > 0;
  std::string_view host =
      !has_port ? published : published.substr(0, colon == std::string_view::npos ? 0 : colon);
  if (host.empty() || host == "0.0.0.0" || host == "[::]") host = "localhost";
  return url_of(host, has_port ? port : own_port);
}

}  // namespace baize::server
