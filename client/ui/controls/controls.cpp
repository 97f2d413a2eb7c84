#include "client/ui/controls/controls.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/hud/questions.hpp"
#include "common/base/overloaded.hpp"

namespace baize::ui {

void Controls::input(const Input& input, Time now) {
  apply_held_keys(now);
  std::visit(Overloaded{
                 [&](const PointerMove& move) { pointer_move(move.at, move.kind, now); },
                 [&](const PointerDown& down) {
                   pointer_move(down.at, down.kind, now);
                   pointer_down(down.button, now);
                 },
                 [&](const PointerUp& up) {
                   pointer_move(up.at, up.kind, now);
                   pointer_up(up.button, now);
                 },
                 [&](const Touch& one) { touch(one, now); },
                 [&](const Wheel& wheel) {
                   if (!gripping() && !offer_.card) zoom_.wheel(wheel);
                 },
                 [&](const Gamepad& pad) { gamepad(pad, now); },
                 [&](KeyDown down) { key_down(down.key, now); },
                 [&](KeyUp up) { keys_.release(up.key); },
                 [&](FocusLost) { lose_focus(); },
                 [&](const Press& button) { press(offer_.with_id(button.id), std::nullopt, now); },
                 [&](const Say& line) { say(line); },
             },
             input);
  settle(now);
}

void Controls::update(Time now) {
  cue_.update();
  driving_.update();
  zoom_.update();
  // When a phone is turned, what was under the finger is no longer there.
  if (std::exchange(size_, stage_.layout.size) != stage_.layout.size &&
      gestures_.gesture() != Gesture::none) {
    gestures_.take_back();
  }
  show_rules_once();
  const std::vector<Option>& options = stage_.me().options;
  if (std::ranges::find(options, switches_.menu, &Option::menu) == options.end()) switches_.menu.clear();
  if (switches_.sheet == Sheet::chat) switches_.chat_read = now;
  if (outputs_.remark && now >= outputs_.remark->until) outputs_.remark.reset();
  apply_held_keys(now);
  settle(now);
}

void Controls::settle(Time now) {
  if (!may_open(switches_.sheet)) switches_.sheet = Sheet::none;
  if (switches_.sheet == Sheet::shots) replay_.keep_page_in_list();
  steer(now);
  cue_.settle();
  offer_ = make_offer(stage_, switches_,
                      {.call = cue_.call(),
                       .moving_balls = cue_.moving_balls(),
                       .page = replay_.page(),
                       .zoomed = zoom_.zoomed()});
  for (Button& one : offer_.buttons) one.enabled = !double_press_.blocks(one, std::nullopt, now);
}

void Controls::refused(const Error& error, Time now) {
  cue_.forget_shot();
  outputs_.show_remark(error.message, true, now);
}

void Controls::line_up(const Stroke& stroke) {
  cue_.forget_shot();
  cue_.aiming().keep_stroke(stroke);
}

std::vector<Request> Controls::take_requests() { return std::exchange(outputs_.requests, {}); }

KeyMode Controls::key_mode() const {
  if (stage_.given.replay) return switches_.sheet == Sheet::shots ? KeyMode::shot_list : KeyMode::replay;
  if (stage_.arcade()) return KeyMode::arcade;
  if (cue_.moving_balls()) return KeyMode::placing;
  return stage_.me().steers ? KeyMode::driving : KeyMode::cue;
}

bool Controls::allows(const KeyCondition& needs) const {
  return (!needs.pointer_free || !gripping()) && (!needs.no_sheet || switches_.sheet == Sheet::none);
}

void Controls::key_down(Key key, Time now) {
  if (switches_.sheet == Sheet::chat && key != key_for(Verb::cancel)) return;
  if (!keys_.press(key, now)) return;
  const bool acts = key == key_for(Verb::shoot) || key == key_for(Verb::accept);
  if (switches_.sheet == Sheet::rules && key != key_for(Verb::fine)) {
    // Any key puts the rules away, but the one that did must not shoot or choose as well.
    cancel();
    double_press_.note_spent(key, now);
  }
  if (acts && double_press_.is_spent(key, now)) return;
  const Binding* binding = binding_of(key, key_mode());
  if (!binding || !allows(binding->needs)) return;
  binding->needs.button ? press(offer_.with_key(key), key, now) : perform(binding->intent(), now);
}

void Controls::apply_held_keys(Time now) {
  const KeyMode mode = key_mode();
  for (const Binding& binding : key_bindings()) {
    const std::optional<double> top_rate = top_tap_rate(binding.verb);
    if (!top_rate || !binding.applies_in(mode) || !allows(binding.needs)) continue;
    cue_.adjust(binding.verb, binding.way, keys_.held_taps(binding.key, keys_applied_, now, *top_rate),
                fine());
  }
  keys_applied_ = now;
}

bool Controls::gripping() const {
  return pressed_ || gestures_.gesture() != Gesture::none || replay_.seeking() || panning_;
}

const Button* Controls::hovered() const {
  const bool pointing = pressed_ || (!gripping() && !switches_.touch());
  return pointing ? offer_.at(pointer_.at) : nullptr;
}

StrokePlaces Controls::stroke_places() const {
  const Layout& layout = stage_.layout;
  if (switches_.sheet != Sheet::spin) return {layout.spin, layout.angle};
  return places_on_card(layout, offer_.card->figure, stage_.may_raise_cue());
}

Cursor Controls::cursor() const {
  if (hovered()) return Cursor::point;
  if (offer_.card) return Cursor::arrow;
  return stage_.layout.seek.contains(pointer_.at) ? Cursor::point : gestures_.cursor();
}

void Controls::pointer_move(Vec2 at, PointerKind kind, Time now) {
  if (kind != switches_.pointer && gripping()) cancel();
  switches_.pointer = kind;
  const Vec2 from = std::exchange(pointer_.at, at);
  if (at == from) return;
  if (gripping()) {
    pointer_.dragging = pointer_.dragging || length(at - pointer_.pressed_at) > tap_slop;
    gestures_.drag(from, stroke_places());
    replay_.drag(at);
    if (panning_) zoom_.pan(at - from);
  } else if (!offer_.card) {
    gestures_.hover(from, fine(), now);
  }
}

void Controls::pointer_down(PointerButton button, Time now) {
  if (gripping()) return cancel();
  const Vec2 at = pointer_.at;
  pointer_ = {.at = at, .button = button, .pressed_at = at};
  if (const Button* under = offer_.at(at)) {
    if (button == PointerButton::primary) pressed_ = under->intent;
  } else if (double_press_.covers(at, now)) {
    return;
  } else if (offer_.card) {
    const Card& card = *offer_.card;
    if (switches_.sheet == Sheet::spin) gestures_.press_card(stroke_places());
    if (!card.box.contains(at)) cancel();
  } else if (button == PointerButton::primary && stage_.layout.seek.contains(at)) {
    replay_.grab_seek_bar(at);
  } else if (const Sheet opened = gestures_.press(now); opened != Sheet::none) {
    toggle(opened);
  } else {
    panning_ = button == PointerButton::secondary && !gripping() && zoom_.zoomed();
  }
}

void Controls::pointer_up(PointerButton button, Time now) {
  if (button != pointer_.button) return;
  gestures_.release(now);
  replay_.let_go();
  panning_ = false;
  const Button* under = offer_.at(pointer_.at);
  const std::optional<Intent> pressed = std::exchange(pressed_, std::nullopt);
  if (under && under->intent == pressed) press(under, std::nullopt, now);
}

void Controls::touch(const Touch& touch, Time now) {
  const bool lands = touch.phase == Touch::Phase::down;
  // The pointer's own finger lands where it pressed. Any other makes the pull part of something else.
  if (lands && gestures_.gesture() == Gesture::slider && touch.at != pointer_.pressed_at)
    gestures_.take_back();
  if (lands && (offer_.at(touch.at) || (offer_.card && offer_.card->box.contains(touch.at)))) return;
  if (!stage_.arcade() && zoom_.touch(touch)) gestures_.take_back();
  if (!lands) return driving_.follow(touch);
  if (driving_.land(touch)) perform({Verb::dash}, now);
}

void Controls::gamepad(const Gamepad& pad, Time now) {
  const std::optional<Verb> meant = driving_.gamepad(pad, now);
  if (meant == Verb::dash) perform({Verb::dash}, now);
  if (meant == Verb::accept && switches_.sheet == Sheet::none) accept(now);
}

void Controls::lose_focus() {
  keys_.release_all();
  driving_.release_sticks();
  zoom_.let_go();
  if (gripping()) cancel();
}

void Controls::steer(Time now) {
  // The finger that would swing the cue leads a driven ball.
  const bool finger_on_table = gestures_.gesture() == Gesture::swing;
  driving_.steer(keys_.way_held(Verb::steer, key_mode()),
                 finger_on_table ? std::optional(pointer_.at) : std::nullopt, now);
}

bool Controls::may_open(Sheet sheet) const {
  switch (sheet) {
    case Sheet::chat:
      return stage_.online();
    case Sheet::invite:
      return stage_.free_seat() && stage_.given.seat;
    case Sheet::shots:
      return stage_.given.replay && !stage_.given.replay->shots.empty();
    case Sheet::spin:
      return cue_.lining_up();
    case Sheet::confirm:
      return question_about(stage_, switches_.asking).has_value();
    case Sheet::people:
      return stage_.online();
    case Sheet::rules:
      return !stage_.rules.empty() && !stage_.given.notice;
    case Sheet::seat_code:
      return stage_.given.seat_code != nullptr;
    default:
      return true;
  }
}

void Controls::show_rules_once() {
  const Status& status = stage_.status();
  const bool due =
      status.is_break && status.state == MatchState::playing && stage_.given.seat && stage_.online();
  if (!switches_.rules_shown && due && switches_.sheet == Sheet::none && !gripping()) {
    switches_.rules_shown = true;
    toggle(Sheet::rules);
  }
  const auto is_shot = [](const Command& command) { return action_in<Shoot>(command) != nullptr; };
  if (switches_.sheet == Sheet::rules && std::ranges::any_of(stage_.given.moment.commands, is_shot)) cancel();
}

void Controls::toggle(Sheet sheet) {
  const bool opening = switches_.sheet != sheet && may_open(sheet);
  cancel();
  if (opening) switches_.sheet = sheet;
  // The field takes the keyboard, so the release of a key that is down now may never be heard of.
  if (opening && sheet == Sheet::chat) keys_.release_all();
}

void Controls::cancel() {
  pressed_.reset();
  panning_ = false;
  gestures_.cancel();
  cue_.cancel();
  replay_.let_go();
  switches_.sheet = Sheet::none;
  switches_.menu.clear();
}

}  // namespace baize::ui
