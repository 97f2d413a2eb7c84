// Balls as they are seen: turning as they roll, flying, sinking into pockets or to the floor, and waiting in
// the tray.
#pragma once

#include <functional>
#include <optional>

#include "client/ui/stage/shapes.hpp"
#include "client/ui/stage/stage.hpp"
#include "common/base/time.hpp"

namespace baize::ui {

/// From the rim of the table to the floor.
inline constexpr double falling_seconds = 0.42;

/// A unit quaternion, with x to the right of the screen, y up it and z out of it. Unturned, a ball shows its
/// number upright.
struct Attitude {
  Vec3 axis;
  double w = 1.0;
};

/// `attitude`, then a turn about `turn` by its length in radians.
[[nodiscard]] Attitude turned(const Attitude& attitude, Vec3 turn);

[[nodiscard]] Shape ball_shape(Look look, Vec2 centre, double radius, const Attitude& attitude = {});
/// `height` is in radii.
[[nodiscard]] Shape ball_shadow(const Floats& lamp, Vec2 centre, double radius, double height = 0.0);

/// A ball that the player has picked up.
struct HeldBall {
  int ball = 0;
  Vec2 at;
  bool fits = true;  ///< Whether it may be put down there.
};

class Balls {
 public:
  /// Follows the stage's moment on from the last one.
  void update(const Stage& stage, Time now);
  void draw_on_table(View& view, const Stage& stage, const std::optional<HeldBall>& held, Time now) const;
  void draw_tray(Shapes& shapes, const Stage& stage, const std::optional<HeldBall>& held, Time now) const;

  /// The nearest `wanted` ball that is under a point of the screen or within `reach` of it, on the table or
  /// in the tray.
  [[nodiscard]] std::optional<int> ball_at(const Stage& stage, Vec2 point, double reach,
                                           const std::function<bool(int)>& wanted) const;

 private:
  struct Seen {
    physics::Ball ball;
    Attitude attitude;
    std::optional<Time> dropped;  ///< When it began to sink.
    Vec2 hole;
  };

  /// A ball on its way to the floor. The referee may already have put it back.
  struct Falling {
    int ball = 0;
    physics::Ball left;  ///< As it left the table.
    Attitude attitude;
    Time since{};
  };

  void note_falls(const client::Moment& moment, Time now);
  [[nodiscard]] bool is_falling(int ball) const;
  static void follow(Seen& seen, const physics::Ball& ball, const Stage& stage, double seconds, Time now);
  [[nodiscard]] Vec2 tray_place(const Layout& layout, std::size_t slot) const;

  std::vector<Seen> seen_;
  std::vector<Falling> falling_;
  std::vector<int> potted_;  ///< In the order that they fell.
  double tick_ = 0.0;
};

}  // namespace baize::ui
