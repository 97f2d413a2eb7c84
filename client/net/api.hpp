// The server's HTTP routes. Each call blocks until it is answered, its time runs out, or `stop` is requested.
#pragma once

#include <chrono>
#include <stop_token>
#include <string>
#include <vector>

#include "baize/v1/http.pb.h"
#include "client/core/session/link.hpp"

namespace baize::client {

struct ApiRequest {
  std::string method = "GET";
  std::string route;
  std::string body;
  std::string key;  ///< The create key or the admin key.
  std::string player_key;
  bool is_long = false;  ///< It may take minutes, and its answer may be large.
};

/// Returns the answer's body. An answer that is no success becomes an error.
[[nodiscard]] Result<std::string> exchange(const ServerUrl& server, const ApiRequest& request,
                                           const std::stop_token& stop = {});
/// The same, and it reads the answer's JSON into `answer`.
[[nodiscard]] Result<> call(const ServerUrl& server, const ApiRequest& request,
                            google::protobuf::Message& answer, const std::stop_token& stop = {});

/// For a route's query.
[[nodiscard]] std::string percent_encoded(std::string_view text);

struct NewMatch {
  Link link;
  std::vector<Link> seats;  ///< If they are reserved.
};

/// `key` is for a server that restricts who may make matches.
[[nodiscard]] Result<NewMatch> make_match(const ServerUrl& server, const v1::Settings& settings,
                                          const std::string& key = "");
/// The same, for the link to share alone.
[[nodiscard]] Result<std::string> create_match(const ServerUrl& server, const v1::Settings& settings,
                                               const std::string& key = "");

[[nodiscard]] Result<v1::MatchSummary> fetch_summary(const Link& link, const std::stop_token& stop = {});
/// The bytes of the match's log so far.
[[nodiscard]] Result<std::string> fetch_log(const Link& link, const std::stop_token& stop = {});

[[nodiscard]] Result<> check_health(const ServerUrl& server);

}  // namespace baize::client
