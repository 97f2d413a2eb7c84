// What the mouse and the finger do in cue play.
//
// A press begins one gesture, which lasts until the release. To add one, name it in `Gesture`, say where it
// begins in `gesture_at`, and give it a case in `press`, `drag` and `release`.
#pragma once

#include "client/ui/controls/cue_controls.hpp"
#include "client/ui/controls/pointer.hpp"
#include "client/ui/stage/switches.hpp"

namespace baize::ui {

enum class Gesture {
  none,
  pull,    ///< A mouse on the table draws the cue back, and shoots on release. A click calls a pocket.
  slider,  ///< The power slider draws the cue back, and shoots on release. Leaving it sideways cancels.
  swing,   ///< A finger on the table aims, and never shoots. A tap calls a pocket, or points the cue.
  wheel,   ///< Fine aim.
  spin,    ///< The dot on the large ball.
  angle,   ///< The cue in the side view. It follows a drag, and never a click.
  carry,   ///< A ball in hand.
};

class CueGestures {
 public:
  /// All must outlive the gestures.
  CueGestures(const Stage& stage, const Balls& balls, const Switches& switches, const Pointer& pointer,
              CueControls& cue)
      : stage_(stage), balls_(balls), switches_(switches), pointer_(pointer), cue_(cue) {}

  /// The pointer moved with no button down, and no card up.
  void hover(Vec2 from, bool fine, Time now);
  /// The pointer went down, on no button and no card. Returns the sheet that the press opens, if any.
  [[nodiscard]] Sheet press(Time now);
  /// The pointer went down on the card for spin.
  void press_card(const StrokePlaces& places);
  void drag(Vec2 from, const StrokePlaces& places);
  void release(Time now);
  void cancel() { gesture_ = Gesture::none; }
  /// Cancels, and puts the cue back as the press found it.
  void take_back();

  [[nodiscard]] Gesture gesture() const { return gesture_; }
  [[nodiscard]] Cursor cursor() const;
  /// Of the halo by which a cue ball in hand is dragged, in points. Empty if none is to be drawn.
  [[nodiscard]] std::optional<double> handle_radius() const;

 private:
  /// The gesture that the primary button would begin here, if there is no ball to carry.
  [[nodiscard]] Gesture gesture_at(Vec2 point) const;
  void pull();
  void begin_slider();
  void slide();
  void set_spin(const Rect& spin_ball);
  void set_angle(const Rect& side_view);
  void shoot_if_armed(Time now);
  void tap_table(Time now);

  /// A press on an object ball is a shot at it, so those are picked up only when asked for with `any`.
  [[nodiscard]] std::optional<int> movable_ball(bool any) const;
  void begin_carry(int ball);
  void carry();
  void end_carry(Time now);
  /// Where on the screen the pointer holds a ball.
  [[nodiscard]] Vec2 carried_to() const;

  const Stage& stage_;
  const Balls& balls_;
  const Switches& switches_;
  const Pointer& pointer_;
  CueControls& cue_;
  Gesture gesture_ = Gesture::none;
  Aiming before_;           ///< As the press found it.
  double slid_from_ = 0.0;  ///< The power at which a mouse caught the slider.
  Vec2 carry_offset_;       ///< From the pointer to the held ball's centre, in metres.
  bool from_tray_ = false;  ///< The held ball has no place to stay in, so it follows even a tap.
};

}  // namespace baize::ui
