// The routes, on real loops and a real data folder.
#pragma once

#include "common/base/text.hpp"
#include "server/http/http.hpp"
#include "server/http/routes.hpp"
#include "tests/unit/http/fake_site.hpp"
#include "tests/unit/net/running_loops.hpp"
//
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

namespace baize::test {

using server::Request;
using server::Response;

/// A base, so that it outlives the loops: a connection that is still open on them holds its tickets.
struct WithAdmission {
  server::Admission admission{{}, true, 100};
};

class Routes : public WithAdmission, public RunningLoops {
 protected:
  Response ask(Request request) { return start(server::answer(context, std::move(request))).get(); }
  Response ask(const char* method, std::string target) {
    return ask({.method = method, .target = std::move(target)});
  }
  Response get(std::string target) { return ask("GET", std::move(target)); }

  Response post(Request request = {}) {
    request.method = "POST";
    request.target = "/v1/matches";
    if (request.body.empty()) request.body = R"({"game": "sandbox"})";
    return ask(std::move(request));
  }

  /// Returns its route, as in /v1/matches/a-K7QM-2XWD.
  std::string new_match() { return header_of(post(), "Location"); }

  static std::string verdict(const Response& response) {
    return std::string(trimmed(fmt::format("{} {}", response.status, response.error)));
  }

  /// Sends the bytes over a loopback connection, and returns all that comes back.
  std::string converse(std::string_view bytes) {
    using asio::ip::tcp;
    asio::io_context own;
    tcp::acceptor acceptor(own, {asio::ip::address_v4::loopback(), 0});
    tcp::socket client(own);
    client.connect(acceptor.local_endpoint());
    on(loops.home(), [&] { server::serve_http(acceptor.accept(loops.home()), context); });
    asio::write(client, asio::buffer(bytes));
    client.shutdown(tcp::socket::shutdown_send);
    std::string heard;
    boost::system::error_code end;
    asio::read(client, asio::dynamic_buffer(heard), end);
    return heard;
  }

  server::Readiness readiness{services, loops, admission.connections()};
  server::Steward steward{services, loops, [] { return Result<>(); }};
  server::RouteContext context{{.node = "a", .local_url = "http://local:1", .site_files = fake_site},
                               services,
                               loops,
                               admission,
                               readiness,
                               steward};
};

}  // namespace baize::test
