// The controls of the stroke: the power slider, the wheel for fine aim, the ball for spin, and the angle.
#pragma once

#include "client/ui/controls/controls.hpp"

namespace baize::ui {

void draw_gauges(View& view, const Stage& stage, const Controls& controls);

/// The player's cue ball, as high as `place`, with a dot where the tip will strike.
void draw_spin_ball(Shapes& shapes, const Stage& stage, const Rect& place, const Controls& controls);

}  // namespace baize::ui
