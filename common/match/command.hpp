// The only things that change a match, besides the passing of ticks.
#pragma once

#include <string>
#include <variant>

#include "common/rules/action.hpp"
#include "common/rules/event.hpp"

namespace baize {

/// A player takes a free seat, or comes back to their own.
struct Join {
  std::string name;
  std::string bot;  ///< Its level, if the server plays the seat.
  // For the record. The match ignores them.
  std::string player;  ///< Their id in the club.
  bool rated = false;  ///< They have agreed to play for rating.
  friend bool operator==(const Join&, const Join&) = default;
};

/// A player's connection is gone. They keep the seat, unless they leave for good.
struct Leave {
  bool for_good = false;  ///< The seat is freed, which `Status::leaving_frees_seat` must allow.
  friend bool operator==(Leave, Leave) = default;
};

/// The match's deadline has come.
struct TimeOut {
  friend bool operator==(TimeOut, TimeOut) = default;
};

/// The seat loses the match, as its player is absent or has been removed.
struct Forfeit {
  friend bool operator==(Forfeit, Forfeit) = default;
};

/// The server closes the match for good. With neither reason, it was abandoned.
struct Close {
  bool too_long = false;    ///< It has reached the limit on a match's length.
  bool called_off = false;  ///< By the server's host, or an event's organiser.
  friend bool operator==(Close, Close) = default;
};

struct Command {
  Tick tick = 0;  ///< It applies before the step from this tick to the next.
  int seat = 0;
  std::variant<Action, Join, Leave, TimeOut, Close, Forfeit> what;
  /// The sender's own number for an action, by which it knows its confirmation. The match ignores it.
  std::uint32_t input_id = 0;
  friend bool operator==(const Command&, const Command&) = default;
};

/// The command's action, if it is of this kind.
template <class Kind>
[[nodiscard]] const Kind* action_in(const Command& command) {
  return std::get_if<Kind>(std::get_if<Action>(&command.what));
}

[[nodiscard]] inline bool is_key(const Command& command) {
  const Action* action = std::get_if<Action>(&command.what);
  return action != nullptr && is_key(*action);
}

}  // namespace baize
