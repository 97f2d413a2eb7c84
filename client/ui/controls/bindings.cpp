#include "client/ui/controls/bindings.hpp"

#include "common/base/text.hpp"

namespace baize::ui {
namespace {

namespace in {
constexpr KeyMode cue = KeyMode::cue;
constexpr KeyMode placing = KeyMode::placing;
constexpr KeyMode arcade = KeyMode::arcade;
constexpr KeyMode replay = KeyMode::replay;
constexpr KeyMode shot_list = KeyMode::shot_list;
constexpr KeyMode cue_in_hand = cue | KeyMode::driving;
constexpr KeyMode cue_game = cue_in_hand | placing;
constexpr KeyMode any_driving = KeyMode::driving | arcade;
constexpr KeyMode any_replay = replay | shot_list;
constexpr KeyMode all = cue_game | arcade | any_replay;
}  // namespace in

namespace when {
constexpr KeyCondition always{};
constexpr KeyCondition pointer_free{.pointer_free = true};
constexpr KeyCondition offered{.pointer_free = true, .button = true};
constexpr KeyCondition in_play{.pointer_free = true, .no_sheet = true};
constexpr KeyCondition offered_in_play{.pointer_free = true, .no_sheet = true, .button = true};
}  // namespace when

namespace pointing {
constexpr Vec2 left{-1, 0};
constexpr Vec2 right{1, 0};
constexpr Vec2 up{0, 1};
constexpr Vec2 down{0, -1};
}  // namespace pointing

constexpr Binding all_bindings[]{
    {Key::escape, "Esc", in::all, when::always, Verb::cancel},
    {Key::enter, "Enter", in::all, when::pointer_free, Verb::accept},
    {Key::shift, "Shift", in::all, when::always, Verb::fine},

    // These work even while their buttons are folded into the menu.
    {Key::lens, "L", in::all, when::always, Verb::lens},
    {Key::mute, "M", in::all, when::always, Verb::mute},
    {Key::network, "K", in::all, when::always, Verb::network},
    {Key::help, "H", in::all, when::always, Verb::help},
    {Key::menu, "O", in::all, when::always, Verb::menu},
    {Key::chat, "T", in::all, when::always, Verb::chat},
    {Key::invite, "I", in::all, when::always, Verb::copy_link},

    {Key::option_1, "1", in::all, when::offered, Verb::numbered},
    {Key::option_2, "2", in::all, when::offered, Verb::numbered},
    {Key::option_3, "3", in::all, when::offered, Verb::numbered},
    {Key::option_4, "4", in::all, when::offered, Verb::numbered},
    {Key::option_5, "5", in::all, when::offered, Verb::numbered},
    {Key::option_6, "6", in::all, when::offered, Verb::numbered},
    {Key::option_7, "7", in::all, when::offered, Verb::numbered},
    {Key::option_8, "8", in::all, when::offered, Verb::numbered},
    {Key::option_9, "9", in::all, when::offered, Verb::numbered},

    // The stroke and its call.
    {Key::left, "Left", in::cue, when::in_play, Verb::aim, pointing::left},
    {Key::right, "Right", in::cue, when::in_play, Verb::aim, pointing::right},
    {Key::up, "Up", in::cue, when::in_play, Verb::power, pointing::up},
    {Key::down, "Down", in::cue, when::in_play, Verb::power, pointing::down},
    {Key::spin_left, "A", in::cue_in_hand, when::in_play, Verb::spin, pointing::left},
    {Key::spin_right, "D", in::cue_in_hand, when::in_play, Verb::spin, pointing::right},
    {Key::spin_up, "W", in::cue_in_hand, when::in_play, Verb::spin, pointing::up},
    {Key::spin_down, "S", in::cue_in_hand, when::in_play, Verb::spin, pointing::down},
    {Key::spin_centre, "X", in::cue_game, when::pointer_free, Verb::centre_spin},
    {Key::raise_cue, "U", in::cue_in_hand, when::in_play, Verb::raise_cue},
    {Key::lower_cue, "J", in::cue_in_hand, when::in_play, Verb::lower_cue},
    {Key::space, "Space", in::cue_in_hand, when::in_play, Verb::shoot},
    {Key::pocket, "C", in::cue_game, when::in_play, Verb::call_pocket},
    {Key::next, "N", in::cue_in_hand, when::offered_in_play, Verb::call_ball},
    {Key::declare, "F", in::cue_game, when::offered_in_play, Verb::declare},

    // Moving balls.
    {Key::move_balls, "B", in::cue_game, when::offered_in_play, Verb::move_balls},
    {Key::left, "Left", in::placing, when::in_play, Verb::nudge_ball, pointing::left},
    {Key::right, "Right", in::placing, when::in_play, Verb::nudge_ball, pointing::right},
    {Key::up, "Up", in::placing, when::in_play, Verb::nudge_ball, pointing::up},
    {Key::down, "Down", in::placing, when::in_play, Verb::nudge_ball, pointing::down},
    {Key::next, "N", in::placing, when::in_play, Verb::next_ball},
    {Key::previous, "P", in::placing, when::in_play, Verb::previous_ball},
    {Key::space, "Space", in::placing, when::in_play, Verb::end_placing},

    // Driving.
    {Key::drive, "V", in::cue_game, when::in_play, Verb::drive},
    {Key::left, "Left", in::any_driving, when::always, Verb::steer, pointing::left},
    {Key::right, "Right", in::any_driving, when::always, Verb::steer, pointing::right},
    {Key::up, "Up", in::any_driving, when::always, Verb::steer, pointing::up},
    {Key::down, "Down", in::any_driving, when::always, Verb::steer, pointing::down},
    {Key::spin_left, "A", in::arcade, when::always, Verb::steer, pointing::left},
    {Key::spin_right, "D", in::arcade, when::always, Verb::steer, pointing::right},
    {Key::spin_up, "W", in::arcade, when::always, Verb::steer, pointing::up},
    {Key::spin_down, "S", in::arcade, when::always, Verb::steer, pointing::down},
    {Key::space, "Space", in::arcade, when::in_play, Verb::dash},

    // A replay.
    {Key::space, "Space", in::replay, when::in_play, Verb::pause},
    {Key::left, "Left", in::replay, when::in_play, Verb::skip, pointing::left},
    {Key::right, "Right", in::replay, when::in_play, Verb::skip, pointing::right},
    {Key::home, "Home", in::replay, when::in_play, Verb::restart},
    {Key::next, "N", in::replay, when::in_play, Verb::next_shot},
    {Key::previous, "P", in::replay, when::in_play, Verb::previous_shot},
    {Key::up, "Up", in::replay, when::in_play, Verb::faster},
    {Key::down, "Down", in::replay, when::in_play, Verb::slower},
    {Key::shots, "G", in::any_replay, when::offered, Verb::list_shots},
    {Key::left, "Left", in::shot_list, when::offered, Verb::earlier_page},
    {Key::right, "Right", in::shot_list, when::offered, Verb::later_page},
};

/// The keys that have this verb, in the order of `Key`.
std::vector<Key> keys_with(Verb verb) {
  std::vector<Key> keys;
  for (int number = 0; number < key_count; ++number) {
    for (const Binding& binding : all_bindings) {
      if (binding.verb == verb && binding.key == static_cast<Key>(number)) keys.push_back(binding.key);
    }
  }
  return keys;
}

std::string joined_names(Verb verb, std::string_view separator, bool letters_only) {
  std::string names;
  for (const Key key : keys_with(verb)) {
    const std::string name = key_name(key);
    if (letters_only && name.size() > 1) continue;
    names.append(names.empty() ? "" : separator).append(name);
  }
  return names;
}

/// Digits, and letters that point somewhere, are found by their place on the keyboard, whatever its layout.
bool goes_by_position(const Binding& binding) {
  return binding.verb == Verb::numbered || binding.way != Vec2{};
}

std::optional<Key> key_of_character(char32_t character, bool by_position) {
  for (const Binding& binding : all_bindings) {
    const bool named =
        binding.text.size() == 1 && static_cast<char32_t>(lower_case(binding.text).front()) == character;
    if (named && goes_by_position(binding) == by_position) return binding.key;
  }
  return std::nullopt;
}

}  // namespace

std::span<const Binding> key_bindings() { return all_bindings; }

const Binding* binding_of(Key key, KeyMode mode) {
  for (const Binding& binding : all_bindings) {
    if (binding.key == key && binding.applies_in(mode)) return &binding;
  }
  return nullptr;
}

std::optional<Key> key_for(Verb verb) {
  for (const Binding& binding : all_bindings) {
    if (binding.verb == verb) return binding.key;
  }
  return std::nullopt;
}

std::string key_name(Key key) {
  const Binding* binding = binding_of(key, in::all);
  return binding ? std::string(binding->text) : "";
}

std::string keys_for(Verb verb) { return joined_names(verb, ", ", false); }

std::string letters_for(Verb verb, std::string_view separator) { return joined_names(verb, separator, true); }

std::vector<Key> digit_keys() { return keys_with(Verb::numbered); }

std::optional<Key> character_key(char32_t position, char32_t typed) {
  if (const std::optional<Key> placed = key_of_character(position, true)) return placed;
  // A key whose letter means nothing does what a US keyboard has in its place. That serves Greek and Cyrillic
  // layouts, and keeps a key for a letter that lies among the spin keys, as Dvorak's O does.
  const std::optional<Key> named = key_of_character(typed, false);
  return named ? named : key_of_character(position, false);
}

}  // namespace baize::ui
