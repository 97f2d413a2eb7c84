#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "common/math/functions.hpp"
#include "common/math/random.hpp"

namespace baize::math {
namespace {

TEST(Functions, SineAndCosineAgreeWithTheCLibrary) {
  Random random{1};
  for (int i = 0; i < 20'000; ++i) {
    const double angle = random.uniform(-1.0, 1.0) * (i % 2 == 0 ? 7.0 : 1e5);
    ASSERT_NEAR(math::sin(angle), std::sin(angle), 1e-15) << angle;
    ASSERT_NEAR(math::cos(angle), std::cos(angle), 1e-15) << angle;
  }
}

TEST(Functions, ExpAgreesWithTheCLibrary) {
  Random random{2};
  for (int i = 0; i < 20'000; ++i) {
    const double x = random.uniform(-1.0, 1.0) * (i % 2 == 0 ? 15.0 : 700.0);
    ASSERT_NEAR(math::exp(x) / std::exp(x), 1.0, 1e-15) << x;
  }
  EXPECT_EQ(math::exp(0.0), 1.0);
  EXPECT_EQ(math::exp(-1e9), 0.0);
  EXPECT_TRUE(std::isinf(math::exp(1e9)));
}

TEST(Functions, AngleOfAgreesWithAtan2) {
  Random random{3};
  for (int i = 0; i < 20'000; ++i) {
    const double x = random.uniform(-1.0, 1.0);
    const double y = random.uniform(-1.0, 1.0);
    ASSERT_NEAR(angle_of({x, y}), std::atan2(y, x), 2e-15);
  }
  EXPECT_EQ(angle_of({0.0, 0.0}), 0.0);
  EXPECT_EQ(angle_of({-1.0, 0.0}), pi);
  EXPECT_EQ(angle_of({0.0, -1.0}), -pi / 2.0);
}

TEST(Random, GivesSplitMix64sKnownSequence) {
  Random random{1234567};
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
  EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, DistributionsHaveTheirStatedShape) {
  constexpr int draws = 30'000;
  Random random{4};
  std::array<int, 3> counts{};
  double sum = 0.0;
  double squares = 0.0;
  for (int i = 0; i < draws; ++i) {
    ++counts.at(random.below(3));
    const double uniform = random.uniform(2.0, 5.0);
    ASSERT_TRUE(uniform >= 2.0 && uniform < 5.0);
    const double normal = random.normal();
    sum += normal;
    squares += normal * normal;
  }
  for (const int count : counts) EXPECT_NEAR(count, draws / 3.0, 300.0);
  EXPECT_NEAR(sum / draws, 0.0, 0.02);
  EXPECT_NEAR(squares / draws, 1.0, 0.03);
}

}  // namespace
}  // namespace baize::math
