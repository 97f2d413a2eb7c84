// Balls on a table, advanced one fixed tick at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "ball.hpp"
#include "table.hpp"

namespace baize::physics {

inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;
inline constexpr std::size_t max_balls = 256;

/// The last two need a ball to have left the cloth.
enum class ContactKind {
  ball,
  cushion,  ///< Or the top of its rail.
  pocket,
  slate,
  off_table,  ///< `ball_after` still has the height and the motion with which it left.
};

/// Something that a ball met during a tick. In a blow among several balls, each pair is reported once, where
/// and when it first touched, with its whole impulse and the motion that the whole blow left.
struct Contact {
  double time = 0.0;  ///< Seconds since the start of the tick.
  ContactKind kind = ContactKind::ball;
  int ball = 0;
  /// The second ball, which has the higher index; or the pocket; or the cushion, with jaws numbered on
  /// from the last of `Table::cushions`.
  int other = 0;
  Vec2 normal;                  ///< A level unit vector from the centre of `ball` towards what it met.
  double normal_impulse = 0.0;  ///< In N s. It pushes `ball` against `normal`.
  Vec3 friction_impulse;        ///< On `ball`, in N s.
  Ball ball_after;
  Ball other_after;  ///< Only between two balls.
  /// For a ball in the air, the true normal is tilted from `normal`. This is its z: -1 is straight down.
  double normal_rise = 0.0;
};

/// A ball under the arrow keys for one tick.
struct Drive {
  int ball = 0;
  Vec2 push;                 ///< Cut to length 1 if longer. Zero brakes.
  double force = 0.68;       ///< In N: 4 m/s² for a standard ball.
  double brake_force = 0.5;  ///< In N.
  double top_speed = 1.5;
};

struct Obstacles;

/// A copyable simulation. Its whole state is its balls: a World made from another's table, tuning and
/// balls goes on exactly as that one does, bit for bit, on any platform.
class World {
 public:
  /// Takes the first `max_balls` balls. Their numbers must be finite, and their radii and masses positive.
  /// The next steps part any that overlap, and bring back any that are inside a rail.
  World(const TableSpec& table, const Tuning& tuning, std::vector<Ball> balls);

  [[nodiscard]] const Table& table() const;
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  [[nodiscard]] std::span<const Ball> balls() const { return balls_; }

  /// Whether a step with no push would change nothing: no ball moves, spins or overlaps.
  [[nodiscard]] bool at_rest() const { return mover_count_ == 0 && !misplaced_; }

  /// A count of the work done on this world and on those that it was copied from, for callers that must
  /// bound theirs. It is the same on any platform. A unit takes roughly ten nanoseconds.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  void set_ball(std::size_t index, const Ball& ball);
  void set_balls(std::vector<Ball> balls);

  /// Plays a stroke on a ball. If it is frozen to another, the cue follows through and drives both: their
  /// contacts are then appended, with a time of 0.
  void strike(std::size_t index, const Stroke& stroke, std::vector<Contact>& contacts);

  /// Advances one tick, and appends its contacts in the order that they happened.
  void step(std::vector<Contact>& contacts, std::span<const Drive> drives = {});

 private:
  /// A ball that moves or spins.
  struct Mover {
    std::uint8_t ball = 0;
    std::uint8_t calm_ticks = 0;  ///< For so many ticks it can meet nothing that keeps to its own path.
    bool moved = false;           ///< Already, in this tick.
    bool rolls = false;           ///< It is known to be at natural roll.
  };

  /// What a tick may have left to put right.
  enum class Leftover { nothing, overlap, grounded_ball };

  std::span<Mover> movers() { return {movers_.data(), mover_count_}; }
  void forget_paths();
  void look_for_overlaps();
  void part_balls(std::vector<Contact>& contacts, double time);
  Leftover resolve_contacts(std::vector<Contact>& contacts, std::span<const Drive> drives);
  void move_the_rest();
  void retire(std::size_t mover);

  std::shared_ptr<const Obstacles> obstacles_;
  Tuning tuning_;
  std::vector<Ball> balls_;
  std::uint64_t work_ = 0;

  // All below follows from the balls. It saves work, and never changes a result.
  std::vector<std::uint64_t> boxes_;  ///< Round each ball's path, for as long as it is calm.
  std::vector<Mover> movers_;         ///< With room for every ball, so that a tick never allocates.
  std::size_t mover_count_ = 0;
  int ticks_since_look_ = 0;  ///< The movers' `calm_ticks` count from then.
  int ticks_to_look_ = 0;     ///< No more than the least of those.
  bool misplaced_ = false;    ///< Whether a ball overlaps something, or stands over a hole.
};

}  // namespace baize::physics
