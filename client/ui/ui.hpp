// The interface: a FrameInput and the player's input go in; requests and a View come out.
#pragma once

#include "client/ui/arcade/commentary.hpp"
#include "client/ui/controls/controls.hpp"
#include "client/ui/table/cue.hpp"
#include "client/ui/table/guide.hpp"
#include "client/ui/table/lens.hpp"
#include "client/ui/table/marks.hpp"

namespace baize::ui {

class Ui {
 public:
  Ui() = default;
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;

  /// It acts on what the latest view showed, at once, so that its requests can show in the next.
  void input(const Input& input, Time now) { controls_.input(input, now); }
  [[nodiscard]] std::vector<Request> take_requests() { return controls_.take_requests(); }
  /// The stroke that the player is lining up, for the others to see.
  [[nodiscard]] std::optional<Stroke> aim() const;
  /// Sets the whole stroke, which then stays until the player changes it.
  void line_up(const Stroke& stroke) { controls_.line_up(stroke); }

  /// The shell wants to show something else. The next frame after the player agrees has `shell_id` as
  /// pressed.
  void ask_to_leave_for(std::string shell_id, Time now) {
    controls_.ask_to_leave_for(std::move(shell_id), now);
  }

  /// Shows why an action was refused.
  void refused(const Error& error, Time now) { controls_.refused(error, now); }
  /// Shows a sentence for a few seconds.
  void remark(std::string text, Time now) { controls_.remark(std::move(text), now); }

  /// The view lasts until the next call. Its revisions stand still for as long as the picture does.
  const View& update(FrameInput given, Vec2 size, Time now);
  [[nodiscard]] const Stage& stage() const { return stage_; }

 private:
  void set_stage(FrameInput given, Vec2 size);
  void draw_cue_game(Time now);
  void draw_arcade(Time now);

  Stage stage_;
  Markings markings_;  ///< Those in the scenery.
  Balls balls_;
  Controls controls_{stage_, balls_};
  Cue cue_;
  GuideCache guide_;
  Marks marks_;
  Lens lens_;
  Commentary commentary_;
  View view_;
};

}  // namespace baize::ui
