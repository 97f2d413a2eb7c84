// Ratings and handicaps, against the figures that their authors publish.
#include "server/club/core/rating.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "common/math/random.hpp"
#include "server/club/core/handicap.hpp"

namespace baize::club {
namespace {

// Glickman, "Example of the Glicko-2 system". He rounds as he goes, to 1464.06 and 151.52; these are
// unrounded.
TEST(Glicko2, MeetsTheWorkedExample) {
  const std::vector<Encounter> games{{{1400, 30}, 1.0}, {{1550, 100}, 0.0}, {{1700, 300}, 0.0}};
  const Rating after = glicko_2({1500, 200, 0.06}, games, 0.5);
  EXPECT_NEAR(after.rating, 1464.0507, 1e-4);
  EXPECT_NEAR(after.deviation, 151.5165, 1e-4);
  EXPECT_NEAR(after.volatility, 0.059996, 1e-6);
}

TEST(Glicko2, AYearAwayMakesASettledRatingProvisional) {
  const Rating settled{1800, 60, 0.06};
  EXPECT_FALSE(is_provisional(after_rest(settled, 300)));
  // lichess chose its rating period so that 60 becomes 110 in a year.
  EXPECT_NEAR(after_rest(settled, 365).deviation, 110.0, 0.1);
  EXPECT_EQ(after_rest(settled, 1e6).deviation, Rating{}.deviation);
  EXPECT_EQ(after_rest(settled, -5).deviation, 60.0) << "a clock that went back";
}

TEST(Glicko2, AWinNeverCostsAndALossNeverGains) {
  math::Random random{7};
  const auto any = [&] {
    return Rating{random.uniform(0, 3500), random.uniform(45, 500), random.uniform(0.01, 0.1)};
  };
  for (int trial = 0; trial < 5000; ++trial) {
    const Rating own = any();
    const Rating opponent = any();
    const Rating won = after_match(own, opponent, true);
    ASSERT_GE(won.rating, own.rating);
    ASSERT_LE(after_match(own, opponent, false).rating, own.rating);
    ASSERT_TRUE(won.deviation >= 45.0 && won.deviation <= own.deviation + 1e-9);
    ASSERT_TRUE(won.volatility > 0.0 && won.volatility <= 0.1);
  }
}

// FargoRate's gap of 100 is odds of two to one on a rack, which is 120.4 of our points. The last two chances
// are its own, as quoted in forums.azbilliards.com, thread 438483.
TEST(Handicap, RaceChancesAreFargoRates) {
  const auto rack = [](double gap) { return 1.0 / (1.0 + std::exp2(-gap / 100.0)); };
  EXPECT_NEAR(race_chance(rack(100), 7, 7), 0.8965, 5e-5);
  EXPECT_NEAR(race_chance(rack(100), 7, 4), 0.5593, 5e-5);
  EXPECT_NEAR(race_chance(rack(100), 8, 4), 0.4726, 5e-5);
  EXPECT_NEAR(race_chance(rack(1), 11, 11), 0.5064, 5e-5);
  EXPECT_NEAR(race_chance(rack(27), 11, 11), 0.6677, 5e-5);
}

TEST(Handicap, TheHeadStartMakesTheRaceNearestToEven) {
  EXPECT_EQ(fair_head_start(120.4, 7), 3);
  EXPECT_EQ(fair_head_start(-120.4, 8), 4);
  EXPECT_EQ(fair_head_start(0, 7), 0);
  EXPECT_EQ(fair_head_start(900, 3), 2) << "it leaves a rack to win";
  EXPECT_EQ(fair_head_start(900, 1), 0);
}

}  // namespace
}  // namespace baize::club
