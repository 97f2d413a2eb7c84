// The part of Controls that does what the player means, once a key or a button has said what that is.
#include <algorithm>
#include <utility>

#include "client/ui/controls/controls.hpp"
#include "client/ui/hud/questions.hpp"
#include "common/base/text.hpp"

namespace baize::ui {

void Controls::press(const Button* button, std::optional<Key> key, Time now) {
  if (!button || double_press_.blocks(*button, key, now)) return;
  double_press_.note(*button, key, now);
  perform(button->intent, now);
}

void Controls::ask(const Intent& intent, Time now) {
  if (!question_about(stage_, intent)) return perform(intent, now);
  cancel();
  switches_.asking = intent;
  toggle(Sheet::confirm);
}

void Controls::ask_to_leave_for(std::string shell_id, Time now) {
  ask({Verb::shell, std::move(shell_id)}, now);
  settle(now);
}

void Controls::perform(const Intent& intent, Time now) {
  switch (intent.verb) {
    case Verb::cancel:
      return cancel();
    case Verb::accept:
      return accept(now);
    case Verb::lens:
      switches_.lens = !switches_.lens;
      return;
    case Verb::mute:
      switches_.muted = !switches_.muted;
      return;
    case Verb::network:
      switches_.network = !switches_.network;
      return;
    case Verb::help:
      return toggle(Sheet::help);
    case Verb::menu:
      return toggle(Sheet::menu);
    case Verb::spin_card:
      return toggle(Sheet::spin);
    case Verb::chat:
      return toggle(Sheet::chat);
    case Verb::list_bots:
      return toggle(Sheet::invite);
    case Verb::send:
      return outputs_.request(ShellPress{send_button});
    case Verb::copy_link:
      return copy_link(now);
    case Verb::seat_bot:
      return outputs_.request(SeatBot{static_cast<bots::Level>(intent.index)});
    case Verb::sit:
      return outputs_.request(Sit{});
    case Verb::leave:
      return ask({Verb::leave_now}, now);
    case Verb::leave_now:
      outputs_.request(Exit{});
      return cancel();
    case Verb::rules:
      return toggle(Sheet::rules);
    case Verb::seat_code:
      return toggle(Sheet::seat_code);
    case Verb::copy_seat_link:
      outputs_.request(Copy{stage_.given.seat_code->link});
      return remark("Copied the link to your seat. Keep it to yourself.", now);
    case Verb::list_people:
      switches_.people_page = 0;
      return toggle(Sheet::people);
    case Verb::more_people:
      ++switches_.people_page;
      return;
    case Verb::silence_player:
    case Verb::silence_watcher:
      return outputs_.request(Silence{{intent.name, intent.verb == Verb::silence_watcher}});
    case Verb::ask_to_send_away:
      return ask({Verb::send_away, intent.name, intent.index}, now);
    case Verb::send_away:
      outputs_.request(SendAway{static_cast<int>(intent.index)});
      return cancel();
    case Verb::whole_table:
      return zoom_.reset();
    case Verb::wait:
      return remark("Wait until the balls have stopped.", now);
    case Verb::shell:
      outputs_.request(ShellPress{intent.name});
      return cancel();
    case Verb::choose:
      return choose(intent.name);
    case Verb::ask:
      return ask({Verb::choose, intent.name}, now);
    case Verb::list_options:
      switches_.menu = intent.name;
      return;
    case Verb::drive:
      return swap_cue_and_keys();
    case Verb::back_to_replay:
      return outputs_.request(BackToReplay{});
    case Verb::try_again:
      return outputs_.request(TryShot{*stage_.given.trying});
    default:
      return perform_in_mode(intent, now);
  }
}

void Controls::perform_in_mode(const Intent& intent, Time now) {
  if (stage_.given.replay) {
    replay_.perform(intent, fine());
    if (intent.verb == Verb::list_shots) toggle(Sheet::shots);
    if (intent.verb == Verb::go_to_shot) cancel();
  } else if (intent.verb == Verb::dash) {
    steer(now);  // A dash goes the way of the keys.
    driving_.dash();
  } else {
    if (intent.verb == Verb::move_balls && !cue_.moving_balls()) cancel();
    cue_.perform(intent, fine(), now);
  }
}

void Controls::accept(Time now) {
  const Key key = *key_for(Verb::accept);
  if (offer_.card) {
    const Buttons& buttons = offer_.card->buttons;
    const auto likeliest = std::ranges::find(buttons, true, &Button::primary);
    if (likeliest != buttons.end()) press(&*likeliest, key, now);
  } else if (cue_.moving_balls()) {
    cue_.end_placing(now);
  } else {
    press(offer_.with_key(key), key, now);
  }
}

void Controls::choose(std::string_view option) {
  if (!stage_.option(option)) return;
  cancel();
  outputs_.request(Choose{stage_.status().turn, std::string(option)});
}

void Controls::swap_cue_and_keys() {
  const SeatStatus& me = stage_.me();
  if (const Option* swap = option_with(me.steers ? OptionRole::cue : OptionRole::drive, me)) choose(swap->id);
}

void Controls::copy_link(Time now) {
  const std::string& link = stage_.given.invitation;
  if (link.empty()) return;
  outputs_.request(Copy{link});
  remark("Copied " + link + " – send it to a friend.", now);
}

void Controls::say(const Say& line) {
  const bool blank = trimmed(line.text).empty();
  if (!blank && stage_.online()) outputs_.request(line);
  // At a keyboard a second line may follow, whose first space must not shoot.
  if (switches_.sheet == Sheet::chat && (blank || switches_.touch())) switches_.sheet = Sheet::none;
}

}  // namespace baize::ui
