#include "server/club/core/standings.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

namespace baize::club {
namespace {

std::vector<Standing> tally(std::span<const Fixture> fixtures, std::size_t entrants) {
  std::vector<Standing> lines(entrants);
  for (Seed seed = 0; seed < std::ssize(lines); ++seed) lines[seed].seed = seed;
  for (const Fixture& fixture : fixtures) {
    for (int side = 0; side < 2 && fixture.outcome; ++side) {
      Standing& line = lines[fixture.players[side]];
      ++(fixture.winner == line.seed ? line.wins : line.losses);
      line.racks_for += fixture.outcome->scores[side];
      line.racks_against += fixture.outcome->scores[1 - side];
    }
  }
  return lines;
}

void rank_league(std::vector<Standing>& lines, std::span<const Fixture> fixtures,
                 const std::vector<bool>& withdrawn) {
  const auto record = [&](const Standing& line) {
    return std::tuple(!withdrawn[line.seed], line.wins, line.racks_for - line.racks_against);
  };
  std::vector<int> wins_among_level(lines.size());
  for (const Fixture& fixture : fixtures) {
    if (fixture.loser >= 0 && record(lines[fixture.winner]) == record(lines[fixture.loser]))
      ++wins_among_level[fixture.winner];
  }
  std::ranges::sort(lines, std::greater(), [&](const Standing& line) {
    return std::tuple(record(line), wins_among_level[line.seed], -line.seed);
  });
  for (int i = 0; i < std::ssize(lines); ++i) lines[i].place = i + 1;
}

void rank_knockout(std::vector<Standing>& lines, std::span<const Fixture> fixtures) {
  constexpr int still_in = INT_MAX;
  std::vector<int> reached(lines.size(), still_in);
  for (const Fixture& fixture : fixtures) {
    for (const Seed player : fixture.players) {
      if (player >= 0)
        reached[player] = fixture.outcome && fixture.winner != player ? fixture.stage : still_in;
    }
  }
  std::ranges::sort(lines, std::greater(),
                    [&](const Standing& line) { return std::pair(reached[line.seed], -line.seed); });
  const bool complete = is_complete(fixtures);
  if (complete) reached[lines.front().seed] = still_in;
  for (Standing& line : lines) {
    const auto is_ahead = [&](int stage) { return stage > reached[line.seed]; };
    if (complete || reached[line.seed] != still_in)
      line.place = 1 + static_cast<int>(std::ranges::count_if(reached, is_ahead));
  }
}

}  // namespace

std::vector<Standing> standings(std::span<const Fixture> fixtures, const std::vector<bool>& withdrawn) {
  std::vector<Standing> lines = tally(fixtures, withdrawn.size());
  fixtures.front().part == Fixture::Part::league ? rank_league(lines, fixtures, withdrawn)
                                                 : rank_knockout(lines, fixtures);
  return lines;
}

}  // namespace baize::club
