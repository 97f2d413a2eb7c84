// Draws scenes and their paths as an SVG picture.
#pragma once

#include <span>
#include <string>

#include "client/cli/shot_run.hpp"

namespace baize::cli {

struct DrawnShot {
  wire::Scene scene;
  ShotRun run;  ///< With its paths.
};

/// One panel a scene, side by side, over a key.
[[nodiscard]] std::string draw_svg(std::span<const DrawnShot> shots);

}  // namespace baize::cli
