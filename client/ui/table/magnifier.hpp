// A close look at the contact that the player is aiming for, where the balls are too small to judge it.
#pragma once

#include "client/ui/table/guide.hpp"

namespace baize::ui {

/// It shows no more than the match's guide does, and stands clear of the shot and of `busy` points. It is
/// left out if it would cover `side_view`.
void draw_magnifier(Shapes& shapes, const Stage& stage, const GuidePath& seen, std::vector<Vec2> busy,
                    const Rect& side_view);

}  // namespace baize::ui
