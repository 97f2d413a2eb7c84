// Shares the window between the table and the controls, which never overlap it.
#pragma once

#include "client/core/ui/camera.hpp"

namespace baize::ui {

struct Layout {
  Vec2 size;
  double unit = 1.0;  ///< What a length of 1 in the design measures in this window.
  bool portrait = false;
  Camera camera;
  Rect table;  ///< To the outer edge of the rails.

  Rect seats;
  Rect headline;  ///< In a wide window it stands in the middle of `seats`.
  Rect message;
  Rect options;  ///< The row of buttons that play the match or the replay.
  Rect tools;    ///< The row of buttons that are always there.
  Rect power;    ///< It is pulled downwards.
  Rect spin;
  Rect tray;  ///< Where potted balls collect.
  Rect seek;  ///< Only in a replay, which has no `power` or `spin`.
  friend bool operator==(const Layout&, const Layout&) = default;
};

[[nodiscard]] Layout make_layout(Vec2 size, const physics::Table& table, bool replay);

}  // namespace baize::ui
