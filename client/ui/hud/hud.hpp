// Everything round the table and over it: the turn, the clock, messages, buttons and cards.
#pragma once

#include "client/ui/arcade/commentary.hpp"
#include "client/ui/controls/controls.hpp"
#include "client/ui/table/guide.hpp"

namespace baize::ui {

void draw_hud(View& view, const Stage& stage, const Controls& controls, const Commentary& commentary,
              GuideCache& guide, Time now);

}  // namespace baize::ui
