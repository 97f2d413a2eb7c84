// Turns input into intents, and hands each to its mode: cue play, driving or a replay.
// It keeps what the modes share: the keys that are down, the pointer, cards, switches and buttons.
#pragma once

#include <vector>

#include "client/ui/controls/bindings.hpp"
#include "client/ui/controls/cue_gestures.hpp"
#include "client/ui/controls/double_press.hpp"
#include "client/ui/controls/driving_controls.hpp"
#include "client/ui/controls/keys.hpp"
#include "client/ui/controls/replay_controls.hpp"
#include "client/ui/controls/zoom.hpp"
#include "client/ui/hud/buttons.hpp"

namespace baize::ui {

class Controls {
 public:
  /// Both must outlive the controls.
  Controls(const Stage& stage, const Balls& balls)
      : stage_(stage), gestures_(stage, balls, switches_, pointer_, cue_) {}
  Controls(const Controls&) = delete;
  Controls& operator=(const Controls&) = delete;

  void input(const Input& input, Time now);
  /// Applies held keys, and lets go of whatever the stage does not allow.
  void update(Time now);
  void refused(const Error& error, Time now);
  void remark(std::string text, Time now) { outputs_.show_remark(std::move(text), false, now); }
  void line_up(const Stroke& stroke);
  /// Requests a `ShellPress`, once the player has agreed to leave their match, if they are in one.
  void ask_to_leave_for(std::string shell_id, Time now);
  [[nodiscard]] std::vector<Request> take_requests();

  [[nodiscard]] const CueControls& cue() const { return cue_; }
  [[nodiscard]] const DrivingControls& driving() const { return driving_; }
  [[nodiscard]] const Zoom& zoom() const { return zoom_; }
  [[nodiscard]] std::optional<double> handle_radius() const { return gestures_.handle_radius(); }
  [[nodiscard]] const Offer& offer() const { return offer_; }
  [[nodiscard]] const Switches& switches() const { return switches_; }
  [[nodiscard]] const std::optional<Remark>& latest_remark() const { return outputs_.remark; }
  /// The button under the pointer, or null.
  [[nodiscard]] const Button* hovered() const;
  [[nodiscard]] Cursor cursor() const;
  /// On the card for spin while that is open, and else beside the table.
  [[nodiscard]] StrokePlaces stroke_places() const;

 private:
  [[nodiscard]] KeyMode key_mode() const;
  [[nodiscard]] bool allows(const KeyCondition& needs) const;
  [[nodiscard]] bool fine() const { return keys_.down(*key_for(Verb::fine)); }
  void key_down(Key key, Time now);
  void apply_held_keys(Time now);

  /// Whether the pointer has hold of anything.
  [[nodiscard]] bool gripping() const;
  void pointer_move(Vec2 at, PointerKind kind, Time now);
  void pointer_down(PointerButton button, Time now);
  void pointer_up(PointerButton button, Time now);
  void touch(const Touch& touch, Time now);
  void gamepad(const Gamepad& pad, Time now);
  void lose_focus();

  // What the player means, in controls_intents.cpp.
  /// Does nothing if the button is null. `key` is empty if the pointer pressed it.
  void press(const Button* button, std::optional<Key> key, Time now);
  /// Performs the intent at once, if there is nothing to ask about it.
  void ask(const Intent& intent, Time now);
  void perform(const Intent& intent, Time now);
  void perform_in_mode(const Intent& intent, Time now);
  void accept(Time now);
  void choose(std::string_view option);
  void swap_cue_and_keys();
  void copy_link(Time now);
  void show_rules_once();
  void say(const Say& line);
  void steer(Time now);

  [[nodiscard]] bool may_open(Sheet sheet) const;
  void toggle(Sheet sheet);
  /// Closes the sheet and the menu of options, and has every mode let go.
  void cancel();
  /// Brings all that follows from the rest up to date: the steering, the call and the offer.
  void settle(Time now);

  const Stage& stage_;
  Outputs outputs_;
  Switches switches_;
  Offer offer_;
  Keys keys_;
  Time keys_applied_{};  ///< Held keys have been counted up to this time.
  Pointer pointer_;
  std::optional<Intent> pressed_;  ///< Of the button that the pointer is holding down.
  DoublePress double_press_;
  bool panning_ = false;
  Vec2 size_;  ///< Of the window, at the last update.

  CueControls cue_{stage_, outputs_};
  CueGestures gestures_;
  DrivingControls driving_{stage_, outputs_};
  ReplayControls replay_{stage_, outputs_};
  Zoom zoom_{stage_};
};

}  // namespace baize::ui
