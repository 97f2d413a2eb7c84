// Which buttons are on offer, and where. The game's own come from the status, whatever the game.
#pragma once

#include <string>
#include <vector>

#include "client/core/ui/stage.hpp"

namespace baize::ui {

/// What the player has switched on. None of it is part of the match.
struct Switches {
  bool lens = false;
  bool muted = false;
  bool help = false;
  bool moving_balls = false;  ///< The cue is put aside, and the arrows and the pointer move balls.
  std::string menu;           ///< The open menu, whose options take the place of the others.
};

/// An option's button is "option:ID", and a menu's is "menu:NAME".
inline constexpr std::string_view option_prefix = "option:";
inline constexpr std::string_view menu_prefix = "menu:";

[[nodiscard]] std::vector<Button> offer_buttons(const Stage& stage, const Switches& switches);

/// Empty for none. An option that cannot be taken back gets a menu of its own, and so takes two presses.
[[nodiscard]] const std::string& menu_of(const Option& option);

/// The plate that shows who has a seat.
[[nodiscard]] Rect seat_box(const Layout& layout, std::size_t seat, std::size_t seats);

/// The seat whose plate carries the invitation: the first that is free, if there is a link to share.
[[nodiscard]] std::optional<std::size_t> inviting_seat(const Stage& stage);

}  // namespace baize::ui
