// Everything round the table and over it: the turn, the clock, messages, buttons and cards.
#pragma once

#include "client/core/ui/controls.hpp"

namespace baize::ui {

void draw_hud(View& view, const Stage& stage, const Controls& controls, Time now);

}  // namespace baize::ui
