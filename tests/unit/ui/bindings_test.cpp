// The table of keys, and what follows from it: shortcuts, the help card, and the ids of buttons.
#include "client/ui/controls/bindings.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "client/ui/hud/help.hpp"
#include "tests/unit/ui/player.hpp"
#include "tests/unit/ui/racer.hpp"

namespace baize::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

/// Each button on offer, as "id key".
std::vector<std::string> ids_and_keys(const Player& player) {
  std::vector<std::string> all;
  all.reserve(player.view->buttons.size());
  for (const Button& one : player.view->buttons) all.push_back(one.id + " " + one.key);
  return all;
}

/// The keys that are bound in these modes, but that the keyboard's column of the help card does not name.
/// Digits are left out, since each stands on its button.
std::set<std::string> keys_not_in_help(const Player& player, KeyMode modes) {
  std::set<std::string> keys;
  for (const Binding& binding : key_bindings()) {
    if (binding.applies_in(modes) && binding.verb != Verb::numbered) keys.emplace(binding.text);
  }
  for (const HelpRow& row : help_rows(player.ui.stage())) {
    std::istringstream words(row.keys);
    for (std::string word; words >> word;) {
      word = word.substr(0, word.find_first_of(",;"));
      keys.erase(word);
      if (word != "arrows") continue;
      for (const char* arrow : {"Left", "Right", "Up", "Down"}) keys.erase(arrow);
    }
  }
  return keys;
}

FrameInput safety_or_push_out() {
  FrameInput given = ann_on_solids();
  given.moment.status.next_shot.may_push_out = true;
  return given;
}

TEST(Bindings, NoKeyIsBoundTwiceInAMode) {
  for (const Binding& one : key_bindings()) {
    const auto clashes = [&](const Binding& other) {
      return &other != &one && other.key == one.key && other.applies_in(one.modes);
    };
    EXPECT_TRUE(std::ranges::none_of(key_bindings(), clashes)) << one.text;
  }
}

TEST(Bindings, EveryKeyIsBoundAndHasOneNameOfItsOwn) {
  for (int key = 0; key < key_count; ++key) EXPECT_NE(key_name(static_cast<Key>(key)), "") << key;
  for (const Binding& one : key_bindings()) {
    for (const Binding& other : key_bindings())
      EXPECT_EQ(one.key == other.key, one.text == other.text) << one.text << " and " << other.text;
  }
}

TEST(Bindings, ButtonsShowTheirKeysAndKeepTheIdsThatThePageKnows) {
  Player player(ann_on_solids());
  EXPECT_THAT(ids_and_keys(player),
              IsSupersetOf({"call_ball N", "declare F", "chat T", "lens L", "mute M", "help H", "menu O"}));

  player.tap(Key::menu);
  EXPECT_THAT(ids_and_keys(player), IsSupersetOf({"invite I", "ask:concede 2", "leave ", "close Esc"}));

  player.tap(Key::option_2);
  EXPECT_THAT(ids_and_keys(player), IsSupersetOf({"close Enter", "option:concede 1"}));
}

TEST(Bindings, TheHelpCardNamesTheKeys) {
  Player player(ann_on_solids());

  player.tap(Key::help);

  EXPECT_THAT(player.texts(),
              IsSupersetOf({"Left, Right", "Hold Shift, or drag the wheel", "W A S D; X centres",
                            "C for the pocket, N for the ball", "1 to 9, in order", "T, O, K"}));
}

// Esc and H stand on the buttons that close and open the card. P goes back through the balls, as N goes on.
TEST(Bindings, TheHelpCardListsEveryKeyOfUseInCuePlay) {
  const KeyMode modes = KeyMode::cue | KeyMode::placing | KeyMode::driving;
  const auto raising = [](FrameInput given) {
    given.moment.status.cue = any_stroke;
    return given;
  };

  // Nobody drives under a referee, and nobody calls a shot in a sandbox.
  EXPECT_THAT(keys_not_in_help(Player(raising(ann_on_solids())), modes),
              UnorderedElementsAre("Esc", "H", "P", "V"));
  EXPECT_THAT(keys_not_in_help(Player(raising(anns_turn())), modes),
              UnorderedElementsAre("Esc", "H", "P", "C", "F"));
}

TEST(Bindings, TheHelpCardListsEveryKeyOfUseInTheArcade) {
  // The arcade has no steps for Shift to make finer.
  EXPECT_THAT(keys_not_in_help(Racer(), KeyMode::arcade), UnorderedElementsAre("Esc", "H", "Shift"));
}

TEST(Bindings, TheHelpCardListsEveryKeyOfUseInAReplay) {
  FrameInput given = anns_turn();
  given.seat.reset();
  given.replay = ReplayState{.duration = 60};

  // A replay has no chat, link or network.
  EXPECT_THAT(keys_not_in_help(Player(given), KeyMode::replay | KeyMode::shot_list),
              UnorderedElementsAre("Esc", "H", "T", "I", "K"));
}

TEST(Intents, ASafetyAndAPushOutOnOfferTogetherEachDeclareTheirOwn) {
  for (const auto& [label, kind] :
       {std::pair{"Safety", CallKind::safety}, {"Push out", CallKind::push_out}}) {
    Player player(safety_or_push_out());

    player.click(label);
    player.tap(Key::space);

    const std::vector<Shoot> shots = player.take<Shoot>();
    ASSERT_EQ(shots.size(), 1U) << label;
    EXPECT_EQ(shots[0].call.kind, kind) << label;
  }
}

// The page knows a button by its id alone.
TEST(Intents, APushOutBesideASafetyHasAnIdAndAKeyOfItsOwn) {
  Player player(safety_or_push_out());
  EXPECT_THAT(ids_and_keys(player), IsSupersetOf({"declare F", "declare_other 1"}));

  player.give(Press{"declare_other"});
  player.tap(Key::space);

  EXPECT_THAT(player.take<Shoot>(), ElementsAre(Field(&Shoot::call, Call{CallKind::push_out})));
}

TEST(Intents, APushOutAloneHasTheIdAndTheKeyOfASafety) {
  FrameInput given = safety_or_push_out();
  given.moment.status.next_shot.may_call_safety = false;

  EXPECT_THAT(ids_and_keys(Player(given)), Contains("declare F"));
}

}  // namespace
}  // namespace baize::ui
