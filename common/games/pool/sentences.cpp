#include "common/games/pool/sentences.hpp"

#include <array>

#include "common/games/pool/variant.hpp"

namespace baize::rules::pool {
namespace {

/// Why potted balls did not keep the shooter at the table.
std::string fruitless_deed(const Judged& judged, const std::string& balls) {
  const Call& call = judged.call;
  if (call.kind == CallKind::safety) return fmt::format("called a safety and potted {}", balls);
  if (call.kind != CallKind::ball) return fmt::format("potted {} with no call", balls);
  if (judged.shot.potted(call.ball))
    return fmt::format("potted {} in the wrong pocket", ball_name(call.ball));
  return fmt::format("called {} but potted {}", ball_name(call.ball), balls);
}

/// What the referee calls out before the sentence, if anything. A second foul is the warning of a third.
const char* outcry(const Judged& judged) {
  const Verdict& verdict = judged.verdict;
  if (!verdict.foul) return verdict.illegal_break && !judged.book.casual() ? "Illegal break" : "";
  const int in_a_row = verdict.next.fouls[judged.before.shooter];
  if (in_a_row == fouls_that_lose) return "Foul, the third in a row";
  return in_a_row == fouls_that_lose - 1 ? "Foul, the second in a row" : "Foul";
}

/// What follows from a shot for one of the players, as said of "you" and of anyone else.
struct Sequel {
  int seat = 0;
  const char* you = "";
  const char* they = "";
  std::string rest;
};

Sequel win(const Judged& judged) {
  const int winner = *judged.verdict.winner;
  return {winner, "win", "wins", judged.standing.prize_for(winner)};
}

Sequel next_turn(const Judged& judged) {
  const Situation& next = judged.verdict.next;
  const int seat = next.shooter;
  if (!judged.verdict.choices.empty()) return {seat, "choose", "chooses", " how play goes on"};
  if (next.is_break) return {seat, "break", "breaks"};
  if (next.hand == Hand::cue_ball) return {seat, "have", "has", " ball in hand"};
  if (next.hand != Hand::none) return {seat, "have", "has", " ball in hand in the kitchen"};
  if (next.solids != judged.before.solids)
    return {seat, "take", "takes", next.solids == seat ? " solids" : " stripes"};
  if (next.may_push_out) return {seat, "may", "may", " shoot or push out"};
  return {seat, "shoot", "shoots", seat == judged.before.shooter ? " again" : " next"};
}

/// The rest of the sentence, after the deed.
std::string consequence(const Voice& voice, const Judged& judged) {
  const Verdict& verdict = judged.verdict;
  const Sequel sequel = verdict.winner ? win(judged) : next_turn(judged);
  const std::string clause = voice.does(sequel.seat, sequel.you, sequel.they) + sequel.rest;
  if (verdict.spotted && !verdict.winner) {
    return fmt::format("so {} is spotted and {}", ball_name(*verdict.spotted), clause);
  }
  if (sequel.seat != judged.before.shooter) return "so " + clause;
  return fmt::format("and {}{}", sequel.seat == voice.listener ? sequel.you : sequel.they, sequel.rest);
}

struct ChoiceWords {
  const char* id;
  const char* label;
  const char* deed;
};

/// In the order of ChoiceKind.
constexpr std::array<ChoiceWords, 7> choice_words{{
    {"accept_table", "Play the table as it lies", "took the table as it lies"},
    {"ball_in_hand", "Take ball in hand in the kitchen", "took ball in hand in the kitchen"},
    {"spot_eight", "Spot the 8 and play on", "had the 8 spotted"},
    {"rerack_chooser_breaks", "Re-rack and break", "had the balls racked again"},
    {"rerack_offender_breaks", "Re-rack for them to break", "had the balls racked again"},
    {"shoot", "Take the shot", "chose to shoot"},
    {"hand_back", "Hand it back", "handed the shot back"},
}};

/// With the white down, play goes on from the kitchen, and the words must say so.
ChoiceWords words_for(const Choice& choice) {
  ChoiceWords words = choice_words[static_cast<std::size_t>(choice.kind)];
  if (choice.hand == Hand::none) return words;
  if (choice.kind == ChoiceKind::accept_table) {
    words.label = "Play on from the kitchen";
    words.deed = "chose to play on from the kitchen";
  } else if (choice.kind == ChoiceKind::spot_eight) {
    words.label = "Spot it and play from the kitchen";
    words.deed = "had the 8 spotted, to play on from the kitchen";
  }
  return words;
}

}  // namespace

std::string_view word_for(Foul foul) {
  constexpr auto words = std::to_array<std::string_view>(
      {"scratch", "cue_ball_off_table", "object_ball_off_table", "no_contact", "wrong_ball_first", "no_rail",
       "weak_break", "bad_play_from_kitchen", "slow_play"});
  static_assert(words.size() == static_cast<std::size_t>(Foul::slow_play) + 1);
  return words[static_cast<std::size_t>(foul)];
}

std::string list_object_balls_potted(const ShotFacts& shot) {
  std::vector<int> balls;
  for (const Pot& pot : shot.pots) {
    if (pot.ball != cue_ball) balls.push_back(pot.ball);
  }
  return list_balls(balls);
}

std::string foul_deed(Foul foul, const ShotFacts& shot) {
  switch (foul) {
    case Foul::scratch:
      return shot.off_table.empty() ? "potted the white"
                                    : "potted the white and " + drove_off(shot.off_table);
    case Foul::cue_ball_off_table:
    case Foul::object_ball_off_table:
      return drove_off(shot.off_table);
    case Foul::no_contact:
      return "hit no ball";
    case Foul::wrong_ball_first:
      return fmt::format("hit {} first", ball_name(shot.first_hits.front()));
    case Foul::no_rail:
      return "sent no ball to a rail after the hit";
    case Foul::weak_break:
      return "sent fewer than four balls to a rail";
    case Foul::bad_play_from_kitchen:
      return fmt::format("hit {} before the white had left the kitchen", ball_name(shot.first_hits.front()));
    case Foul::slow_play:
      break;
  }
  return "ran out of time";
}

std::string usual_deed(const Judged& judged) {
  if (judged.verdict.foul) return foul_deed(*judged.verdict.foul, judged.shot);
  if (judged.verdict.illegal_break) return foul_deed(Foul::weak_break, judged.shot);
  const bool dry = judged.shot.object_balls_potted() == 0;
  const std::string balls = list_object_balls_potted(judged.shot);
  if (judged.before.is_break) return fmt::format("potted {} on the break", balls);
  if (judged.call.kind == CallKind::push_out) return dry ? "pushed out" : "pushed out and potted " + balls;
  if (dry) return judged.call.kind == CallKind::safety ? "played safe" : "potted nothing";
  if (judged.verdict.next.shooter != judged.before.shooter) return fruitless_deed(judged, balls);
  return "potted " + balls;
}

std::string tell_shot(const Voice& voice, const Judged& judged) {
  const Verdict& verdict = judged.verdict;
  if (verdict.ending == stalemate) {
    return fmt::format("Stalemate: no ball has dropped in {} shots, so the rack is played again.",
                       stalemate_shots);
  }
  const int shooter = judged.before.shooter;
  const std::string cry = outcry(judged);
  const std::string subject = cry.empty() ? voice.opening(shooter) : cry + ": " + voice.name(shooter);
  return fmt::format("{} {}, {}.", subject, judged.book.game->deed(judged), consequence(voice, judged));
}

std::string tell_choice(const Voice& voice, int chooser, const Choice& choice) {
  const std::string done = fmt::format("{} {}", voice.opening(chooser), words_for(choice).deed);
  if (choice.kind == ChoiceKind::rerack_chooser_breaks)
    return fmt::format("{}, and {}.", done, chooser == voice.listener ? "break" : "breaks");
  if (choice.reracks())
    return fmt::format("{}, and {}.", done, voice.does(choice.shooter, "break", "breaks"));
  if (!choice.may_push_out) return done + ".";
  return fmt::format("{}, and {} may push out.", done, voice.name(choice.shooter));
}

Option option_for(const Choice& choice) {
  const ChoiceWords words = words_for(choice);
  return {.id = words.id, .label = words.label, .kind = OptionKind::answer};
}

}  // namespace baize::rules::pool
