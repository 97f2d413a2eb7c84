#include "server/core/strain.hpp"

#include <gtest/gtest.h>

#include "server/core/limits.hpp"

namespace baize::test {
namespace {

using namespace std::chrono_literals;
using server::Strain;

constexpr double limit = server::default_max_load / 100.0;

/// Works for the first `busy` of every 2 ms, from `from` until `to`.
void work(Strain& strain, Time from, Time to, Time busy) {
  for (Time now = from; now < to; now += 2ms) strain.worked(now, now + busy);
}

TEST(Strain, SettlesOnTheShareOfTimeThatIsWorked) {
  for (const auto& [busy, share] : {std::pair{200us, 0.1}, {1000us, 0.5}, {2000us, 1.0}}) {
    Strain strain;
    work(strain, 100s, 105s, busy);
    EXPECT_NEAR(strain.share(105s), share, 0.005);
  }
}

TEST(Strain, CountsNoTimeTwice) {
  Strain strain;
  EXPECT_EQ(strain.worked(10ms, 14ms), 4ms);
  EXPECT_EQ(strain.worked(10ms, 15ms), 1ms);
}

TEST(Strain, OneStallOfAThirdOfASecondIsNoOverload) {
  Strain strain;
  work(strain, 0s, 5s, 200us);
  strain.worked(5s, 5333ms);
  EXPECT_LT(strain.share(5333ms), limit);
}

TEST(Strain, ALoopThatNeverSleepsIsOverloadedWithinASecondAndRecoversSooner) {
  Strain strain;
  work(strain, 0s, 1s, 2ms);
  EXPECT_GT(strain.share(1s), limit);
  work(strain, 1s, 60s, 2ms);
  EXPECT_LT(strain.share(60'500ms), limit);
}

}  // namespace
}  // namespace baize::test
