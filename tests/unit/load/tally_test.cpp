#include "client/load/tally.hpp"

#include <gtest/gtest.h>

#include "client/load/workload.hpp"

namespace baize::load {
namespace {

using namespace std::chrono_literals;

TEST(LoadDelays, QuantilesOfOneToAThousandMilliseconds) {
  Delays delays;
  for (int ms = 1000; ms >= 1; --ms) delays.add(ms * 1ms);

  EXPECT_EQ(delays.quantile(0.5), 500ms);
  EXPECT_EQ(delays.quantile(0.99), 990ms);
  EXPECT_EQ(delays.worst(), 1000ms);
}

TEST(LoadDelays, AQuantileIsRoundedUpButNeverPastTheWorst) {
  Delays delays;
  delays.add(101us);
  delays.add(250us);

  EXPECT_EQ(delays.quantile(0.5), 200us);
  EXPECT_EQ(delays.quantile(0.99), 250us);
}

TEST(LoadDelays, ADelayOfHoursIsNotUnderstated) {
  Delays delays;
  delays.add(-5ms);
  delays.add(3h);

  EXPECT_EQ(delays.quantile(0.5), 0ms);
  EXPECT_EQ(delays.quantile(0.99), 3h);
}

TEST(LoadReport, RatesAreForEachClient) {
  // Three matches for 10 s, with balls moving for a quarter of it.
  Window window{
      10s, 2s, {.moving = 15s, .resting = 45s, .bytes = 6000, .resting_bytes = 450, .snapshots = 285}};
  window.traffic.lateness.add(2ms);
  Tally tally;
  tally.note({"connection_lost", "First."});
  tally.note({"connection_lost", "Second."});

  const v1::LoadReport report = report_of(window, tally);

  EXPECT_EQ(report.snapshot_hz(), 19);
  EXPECT_EQ(report.matches_running(), 3);
  EXPECT_EQ(report.moving_share(), 0.25);
  EXPECT_EQ(report.lateness_ms().p99(), 2);
  EXPECT_EQ(report.client_bytes_per_s(), 100);
  EXPECT_EQ(report.client_bytes_per_s_at_rest(), 10);
  EXPECT_EQ(report.own_cpu_share(), 0.2);
  ASSERT_EQ(report.errors_size(), 1);
  EXPECT_EQ(report.errors(0).count(), 2);
  EXPECT_EQ(report.errors(0).message(), "First.");
}

TEST(LoadReport, AnEmptyWindowGivesZeros) { EXPECT_EQ(report_of({}, {}).snapshot_hz(), 0); }

TEST(LoadRamp, MatchesStartOverARoundOfShotsUnlessTheyAreFewOrVeryMany) {
  EXPECT_EQ(ramp_of(Workload::league, 2000), 20s);
  EXPECT_EQ(ramp_of(Workload::league, 3), 300ms);
  EXPECT_EQ(ramp_of(Workload::breaks, 10'000), 50s);
}

}  // namespace
}  // namespace baize::load
