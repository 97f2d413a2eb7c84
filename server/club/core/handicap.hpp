// Head starts that make a race even, by the method that FargoRate publishes.
#pragma once

namespace baize::club {

/// Of a player who wins each rack with `rack_chance`, and needs `needs` racks before the opponent has theirs.
[[nodiscard]] double race_chance(double rack_chance, int needs, int opponent_needs);

/// The racks to give the weaker player that bring their chance nearest to a half. `gap` is in rating points,
/// of which 400 make the odds on a rack ten to one.
[[nodiscard]] int fair_head_start(double gap, int race_to);

}  // namespace baize::club
