#include "server/net/server.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <cstdio>
#include <thread>

#include "common/base/text.hpp"
#include "server/net/addresses.hpp"
#include "server/net/http.hpp"
//
#include <boost/asio/co_spawn.hpp>

namespace baize::server {
namespace {

using asio::ip::tcp;
using boost::system::error_code;

/// After a failed accept, as when no descriptor is left, trying again at once would only spin.
constexpr auto accept_pause = std::chrono::milliseconds(100);

std::string url_of(const std::string& address, int port) {
  const bool is_v6 = address.find(':') != std::string::npos;
  return fmt::format("http://{}{}{}:{}", is_v6 ? "[" : "", address, is_v6 ? "]" : "", port);
}

Result<> listen(tcp::acceptor& acceptor, const Config& config) {
  error_code error;
  const auto address =
      asio::ip::make_address(config.listen == "localhost" ? "127.0.0.1" : config.listen, error);
  if (error)
    return fail("bad_address", "--listen is \"{}\", which is not an IP address.", printable(config.listen));

  const tcp::endpoint endpoint(address, static_cast<std::uint16_t>(config.port));
  acceptor.open(endpoint.protocol(), error);
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  if (error == asio::error::address_in_use) {
    return fail("port_in_use",
                "port {} is already in use. Stop what is using it, or choose another with --port.",
                config.port);
  }
  if (error)
    return fail("cannot_listen", "cannot listen on {} port {}: {}", config.listen, config.port,
                error.message());
  return {};
}

class Server {
 public:
  Server(const Config& config, DataFolder folder)
      : config_(config), workers_(std::move(folder), std::max(1, config.threads / 2)) {
    for (int i = 0; i < config.threads; ++i) loops_.emplace_back(workers_);
  }

  /// The workers' jobs refer to the loops.
  ~Server() {
    workers_.bots.stop();
    workers_.bots.join();
    workers_.disk.join();
  }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  Result<> run() {
    asio::io_context& home = loops_.front().context();
    tcp::acceptor acceptor(home);
    BAIZE_CHECK(listen(acceptor, config_));
    const tcp::endpoint bound = acceptor.local_endpoint();
    const std::string address = bound.address().to_string();
    const std::string local_url =
        url_of(bound.address().is_unspecified() ? machine_address() : address, bound.port());
    routes_.emplace(Routes::Options{config_.node, config_.public_url, local_url}, loops_, workers_);

    asio::signal_set signals(home, SIGINT, SIGTERM);
    signals.async_wait([&](error_code cancelled, int) {
      if (!cancelled) shut_down(acceptor);
    });
    asio::steady_timer pause(home);
    accept(acceptor, pause);

    fmt::print("Listening on {}, with logs in {}\n", url_of(address, bound.port()), config_.data);
    invite(acceptor, config_.public_url.empty() ? local_url : config_.public_url);

    std::vector<std::jthread> threads;
    for (auto loop = loops_.begin() + 1; loop != loops_.end(); ++loop)
      threads.emplace_back([loop] { loop->run(); });
    loops_.front().run();
    return outcome_;
  }

 private:
  void accept(tcp::acceptor& acceptor, asio::steady_timer& pause) {
    acceptor.async_accept([&, this](error_code error, tcp::socket socket) {
      if (!acceptor.is_open()) return;
      if (error) spdlog::warn("cannot accept a connection: {}", error.message());
      if (!error) serve_http(std::move(socket), *routes_);
      if (!error) return accept(acceptor, pause);
      pause.expires_after(accept_pause);
      pause.async_wait([&, this](error_code) { accept(acceptor, pause); });
    });
  }

  void invite(tcp::acceptor& acceptor, const std::string& url) {
    if (config_.new_match.empty()) {
      fmt::print("\nMake a match:  baize new {} --game sandbox\nJoin it:       baize-client LINK\n\n", url);
      static_cast<void>(std::fflush(stdout));
      return;
    }
    v1::Settings settings;
    settings.set_game(config_.new_match);
    asio::co_spawn(acceptor.get_executor(), routes_->create(settings, ""),
                   [&, this](const std::exception_ptr&, const Result<v1::CreatedMatch>& created) {
                     if (!created) {
                       outcome_ = fail(created.error());
                       return shut_down(acceptor);
                     }
                     fmt::print("\nA match is ready. Each player runs:\n\n    baize-client {}\n\n",
                                created->url());
                     static_cast<void>(std::fflush(stdout));
                   });
  }

  void shut_down(tcp::acceptor& acceptor) {
    spdlog::info("saving every match, and shutting down");
    acceptor.close();
    for (Loop& loop : loops_) asio::post(loop.context(), [&loop] { loop.shut_down(); });
  }

  const Config& config_;
  Workers workers_;
  std::optional<Routes> routes_;
  std::deque<Loop> loops_;
  Result<> outcome_;
};

}  // namespace

Result<> serve(const Config& config) {
  Result<DataFolder> folder = DataFolder::open(config.data);
  BAIZE_CHECK(folder);
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // As when whoever reads our output goes away.
  return Server(config, std::move(*folder)).run();
}

}  // namespace baize::server
