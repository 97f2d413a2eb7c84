// One stay at a table: a live match over its connection, or a replay.
#pragma once

#include <memory>

#include "client/core/session/delay_line.hpp"
#include "client/desktop/target.hpp"
#include "client/ui/visit.hpp"

namespace baize::desktop {

struct Player {
  std::string name;
  bool spectate = false;
  bool any_seat = true;  ///< They return to a seat that this computer holds under another name.
  client::Lag lag;
  std::string key;     ///< If they have claimed a name in the club.
  bool rated = false;  ///< They agree to play for rating.
};

struct Step {
  ui::Frame frame;
  std::optional<Target> next;            ///< What the visit leads to, once the player agrees to leave it.
  std::optional<client::Link> finished;  ///< With `frame.exit`: the match was over before the player came.
};

class Visit {
 public:
  virtual ~Visit() = default;

  [[nodiscard]] virtual ui::Ui& ui() = 0;
  /// Fails if the table could not be reached at all.
  [[nodiscard]] virtual Result<Step> step(Vec2 size) = 0;
  /// Whether it shows a match as it is played.
  [[nodiscard]] virtual bool live() const { return false; }
};

[[nodiscard]] std::unique_ptr<Visit> begin_visit(Target target, const Player& player);

}  // namespace baize::desktop
