// All that is fixed when a match is made.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/games/games.hpp"
#include "common/physics/table.hpp"

namespace baize {

/// How much help clients draw while a player aims.
enum class Guide { off, ghost_ball, lines };

/// The edition whose defaults these structs have.
inline constexpr std::uint32_t newest_edition = 2;

/// Seats that are kept for certain people. They cannot be given up, and the match has no rematch.
struct Reservation {
  std::vector<std::string> names;  ///< From the first seat on. Empty if anyone may sit.
  int forfeit_after_s = 0;         ///< How long a player may be absent. 0 is for ever.
};

struct Settings {
  GameSettings game;
  physics::TableSpec table;
  physics::Tuning tuning;
  Guide guide = Guide::lines;
  std::uint32_t seed = 0;
  /// Only for the record: all that it decides is in the other fields.
  std::uint32_t edition = newest_edition;
  Reservation reserved;
  CueRules cue = any_stroke;

  [[nodiscard]] bool is_reserved() const { return !reserved.names.empty(); }
};

}  // namespace baize
