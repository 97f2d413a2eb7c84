// What a match reports as it runs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/physics/world.hpp"
#include "common/rules/action.hpp"

namespace baize {

/// A count of sixtieths of a second since the match was made. It lasts for over two years.
using Tick = std::uint32_t;

/// A ball met something, or left the table. Then `normal` is its heading, and `normal_impulse` its momentum.
struct Hit {
  double fraction = 0.0;  ///< How far through the tick, from 0 to 1.
  physics::ContactKind kind = physics::ContactKind::ball;
  int ball = 0;
  int other = 0;                 ///< The second ball, the cushion or the pocket.
  Vec2 at;                       ///< The centre of `ball`.
  Vec2 normal;                   ///< A level unit vector from there towards what it met.
  double normal_impulse = 0.0;   ///< In N s.
  double tangent_impulse = 0.0;  ///< Friction on `ball`, along left_of(normal), in N s.
  double height = 0.0;           ///< Of `ball`, off the cloth.
  double normal_rise = 0.0;      ///< As in `physics::Contact`.
  friend bool operator==(const Hit&, const Hit&) = default;
};

/// What a ruling is on. Saved matches hold these by number, so new ones go at the end.
enum class RulingKind {
  unknown,        ///< Release 0.1 did not say, and a later release may have more kinds.
  shot,           ///< With no foul.
  foul,           ///< On a shot, or for running out of time.
  illegal_break,  ///< Too weak, where that is not in itself a foul.
  choice,         ///< A player answered a prompt, or took an option that has no kind of its own.
  new_rack,
  rematch,
  concession,
  claim,
  round_start,
  round_end,
  closed,
  toss,
  forfeit,
};

struct Pot {
  int ball = 0;
  int pocket = 0;

  friend bool operator==(Pot, Pot) = default;
  void fields(auto&& visit) { visit(ball, pocket); }
};

struct BallAt {
  int ball = 0;
  GridPoint at;
  friend bool operator==(BallAt, BallAt) = default;
};

/// The game's verdict on a shot or a choice: one plain sentence for people, and the facts for programs.
struct Ruling {
  std::string sentence;
  RulingKind kind = RulingKind::unknown;
  std::string foul;                 ///< A stable word, such as "scratch". Empty if there was none.
  std::string ending;               ///< Likewise, for why the shot ended the rack.
  std::optional<int> first_hit;     ///< The ball that the cue ball met first, if a referee watched.
  std::vector<Pot> pots;            ///< In the order that they dropped, if a referee watched.
  std::optional<int> next_shooter;  ///< Empty while somebody must choose, and once the rack is over.
  std::vector<BallAt> stopped;      ///< After a shot, the balls that are up, before any is spotted or moved.
  std::vector<int> off_table;       ///< The balls that were driven off it, in order.
  friend bool operator==(const Ruling&, const Ruling&) = default;
};

/// A seat scored in a round, by potting `ball`.
struct Score {
  int seat = 0;
  int ball = 0;
  int points = 0;
  friend bool operator==(Score, Score) = default;
};

struct Event {
  Tick tick = 0;
  std::variant<Hit, Ruling, Score> what;
  friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

[[nodiscard]] inline bool is_ruling(const Event& event) { return std::holds_alternative<Ruling>(event.what); }

[[nodiscard]] inline bool is_pot(const Event& event) {
  const Hit* hit = std::get_if<Hit>(&event.what);
  return hit != nullptr && hit->kind == physics::ContactKind::pocket;
}

/// Where the other ball of a hit between two was, with its height for z. `reach` is the sum of their radii.
[[nodiscard]] inline Vec3 other_centre(const Hit& hit, double reach) {
  const Vec2 at = hit.at + hit.normal * (reach * std::sqrt(1.0 - hit.normal_rise * hit.normal_rise));
  return {at.x, at.y, std::max(0.0, hit.height + reach * hit.normal_rise)};
}

}  // namespace baize
