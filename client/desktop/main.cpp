// baize-client: play, watch, or view a log.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdlib>

#include "client/desktop/app.hpp"
#include "client/desktop/storage.hpp"
#include "common/wire/names.hpp"

namespace baize::desktop {
namespace {

constexpr int bad_usage = 2;
/// Far worse than any line that can be played on, and far short of what either end takes for a dead one.
constexpr int most_delay_ms = 2000;

void add_delay_option(CLI::App& flags, const std::string& name, Time& delay, const std::string& help) {
  const auto read = [name, &delay](const std::string& text) {
    int ms = -1;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), ms);
    if (error != std::errc() || end != text.data() + text.size() || ms < 0 || ms > most_delay_ms) {
      throw CLI::ValidationError(
          name, fmt::format("it takes whole milliseconds from 0 to {}, not '{}'", most_delay_ms, text));
    }
    delay = std::chrono::milliseconds(ms);
  };
  flags.add_option_function<std::string>(name, read, help)->type_name("MS");
}

int complain(const Error& error) {
  fmt::print(stderr, "baize-client: {}\n", error.message);
  return EXIT_FAILURE;
}

std::string usual_name() {
  if (std::string name = recall("name"); !name.empty()) return name;
  const char* user = std::getenv("USER");
  return user && *user ? user : "Player";
}

int play(const std::string& typed, Player player) {
  player.any_seat = player.name.empty();
  if (player.name.empty()) player.name = usual_name();
  std::optional<Target> first;
  if (!typed.empty()) {
    Result<Target> target = read_target(typed);
    if (!target) return complain(target.error());
    first.emplace(std::move(*target));
  }
  const Result<std::unique_ptr<Window>> window = Window::open();
  if (!window) return complain(window.error());
  return App(**window, player, std::move(first)).run() ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace baize::desktop

int main(int argc, char** argv) {
  std::string target;
  baize::desktop::Player player;
  CLI::App flags("Play pool on a Baize server, watch a match, or view its log.", "baize-client");
  flags.add_option("target", target, "A match's link, or a log. With neither, a start screen")
      ->type_name("LINK or FILE");
  flags
      .add_option("--name", player.name,
                  "Your name at the table; by default, the last one typed on the start screen")
      ->type_name("NAME")
      ->check([](const std::string& name) {
        const auto checked = baize::wire::parse_typed_name(name);
        return checked ? std::string() : checked.error().message;
      });
  flags.add_option("--player-key", player.key, "For a name that you have claimed; see `baize player`")
      ->type_name("KEY")
      ->envname("BAIZE_PLAYER_KEY");
  flags.add_flag("--rated", player.rated, "Agree to play for rating, if the match is a rated one");
  flags.add_flag("--spectate", player.spectate, "Watch, even if a seat is free");
  baize::desktop::add_delay_option(flags, "--lag", player.lag.round_trip,
                                   "Add this much to the round trip, to feel a slow network");
  baize::desktop::add_delay_option(flags, "--jitter", player.lag.jitter,
                                   "Hold each message up to this much longer, at random");
  flags.set_version_flag("--version", "baize-client " BAIZE_VERSION);
  flags.footer(
      "Press H at the table for the controls.\n"
      "Text is set in Inter, (c) The Inter Project Authors, under the SIL Open Font License 1.1.");
  try {
    flags.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return flags.exit(error) == 0 ? EXIT_SUCCESS : baize::desktop::bad_usage;
  }
  return baize::desktop::play(target, player);
}
