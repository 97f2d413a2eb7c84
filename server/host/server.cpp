#include "server/host/server.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <cstdio>

#include "common/base/text.hpp"
#include "common/wire/status.hpp"
#include "server/core/room/tokens.hpp"
#include "server/host/addresses.hpp"
#include "server/host/create_key.hpp"
#include "server/host/own_secrets.hpp"
#include "server/host/process.hpp"
#include "server/http/http.hpp"
#include "server/http/new_match.hpp"

namespace baize::server {
namespace {

using asio::ip::tcp;
using boost::system::error_code;

/// After a failed accept, as when no descriptor is left, trying again at once would only spin.
constexpr auto accept_pause = std::chrono::milliseconds(100);

/// SIGTERM is promised an exit within 2 s.
constexpr auto shutdown_time = std::chrono::milliseconds(1800);

constexpr auto retention_interval = std::chrono::hours(1);

/// The data folder's note of the match that --new-match last made.
constexpr std::string_view new_match_note = "new-match";

/// Connections must leave descriptors for the loops, the logs, the club, and telling others that they are
/// refused.
long connections_possible(int threads) {
  const long spare = 48 + 4L * threads + Admission::max_explaining;
  const long possible = std::max(1L, raise_descriptor_limit() - spare);
  if (possible < max_connections)
    spdlog::info("the limit on open files leaves room for {} connections", possible);
  return std::min(possible, max_connections);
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

/// HOST:PORT
std::string local_node_address(const tcp::endpoint& bound) {
  const std::string host = bound.address().is_unspecified() ? machine_address() : bound.address().to_string();
  return url_of(host, bound.port()).substr(std::string_view("http://").size());
}

/// Null with a data folder.
std::unique_ptr<Cluster> cluster_for(Services& services, Loops& loops) {
  if (services.database == nullptr) return nullptr;
  const Result<std::string> key = kept_secret(*services.store, "node-key");
  if (!key) throw std::runtime_error("the database cannot be used: " + key.error().message);
  return std::make_unique<Cluster>(services, loops, *key);
}

Result<std::unique_ptr<Store>> open_store(const Config& config) {
  const auto warn = [](const std::string& sentence) { spdlog::warn("{}", sentence); };
  if (!config.database.empty()) return Database::open(config.database, warn);
  return DataFolder::open(config.data, warn).map([](DataFolder&& folder) {
    return std::make_unique<DataFolder>(std::move(folder));
  });
}

void tell(std::string_view paragraph) {
  fmt::print("\n{}\n\n", paragraph);
  static_cast<void>(std::fflush(stdout));
}

class Server {
 public:
  Server(const Config& config, std::unique_ptr<Store> store, TrustedProxies proxies)
      : config_(config),
        services_(std::move(store), config.max_matches, std::max(1, config.threads / 2)),
        admission_(std::move(proxies), config.rate_limits == "on", connections_possible(config.threads)) {}

  /// The services' jobs refer to the other members.
  ~Server() {
    if (cluster_) cluster_->leave();
    services_.finish();
  }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  Result<> run() {
    for (const int signal : {SIGINT, SIGTERM, SIGUSR1, SIGUSR2}) signals_.add(signal);
    BAIZE_CHECK(listen(acceptor_, config_));
    const tcp::endpoint bound = acceptor_.local_endpoint();
    const std::string address = bound.address().to_string();
    const std::string local_url =
        !config_.published.empty()
            ? published_url(config_.published, bound.port()).value()
            : url_of(bound.address().is_unspecified() ? machine_address() : address, bound.port());
    const Result<CreateKey> key =
        settle_create_key(config_.create_key, config_.keep_key == "on", *services_.store);
    BAIZE_CHECK(key);
    const AdminKey admin_key = settle_admin_key(config_.admin_key, *services_.store);
    const Result<std::string> node = settle_node(local_node_address(bound));
    BAIZE_CHECK(node);
    services_.club.set_node(*node);
    routes_.options = {*node,
                       config_.public_url,
                       local_url,
                       key->hash,
                       config_.site_files,
                       config_.retention_days,
                       admin_key.hash,
                       settle_secret(*services_.store)};

    // Callers wait meanwhile, so none is told that its match is unknown.
    const int resumed = cluster_ ? 0 : recover();
    steward_.start();
    await_signal();
    accept();
    if (config_.retention_days > 0) delete_old_logs();

    fmt::print("Listening on {}, with logs in {}\n", url_of(address, bound.port()),
               cluster_ ? "the database" : config_.data);
    if (cluster_) describe_node();
    if (resumed > 0) fmt::print("Resumed {} {}\n", resumed, resumed == 1 ? "match" : "matches");
    fmt::print("{}\n{}\n", key->sentence, admin_key.sentence);
    if (!config_.published.empty() && config_.public_url.empty()) {
      fmt::print(
          "This is a container, so the address below is for the machine that runs it. From elsewhere, use\n"
          "that machine's own name or address. BAIZE_PUBLIC_URL puts it in every link.\n");
    }
    invite(config_.public_url.empty() ? local_url : config_.public_url);
    loops_.run();
    if (watchdog_) watchdog_->all_saved();
    return {};
  }

 private:
  /// With a database, it joins the other nodes. Returns the id.
  Result<std::string> settle_node(const std::string& own_address) {
    if (!cluster_) return config_.node.empty() ? "a" : config_.node;
    const Cluster::Listener listener{
        .took_over = [this](const std::string& code) { steward_.read_soon(code); },
        .node_departed = [this] { steward_.read_all_soon(); },
        .wants_matches = [this] { return readiness_.takes_matches().has_value(); }};
    const std::string& address = config_.node_address.empty() ? own_address : config_.node_address;
    return cluster_->join(config_.node, address, listener).map([&] { return cluster_->self().id; });
  }

  void describe_node() const {
    fmt::print("This is node {}, which the others reach at {}\n", cluster_->self().id,
               cluster_->self().address);
    if (std::error_code ignored;
        std::filesystem::exists(std::filesystem::path(config_.data) / "live", ignored))
      fmt::print("The data folder {} is not used. `baize-server copy-in` copies it to the database.\n",
                 config_.data);
  }

  int recover() {
    const DataFolder::Recovery recovery =
        services_.folder->recover([&](const std::string& code, std::string_view log, std::string_view seats) {
          Result<> resumed;
          loops_.of(code).with_rooms(
              [&](Rooms& rooms, Time now) { resumed = rooms.resume(code, log, seats, now); });
          return resumed;
        });
    for (const std::string& trouble : recovery.troubles) spdlog::error("{}", trouble);
    services_.metrics.set_aside(static_cast<int>(recovery.troubles.size()));
    return recovery.resumed;
  }

  void accept() {
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) spdlog::warn("cannot accept a connection: {}", error.message());
      if (!error) serve_http(std::move(socket), routes_);
      if (!error) return accept();
      accept_timer_.expires_after(accept_pause);
      accept_timer_.async_wait([this](error_code) { accept(); });
    });
  }

  void await_signal() {
    signals_.async_wait([this](error_code cancelled, int signal) {
      if (cancelled) return;
      if (signal == SIGINT || signal == SIGTERM) return shut_down();
      readiness_.drain(signal == SIGUSR1);
      spdlog::info(signal == SIGUSR1 ? "draining: no new matches are taken" : "new matches are taken again");
      await_signal();
    });
  }

  void delete_old_logs() {
    asio::post(services_.reader, [this] {
      const int deleted = services_.store->delete_finished(std::chrono::days(config_.retention_days));
      if (deleted > 0) spdlog::info("finished logs deleted as older than the retention: {}", deleted);
    });
    retention_timer_.expires_after(retention_interval);
    retention_timer_.async_wait([this](error_code cancelled) {
      if (!cancelled) delete_old_logs();
    });
  }

  void invite(const std::string& url) {
    if (config_.new_match.empty()) {
      tell(fmt::format("To play, open {0} in a browser. From a terminal:\n\n    baize new {0} --game sandbox",
                       url));
    } else if (const std::optional<std::string> code = earlier_match()) {
      tell(
          fmt::format("The home page makes new matches. This one, from an earlier start, keeps its "
                      "players:\n\n    {}/m/{}",
                      url, *code));
    } else {
      make_match();
    }
  }

  /// The one that --new-match made at an earlier start, if it is still what that flag asks for.
  std::optional<std::string> earlier_match() {
    const std::string code = services_.store->read_note(new_match_note).value_or("");
    const std::optional<v1::MatchSummary> match =
        cluster_ ? stored_summary(code) : loops_.of(code).rooms().summary(code);
    const bool serves = match && match->game() == config_.new_match &&
                        (cluster_ || code.starts_with(routes_.options.node + "-")) &&
                        match->state() != wire::state_words.of(MatchState::finished);
    return serves ? std::optional(code) : std::nullopt;
  }

  /// Of a live match, which may be another node's.
  std::optional<v1::MatchSummary> stored_summary(const std::string& code) const {
    const std::optional<StoredLog> log = services_.store->open_log(code).value_or(std::nullopt);
    if (!log || !log->may_be_elsewhere) return std::nullopt;
    const Result<log::Recording> ends = log::skim_log(log->size, log->read);
    if (!ends) return std::nullopt;
    return summary_of(code, ends->segments.back().header.settings().game(), log::last_status(*ends));
  }

  void make_match() {
    v1::Settings settings;
    settings.set_game(config_.new_match);
    const auto announce = [this](const std::exception_ptr&, const Result<v1::CreatedMatch>& created) {
      // The matches that were resumed matter more than this one, so the server runs on.
      if (!created) return spdlog::error("no match was made: {}", created.error().message);
      if (const Result<> noted = services_.store->write_note(new_match_note, created->code()); !noted)
        spdlog::error("the next start will make another match: {}", noted.error().message);
      tell(fmt::format("A match is ready. Open this in a browser:\n\n    {}", created->url()));
    };
    asio::co_spawn(loops_.home(), create_match(routes_, settings), announce);
  }

  void shut_down() {
    spdlog::info("saving every match, and shutting down");
    watchdog_.emplace(shutdown_time);
    readiness_.drain(true);
    acceptor_.close();
    steward_.stop();
    if (cluster_) cluster_->stop();
    loops_.shut_down();
  }

  // A loop's unfinished work holds tickets of the members above it.
  const Config& config_;
  std::optional<Watchdog> watchdog_;
  Services services_;
  Admission admission_;
  Loops loops_{services_, config_.threads, config_.max_load / 100.0};
  Readiness readiness_{services_, loops_, admission_.connections()};
  std::unique_ptr<Cluster> cluster_ = cluster_for(services_, loops_);
  Steward steward_{services_, loops_, [this] { return readiness_.takes_matches(); }, cluster_.get()};
  RouteContext routes_{{}, services_, loops_, admission_, readiness_, steward_, cluster_.get()};
  tcp::acceptor acceptor_{loops_.home()};
  asio::signal_set signals_{loops_.home()};
  asio::steady_timer accept_timer_{loops_.home()};
  asio::steady_timer retention_timer_{loops_.home()};
};

}  // namespace

Result<> serve(const Config& config) {
  ignore_write_signals();
  // OpenSSL loads on first use. That is to fail now if it must, and to hold up no player.
  static_cast<void>(hash_token(std::to_string(secure_random())));
  TrustedProxies proxies;
  for (const std::string& proxy : config.trusted_proxies) BAIZE_CHECK(proxies.add(proxy));
  Result<std::unique_ptr<Store>> store = open_store(config);
  BAIZE_CHECK(store);
  return Server(config, std::move(*store), std::move(proxies)).run();
}

Result<> print_admin_key(const Config& config) {
  if (!config.admin_key.empty()) return fail("bad_key", "the admin key is the one that you have given.");
  const Result<std::string> key = Database::open(config.database).and_then([](const auto& database) {
    return kept_secret(*database, admin_key_note);
  });
  return key.map([](const std::string& text) { fmt::print("{}\n", text); });
}

}  // namespace baize::server
