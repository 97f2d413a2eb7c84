#include "server/club/core/bracket.hpp"

#include <algorithm>
#include <bit>

namespace baize::club {
namespace {

using Source = Fixture::Source;
using Part = Fixture::Part;
using State = Fixture::State;
/// The fixtures of one round, from the top.
using Round = std::vector<int>;

Source seed(int number) { return {Source::Kind::seed, number}; }
Source winner_of(int fixture) { return {Source::Kind::winner, fixture}; }
Source loser_of(int fixture) { return {Source::Kind::loser, fixture}; }

/// To double a draw, each seed is followed by the one that makes their sum the same for all.
std::vector<Source> seeds_in_draw(int size) {
  std::vector<Source> draw{seed(0)};
  while (std::ssize(draw) < size) {
    std::vector<Source> doubled;
    for (const Source& one : draw)
      doubled.insert(doubled.end(), {one, seed(2 * static_cast<int>(draw.size()) - 1 - one.number)});
    draw = std::move(doubled);
  }
  return draw;
}

std::vector<Source> from_each(const Round& round, Source (*taken)(int)) {
  std::vector<Source> sources(round.size());
  std::ranges::transform(round, sources.begin(), taken);
  return sources;
}

/// Neighbours in `sources` meet.
Round add_round(std::vector<Fixture>& fixtures, Fixture like, const std::vector<Source>& sources) {
  Round round;
  for (std::size_t i = 0; i + 1 < sources.size(); i += 2) {
    like.sources = {sources[i], sources[i + 1]};
    round.push_back(static_cast<int>(fixtures.size()));
    fixtures.push_back(like);
  }
  return round;
}

/// Which match of a winners' round sends its loser to the losers' match at `place`. The orders keep early
/// opponents apart. Up to 32 entrants, they are the defaults of brackets-manager.js.
std::size_t dropping_to(std::size_t place, std::size_t matches, int winners_round) {
  const std::size_t reversed = place ^ (matches - 1);
  if (winners_round == 2) return matches == 4 ? place ^ 1U : reversed;
  return winners_round == 3 ? place ^ (matches / 2) : place;
}

/// Returns where the one who comes through it is from.
Source add_losers_side(std::vector<Fixture>& fixtures, const std::vector<Round>& winners) {
  std::vector<Source> left = from_each(winners.front(), loser_of);
  int number = 0;
  const auto play = [&](const std::vector<Source>& sources) {
    ++number;
    left = from_each(add_round(fixtures, {Part::losers, number, number}, sources), winner_of);
  };
  for (int round = 2; round <= std::ssize(winners); ++round) {
    play(std::vector(left));
    const Round& dropping = winners[round - 1];
    std::vector<Source> pairs;
    for (std::size_t place = 0; place < left.size(); ++place)
      pairs.insert(pairs.end(),
                   {loser_of(dropping[dropping_to(place, dropping.size(), round)]), left[place]});
    play(pairs);
  }
  return left.front();
}

std::vector<Fixture> knockout(int entrants, bool second_life) {
  std::vector<Fixture> fixtures;
  std::vector<Round> winners;
  std::vector<Source> left = seeds_in_draw(static_cast<int>(std::bit_ceil(static_cast<unsigned>(entrants))));
  for (int round = 1; left.size() > 1; ++round) {
    const int stage = second_life ? std::max(1, 2 * round - 2) : round;
    winners.push_back(add_round(fixtures, {Part::winners, round, stage}, left));
    left = from_each(winners.back(), winner_of);
  }
  if (!second_life) return fixtures;
  const Source challenger = add_losers_side(fixtures, winners);
  const int stage = 2 * static_cast<int>(winners.size());
  const int first = add_round(fixtures, {Part::finals, 1, stage}, {left.front(), challenger}).front();
  add_round(fixtures, {Part::finals, 2, stage}, {loser_of(first), winner_of(first)});
  return fixtures;
}

/// The circle method: the first seed stays, and the others go round. The top two meet last.
std::vector<Fixture> league(int entrants) {
  std::vector<Fixture> fixtures;
  const int size = entrants + entrants % 2;
  for (int round = 0; round < size - 1; ++round) {
    const auto at = [&](int place) { return place == 0 ? 0 : 1 + (place + size - 2 - round) % (size - 1); };
    std::vector<Source> pairs;
    for (int place = 0; place < size / 2; ++place) {
      const int one = at(place);
      const int other = at(size - 1 - place);
      if (std::max(one, other) < entrants)
        pairs.insert(pairs.end(), {seed(std::min(one, other)), seed(std::max(one, other))});
    }
    add_round(fixtures, {Part::league, round + 1}, pairs);
  }
  return fixtures;
}

std::optional<Outcome> walkover(const std::array<Seed, 2>& players, const std::vector<bool>& withdrawn) {
  if (!withdrawn[players[0]] && !withdrawn[players[1]]) return std::nullopt;
  const Seed stays = withdrawn[players[0]] ? players[1] : players[0];
  return Outcome{
      .between = players, .winner = withdrawn[stays] ? bye : stays, .how = Outcome::How::withdrawn};
}

void settle(Fixture& fixture, const std::vector<bool>& withdrawn, const Outcome* outcome) {
  const auto [first, second] = fixture.players;
  if (first == bye || second == bye) {
    fixture.state = State::walked;
    fixture.winner = first == bye ? second : first;
    fixture.loser = bye;
  } else if (first != undecided && second != undecided) {
    fixture.outcome = outcome != nullptr && outcome->between == fixture.players
                          ? *outcome
                          : walkover(fixture.players, withdrawn);
    fixture.state = fixture.outcome ? State::decided : State::due;
    if (!fixture.outcome) return;
    fixture.winner = fixture.outcome->winner;
    fixture.loser = fixture.winner == bye ? bye : fixture.winner == first ? second : first;
  }
}

}  // namespace

std::vector<Fixture> bracket(Format format, const std::vector<bool>& withdrawn,
                             const std::map<int, Outcome>& outcomes) {
  const auto entrants = static_cast<int>(withdrawn.size());
  std::vector<Fixture> fixtures = format == Format::round_robin
                                      ? league(entrants)
                                      : knockout(entrants, format == Format::double_elimination);
  const auto occupant = [&](const Source& source) {
    if (source.kind == Source::Kind::seed) return source.number < entrants ? source.number : bye;
    const Fixture& earlier = fixtures[source.number];
    return source.kind == Source::Kind::winner ? earlier.winner : earlier.loser;
  };
  for (int number = 0; number < std::ssize(fixtures); ++number) {
    Fixture& fixture = fixtures[number];
    if (fixture.part == Part::finals && fixture.round == 2) {
      const Fixture& first = fixtures[number - 1];
      const bool is_needed = first.state == State::decided && first.winner == first.players[1];
      if (!is_needed && first.winner != undecided) {
        fixture.state = State::unneeded;
        fixture.winner = first.winner;
      }
      if (!is_needed) continue;
    }
    fixture.players = {occupant(fixture.sources[0]), occupant(fixture.sources[1])};
    const auto outcome = outcomes.find(number);
    settle(fixture, withdrawn, outcome == outcomes.end() ? nullptr : &outcome->second);
  }
  return fixtures;
}

bool is_complete(std::span<const Fixture> fixtures) {
  return std::ranges::find(fixtures, undecided, &Fixture::winner) == fixtures.end();
}

std::vector<int> fixtures_to_call(std::span<const Fixture> fixtures, std::vector<bool> busy) {
  std::vector<int> called;
  for (int number = 0; number < std::ssize(fixtures); ++number) {
    if (fixtures[number].state != State::due) continue;
    const auto [first, second] = fixtures[number].players;
    if (!busy[first] && !busy[second]) called.push_back(number);
    busy[first] = busy[second] = true;
  }
  return called;
}

}  // namespace baize::club
