// What the interface says of its own: whose turn it is, what to do next, and the list of controls.
#pragma once

#include <span>
#include <string>

#include "client/core/ui/controls.hpp"

namespace baize::ui {

/// "Your turn", "Ann's turn" and so on. It is also the window's title.
[[nodiscard]] std::string headline(const Stage& stage);

/// The small line under a player's name.
[[nodiscard]] std::string seat_caption(const Stage& stage, int seat);

/// What the player can do now, in one line.
[[nodiscard]] std::string hint(const Stage& stage, const Controls& controls);

/// An error's message with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string message);

struct HelpRow {
  const char* what;
  const char* mouse;
  const char* keys;
};

[[nodiscard]] std::span<const HelpRow> help_rows(bool replay);

}  // namespace baize::ui
