// The whole server: it listens, runs its loops, and stops on a signal.
#pragma once

#include <string>

#include "common/base/result.hpp"
#include "common/wire/protocol.hpp"

namespace baize::server {

struct Config {
  std::string listen = "0.0.0.0";
  int port = wire::default_port;  ///< 0 takes any free one.
  std::string data = "baize-data";
  std::string public_url;
  int threads = 1;
  std::string node = "a";
  std::string new_match;  ///< A game to make a match of at start-up, if any.
};

/// Prints how to join, and returns after SIGTERM or SIGINT, once every match is saved.
[[nodiscard]] Result<> serve(const Config& config);

}  // namespace baize::server
