// The aiming guide, found by playing the stroke with the real physics.
#pragma once

#include <optional>

#include "client/core/ui/shapes.hpp"
#include "client/core/ui/stage.hpp"

namespace baize::ui {

/// Paths of balls' centres, in the table's frame.
struct Forecast {
  /// The white's, to its first contact or to where it stops. The ghost ball stands at its end.
  std::vector<Vec2> approach;
  std::optional<int> object;  ///< The ball that it meets first.
  std::vector<Vec2> white_departure;
  std::vector<Vec2> object_departure;
};

[[nodiscard]] Forecast forecast(physics::World world, const Stroke& stroke);

/// Draws as much of the forecast as the match allows, and works it out again only when something changed.
class AimGuide {
 public:
  void draw(Shapes& shapes, const Stage& stage, const Stroke& stroke);

 private:
  std::optional<physics::World> world_;
  Stroke stroke_;
  Forecast forecast_;
};

}  // namespace baize::ui
