// The situation as laid out in the window: what every part of the interface works from.
#pragma once

#include "client/core/ui/layout.hpp"
#include "client/core/ui/situation.hpp"

namespace baize::ui {

struct Stage {
  Situation situation;
  physics::Table table;
  Layout layout;

  [[nodiscard]] const Status& status() const { return situation.moment.status; }
  [[nodiscard]] const std::vector<physics::Ball>& balls() const { return situation.moment.balls; }
  [[nodiscard]] const Camera& camera() const { return layout.camera; }
  [[nodiscard]] bool has_ball(int ball) const { return ball >= 0 && ball < std::ssize(balls()); }
  [[nodiscard]] bool ball_is_up(int ball) const { return has_ball(ball) && !balls()[ball].pocketed; }

  /// What the player may do now. For a spectator, or with the line down, that is nothing.
  [[nodiscard]] const SeatStatus& me() const {
    static const SeatStatus nobody;
    const int seat = situation.seat.value_or(-1);
    return situation.notice || seat < 0 || seat >= std::ssize(status().seats) ? nobody : status().seats[seat];
  }
};

}  // namespace baize::ui
