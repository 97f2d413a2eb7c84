// Joins the interface to a live session or to a replay, so that every shell runs the same frame.
#pragma once

#include "client/core/link.hpp"
#include "client/core/replay.hpp"
#include "client/core/session.hpp"
#include "client/core/ui/ui.hpp"

namespace baize::ui {

struct Frame {
  const View* view = nullptr;
  std::optional<std::string> copy;  ///< To put on the clipboard.
  bool exit = false;                ///< The player asked for the start screen.
};

/// Carries out the interface's requests, and draws the match as it stands after them.
[[nodiscard]] Frame present(Ui& ui, client::Session& session, const client::Link& link, Vec2 size, Time now);
[[nodiscard]] Frame present(Ui& ui, client::Replay& replay, Vec2 size, Time now);

}  // namespace baize::ui
