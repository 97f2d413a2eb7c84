#include "client/core/ui/wording.hpp"

#include <fmt/core.h>

namespace baize::ui {

std::string headline(const Stage& stage) {
  const Status& status = stage.status();
  if (stage.situation.notice) return stage.situation.notice->headline;
  if (status.state == MatchState::finished) return "Match over";
  const int shooter = status.shooter.value_or(-1);
  if (shooter < 0 || shooter >= std::ssize(status.seats) || status.seats[shooter].name.empty()) {
    return status.state == MatchState::waiting ? "Waiting for players" : "In play";
  }
  const SeatStatus& seat = status.seats[shooter];
  const bool mine = stage.situation.seat == shooter;
  if (seat.steers) return mine ? "You are driving" : seat.name + " is driving";
  if (status.moving) return mine ? "Your shot" : seat.name + "’s shot";
  return mine ? "Your turn" : seat.name + "’s turn";
}

std::string seat_caption(const Stage& stage, int seat) {
  const SeatStatus& player = stage.status().seats[seat];
  const bool at_table = stage.status().shooter == seat && stage.status().state != MatchState::finished;
  const std::string doing = !player.connected ? "Away" : (at_table ? "At the table" : "Waiting");
  return stage.situation.seat == seat ? "You · " + doing : doing;
}

std::string hint(const Stage& stage, const Controls& controls) {
  const Situation& situation = stage.situation;
  if (situation.notice) return {};
  if (situation.playback)
    return fmt::format("Replay · {} of {} shots played", stage.status().shots,
                       situation.playback->shot_times.size());
  if (!situation.seat) return "You are watching";
  if (controls.switches().moving_balls) return "Drag a ball, or N and the arrows · Enter ends";
  if (controls.held()) return "Let go to put it down · Esc cancels";
  if (controls.aiming().armed()) return "Let go to shoot · Esc cancels";
  if (stage.me().steers) return "Arrow keys drive · V takes the cue";
  if (controls.lining_up()) return "Point, press, pull back and let go";
  return {};
}

std::string as_sentence(std::string message) {
  if (message.empty()) return message;
  if (message[0] >= 'a' && message[0] <= 'z') message[0] = static_cast<char>(message[0] - 'a' + 'A');
  if (!message.ends_with('.') && !message.ends_with('?')) message += '.';
  return message;
}

std::span<const HelpRow> help_rows(bool replay) {
  static constexpr std::array<HelpRow, 9> playing{{
      {"Aim", "Point", "Left, Right"},
      {"Finer", "Hold Shift", "Hold Shift"},
      {"Power", "Press, and pull back", "Up, Down"},
      {"Shoot", "Let go; right click cancels", "Space"},
      {"Spin", "Drag the dot on the large ball", "W A S D; X centres"},
      {"Move a ball", "Drag the white; right-drag any", "B, arrows, Enter; N for the next"},
      {"Drive the white", "", "V, then the arrows"},
      {"Buttons", "Click", "1 to 9"},
      {"Lens, mute, link", "", "L, M, I"},
  }};
  static constexpr std::array<HelpRow, 7> watching{{
      {"Pause", "", "Space"},
      {"Seek", "Drag the bar", "Left, Right"},
      {"One tick", "", "Shift with Left, Right"},
      {"Shot by shot", "", "N, P"},
      {"To the start", "", "Home"},
      {"Speed", "", "Up, Down"},
      {"Lens, mute", "", "L, M"},
  }};
  if (replay) return watching;
  return playing;
}

}  // namespace baize::ui
