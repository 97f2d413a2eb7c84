// The HTTP routes, apart from the library that speaks HTTP.
#pragma once

#include <utility>  // Boost 1.81's awaitable.hpp needs it, and does not include it.
//
#include <boost/asio/awaitable.hpp>
#include <deque>
#include <string>

#include "server/net/loop.hpp"

namespace baize::server {

struct Request {
  std::string method;
  std::string target;
  std::string host;
  std::string body;
  bool wants_websocket = false;
};

struct Response {
  int status = 200;
  std::string content_type = "application/json";
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  /// If set, there is no answer to send: the connection becomes a WebSocket to the match with this code.
  std::string join;
};

[[nodiscard]] Response error_response(int status, const Error& error);

/// It is shared by all loops, and never changes once they run.
class Routes {
 public:
  struct Options {
    std::string node;
    std::string public_url;  ///< With no slash at the end. If empty, links use the host that was asked.
    std::string local_url;   ///< For requests that name no host.
  };

  Routes(Options options, std::deque<Loop>& loops, Workers& workers);

  [[nodiscard]] asio::awaitable<Response> answer(Request request);
  /// Returns once the match's log is on disk.
  [[nodiscard]] asio::awaitable<Result<v1::CreatedMatch>> create(v1::Settings settings, std::string host);

  [[nodiscard]] Loop& loop_of(const std::string& code);

 private:
  [[nodiscard]] asio::awaitable<Response> post_match(Request request);
  [[nodiscard]] asio::awaitable<Response> list_matches();
  [[nodiscard]] asio::awaitable<Response> answer_for_match(Request request, std::string code,
                                                           std::string part);
  [[nodiscard]] asio::awaitable<Response> answer_from_log(std::string code, std::string part);
  [[nodiscard]] std::string base_url(const std::string& host) const;

  Options options_;
  std::deque<Loop>& loops_;
  Workers& workers_;
};

}  // namespace baize::server
