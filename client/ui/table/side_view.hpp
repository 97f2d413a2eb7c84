// The raised cue: seen from the side with the cue ball's flight, and what it has been raised over.
#pragma once

#include <string>

#include "client/ui/table/guide.hpp"

namespace baize::ui {

/// "45°"
[[nodiscard]] std::string angle_text(const Stroke& stroke);

/// Only the cue and its ball. With no stroke it is dimmed.
void draw_angle_gauge(Shapes& shapes, const Rect& place, const std::optional<Stroke>& stroke);

/// The cue, the balls and rails along the line of aim, and the flight if the match has a guide.
void draw_side_view(View& view, const Stage& stage, const Rect& place, const Stroke& stroke,
                    const GuidePath& seen);

/// The same in a quiet place, once the cue is raised far enough to matter. Returns that place, or none.
Rect draw_side_view_on_cloth(View& view, const Stage& stage, const Stroke& stroke, const GuidePath& seen,
                             std::vector<Vec2> busy);

/// Marks the ball or the piece of rail that the rules make the cue clear.
void draw_obstacle(Shapes& shapes, const Stage& stage, const Stroke& stroke);

}  // namespace baize::ui
