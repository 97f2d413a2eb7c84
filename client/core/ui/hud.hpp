// Everything round the table and over it: the turn, the clock, messages, buttons and cards.
#pragma once

#include "client/core/ui/commentary.hpp"
#include "client/core/ui/controls.hpp"

namespace baize::ui {

void draw_hud(View& view, const Stage& stage, const Controls& controls, const Commentary& commentary,
              Time now);

}  // namespace baize::ui
