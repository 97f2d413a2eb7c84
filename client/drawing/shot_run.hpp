// A scene played to rest, as `baize shot` prints and draws it.
#pragma once

#include <vector>

#include "common/wire/scene.hpp"

namespace baize::drawing {

/// A point on a ball's path.
struct Waypoint {
  Vec2 pos;
  bool sliding = false;  ///< From here to the next point.
  double height = 0.0;
};

struct ShotRun {
  int ticks = 0;
  std::vector<physics::Ball> balls;          ///< At rest.
  std::vector<physics::Contact> contacts;    ///< Their times count from the start of the scene.
  std::vector<std::vector<Waypoint>> paths;  ///< One for each ball, if they were asked for.
};

/// Fails if the balls never stop.
[[nodiscard]] Result<ShotRun> run_to_rest(const wire::Scene& scene, bool with_paths);

[[nodiscard]] v1::SceneResult to_message(const wire::Scene& scene, const ShotRun& run);

}  // namespace baize::drawing
