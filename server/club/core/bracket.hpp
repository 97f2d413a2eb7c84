// Who meets whom in an event. A bracket is a pure function of the format, the number of entrants and the
// outcomes so far, so a correction needs no undoing: the bracket is worked out again.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace baize::club {

enum class Format { single_elimination, double_elimination, round_robin };

/// An entrant's seed, counted from 0, or one of the two below.
using Seed = int;
inline constexpr Seed bye = -1;
inline constexpr Seed undecided = -2;

struct Outcome {
  enum class How { played, conceded, forfeited, absent, withdrawn, corrected };

  std::array<Seed, 2> between{};  ///< It counts only while its fixture is between these.
  Seed winner = bye;              ///< If both were absent, a bye goes on in their place.
  std::array<int, 2> scores{};
  How how = How::played;
  std::string code;  ///< Of its match, if it had one.
};

struct Fixture {
  enum class Part { winners, losers, finals, league };
  enum class State {
    waiting,  ///< For earlier fixtures.
    due,      ///< Both players are known.
    decided,
    walked,    ///< It has a bye.
    unneeded,  ///< A second final, once the unbeaten player has won the first.
  };
  struct Source {
    enum class Kind { seed, winner, loser };
    Kind kind = Kind::seed;
    int number = 0;  ///< The seed, or an earlier fixture.
  };

  Part part = Part::winners;
  int round = 1;  ///< Within the part.
  int stage = 1;  ///< How far a player has come who is put out here.
  std::array<Source, 2> sources;

  std::array<Seed, 2> players{undecided, undecided};
  State state = State::waiting;
  std::optional<Outcome> outcome;  ///< Once it is decided.
  Seed winner = undecided;
  Seed loser = undecided;
};

/// Each fixture comes after those that feed it. `outcomes` go by their places in that order. Whoever is
/// `withdrawn` loses each fixture that has no outcome. There is one flag for each of two entrants or more.
[[nodiscard]] std::vector<Fixture> bracket(Format format, const std::vector<bool>& withdrawn,
                                           const std::map<int, Outcome>& outcomes);

[[nodiscard]] bool is_complete(std::span<const Fixture> fixtures);

/// The fixtures to call to a table now. Nobody is in two of them, or is `busy`, and each player has theirs in
/// order.
[[nodiscard]] std::vector<int> fixtures_to_call(std::span<const Fixture> fixtures, std::vector<bool> busy);

}  // namespace baize::club
