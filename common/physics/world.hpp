// Balls on a table, advanced one fixed tick at a time.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "ball.hpp"
#include "table.hpp"

namespace baize::physics {

inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;
inline constexpr std::size_t max_balls = 256;

enum class ContactKind { ball, cushion, pocket };

/// Something that a ball met during a tick.
struct Contact {
  double time = 0.0;  ///< Seconds since the start of the tick.
  ContactKind kind = ContactKind::ball;
  int ball = 0;
  /// The second ball, which has the higher index; or the pocket; or the cushion, with jaws numbered on
  /// from the last of `Table::cushions`.
  int other = 0;
  Vec2 normal;                  ///< A unit vector from the centre of `ball` towards what it met.
  double normal_impulse = 0.0;  ///< In N s. It pushes `ball` against `normal`.
  Vec3 friction_impulse;        ///< On `ball`, in N s.
  Ball ball_after;
  Ball other_after;  ///< Only between two balls.
};

/// A ball under the arrow keys for one tick.
struct Drive {
  int ball = 0;
  Vec2 push;                 ///< Cut to length 1 if longer. Zero brakes.
  double force = 0.68;       ///< In N: 4 m/s² for a standard ball.
  double brake_force = 0.5;  ///< In N.
  double top_speed = 1.5;
};

/// A copyable simulation. Its whole state is its balls: a World made from another's table, tuning and
/// balls goes on exactly as that one does, bit for bit, on any platform.
class World {
 public:
  World(const TableSpec& table, const Tuning& tuning, std::vector<Ball> balls);

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  [[nodiscard]] std::span<const Ball> balls() const { return balls_; }

  /// Whether a step with no push would change nothing: no ball moves, spins or overlaps.
  [[nodiscard]] bool at_rest() const;

  void set_ball(std::size_t index, const Ball& ball);
  void set_balls(std::vector<Ball> balls);

  /// Advances one tick, and appends its contacts in the order that they happened.
  void step(std::vector<Contact>& contacts, std::span<const Drive> drives = {});

 private:
  std::shared_ptr<const Table> table_;
  Tuning tuning_;
  std::vector<Ball> balls_;
};

}  // namespace baize::physics
