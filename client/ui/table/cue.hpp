// The cue on the table: the player's own, an opponent's as they aim, and the follow-through of a stroke.
#pragma once

#include <optional>

#include "client/ui/stage/shapes.hpp"
#include "client/ui/stage/stage.hpp"
#include "common/base/time.hpp"

namespace baize::ui {

/// A cue with its shadow. `tip` is on the screen, `forwards` is a unit vector there, and `scale` is in points
/// a metre.
void draw_cue(Shapes& shapes, Vec2 tip, Vec2 forwards, double scale, double opacity, double elevation = 0.0);

class Cue {
 public:
  /// `own` is the player's stroke, while they are lining one up, and `drawn_back` runs from 0 to 1.
  void update(const Stage& stage, const std::optional<Stroke>& own, double drawn_back, Time now);
  void draw(Shapes& shapes, const Camera& camera) const;

 private:
  void point(const Stroke& stroke);
  void swing(const client::Swing& swing);
  void follow(const Stroke& stroke, double seconds);

  physics::Ball ball_;  ///< The cue ball, as it last stood at rest.
  double aim_ = 0.0;
  double side_ = 0.0;  ///< The tip's offset, in ball radii.
  double elevation_ = 0.0;
  double gap_ = 0.0;  ///< From the ball to the tip, in metres.
  double opacity_ = 0.0;
  std::optional<double> swung_from_;  ///< The gap as a swing began.
  std::optional<Time> struck_;
  Time last_{};
};

}  // namespace baize::ui
