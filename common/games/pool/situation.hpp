// What the games of pool are judged from, and what comes of it. Saved matches hold the enumerations by
// number.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "common/rules/status.hpp"

namespace baize::rules::pool {

class Variant;

enum class RuleSet { casual, wpa };

/// Which ball of a diamond stands on the foot spot.
enum class RackSpot { middle, front };
/// What of a ball must reach the head string.
enum class BallPart { centre, edge };

struct Rulebook {
  const Variant* game = nullptr;
  RuleSet set = RuleSet::casual;
  bool three_ball_rule = false;  ///< For the break, in a game that has it.
  BallPart three_ball_line = BallPart::centre;
  RackSpot rack_spot = RackSpot::middle;

  [[nodiscard]] bool casual() const { return set == RuleSet::casual; }
  /// Only the three-ball rule asks. Without it the count is still saved, and is kept as release 0.1 kept it.
  [[nodiscard]] BallPart part_to_head_string() const {
    return three_ball_rule ? three_ball_line : BallPart::edge;
  }
};

inline constexpr int fouls_that_lose = 3;
/// So many shots in a row with no ball potted are a stalemate. Two beginners stay well under it.
inline constexpr int stalemate_shots = 60;

[[nodiscard]] inline bool has(const std::vector<int>& balls, int ball) {
  return std::ranges::find(balls, ball) != balls.end();
}

/// How a rack stands between two shots.
struct Situation {
  int shooter = 0;
  bool is_break = false;
  std::vector<int> balls;  ///< The object balls that are up, lowest first.
  Hand hand = Hand::none;
  std::optional<int> solids;     ///< The seat that has them, in a game with groups, once they are set.
  std::vector<int> fouls{0, 0};  ///< In a row, by seat, where three lose the rack.
  bool warned = false;           ///< Whether the shooter has been told that they are on two.
  bool may_push_out = false;
  int shots_since_pot = 0;

  void put_back(int ball) { balls.insert(std::ranges::lower_bound(balls, ball), ball); }

  void fields(auto&& visit) {
    visit(shooter, is_break, balls, hand, solids, fouls, warned, may_push_out, shots_since_pot);
  }
};

/// All that the rules need to know of what happened.
struct ShotFacts {
  std::vector<int> first_hits;  ///< The ball that the white met first, and any that it met at that instant.
  std::vector<Pot> pots;        ///< In the order that they dropped, the white too.
  std::vector<int> off_table;   ///< In the order that they left.
  bool rail_after_contact = false;
  int balls_to_rail = 0;         ///< Different object balls.
  int balls_to_head_string = 0;  ///< On a break: object balls that reached it and stayed up.
  bool hit_in_kitchen = false;   ///< The first hit was on a ball there, and the white had not left it.
  bool timed_out = false;        ///< No stroke was played.

  [[nodiscard]] bool potted(int ball) const { return std::ranges::count(pots, ball, &Pot::ball) > 0; }
  [[nodiscard]] int object_balls_potted() const {
    return static_cast<int>(pots.size()) - (potted(cue_ball) ? 1 : 0);
  }
  /// Potted, or driven off the table.
  [[nodiscard]] bool gone(int ball) const { return potted(ball) || has(off_table, ball); }

  void fields(auto&& visit) {
    visit(first_hits, pots, off_table, rail_after_contact, balls_to_rail, balls_to_head_string,
          hit_in_kitchen, timed_out);
  }
};

/// If a shot commits several, the first of them is named. The penalty is the same.
enum class Foul {
  scratch,
  cue_ball_off_table,
  object_ball_off_table,
  no_contact,
  wrong_ball_first,
  no_rail,
  weak_break,
  bad_play_from_kitchen,
  slow_play,
};

enum class ChoiceKind {
  accept_table,
  ball_in_hand,
  spot_eight,
  rerack_chooser_breaks,
  rerack_offender_breaks,
  shoot,
  hand_back,
};

/// One of the ways to go on, where the rules leave it to a player.
struct Choice {
  ChoiceKind kind = ChoiceKind::accept_table;
  int shooter = 0;
  Hand hand = Hand::none;
  bool may_push_out = false;

  [[nodiscard]] bool reracks() const {
    return kind == ChoiceKind::rerack_chooser_breaks || kind == ChoiceKind::rerack_offender_breaks;
  }
  void fields(auto&& visit) { visit(kind, shooter, hand, may_push_out); }
};

struct Verdict {
  std::optional<int> first_hit;  ///< Of several at one instant, a legal one.
  std::optional<Foul> foul;
  bool illegal_break = false;   ///< Too weak, where that is not in itself a foul.
  std::optional<int> spotted;   ///< A ball that comes back at once.
  Situation next;               ///< If there are choices, its shooter is the one who chooses.
  std::vector<Choice> choices;  ///< The first is the one that leaves the chooser at the table as it lies.
  std::string_view ending;      ///< Why the rack is over, as a stable word. Empty if it goes on.
  std::optional<int> winner;    ///< Of the rack. A stalemate has none.
};

inline constexpr std::string_view three_fouls = "three_fouls";
inline constexpr std::string_view stalemate = "stalemate";

}  // namespace baize::rules::pool
