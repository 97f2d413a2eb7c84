// What an organiser chose for an event, and the matches that follow from it.
#pragma once

#include "baize/v1/club.pb.h"
#include "common/base/result.hpp"
#include "common/wire/words.hpp"
#include "server/club/core/bracket.hpp"

namespace baize::club {

enum class Seeding { rating, lot };
enum class Handicaps { none, rating, given };

inline constexpr wire::Words<Format, 3> format_words{
    "format", {"single-elimination", "double-elimination", "round-robin"}};
inline constexpr wire::Words<Seeding, 2> seeding_words{"seeding", {"rating", "lot"}};
inline constexpr wire::Words<Handicaps, 3> handicaps_words{"handicaps", {"none", "rating", "given"}};

/// The usual name of a game that two play to a result.
[[nodiscard]] Result<std::string> refereed_game(std::string_view name);

/// Refuses a plan under which some match could not be made, and fills in every default. The functions below
/// take what it returns.
[[nodiscard]] Result<v1::EventPlan> complete_plan(v1::EventPlan plan);

[[nodiscard]] int race_in(const v1::EventPlan& plan, const Fixture& fixture, bool is_last);

struct Strength {
  int rating = 0;
  int handicap = 0;  ///< In racks, as the organiser gave it.
};

/// The racks with which each begins. At most one has any.
[[nodiscard]] std::array<int, 2> head_starts(const v1::EventPlan& plan,
                                             const std::array<Strength, 2>& players, int race_to);

/// With two reserved seats, whose names are for the caller to replace.
[[nodiscard]] v1::Settings with_seats(v1::Settings settings);

/// The second seat has the head start.
[[nodiscard]] v1::Settings settings_for(const v1::EventPlan& plan, int race_to, int head_start);

}  // namespace baize::club
