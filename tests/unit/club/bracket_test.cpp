// The draws, against those of brackets-manager.js, and whole events played at random.
#include "server/club/core/bracket.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>

#include "common/math/random.hpp"
#include "server/club/core/standings.hpp"

namespace baize::club {
namespace {

std::vector<Fixture> fresh(Format format, int entrants) {
  return bracket(format, std::vector<bool>(entrants), {});
}

std::string first_round(int entrants) {
  std::vector<std::string> pairs;
  for (const Fixture& fixture : fresh(Format::single_elimination, entrants)) {
    const auto [one, other] = fixture.players;
    if (fixture.round == 1)
      pairs.push_back(other == bye ? fmt::format("{}", one + 1) : fmt::format("{}-{}", one + 1, other + 1));
  }
  return fmt::to_string(fmt::join(pairs, " "));
}

/// For each winners' round after the first: from the top of the losers' round, whose loser drops in.
std::string drops(int entrants) {
  const std::vector<Fixture> fixtures = fresh(Format::double_elimination, entrants);
  std::map<int, std::vector<long>> by_round;
  for (const Fixture& fixture : fixtures) {
    if (fixture.part != Fixture::Part::losers || fixture.round % 2 == 1) continue;
    const int from = fixture.sources[0].number;
    EXPECT_EQ(fixture.sources[0].kind, Fixture::Source::Kind::loser);
    EXPECT_EQ(fixture.round, 2 * fixtures[from].round - 2);
    by_round[fixture.round].push_back(
        from + 1 - (std::ranges::find(fixtures, fixtures[from].round, &Fixture::round) - fixtures.begin()));
  }
  std::string text;
  for (const auto& [round, order] : by_round) text += fmt::format("[{}]", fmt::join(order, " "));
  return text;
}

TEST(Bracket, SeedsMeetAsInTheUsualDraw) {
  EXPECT_EQ(first_round(8), "1-8 4-5 2-7 3-6");
  EXPECT_EQ(first_round(16), "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11");
  EXPECT_EQ(first_round(5), "1 4-5 2 3") << "the top seeds get the byes";
}

TEST(Bracket, LosersDropInTheUsualOrder) {
  EXPECT_EQ(drops(8), "[2 1][1]");
  EXPECT_EQ(drops(16), "[2 1 4 3][2 1][1]");
  EXPECT_EQ(drops(32), "[8 7 6 5 4 3 2 1][3 4 1 2][1 2][1]");
}

/// An event, with the outcomes that a store would keep.
struct Night {
  Night(Format its_format, int entrants) : format(its_format), withdrawn(entrants) {}

  [[nodiscard]] std::vector<Fixture> fixtures() const { return bracket(format, withdrawn, outcomes); }
  void decide(int fixture, Seed winner, std::array<int, 2> scores = {}) {
    outcomes[fixture] = {fixtures()[fixture].players, winner, scores};
  }
  [[nodiscard]] std::vector<std::pair<Seed, int>> places() const {
    std::vector<std::pair<Seed, int>> all;
    for (const Standing& line : standings(fixtures(), withdrawn)) all.emplace_back(line.seed, line.place);
    return all;
  }

  Format format;
  std::vector<bool> withdrawn;
  std::map<int, Outcome> outcomes;
};

using testing::ElementsAre;
using testing::Pair;

TEST(Bracket, TheFinalIsPlayedAgainOnlyIfTheUnbeatenPlayerLosesIt) {
  Night night(Format::double_elimination, 2);
  night.decide(0, 0);
  night.decide(1, 0);
  EXPECT_TRUE(is_complete(night.fixtures()));
  night.decide(1, 1);
  EXPECT_FALSE(is_complete(night.fixtures()));
  night.decide(2, 1);
  EXPECT_THAT(night.places(), ElementsAre(Pair(1, 1), Pair(0, 2)));
}

TEST(Bracket, IfBothAreAbsentAByeGoesOn) {
  Night night(Format::single_elimination, 4);
  night.decide(0, bye);
  night.decide(1, 2);
  EXPECT_THAT(night.places(), ElementsAre(Pair(2, 1), Pair(0, 2), Pair(1, 2), Pair(3, 2)));
}

TEST(Bracket, ACorrectionVoidsWhatFollowedAndTakingItBackRestoresThat) {
  Night night(Format::single_elimination, 4);
  night.decide(0, 0);
  night.decide(1, 1);
  night.decide(2, 1);
  night.decide(0, 3);
  EXPECT_THAT(night.fixtures()[2].players, ElementsAre(3, 1));
  EXPECT_EQ(night.fixtures()[2].state, Fixture::State::due);
  night.decide(0, 0);
  EXPECT_THAT(night.places(), ElementsAre(Pair(1, 1), Pair(0, 2), Pair(2, 3), Pair(3, 3)));
}

TEST(Standings, ARoundRobinGoesByWinsThenRacksThenTheMatchBetweenThem) {
  Night night(Format::round_robin, 4);
  const auto play = [&](Seed winner, Seed loser, int losers_racks) {
    const std::array pair{std::min(winner, loser), std::max(winner, loser)};
    const std::vector<Fixture> all = night.fixtures();
    night.decide(static_cast<int>(std::ranges::find(all, pair, &Fixture::players) - all.begin()), winner,
                 winner < loser ? std::array{3, losers_racks} : std::array{losers_racks, 3});
  };
  play(1, 0, 2), play(0, 2, 2), play(0, 3, 1);  // 0 has two wins, and is 2 racks up.
  play(1, 2, 1), play(3, 1, 2);                 // So is 1, who beat 0.
  play(2, 3, 2);                                // 2 and 3 have a win each, and are 2 down. 2 beat 3.
  EXPECT_THAT(night.places(), ElementsAre(Pair(1, 1), Pair(0, 2), Pair(2, 3), Pair(3, 4)));
  play(3, 1, 0);  // Now 1 is level on racks, and 3 is too.
  EXPECT_THAT(night.places(), ElementsAre(Pair(0, 1), Pair(1, 2), Pair(3, 3), Pair(2, 4)));
}

/// Plays it out, as the store would, with some tables ending in each step.
void play_at_random(Night& night, math::Random& random, bool all_may_vanish) {
  const auto entrants = static_cast<std::uint32_t>(night.withdrawn.size());
  std::map<int, std::array<Seed, 2>> tables;
  int corrections = 4;
  for (int step = 0;; ++step) {
    ASSERT_LT(step, 5000);
    const std::vector<Fixture> fixtures = night.fixtures();
    std::erase_if(tables, [&](const auto& table) {
      return fixtures[table.first].state != Fixture::State::due ||
             fixtures[table.first].players != table.second;
    });
    std::vector<bool> busy(entrants);
    for (const auto& [number, players] : tables) busy[players[0]] = busy[players[1]] = true;
    for (const int number : fixtures_to_call(fixtures, busy)) tables[number] = fixtures[number].players;
    std::set<Seed> seated;
    for (const auto& [number, players] : tables) seated.insert(players.begin(), players.end());
    ASSERT_EQ(seated.size(), 2 * tables.size()) << "somebody is at two tables";
    ASSERT_EQ(tables.empty(), is_complete(fixtures));
    if (tables.empty()) return;

    for (const auto& [number, players] : tables) {
      const bool both_absent = all_may_vanish && random.below(6) == 0;
      if (random.below(20) > 0)
        night.outcomes[number] = {players, both_absent ? bye : players[random.below(2)]};
    }
    const auto some = static_cast<int>(random.below(static_cast<std::uint32_t>(fixtures.size())));
    if (fixtures[some].outcome && corrections-- > 0) {
      night.outcomes[some] = {fixtures[some].players, fixtures[some].players[random.below(2)]};
      if (random.below(2) == 0) night.outcomes.erase(some);  // It is to be played again.
    }
    if (all_may_vanish && random.below(8) == 0) night.withdrawn[random.below(entrants)] = true;
  }
}

void check_night(Format format, int entrants, bool all_may_vanish) {
  SCOPED_TRACE(fmt::format("format {}, {} entrants, {}", static_cast<int>(format), entrants, all_may_vanish));
  math::Random random{static_cast<std::uint64_t>(entrants)};
  Night night(format, entrants);
  ASSERT_NO_FATAL_FAILURE(play_at_random(night, random, all_may_vanish));
  const std::vector<Fixture> fixtures = night.fixtures();
  const std::vector<Standing> lines = standings(fixtures, night.withdrawn);
  EXPECT_EQ(std::ranges::count(lines, 1, &Standing::place), 1);
  EXPECT_EQ(std::ranges::count(lines, 0, &Standing::place), 0);

  const auto matches = std::ranges::count(fixtures, Fixture::State::decided, &Fixture::state);
  if (format == Format::round_robin) {
    std::set<std::array<Seed, 2>> pairs;
    for (const Fixture& fixture : fixtures) pairs.insert(fixture.players);
    EXPECT_EQ(matches, entrants * (entrants - 1) / 2);
    EXPECT_EQ(std::ssize(pairs), matches);
    return;
  }
  const int lives = format == Format::double_elimination ? 2 : 1;
  for (const Standing& line : lines) {
    if (all_may_vanish) {  // Two who are both absent go out at once.
      EXPECT_TRUE(line.losses <= lives && (line.place == 1 || line.losses > 0));
    } else {
      EXPECT_EQ(line.losses == lives, line.place > 1);
    }
  }
  const int second_final = lives == 2 && fixtures.back().state == Fixture::State::decided ? 1 : 0;
  EXPECT_TRUE(all_may_vanish || matches == lives * (entrants - 1) + second_final) << matches;
}

TEST(Bracket, EveryKnockoutEndsWithOneWinnerAfterTheRightNumberOfMatches) {
  for (int entrants = 2; entrants <= 256; ++entrants) {
    for (const bool all_may_vanish : {false, true}) {
      check_night(Format::single_elimination, entrants, all_may_vanish);
      check_night(Format::double_elimination, entrants, all_may_vanish);
    }
  }
}

TEST(Bracket, InARoundRobinEveryPairMeetsOnce) {
  for (int entrants = 2; entrants <= 256; entrants += entrants < 40 ? 1 : 27)
    check_night(Format::round_robin, entrants, true);
}

}  // namespace
}  // namespace baize::club
