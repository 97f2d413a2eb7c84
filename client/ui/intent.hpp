// What the player means by a button or a key, and the id by which a shell knows such a button.
#pragma once

#include <string>

#include "common/math/vec.hpp"
#include "common/rules/action.hpp"

namespace baize::ui {

enum class Verb {
  // In every mode.
  cancel,    ///< Closes what is open, and lets go of what is held.
  accept,    ///< Presses the button that the player most likely wants.
  numbered,  ///< Presses the button that shows the digit.
  fine,      ///< While its key is held, steps are smaller.
  lens,
  mute,
  network,
  help,
  menu,
  chat,
  send,
  copy_link,
  list_bots,
  seat_bot,  ///< `index` is a bots::Level.
  sit,
  leave,  ///< It asks first, if the player is in a match.
  leave_now,
  rules,
  seat_code,  ///< Shows the private link to the player's seat.
  copy_seat_link,
  list_people,
  more_people,
  silence_player,    ///< `name` is theirs.
  silence_watcher,   ///< Likewise.
  ask_to_send_away,  ///< `index` is a seat, and `name` its player's.
  send_away,         ///< Likewise.
  whole_table,
  wait,          ///< A button that keeps its place while the balls roll.
  shell,         ///< `name` is a ShellButton's id.
  choose,        ///< `name` is an option's id.
  ask,           ///< `name` is a grave option's id.
  list_options,  ///< `name` is a menu of options, or empty for those that are in none.
  drive,         ///< Swaps the cue for the arrows, or back.
  back_to_replay,
  try_again,

  // With the cue.
  aim,
  power,
  spin,
  centre_spin,
  raise_cue,
  lower_cue,
  level_cue,
  spin_card,  ///< Opens the card for the spin and the angle.
  shoot,
  call_pocket,
  call_ball,
  declare,        ///< `call` is a safety or a push-out.
  declare_other,  ///< The same, for the second of them where both are on offer.
  move_balls,
  nudge_ball,
  next_ball,
  previous_ball,
  end_placing,

  // While driving.
  steer,
  dash,

  // In a replay.
  pause,
  skip,
  restart,
  next_shot,
  previous_shot,
  faster,
  slower,
  cycle_speed,
  try_shot,
  list_shots,
  earlier_page,
  later_page,
  go_to_shot,  ///< `index` is one of the replay's shots.
};

/// A verb, with those arguments that it takes.
struct Intent {
  Verb verb = Verb::cancel;
  std::string name;
  std::size_t index = 0;
  CallKind call = CallKind::none;
  Vec2 way;  ///< Of a key that points somewhere, with y up.
  friend bool operator==(const Intent&, const Intent&) = default;
};

/// Shells and the page rely on these ids. It is empty for an intent that no button has.
[[nodiscard]] std::string id_of(const Intent& intent);

}  // namespace baize::ui
