// The stroke that the player is lining up: its aim, power, spin and elevation.
#pragma once

#include <algorithm>
#include <optional>

#include "client/ui/stage/stage.hpp"
#include "common/base/time.hpp"

namespace baize::ui {

/// Power runs from 0 to 1, and is finer at the soft end.
[[nodiscard]] int speed_for_power(double power);
[[nodiscard]] double power_for_speed(int speed_mm_s);

/// How far the wheel turns the cue, clockwise, for each point that it is dragged down.
inline constexpr double wheel_degrees_a_point = 0.02;

/// How the cue is handed to a player: hard up the table for a break, and else gently at the nearest target.
[[nodiscard]] Stroke opening_stroke(const Stage& stage);

class Aiming {
 public:
  /// The pointer moved with no button down. The cue points at it, or turns a tenth as far if `fine`.
  void point(const Stage& stage, Vec2 from, Vec2 to, bool fine, Time now);
  void point_at(const Stage& stage, Vec2 point);
  /// The cue turns as far as a finger has gone round the white, so that the finger need not hide the shot.
  void swing(const Stage& stage, Vec2 from, Vec2 to);
  void set_stroke(const Stroke& stroke);
  /// The same, and a pointer that only passes over the table leaves it alone.
  void keep_stroke(const Stroke& stroke);
  void turn(double degrees);
  void set_power(double power);
  void add_power(double power) { set_power(power_ + power); }
  /// In ball radii, as the player sees the ball. It is kept within the tip's reach.
  void set_tip(Vec2 tip);
  void set_elevation(double degrees) { elevation_deg_ = std::clamp(degrees, 0.0, 90.0); }

  /// Locks the aim.
  void start_pull();
  /// Draws the cue back, so that letting go shoots. With no power, it does not.
  void pull_to(std::optional<double> power) { pulled_ = pulling_ ? power : std::nullopt; }
  void end_pull();
  [[nodiscard]] bool pulling() const { return pulling_; }
  /// Whether the cue is drawn back far enough for letting go to shoot.
  [[nodiscard]] bool armed() const { return pulled_.has_value(); }
  [[nodiscard]] bool kept() const { return kept_; }

  /// As the player has set it. The rules may raise it further.
  [[nodiscard]] Stroke stroke() const;
  [[nodiscard]] double power() const { return pulled_.value_or(power_); }
  [[nodiscard]] double drawn_back() const { return pulled_.value_or(0.0); }
  [[nodiscard]] Vec2 tip() const { return tip_; }
  [[nodiscard]] double elevation() const { return elevation_deg_; }

 private:
  double aim_deg_ = 90.0;
  double settled_deg_ = 90.0;  ///< The aim when the pointer last paused.
  Time moved_{};
  /// How far the pointer may still wander before it overrules an aim that was set with care.
  double slack_ = 0.0;
  double power_ = 0.4;
  Vec2 tip_;
  double elevation_deg_ = 0.0;
  bool kept_ = false;
  bool pulling_ = false;
  std::optional<double> pulled_;
};

}  // namespace baize::ui
