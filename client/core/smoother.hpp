// Fades a correction into the drawing. The simulation itself is corrected at once.
#pragma once

#include <span>
#include <vector>

#include "common/physics/ball.hpp"

namespace baize::client {

class Smoother {
 public:
  /// The same instant was drawn as `before`, and is now known to be `after`.
  void absorb(std::span<const physics::Ball> before, std::span<const physics::Ball> after);
  void fade(double seconds);
  void add_to(std::span<physics::Ball> balls) const;

 private:
  std::vector<Vec2> offsets_;
};

}  // namespace baize::client
