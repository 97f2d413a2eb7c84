// baize-server: reads its flags, and hosts matches.
#include <google/protobuf/stubs/logging.h>
#include <sched.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>

#include "common/base/text.hpp"
#include "common/wire/code.hpp"
#include "common/wire/settings.hpp"
#include "server/net/server.hpp"

namespace {

using baize::server::Config;

constexpr int max_threads = 256;

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::min(CPU_COUNT(&cores), max_threads) : 1;
}

// Each check returns its complaint, or nothing.

std::string check_public_url(std::string& url) {
  while (url.ends_with('/')) url.pop_back();
  const bool plain = baize::plain_length(url) && url.find_first_of(" ?#") == std::string::npos;
  if (url.empty() || (plain && (url.starts_with("http://") || url.starts_with("https://")))) return "";
  return "expected a URL such as https://pool.example.org";
}

std::string check_node(const std::string& node) {
  return baize::wire::is_node_id(node) ? "" : "expected 1 to 8 lower-case letters and digits";
}

std::string check_game(const std::string& game) {
  baize::v1::Settings message;
  message.set_game(game);
  const auto settings = baize::wire::parse_settings(message);
  return settings ? "" : settings.error().message;
}

void add_flags(CLI::App& app, Config& config) {
  app.set_version_flag("--version", "baize-server " BAIZE_VERSION);
  app.option_defaults()->always_capture_default();
  app.add_option("--listen", config.listen, "The address to listen on")
      ->type_name("ADDR")
      ->envname("BAIZE_LISTEN");
  app.add_option("--port", config.port, "The port for HTTP and WebSockets; 0 takes a free one")
      ->check(CLI::Range(0, 65535))
      ->envname("BAIZE_PORT");
  app.add_option("--data", config.data, "The folder for match logs")->type_name("DIR")->envname("BAIZE_DATA");
  app.add_option("--public-url", config.public_url, "What links start with, as behind a proxy")
      ->type_name("URL")
      ->transform(CLI::Validator(check_public_url, ""))
      ->envname("BAIZE_PUBLIC_URL");
  app.add_option("--threads", config.threads, "Event loops; by default, one for each core")
      ->check(CLI::Range(1, max_threads))
      ->envname("BAIZE_THREADS");
  app.add_option("--node", config.node, "This server's id, with which its match codes start")
      ->type_name("ID")
      ->check(check_node)
      ->envname("BAIZE_NODE");
  app.add_option("--new-match", config.new_match, "Make a match at start-up, and print its link")
      ->type_name("GAME")
      ->check(check_game)
      ->envname("BAIZE_NEW_MATCH");
}

}  // namespace

int main(int argc, char** argv) {
  Config config{.threads = available_cores()};
  CLI::App app("Hosts pool matches for baize-client.", "baize-server");
  add_flags(app, config);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  google::protobuf::SetLogHandler(nullptr);  // It would log each malformed frame; the sender is told instead.
  spdlog::set_default_logger(spdlog::stderr_color_mt("baize"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  try {
    const baize::Result<> served = baize::server::serve(config);
    if (served) return 0;
    fmt::print(stderr, "baize-server: {}\n", served.error().message);
  } catch (const std::exception& error) {
    fmt::print(stderr, "baize-server: {}\n", error.what());
  }
  return 1;
}
