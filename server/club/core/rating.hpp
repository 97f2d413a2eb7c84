// Glicko-2, by Mark Glickman's "Example of the Glicko-2 system" (glicko.net/glicko/glicko2.pdf).
#pragma once

#include <span>

namespace baize::club {

/// A newcomer's. These figures and those in rating.cpp are lichess's, which also rates after each game.
struct Rating {
  double rating = 1500.0;
  double deviation = 500.0;
  double volatility = 0.09;
};

struct Encounter {
  Rating opponent;
  double score = 0.0;  ///< 1 for a win.
};

/// The paper's steps 2 to 8, over `periods` rating periods. `tau` limits how fast the volatility changes.
[[nodiscard]] Rating glicko_2(const Rating& before, std::span<const Encounter> encounters, double tau,
                              double periods = 1.0);

/// A rating grows less certain while its player is away.
[[nodiscard]] Rating after_rest(Rating rating, double days);

/// Both ratings are as `after_rest` gives them.
[[nodiscard]] Rating after_match(const Rating& own, const Rating& opponent, bool won);

[[nodiscard]] bool is_provisional(const Rating& rating);

}  // namespace baize::club
