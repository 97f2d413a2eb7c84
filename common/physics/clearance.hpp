// What a stroke needs, and what it does, before anything is met: the cue's room, and the ball's first hop.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "ball.hpp"
#include "table.hpp"

namespace baize::physics {

inline constexpr double cue_radius = 0.007;
inline constexpr double cue_length = 1.45;

struct Clearance {
  double elevation = 0.0;   ///< The least at which the cue passes over every ball and rail, in radians.
  std::optional<int> ball;  ///< The one that needs that much. Empty for the rail, or if nothing needs any.
  double distance = 0.0;    ///< How far behind the struck ball's centre that thing is.
};

/// Only the stroke's aim and tip matter.
[[nodiscard]] Clearance clearance_for(const TableSpec& table, std::span<const Ball> balls, std::size_t struck,
                                      const Stroke& stroke);

/// How high the stroke makes a ball on the cloth hop.
[[nodiscard]] double first_hop(const Tuning& tuning, const Ball& ball, const Stroke& stroke);

}  // namespace baize::physics
