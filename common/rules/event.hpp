// What a match reports as it runs.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "common/physics/world.hpp"

namespace baize {

/// A count of sixtieths of a second since the match was made. It lasts for over two years.
using Tick = std::uint32_t;

/// A ball met a ball, a cushion or a pocket.
struct Hit {
  double fraction = 0.0;  ///< How far through the tick, from 0 to 1.
  physics::ContactKind kind = physics::ContactKind::ball;
  int ball = 0;
  int other = 0;                 ///< The second ball, the cushion or the pocket.
  Vec2 at;                       ///< The centre of `ball`.
  Vec2 normal;                   ///< A unit vector from there towards what it met.
  double normal_impulse = 0.0;   ///< In N s.
  double tangent_impulse = 0.0;  ///< Friction on `ball`, along left_of(normal), in N s.
  friend bool operator==(const Hit&, const Hit&) = default;
};

/// The game's verdict on a shot or a choice, in one plain sentence.
struct Ruling {
  std::string sentence;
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

[[nodiscard]] inline bool is_pot(const Event& event) {
  const Hit* hit = std::get_if<Hit>(&event.what);
  return hit != nullptr && hit->kind == physics::ContactKind::pocket;
}

}  // namespace baize
