#include "server/core/limits/crowding.hpp"

#include <gtest/gtest.h>

namespace baize::test {
namespace {

using namespace std::chrono_literals;
using server::Crowding;

/// Whether it was ever crowded by one event in each `gap`.
bool is_crowded_by(Crowding& crowding, Time gap, Time from, Time to) {
  bool ever = false;
  for (Time now = from; now < to; now += gap) {
    crowding.count(1, now);
    ever = ever || crowding.crowded();
  }
  return ever;
}

TEST(Crowding, AFewTablesAreAnsweredFrameByFrame) {
  Crowding crowding;
  EXPECT_FALSE(is_crowded_by(crowding, 5ms, 0s, 10s));
}

TEST(Crowding, ACrowdIsServedInBatchesUntilItHasGone) {
  Crowding crowding;
  EXPECT_TRUE(is_crowded_by(crowding, 1ms, 0s, 1s));
  static_cast<void>(is_crowded_by(crowding, 50ms, 1s, 1600ms));
  EXPECT_FALSE(crowding.crowded());
}

TEST(Crowding, AFullLoopSleepsInSlotsOfHalfTheLengthUntilItsCrowdThins) {
  Crowding crowding;
  ASSERT_TRUE(is_crowded_by(crowding, 1ms, 0s, 1s));
  EXPECT_EQ(crowding.end_of_slot(1200ms), 1200ms);
  EXPECT_EQ(crowding.end_of_slot(1200ms + 1us), 1206ms);

  ASSERT_TRUE(is_crowded_by(crowding, 200us, 1s, 2s));
  EXPECT_EQ(crowding.end_of_slot(2400ms + 1us), 2403ms);
  EXPECT_EQ(crowding.end_of_slot(2404ms), 2406ms);

  ASSERT_TRUE(is_crowded_by(crowding, 1ms, 2s, 3s));
  EXPECT_EQ(crowding.end_of_slot(3600ms + 1us), 3606ms);
}

TEST(Crowding, ABurstLongAgoDoesNotDelayTheNextFrame) {
  Crowding crowding;
  crowding.count(1000, 0s);
  crowding.count(1, 1s);
  EXPECT_FALSE(crowding.crowded());
}

}  // namespace
}  // namespace baize::test
