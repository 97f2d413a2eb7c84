#include "common/wire/settings.hpp"

#include "common/match/match.hpp"
#include "common/rules/rack.hpp"
#include "common/wire/check.hpp"
#include "common/wire/scene.hpp"
#include "common/wire/words.hpp"

namespace baize::wire {
namespace {

using rules::Layout;
using rules::Sandbox;

constexpr Words<Guide, 3> guide_words{"guide", {"off", "ghost-ball", "lines"}};
constexpr Words<Layout, 4> layout_words{"sandbox.layout", {"eight-ball", "nine-ball", "mixed", "scene"}};

// Each game has a `read` and a `write` for its own settings.

Result<> read(const v1::Settings& message, Sandbox::Settings& settings) {
  const v1::SandboxSettings& sandbox = message.sandbox();
  if (sandbox.has_seats()) {
    BAIZE_CHECK(check_range("sandbox.seats", sandbox.seats(), 1, Sandbox::max_seats));
    settings.seats = static_cast<int>(sandbox.seats());
  }
  const Result<Layout> layout =
      layout_words.parse_or(sandbox.layout(), sandbox.balls().empty() ? Layout::eight_ball : Layout::scene);
  BAIZE_CHECK(layout);
  settings.layout = *layout;
  if (sandbox.balls().empty()) {
    if (*layout != Layout::scene) return {};
    return fail("out_of_range", "sandbox.layout is \"scene\", but sandbox.balls is empty");
  }

  v1::Scene scene_message;
  *scene_message.mutable_table() = message.table();
  *scene_message.mutable_balls() = sandbox.balls();
  const Result<Scene> scene = parse_scene(scene_message);
  if (!scene) return fail_at("sandbox", scene.error());
  settings.scene = scene->balls;
  return {};
}

void write(const Sandbox::Settings& settings, v1::Settings& message) {
  v1::SandboxSettings& sandbox = *message.mutable_sandbox();
  sandbox.set_seats(settings.seats);
  sandbox.set_layout(layout_words.of(settings.layout));
  for (const physics::Ball& ball : settings.scene) *sandbox.add_balls() = to_message(ball);
}

template <class... Game>
Result<GameSettings> parse_game(const v1::Settings& message, GameList<Game...> /*games*/) {
  constexpr Words<std::size_t, sizeof...(Game)> game_words{"game", {Game::Settings::name...}};
  const Result<std::size_t> index = game_words.parse(message.game());
  if (!index) return fail("unknown_game", "{}", index.error().message);

  GameSettings game = std::array{GameSettings(typename Game::Settings{})...}[*index];
  BAIZE_CHECK(std::visit([&](auto& settings) { return read(message, settings); }, game));
  return game;
}

}  // namespace

Result<Settings> parse_settings(const v1::Settings& message) {
  const Result<physics::TableSpec> table = parse_table(message.table());
  BAIZE_CHECK(table);
  if (table->width < rules::min_table_width || table->length < rules::min_table_length) {
    return fail("out_of_range", "the table is {} by {} m; a rack needs at least {} by {}", table->width,
                table->length, rules::min_table_width, rules::min_table_length);
  }
  const Result<physics::Tuning> tuning = parse_tuning(message.tuning());
  BAIZE_CHECK(tuning);
  const Result<Guide> guide = guide_words.parse_or(message.guide(), Guide::lines);
  BAIZE_CHECK(guide);
  const Result<GameSettings> game = parse_game(message, Games{});
  BAIZE_CHECK(game);
  return Settings{.game = *game, .table = *table, .tuning = *tuning, .guide = *guide, .seed = message.seed()};
}

Result<Settings> parse_settings_for_drawing(const v1::Settings& message) {
  return parse_table(message.table()).map([&](const physics::TableSpec& table) {
    return Settings{.game = parse_game(message, Games{}).value_or(GameSettings{}),
                    .table = table,
                    .tuning = parse_tuning(message.tuning()).value_or(physics::Tuning{}),
                    .guide = guide_words.parse(message.guide()).value_or(Guide::off)};
  });
}

v1::Settings to_message(const Settings& settings) {
  v1::Settings message;
  message.set_game(std::string(game_name(settings)));
  *message.mutable_table() = to_message(settings.table);
  *message.mutable_tuning() = to_message(settings.tuning);
  message.set_guide(guide_words.of(settings.guide));
  message.set_seed(settings.seed);
  std::visit([&](const auto& game) { write(game, message); }, settings.game);
  return message;
}

}  // namespace baize::wire
