#include "client/core/ui/controls.hpp"

#include <algorithm>
#include <utility>

#include "client/core/ui/transport.hpp"
#include "common/base/overloaded.hpp"

namespace baize::ui {
namespace {

constexpr Time remark_time = std::chrono::seconds(6);

}  // namespace

void Controls::input(const Input& input, Time now) {
  apply_held_keys(now);
  std::visit(Overloaded{
                 [&](const PointerMove& move) { pointer_move(move.at, now); },
                 [&](const PointerDown& down) {
                   pointer_move(down.at, now);
                   pointer_down(down.button, now);
                 },
                 [&](const PointerUp& up) {
                   pointer_move(up.at, now);
                   pointer_up(up.button, now);
                 },
                 [&](KeyDown down) {
                   if (keys_.press(down.key, now)) key_down(down.key, now);
                 },
                 [&](KeyUp up) { keys_.release(up.key); },
                 [&](FocusLost) {
                   keys_.release_all();
                   if (grip_ != Grip::none) cancel();
                 },
                 [&](const Press& button) { press(button.id, now); },
                 [](const Say&) {},
             },
             input);
  steer();
}

void Controls::update(Time now) {
  const SeatStatus& me = stage_.me();
  if (!me.may_shoot || shot_turn_ != stage_.status().turn) shot_turn_.reset();
  if (me.hand == Hand::none || (held() && !stage_.has_ball(held()->ball))) {
    placing_.cancel();
    switches_.moving_balls = false;
  }
  if (!lining_up()) aiming_.end_pull();
  if (std::ranges::find(me.options, switches_.menu, menu_of) == me.options.end()) switches_.menu.clear();
  if (remark_ && now >= remark_->until) remark_.reset();
  apply_held_keys(now);
  steer();
}

void Controls::refused(const Error& error, Time now) {
  shot_turn_.reset();
  remark(error.message, true, now);
}

void Controls::remark(std::string text, bool warning, Time now) {
  remark_ = Remark{std::move(text), warning, now + remark_time};
}

std::vector<Request> Controls::take_requests() { return std::exchange(requests_, {}); }

bool Controls::lining_up() const {
  return stage_.me().may_shoot && stage_.ball_is_up(cue_ball) && !shot_turn_ && !held() &&
         !switches_.moving_balls;
}

void Controls::press(std::string_view id, Time now) {
  const std::vector<Button> offered = offer_buttons(stage_, switches_);
  if (std::ranges::find(offered, id, &Button::id) == offered.end()) return;
  const auto transport = [&](Key key) {
    for (Request& request : transport_key(*stage_.situation.playback, key, false))
      requests_.push_back(std::move(request));
  };
  if (id.starts_with(option_prefix)) choose(id.substr(option_prefix.size()));
  if (id.starts_with(menu_prefix)) switches_.menu = id.substr(menu_prefix.size());
  if (id == "move") toggle_moving_balls(now);
  if (id == "lens") switches_.lens = !switches_.lens;
  if (id == "mute") switches_.muted = !switches_.muted;
  if (id == "help") switches_.help = !switches_.help;
  if (id == "leave") requests_.emplace_back(Exit{});
  if (id == "pause") transport(Key::space);
  if (id == "previous") transport(Key::previous);
  if (id == "next") transport(Key::next);
  if (id == "speed") requests_.emplace_back(SetSpeed{cycled_speed(stage_.situation.playback->speed)});
  if (id == "invite") {
    requests_.emplace_back(Copy{stage_.situation.invitation});
    remark("Copied " + stage_.situation.invitation + " – send it to a friend.", false, now);
  }
}

void Controls::choose(std::string_view option) {
  const std::vector<Option>& options = stage_.me().options;
  if (std::ranges::find(options, option, &Option::id) == options.end()) return;
  cancel();
  requests_.emplace_back(Choose{stage_.status().turn, std::string(option)});
}

void Controls::shoot() {
  if (!lining_up()) return;
  shot_turn_ = stage_.status().turn;
  requests_.emplace_back(Shoot{*shot_turn_, aiming_.stroke()});
  aiming_.set_tip({});
  remark_.reset();
}

bool Controls::put_down(Time now) {
  const Placing before = placing_;
  const auto place = placing_.put_down(stage_);
  if (!place) {
    remark(place.error().message, true, now);
    // Under the keys the ball stays in hand, to be moved on. Under the pointer it goes back.
    if (grip_ != Grip::ball) placing_ = before;
    return false;
  }
  if (*place) requests_.emplace_back(**place);
  remark_.reset();
  return true;
}

void Controls::toggle_moving_balls(Time now) {
  if (switches_.moving_balls) {
    if (put_down(now)) switches_.moving_balls = false;
    return;
  }
  cancel();
  switches_.moving_balls = true;
  placing_.pick_up(stage_, cue_ball);
}

void Controls::cancel() {
  grip_ = Grip::none;
  aiming_.end_pull();
  placing_.cancel();
  switches_.moving_balls = false;
  switches_.help = false;
  switches_.menu.clear();
}

}  // namespace baize::ui
