// What the pointer does.
#include <algorithm>
#include <utility>

#include "client/core/ui/controls.hpp"
#include "client/core/ui/transport.hpp"
#include "common/math/functions.hpp"

namespace baize::ui {
namespace {

constexpr double full_pull = 280;  // On the table, in the layout's units.

}  // namespace

std::string Controls::hovered() const {
  if (grip_ != Grip::none && grip_ != Grip::button) return {};
  for (const Button& button : offer_buttons(stage_, switches_)) {
    if (button.label.box.contains(pointer_)) return button.id;
  }
  return {};
}

Cursor Controls::cursor() const {
  const Layout& layout = stage_.layout;
  if (grip_ == Grip::cue) return Cursor::aim;
  if (grip_ == Grip::ball || movable_ball(switches_.moving_balls)) return Cursor::move;
  const bool on_cue_control = layout.power.contains(pointer_) || layout.spin.contains(pointer_);
  if (!hovered().empty() || layout.seek.contains(pointer_) || (lining_up() && on_cue_control))
    return Cursor::point;
  return lining_up() && layout.table.contains(pointer_) ? Cursor::aim : Cursor::arrow;
}

/// A press on an object ball is a shot at it, so those are picked up only when asked for with `any`.
std::optional<int> Controls::movable_ball(bool any) const {
  if (stage_.me().hand == Hand::none) return std::nullopt;
  const std::optional<int> ball = balls_.ball_at(stage_, pointer_);
  if (!ball || *ball == cue_ball) return ball;
  return stage_.me().hand == Hand::any_ball && (any || !stage_.ball_is_up(*ball)) ? ball : std::nullopt;
}

void Controls::pointer_move(Vec2 at, Time now) {
  const Vec2 from = std::exchange(pointer_, at);
  if (at == from) return;
  if (grip_ != Grip::none) {
    drag();
  } else if (lining_up()) {
    aiming_.point(stage_, from, at, keys_.down(Key::shift), now);
  }
}

void Controls::drag() {
  const Rect& spin = stage_.layout.spin;
  const Vec2 on_ball = (pointer_ - spin.centre()) / std::max(spin.width / 2, 1.0);
  switch (grip_) {
    case Grip::cue:
      aiming_.pull_to(pointer_);
      break;
    case Grip::ball:
      placing_.move_to(stage_, stage_.camera().to_table(pointer_) + grip_offset_);
      break;
    case Grip::spin:
      aiming_.set_tip(length(on_ball) < 0.06 ? Vec2{} : Vec2{on_ball.x, -on_ball.y});
      break;
    case Grip::seek:
      requests_.emplace_back(seek_at(stage_, pointer_));
      break;
    case Grip::button:
    case Grip::none:
      break;
  }
}

void Controls::pointer_down(PointerButton button, Time now) {
  if (grip_ != Grip::none) {
    cancel();
    return;
  }
  gripping_button_ = button;
  const bool secondary = button == PointerButton::secondary;
  if (pressed_ = hovered(); !pressed_.empty()) {
    if (!secondary) grip_ = Grip::button;
  } else if (switches_.help) {
    switches_.help = false;
  } else if (const auto ball = movable_ball(secondary || switches_.moving_balls)) {
    if (put_down(now)) grab_ball(*ball);
  } else if (secondary) {
    if (stage_.layout.spin.contains(pointer_)) aiming_.set_tip({});
  } else if (stage_.layout.seek.contains(pointer_)) {
    grip_ = Grip::seek;
    drag();
  } else if (lining_up()) {
    grab_cue();
  }
}

void Controls::grab_ball(int ball) {
  grip_ = Grip::ball;
  placing_.pick_up(stage_, ball);
  grip_offset_ =
      stage_.ball_is_up(ball) ? stage_.balls()[ball].pos - stage_.camera().to_table(pointer_) : Vec2{};
  if (!stage_.ball_is_up(ball)) drag();
}

void Controls::grab_cue() {
  const Layout& layout = stage_.layout;
  if (layout.spin.contains(pointer_)) {
    grip_ = Grip::spin;
    drag();
  } else if (layout.power.contains(pointer_)) {
    grip_ = Grip::cue;
    aiming_.start_pull(pointer_, {0, 1}, layout.power.height * 0.9);
  } else if (layout.table.contains(pointer_)) {
    grip_ = Grip::cue;
    const Vec2 forwards = stage_.camera().screen_direction(math::direction(to_physics(aiming_.stroke()).aim));
    aiming_.start_pull(pointer_, -forwards, full_pull * layout.unit);
  }
}

void Controls::pointer_up(PointerButton button, Time now) {
  if (button != gripping_button_) return;
  if (grip_ == Grip::cue && aiming_.armed()) shoot();
  if (grip_ == Grip::ball) {
    // A ball from the tray that is let go beside the table has not been put on it.
    if (held() && !stage_.ball_is_up(held()->ball) && !stage_.layout.table.contains(pointer_))
      placing_.cancel();
    put_down(now);
  }
  const bool clicked = grip_ == Grip::button && hovered() == pressed_;
  grip_ = Grip::none;
  aiming_.end_pull();
  if (clicked) press(pressed_, now);
}

}  // namespace baize::ui
