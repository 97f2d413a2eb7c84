#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <memory>
#include <string_view>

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

}  // namespace baize::server
