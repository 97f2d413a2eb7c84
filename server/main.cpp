// baize-server: reads its flags, and hosts matches.
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <cstdlib>

#include "common/base/decimal.hpp"
#include "common/wire/code.hpp"
#include "common/wire/game_settings.hpp"
#include "server/host/addresses.hpp"
#include "server/host/logging.hpp"
#include "server/host/moving.hpp"
#include "server/host/process.hpp"
#include "server/host/server.hpp"
#include "server/http/proxies.hpp"
#include "server/sql/postgres.hpp"

namespace {

using baize::server::Config;

constexpr int max_threads = 256;
constexpr int max_retention_days = 36'500;

// Each check returns its complaint, or nothing. One that can change its text puts it in the usual spelling.

std::string check_public_url(std::string& url) {
  if (url.empty()) return "";
  const std::optional<std::string> parsed = baize::server::parse_public_url(url);
  if (!parsed) return "expected a URL such as https://pool.example.org";
  url = *parsed;
  return "";
}

std::string check_published(const std::string& place) {
  return baize::server::published_url(place, 1) ? ""
                                                : "expected a host, a port, or both, such as localhost:9000";
}

std::string check_node(const std::string& node) {
  return baize::wire::is_node_id(node) ? "" : "expected 1 to 8 lower-case letters and digits";
}

std::string check_database(const std::string& url) {
  const baize::Result<> checked = url.empty() ? baize::Result<>() : baize::server::check_database_url(url);
  return checked ? "" : checked.error().message;
}

std::string check_data(const std::string& folder) {
  const bool is_url = folder.starts_with("postgres://") || folder.starts_with("postgresql://");
  return is_url ? "expected a folder. The database's URL goes after --database" : "";
}

std::string check_node_address(const std::string& address) {
  const std::size_t colon = address.rfind(':');
  const bool has_both = colon != std::string::npos && colon > 0 && !address.ends_with(']') &&
                        baize::server::published_url(address, 0) == "http://" + address &&
                        !address.ends_with(":0");
  return has_both ? "" : "expected a host and a port, such as 10.0.0.11:8147";
}

std::string check_game(std::string& name) {
  const auto game = baize::wire::game_named(name);
  if (!game) return game.error().message;
  name = baize::about(*game).name;
  return "";
}

std::string check_proxy(const std::string& proxy) {
  const baize::Result<> added = baize::server::TrustedProxies().add(proxy);
  return added ? "" : added.error().message;
}

std::string check_key(const std::string& key) {
  const bool fits_a_header = std::ranges::all_of(key, [](char c) { return c > ' ' && c <= '~'; });
  return fits_a_header ? "" : "expected ASCII letters, digits and signs, with no spaces";
}

template <class Number>
CLI::Option* add_number(CLI::App& app, const char* name, Number& number, const char* help) {
  return app.add_option(name, number, help)->transform(baize::plain_decimal);
}

void add_flags(CLI::App& app, Config& config) {
  app.set_version_flag("--version", "baize-server " BAIZE_VERSION);
  app.option_defaults()->always_capture_default();
  app.add_option("--listen", config.listen, "The address to listen on")
      ->type_name("ADDR")
      ->envname("BAIZE_LISTEN");
  add_number(app, "--port", config.port, "The port for HTTP and WebSockets; 0 takes a free one")
      ->check(CLI::Range(0, 65535))
      ->envname("BAIZE_PORT");
  app.add_option("--data", config.data, "The folder for match logs and the club")
      ->type_name("DIR")
      ->check(check_data)
      ->envname("BAIZE_DATA");
  app.add_option("--public-url", config.public_url, "What links start with, as behind a proxy")
      ->type_name("URL")
      ->transform(CLI::Validator(check_public_url, ""))
      ->envname("BAIZE_PUBLIC_URL");
  app.add_option("--published", config.published, "In a container: where its machine publishes the port")
      ->type_name("HOST:PORT")
      ->check(check_published)
      ->envname("BAIZE_PUBLISHED");
  add_number(app, "--threads", config.threads, "Event loops; by default, one for each core")
      ->check(CLI::Range(1, max_threads))
      ->envname("BAIZE_THREADS");
  app.add_option("--node", config.node, "This server's id, with which its match codes start")
      ->type_name("ID")
      ->default_str("a")
      ->check(check_node)
      ->envname("BAIZE_NODE");
  app.add_option("--new-match", config.new_match, "Have a match ready at start-up, and print its link")
      ->type_name("GAME")
      ->transform(CLI::Validator(check_game, ""))
      ->envname("BAIZE_NEW_MATCH");
}

void add_flags_for_the_internet(CLI::App& app, Config& config) {
  app.add_option("--create-key", config.create_key, "Make matches only for those who send this key")
      ->type_name("KEY")
      ->check(check_key)
      ->envname("BAIZE_CREATE_KEY");
  app.add_option("--admin-key", config.admin_key,
                 "The key to the host's page; by default, one in the data folder")
      ->type_name("KEY")
      ->check(check_key)
      ->envname("BAIZE_ADMIN_KEY");
  app.add_option("--keep-key", config.keep_key,
                 "Whether a start with no key demands the last one that was given")
      ->check(CLI::IsMember({"on", "off"}))
      ->envname("BAIZE_KEEP_KEY");
  app.add_option("--trusted-proxy", config.trusted_proxies,
                 "Addresses or networks, with commas or spaces between, whose X-Forwarded-For is believed")
      ->type_name("ADDR")
      ->default_str("")
      ->delimiter(',')
      ->check(check_proxy)
      ->envname("BAIZE_TRUSTED_PROXY");
  app.add_option("--rate-limits", config.rate_limits, "The limits on each address; off is for load tests")
      ->check(CLI::IsMember({"on", "off"}))
      ->envname("BAIZE_RATE_LIMITS");
  add_number(app, "--max-matches", config.max_matches, "How many matches may be open at once")
      ->check(CLI::Range(1, 1'000'000))
      ->envname("BAIZE_MAX_MATCHES");
  add_number(app, "--max-load", config.max_load,
             "Take no new matches while the event loops are busier than this")
      ->type_name("PERCENT")
      ->check(CLI::Range(1, 100))
      ->envname("BAIZE_MAX_LOAD");
  add_number(app, "--retention", config.retention_days,
             "Delete finished logs after this many days; 0 keeps them")
      ->type_name("DAYS")
      ->check(CLI::Range(0, max_retention_days))
      ->envname("BAIZE_RETENTION");
  app.add_option("--log-level", config.log_level, "How much is said on standard error")
      ->check(CLI::IsMember({"debug", "info", "warning", "error", "off"}))
      ->envname("BAIZE_LOG_LEVEL");
  app.add_option("--log-format", config.log_format, "How it is said")
      ->check(CLI::IsMember({"text", "json"}))
      ->envname("BAIZE_LOG_FORMAT");
}

void add_flags_for_nodes(CLI::App& app, Config& config) {
  app.add_option("--database", config.database,
                 "Keep all in this PostgreSQL database, which any number of nodes can share")
      ->type_name("URL")
      ->check(check_database)
      ->envname("BAIZE_DATABASE");
  app.add_option("--node-address", config.node_address,
                 "Where the other nodes reach this one; by default, it works that out")
      ->type_name("HOST:PORT")
      ->check(check_node_address)
      ->envname("BAIZE_NODE_ADDRESS");
  app.fallthrough()->require_subcommand(0, 1);
  app.add_subcommand("copy-in", "Copy the data folder, with its club, into the database, and exit");
  app.add_subcommand("copy-out", "Copy the database into the data folder, and exit");
  app.add_subcommand("admin-key", "Print the admin key that the database keeps, and exit");
}

baize::Result<> run(const CLI::App& app, const Config& config) {
  using namespace baize::server;
  if (app.got_subcommand("copy-in")) return copy_in(config.data, config.database);
  if (app.got_subcommand("copy-out")) return copy_out(config.database, config.data);
  return app.got_subcommand("admin-key") ? print_admin_key(config) : serve(config);
}

/// Kubernetes gives a pod this variable, as tcp://ADDRESS:PORT, if a Service is named "baize".
void ignore_service_link() {
  const char* port = std::getenv("BAIZE_PORT");
  if (port != nullptr && std::string_view(port).starts_with("tcp://")) unsetenv("BAIZE_PORT");
}

/// From version 2.4, CLI11 silently skips a variable that fails its check, or is a list. This reads those
/// again, as their flags would be.
void insist_on_variables(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    const char* value = std::getenv(option->get_envname().c_str());
    if (option->count() > 0 || value == nullptr || *value == '\0') continue;
    option->add_result(value)->run_callback();
  }
}

}  // namespace

int main(int argc, char** argv) {
  Config config{.threads = std::min(baize::server::available_cores(), max_threads),
                .site_files = baize::server::site::embedded};
  CLI::App app("Hosts pool matches.", "baize-server");
  add_flags(app, config);
  add_flags_for_the_internet(app, config);
  add_flags_for_nodes(app, config);
  try {
    ignore_service_link();
    app.parse(argc, argv);
    insist_on_variables(app);
    if (!app.get_subcommands().empty() && config.database.empty()) throw CLI::RequiredError("--database");
  } catch (const CLI::ExtrasError& error) {
    // A URL that lacks its flag must not be shown, with its password.
    const bool has_url = std::string_view(error.what()).find("postgres") != std::string_view::npos;
    static_cast<void>(
        app.exit(has_url ? CLI::ExtrasError("The database's URL goes after --database.", 2) : error));
    return 2;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  baize::server::start_logging(config.log_level, config.log_format == "json");
  std::string failure;
  try {
    const baize::Result<> served = run(app, config);
    if (served) return 0;
    failure = served.error().message;
  } catch (const std::exception& error) {
    failure = error.what();
  }
  if (config.log_format == "json") {
    spdlog::set_level(spdlog::level::err);
    spdlog::error("{}", failure);
  } else {
    fmt::print(stderr, "baize-server: {}\n", failure);
  }
  return 1;
}
