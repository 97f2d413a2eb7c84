// Where others can reach this machine.
#pragma once

#include <string>

namespace baize::server {

/// The IPv4 address of the first interface that is up and is not loopback or a container's bridge.
/// It is read from the system: nothing is sent. Without one, "127.0.0.1".
[[nodiscard]] std::string machine_address();

}  // namespace baize::server
