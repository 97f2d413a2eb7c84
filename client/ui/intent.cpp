#include "client/ui/intent.hpp"

#include "client/ui/input.hpp"

namespace baize::ui {
namespace {

/// The argument of the intent that ends its id.
enum class Suffix { none, name, index };

struct ButtonId {
  Verb verb;
  const char* stem;
  Suffix suffix = Suffix::none;
};

constexpr ButtonId button_ids[]{
    {Verb::cancel, "close"},
    {Verb::lens, "lens"},
    {Verb::mute, "mute"},
    {Verb::network, "network"},
    {Verb::help, "help"},
    {Verb::menu, "menu"},
    {Verb::chat, "chat"},
    {Verb::send, send_button},
    {Verb::copy_link, "invite"},
    {Verb::list_bots, "opponent"},
    {Verb::seat_bot, "bot:", Suffix::index},
    {Verb::sit, "sit"},
    {Verb::leave, "leave"},
    {Verb::leave_now, "leave_now"},
    {Verb::rules, "rules"},
    {Verb::seat_code, "seat_code"},
    {Verb::copy_seat_link, "seat_link"},
    {Verb::list_people, "people"},
    {Verb::more_people, "more_people"},
    {Verb::silence_player, "silence:", Suffix::name},
    {Verb::silence_watcher, "silence_watcher:", Suffix::name},
    {Verb::ask_to_send_away, "ask_to_send_away:", Suffix::index},
    {Verb::send_away, "send_away:", Suffix::index},
    {Verb::whole_table, "whole_table"},
    {Verb::wait, "wait"},
    {Verb::shoot, "shoot"},
    {Verb::shell, "shell:", Suffix::name},
    {Verb::choose, "option:", Suffix::name},
    {Verb::ask, "ask:", Suffix::name},
    {Verb::list_options, "menu:", Suffix::name},
    {Verb::back_to_replay, "back"},
    {Verb::try_again, "again"},
    {Verb::centre_spin, "centre"},
    {Verb::level_cue, "level"},
    {Verb::spin_card, "spin"},
    {Verb::call_ball, "call_ball"},
    {Verb::declare, "declare"},
    {Verb::declare_other, "declare_other"},
    {Verb::move_balls, "move"},
    {Verb::pause, "pause"},
    {Verb::next_shot, "next"},
    {Verb::previous_shot, "previous"},
    {Verb::cycle_speed, "speed"},
    {Verb::try_shot, "try"},
    {Verb::list_shots, "shots"},
    {Verb::earlier_page, "earlier"},
    {Verb::later_page, "later"},
    {Verb::go_to_shot, "shot:", Suffix::index},
};

}  // namespace

std::string id_of(const Intent& intent) {
  for (const ButtonId& id : button_ids) {
    if (id.verb != intent.verb) continue;
    if (id.suffix == Suffix::name) return id.stem + intent.name;
    if (id.suffix == Suffix::index) return id.stem + std::to_string(intent.index);
    return id.stem;
  }
  return {};
}

}  // namespace baize::ui
