// A table in the form that the simulation searches: every cushion and hole is a segment with a radius.
#pragma once

#include <vector>

#include "approach.hpp"
#include "box.hpp"
#include "segment.hpp"
#include "table.hpp"

namespace baize::physics {

/// A cushion together with the jaws at its ends, which leaves no seam for a ball to catch on; or a hole.
struct Fixture {
  Segment core;
  double radius = 0.0;
  bool hole = false;
  int number = 0;  ///< As `Contact::other` gives it, and likewise for the two ends.
  int number_at_start = 0;
  int number_at_end = 0;

  /// How near to the core a ball's centre can come.
  [[nodiscard]] double reach(double ball_radius) const { return hole ? radius : radius + ball_radius; }
  /// A cushion's top, as far back as a ball in the air can touch its edge.
  [[nodiscard]] Ledge ledge_for(const Ball& ball) const {
    return {core, radius + edge_overhang(ball), edge_height(ball)};
  }
  [[nodiscard]] int number_nearest(Vec2 pos) const {
    const double station = core.station_of(pos);
    if (station < 0.0) return number_at_start;
    return station > core.extent ? number_at_end : number;
  }
};

/// Never changes, so all copies of a World share one.
struct Obstacles {
  explicit Obstacles(const TableSpec& spec);

  /// Calls `visit` with the index of each fixture that may reach into `bounds`, in order.
  template <class Visit>
  void for_each_fixture(const Bounds& bounds, Visit visit) const {
    const bool in_the_open = bounds.low.x > 0.0 && bounds.low.y > 0.0 && bounds.high.x < table.spec.width &&
                             bounds.high.y < table.spec.length;
    if (!in_the_open) for_each_overlap(grid.box(bounds), boxes, visit);
  }

  Table table;
  Grid grid;
  std::vector<Fixture> fixtures;
  std::vector<Box> boxes;   ///< One for each fixture.
  double rim = rail_width;  ///< From the noses to the table's outer edge, which is past every hole.
};

}  // namespace baize::physics
