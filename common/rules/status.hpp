// All that a client needs in order to play without physics or rules of its own.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/rules/event.hpp"

namespace baize {

enum class MatchState { waiting, playing, finished };

/// Which balls a player may put down by hand.
enum class Hand { none, any_ball, cue_ball, cue_ball_in_kitchen };

enum class OptionKind {
  plain,
  answer,  ///< To the seat's prompt. Play waits until one of these is chosen.
  grave,   ///< It cannot be taken back, as conceding. Clients ask before they send it.
};

/// Something that a player may choose now. Clients show it as a button, and send back its id.
struct Option {
  std::string id;
  std::string label;
  std::string menu;  ///< Options that share a non-empty menu belong under one button of that name.
  OptionKind kind = OptionKind::plain;
  friend bool operator==(const Option&, const Option&) = default;
};

/// The options that switch between the cue and the arrow keys, for clients that give them a key.
inline constexpr const char* drive_option = "drive";
inline constexpr const char* cue_option = "cue";

struct SeatStatus {
  std::string name;  ///< Empty while the seat is free.
  bool connected = false;
  int score = 0;
  bool may_shoot = false;
  std::optional<int> steers;  ///< The ball that this seat's arrow keys drive.
  Hand hand = Hand::none;
  std::vector<Option> options;
  std::string prompt;                 ///< The question that the `answer` options are for.
  std::string bot;                    ///< Its level, if the server plays this seat.
  std::string group;                  ///< "Solids", once the seat has one.
  std::vector<int> balls_left;        ///< What the seat has still to pot, in order.
  std::string warning;                ///< "On two fouls".
  std::string ruling;                 ///< Status::ruling as told to this player, if that differs.
  std::optional<Tick> away_deadline;  ///< When this absent player's time away runs out.
  bool open = false;                  ///< A newcomer may take the seat.

  // Only in a game of rounds.
  std::optional<int> ball;      ///< The one that is this seat's, also while it cannot be steered.
  bool ready = false;           ///< For the next round.
  Tick dash_ready = 0;          ///< From when a Dash works.
  Tick shield_ends = 0;         ///< Until then, sinking the ball scores nothing.
  std::optional<Tick> returns;  ///< When the sunk ball comes back.
  friend bool operator==(const SeatStatus&, const SeatStatus&) = default;
};

/// Whether a newcomer or a bot could take it, and turn nobody out.
[[nodiscard]] inline bool is_free(const SeatStatus& seat) { return seat.open && !seat.connected; }

/// The white ball, in a game with a cue. Every other ball's index is the number painted on it.
inline constexpr int cue_ball = 0;

struct BallStatus {
  double radius = 0.0;
  double mass = 0.0;
  bool pocketed = false;
  int points = 0;  ///< For potting it, in a game of rounds.
  friend bool operator==(const BallStatus&, const BallStatus&) = default;
};

/// What the rules ask of the shot to come.
struct ShotRules {
  std::vector<int> targets;  ///< The balls that may be hit first. Empty if it does not matter.
  std::vector<int>
      callable;  ///< If not empty, the shot needs a call: one of these, or what is allowed below.
  bool may_call_safety = false;
  bool may_push_out = false;
  friend bool operator==(const ShotRules&, const ShotRules&) = default;
};

/// The times of a game in which everybody plays at once.
struct Round {
  std::uint32_t number = 0;  ///< 0 in the lobby before the first.
  Tick starts = 0;           ///< When the countdown ends.
  Tick ends = 0;
  Tick dash_cool_down = 0;  ///< From one dash until the next works.
  friend bool operator==(const Round&, const Round&) = default;
};

struct Status {
  MatchState state = MatchState::waiting;
  std::uint32_t turn = 0;      ///< Goes up whenever play moves on.
  std::optional<int> shooter;  ///< The seat at the table.
  std::uint32_t shots = 0;
  bool moving = false;
  std::vector<SeatStatus> seats;
  std::vector<BallStatus> balls;
  std::string ruling;  ///< The latest one.
  ShotRules next_shot;
  std::vector<std::string> rules;  ///< The rules in force, a line each. Only before a break.
  int race_to = 0;                 ///< The score that wins, if any.
  std::optional<int> winner;
  std::optional<Tick> deadline;  ///< When the shot clock runs out.
  std::optional<Round> round;
  friend bool operator==(const Status&, const Status&) = default;
};

}  // namespace baize
