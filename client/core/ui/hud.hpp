// Everything round the table: the players, the turn, power and spin, messages, buttons and help.
#pragma once

#include "client/core/ui/controls.hpp"

namespace baize::ui {

void draw_hud(View& view, const Stage& stage, const Controls& controls);

}  // namespace baize::ui
