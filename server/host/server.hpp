// The whole server: it resumes what its data folder holds, listens, runs its loops, and heeds signals.
#pragma once

#include <string>
#include <vector>

#include "common/base/result.hpp"
#include "common/wire/protocol.hpp"
#include "server/core/limits/limits.hpp"
#include "server/http/embedded.hpp"

namespace baize::server {

struct Config {
  std::string listen = "0.0.0.0";
  int port = wire::default_port;  ///< 0 takes any free one.
  std::string data = "baize-data";
  std::string database;      ///< A URL. With it, the data folder is not used.
  std::string node_address;  ///< Where the other nodes of that database reach this one.
  std::string public_url;
  std::string published;  ///< In a container, where its machine publishes the port.
  int threads = 1;
  std::string node;       ///< If empty, it is "a", or with a database the first that is free.
  std::string new_match;  ///< A game to make a match of at start-up, if any.
  std::string create_key;
  std::string admin_key;
  std::string keep_key = "off";
  std::vector<std::string> trusted_proxies;
  std::string rate_limits = "on";
  long max_matches = default_max_matches;
  int max_load = default_max_load;
  int retention_days = 0;  ///< 0 keeps finished logs for good.
  std::string log_level = "info";
  std::string log_format = "text";
  site::Files site_files = nullptr;
};

/// Prints how to join, and returns after SIGTERM or SIGINT, once every match is saved.
[[nodiscard]] Result<> serve(const Config& config);

/// The one that the nodes of the database use, unless they are given another.
[[nodiscard]] Result<> print_admin_key(const Config& config);

}  // namespace baize::server
