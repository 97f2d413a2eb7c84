#include "common/wire/edition.hpp"

#include <utility>

#include "common/wire/check.hpp"
#include "common/wire/game_settings.hpp"

namespace baize::wire {

Result<Settings> defaults_of(std::uint32_t edition, GameSettings game) {
  BAIZE_CHECK(check_range("edition", edition, first_edition, newest_edition));
  const rules::About& entry = about(game);
  Settings newest{.game = std::move(game), .table = entry.table, .tuning = entry.tuning};
  return edition == first_edition ? as_0_1_reads(std::move(newest)) : std::move(newest);
}

Settings as_0_1_reads(Settings settings) {
  settings.edition = first_edition;
  settings.reserved = {};
  settings.cue = any_stroke;
  settings.tuning.ball_stiffness = 0.0;
  set_word(settings.game, "pool.break_error", "off");
  set_word(settings.game, "pool.three_ball_line", "edge");
  set_word(settings.game, "pool.first_break", "first-seat");
  set_word(settings.game, "pool.rack_spot", "nine");
  set_word(settings.game, "pool.presence", "ignored");
  set_word(settings.game, "sandbox.undo", "shots");
  return settings;
}

}  // namespace baize::wire
