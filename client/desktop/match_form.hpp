// The settings of a new match, as rows of choices. The first of each row is the server's default.
#pragma once

#include "baize/v1/match.pb.h"
#include "client/desktop/widgets.hpp"

namespace baize::desktop {

class MatchForm {
 public:
  /// Shows the rows that the chosen game has a use for.
  void draw(float u);
  [[nodiscard]] v1::Settings settings() const;

 private:
  [[nodiscard]] bool sandbox() const { return game_.word() == "sandbox"; }
  [[nodiscard]] bool arcade() const { return game_.word() == "arcade"; }
  [[nodiscard]] bool has_three_ball_rule() const {
    return game_.word() == "nine-ball" && rules_.word() == "wpa";
  }

  Picker game_{
      "Game",
      {{"8-ball", "eight-ball"}, {"9-ball", "nine-ball"}, {"Arcade", "arcade"}, {"Sandbox", "sandbox"}}};
  Picker table_{"Table", {{"9 ft", "", 9}, {"8 ft", "", 8}, {"7 ft", "", 7}}};
  Picker guide_{"Guide", {{"Lines", "lines"}, {"Ghost ball", "ghost-ball"}, {"Off", "off"}}};

  Picker opponent_{"Opponent", {{"Friend"}, {"Easy bot", "easy"}, {"Medium", "medium"}, {"Hard", "hard"}}};
  Picker rules_{"Rules", {{"Casual", "casual"}, {"WPA", "wpa"}}};
  Picker three_balls_{"3-ball rule", {{"Off"}, {"On", "", 1}}};
  Picker race_{"Race to", {{"1", "", 1}, {"2", "", 2}, {"3", "", 3}, {"5", "", 5}, {"7", "", 7}}};
  Picker breaks_{"Next break", {{"Alternate", "alternate"}, {"Winner", "winner"}}};
  Picker clock_{"Shot clock", {{"Off"}, {"20 s", "", 20}, {"30 s", "", 30}, {"60 s", "", 60}}};

  Picker layout_{"Balls", {{"8-ball", "eight-ball"}, {"9-ball", "nine-ball"}, {"Mixed", "mixed"}}};
  Picker seats_{"Players", {{"Two", "", 2}, {"Just me", "", 1}}};
  Picker contacts_{"Contacts", {{"Impulse", "impulse"}, {"Projection", "projection"}}};

  Picker players_{"Players", {{"8", "", 8}, {"6", "", 6}, {"4", "", 4}, {"2", "", 2}}};
  Picker fill_{"Bots", {{"Medium", "medium"}, {"Easy", "easy"}, {"Hard", "hard"}, {"None", "none"}}};
  Picker round_{"Round", {{"90 s", "", 90}, {"60 s", "", 60}, {"3 min", "", 180}}};
};

}  // namespace baize::desktop
