// All that a client needs in order to play without physics or rules of its own.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace baize {

enum class MatchState { waiting, playing, finished };

/// Which balls a player may put down by hand.
enum class Hand { none, any_ball };

/// Something that a player may choose now. Clients show it as a button, and send back its id.
struct Option {
  std::string id;
  std::string label;
  std::string menu;  ///< Options that share a non-empty menu belong under one button of that name.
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
  friend bool operator==(const SeatStatus&, const SeatStatus&) = default;
};

/// The white ball. Every other ball's index is the number painted on it.
inline constexpr int cue_ball = 0;

struct BallStatus {
  double radius = 0.0;
  double mass = 0.0;
  bool pocketed = false;
  friend bool operator==(const BallStatus&, const BallStatus&) = default;
};

struct Status {
  MatchState state = MatchState::waiting;
  std::uint32_t turn = 0;      ///< Goes up with every shot and every choice.
  std::optional<int> shooter;  ///< The seat at the table.
  std::uint32_t shots = 0;
  bool moving = false;
  std::vector<SeatStatus> seats;
  std::vector<BallStatus> balls;
  std::string ruling;  ///< The latest one.
  friend bool operator==(const Status&, const Status&) = default;
};

}  // namespace baize
