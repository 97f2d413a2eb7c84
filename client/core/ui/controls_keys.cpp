// What the keys do.
#include <algorithm>

#include "client/core/ui/controls.hpp"

namespace baize::ui {
namespace {

constexpr std::array arrows{Key::left, Key::right, Key::up, Key::down};
constexpr std::array spin_keys{Key::spin_left, Key::spin_right, Key::spin_up, Key::spin_down};

// What one tap is worth. Shift makes each a tenth.
constexpr double aim_step_deg = 0.1;
constexpr double power_step = 0.01;
constexpr double tip_step = 0.05;
constexpr double place_step = 0.002;

/// Which way a key points, with y up.
Vec2 way_of(Key key) {
  if (key == Key::left || key == Key::spin_left) return {-1, 0};
  if (key == Key::right || key == Key::spin_right) return {1, 0};
  if (key == Key::up || key == Key::spin_up) return {0, 1};
  if (key == Key::down || key == Key::spin_down) return {0, -1};
  return {};
}

Vec2 on_table(const Camera& camera, Key arrow) {
  return camera.table_direction({way_of(arrow).x, -way_of(arrow).y});
}

/// The arrows that come nearest to a direction, so that a finger sends no more changes than keys would.
Vec2 keys_towards(Vec2 offset) {
  constexpr double near_enough = 0.06;     // In metres.
  constexpr double half_a_sector = 0.383;  // The sine of 22.5 degrees.
  const double least = std::max(length(offset) * half_a_sector, near_enough);
  const auto key = [least](double part) { return std::abs(part) < least ? 0.0 : std::copysign(1.0, part); };
  return {key(offset.x), key(offset.y)};
}

bool is_arrow(Key key) { return std::ranges::find(arrows, key) != arrows.end(); }

}  // namespace

void Controls::key_down(Key key, Time now) {
  if (key == Key::escape) return cancel();
  // These work even while their buttons are folded into the menu.
  constexpr std::array<std::pair<Key, const char*>, 6> tools{{{Key::lens, "lens"},
                                                              {Key::mute, "mute"},
                                                              {Key::help, "help"},
                                                              {Key::invite, "invite"},
                                                              {Key::menu, "menu"},
                                                              {Key::chat, "chat"}}};
  for (const auto& [tool, id] : tools) {
    if (key == tool) return perform(id, now);
  }
  if (grip_ != Grip::none) return;
  if (key >= Key::option_1) {
    press_shortcut(std::to_string(static_cast<int>(key) - static_cast<int>(Key::option_1) + 1), now);
    return;
  }
  if (key == Key::shots) return press("shots", now);
  if (key == Key::spin_centre) return aiming_.set_tip({});
  if (key == Key::enter && offer_.card) {
    const auto likeliest = std::ranges::find(offer_.card->buttons, true, &Button::primary);
    if (likeliest != offer_.card->buttons.end()) perform(likeliest->id, now);
    return;
  }
  if (key == Key::enter && press_shortcut("Enter", now)) return;
  if (key == Key::left && press_shortcut("Left", now)) return;
  if (key == Key::right && press_shortcut("Right", now)) return;
  if (switches_.sheet != Sheet::none) return;
  stage_.situation.playback ? transport(key) : table_key(key, now);
}

void Controls::table_key(Key key, Time now) {
  if (key == Key::move_balls) return press("move", now);
  if (key == Key::drive) return choose(stage_.me().steers ? cue_option : drive_option);
  if (key == Key::declare) return press("declare", now);
  if (key == Key::pocket) return calling_.next_pocket(stage_, call_);
  apply_taps(key, 1);
  if (switches_.moving_balls) return placing_key(key, now);
  if (key == Key::next) press("call_ball", now);
  if (key == Key::space) shoot();
}

void Controls::placing_key(Key key, Time now) {
  if (key == Key::space || key == Key::enter) return toggle_moving_balls(now);
  if ((key != Key::next && key != Key::previous) || stage_.me().hand != Hand::any_ball) return;
  const int count = static_cast<int>(stage_.balls().size());
  const int ball = held() ? (held()->ball + (key == Key::next ? 1 : count - 1)) % count : cue_ball;
  if (put_down(now)) placing_.pick_up(stage_, ball);
}

bool Controls::press_shortcut(std::string_view shortcut, Time now) {
  const auto button = std::ranges::find(offer_.buttons, shortcut, &Button::key);
  if (button == offer_.buttons.end()) return false;
  perform(button->id, now);
  return true;
}

void Controls::apply_taps(Key key, double taps) {
  if (taps == 0 || grip_ != Grip::none || switches_.sheet != Sheet::none) return;
  if (keys_.down(Key::shift)) taps /= 10;
  const Vec2 way = way_of(key) * taps;
  if (is_arrow(key) && held()) {
    placing_.move_to(stage_, held()->at + on_table(stage_.camera(), key) * (taps * place_step));
  } else if (lining_up() && !is_arrow(key)) {
    aiming_.set_tip(aiming_.tip() + way * tip_step);
  } else if (lining_up() && !stage_.me().steers) {
    aiming_.turn(-way.x * aim_step_deg);
    aiming_.add_power(way.y * power_step);
  }
}

void Controls::apply_held_keys(Time now) {
  for (const Key key : arrows) {
    const bool sets_power = !held() && way_of(key).y != 0;
    const double top_rate = held() ? 450 : (sets_power ? 70 : 900);
    apply_taps(key, keys_.held_taps(key, updated_, now, top_rate));
  }
  for (const Key key : spin_keys) apply_taps(key, keys_.held_taps(key, updated_, now, 20));
  updated_ = now;
}

void Controls::steer() {
  if (!stage_.me().steers) {
    steering_ = {};  // The match lets go of the keys itself.
    return;
  }
  Vec2 push;
  for (const Key key : arrows) {
    if (keys_.down(key) && !switches_.moving_balls) push += on_table(stage_.camera(), key) * full_steer;
  }
  if (grip_ == Grip::table && stage_.has_ball(*stage_.me().steers)) {
    push = keys_towards(stage_.camera().to_table(pointer_) - stage_.balls()[*stage_.me().steers].pos) *
           full_steer;
  }
  const Steer keys{static_cast<int>(push.x), static_cast<int>(push.y)};
  if (keys != steering_) requests_.emplace_back(keys);
  steering_ = keys;
}

}  // namespace baize::ui
