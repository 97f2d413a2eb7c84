// What a shell passes in, and what the interface asks of the world in return.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "common/bots/bot.hpp"
#include "common/math/vec.hpp"
#include "common/rules/action.hpp"

namespace baize::ui {

enum class Key {
  // Shells name these themselves.
  left,
  right,
  up,
  down,
  shift,
  space,
  enter,
  escape,
  home,
  // These come from `character_key`.
  spin_up,
  spin_left,
  spin_down,
  spin_right,
  spin_centre,
  raise_cue,
  lower_cue,
  move_balls,
  next,
  previous,
  drive,
  lens,
  mute,
  invite,
  help,
  menu,
  chat,
  pocket,
  declare,
  shots,
  network,
  option_1,
  option_2,
  option_3,
  option_4,
  option_5,
  option_6,
  option_7,
  option_8,
  option_9,
};
inline constexpr int key_count = static_cast<int>(Key::option_9) + 1;

/// The meaning of a letter or digit key. `position` is what a US keyboard has in its place, and `typed` is
/// what this keyboard has there; both are lower case. W, A, S and D go by position, other letters by name.
[[nodiscard]] std::optional<Key> character_key(char32_t position, char32_t typed);

enum class PointerButton { primary, secondary };

/// There is one pointer: send the first finger alone, and `FocusLost` if the system takes it away. Hints are
/// worded for the latest kind, so on a touch screen begin with a `PointerMove` of that kind to (-1, -1).
enum class PointerKind { mouse, touch };

struct PointerMove {
  Vec2 at;
  PointerKind kind = PointerKind::mouse;
};
struct PointerDown {
  Vec2 at;
  PointerButton button = PointerButton::primary;
  PointerKind kind = PointerKind::mouse;
};
struct PointerUp {
  Vec2 at;
  PointerButton button = PointerButton::primary;
  PointerKind kind = PointerKind::mouse;
};
/// Every finger, for a pinch, the thumb stick and the dash button. The first is also sent as the pointer,
/// before this.
struct Touch {
  enum class Phase { down, move, up };
  int finger = 0;
  Phase phase = Phase::down;
  Vec2 at;
};
/// The mouse's wheel, in notches. Away from the player is positive, and zooms in.
struct Wheel {
  Vec2 at;
  double notches = 0.0;
};
/// All gamepads as one. Send it before each frame while there is one, at rest if the window lacks the focus.
struct Gamepad {
  Vec2 tilt;             ///< Of the left stick and the direction pad together, along the screen's axes.
  bool pressed = false;  ///< A face or shoulder button, or Start.
};
/// Leave out the keyboard's own repeats, and keys typed into a text field.
struct KeyDown {
  Key key;
};
struct KeyUp {
  Key key;
};
struct FocusLost {};
/// A `Button` was pressed by the shell's own means.
struct Press {
  std::string id;
};
/// The line typed into `View::chat`. An empty one closes that, as for Esc.
struct Say {
  std::string text;
};

using Input = std::variant<PointerMove, PointerDown, PointerUp, Touch, Wheel, Gamepad, KeyDown, KeyUp,
                           FocusLost, Press, Say>;

struct Seek {
  double seconds = 0.0;
};
struct SetPaused {
  bool paused = false;
};
struct SetSpeed {
  double speed = 1.0;
};
/// Put this on the clipboard.
struct Copy {
  std::string text;
};
/// Go back to the start screen.
struct Exit {};

/// A `ShellButton` was pressed, or `send_button`.
struct ShellPress {
  std::string id;
};
/// It stands beside the chat's field on a touch screen. The shell answers with `Say`.
inline constexpr const char* send_button = "send";
/// A spectator takes a free seat.
struct Sit {};
struct SeatBot {
  bots::Level level = bots::Level::easy;
};
/// The host frees another player's seat.
struct SendAway {
  int seat = 0;
};
/// Someone who chats.
struct Speaker {
  std::string name;
  bool watching = false;
  friend bool operator==(const Speaker&, const Speaker&) = default;
};
/// Hides their chat, or shows it again.
struct Silence {
  Speaker speaker;
};
/// Set up a practice as the table stood before this shot of the replay.
struct TryShot {
  std::size_t shot = 0;
};
struct BackToReplay {};

using Request = std::variant<Action, Say, Sit, SeatBot, SendAway, Silence, Seek, SetPaused, SetSpeed, TryShot,
                             BackToReplay, Copy, ShellPress, Exit>;

}  // namespace baize::ui
