// A room runs a rolling shot to its end in advance. Nobody can tell, whatever comes in the meantime.
#include "tests/sim/arrivals.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

void chat(Table& table) {
  v1::ClientFrame line;
  line.mutable_chat()->set_text("Good shot");
  table.sim.send(table.ben, line.SerializeAsString());
}

Tick last_tick_on_disk(const Table& table) {
  const log::Recording recording = log::read_log(table.sim.disk.log(table.code)).value();
  return std::visit([](const auto& entry) { return entry.tick; }, recording.segments.back().entries.back());
}

/// The snapshots of a break, as Ben gets them. `meanwhile` is called over and over while the balls roll.
std::vector<std::string> snapshots_of_a_break(bool light, const std::function<void(Table&)>& meanwhile) {
  Table table(sandbox());
  if (light) table.sim.stop_simulating(table.ben);
  table.settle();
  const Arrivals arrivals(table.sim, table.ben);
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_until([&] { return !idle(table.match()); });
  while (!idle(table.match())) meanwhile(table);
  table.settle();
  EXPECT_THAT(table.verify_log(), Succeeds());

  std::vector<std::string> frames;
  frames.reserve(arrivals.snapshots.size());
  for (const v1::Snapshot& snapshot : arrivals.snapshots) frames.push_back(snapshot.SerializeAsString());
  return frames;
}

TEST(Coasting, ChatAndLagAtAnyMomentChangeNoSnapshot) {
  math::Random random{16};
  for (const bool light : {false, true}) {
    // With chat this often, the room runs a snapshot at a time for most of the shot.
    const std::vector<std::string> expected = snapshots_of_a_break(light, [](Table& table) {
      chat(table);
      table.sim.run_for(100ms);
    });
    ASSERT_GT(expected.size(), 100);
    for (int run = 0; run < 10; ++run) {
      const auto disturb = [&](Table& table) {
        table.sim.run_for(1ms * random.below(3000));
        random.below(2) == 0 ? chat(table) : table.sim.jump_server_clock(1ms * random.below(2000));
      };
      ASSERT_EQ(snapshots_of_a_break(light, disturb), expected) << light << " " << run;
    }
  }
}

TEST(Coasting, AClockThatGoesBackTakesBackNoSnapshot) {
  Table table(sandbox());
  const Arrivals arrivals(table.sim, join_a_light_watcher(table));
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(2010ms);
  table.sim.rooms->flush(table.code, table.sim.server_now() - 1s);

  EXPECT_EQ(table.match().tick(), arrivals.snapshots.back().tick());
  table.settle();
  EXPECT_TRUE(table.sim.agrees(table.ben));
}

TEST(Coasting, ACommandInMidShotTakesEffectOnItsTick) {
  Table table(sandbox());
  const Arrivals arrivals(table.sim, table.ben);
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(2s);
  table.sim.choose(table.ana, "stop");
  table.sim.run_for(10s);

  EXPECT_NEAR(arrivals.snapshots.back().tick() - arrivals.snapshots.front().tick(), 120, 4);
  EXPECT_EQ(last_tick_on_disk(table), arrivals.snapshots.back().tick());
  EXPECT_TRUE(table.sim.agrees(table.ben));
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(Coasting, ALogThatIsAskedForInMidShotEndsAtThePresent) {
  Table table(sandbox());
  const Arrivals arrivals(table.sim, join_a_light_watcher(table));
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(2010ms);
  table.sim.rooms->check_log(table.code, table.sim.server_now());
  const Tick told = arrivals.snapshots.back().tick();
  table.sim.run_for(1s);

  EXPECT_EQ(last_tick_on_disk(table), told);
}

TEST(Coasting, ALongShotIsNeverMoreThanTenSecondsAheadOfTheDisk) {
  Settings slick = sandbox();
  slick.tuning.rolling_friction = 0.0002;
  Table table(slick);
  const Arrivals arrivals(table.sim, join_a_light_watcher(table));
  table.sim.shoot(table.ana, break_stroke);
  for (int look = 0; look < 50; ++look) {
    table.sim.run_for(700ms);
    ASSERT_LE(arrivals.snapshots.back().tick(), last_tick_on_disk(table) + 10 * 60 + 3) << look;
  }
  EXPECT_FALSE(idle(table.match()));
}

TEST(Coasting, ADeadlineBetweenTwoTicksDoesNotKeepTheRoomAwake) {
  Table table(sandbox());
  table.sim.run_for(7ms);
  // A visitor who says no hello is sent away after 10 s, which is in mid-shot.
  table.sim.rooms->connect(1000, table.code, table.sim.server_now());
  table.sim.run_for(8s);
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(100ms);
  int wakes = 0;
  for (const Time end = table.sim.server_now() + 4s; *table.sim.rooms->deadline() < end && wakes < 100;
       ++wakes)
    table.sim.rooms->wake(*table.sim.rooms->deadline());

  EXPECT_LT(wakes, 100);
}

TEST(Coasting, ARoomThatWasDisturbedLooksAheadAgainOnlyAfterHalfASecond) {
  Table table(sandbox());
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1s);
  chat(table);
  table.sim.run_for(1ms);
  const Tick disturbed = table.match().tick();
  table.sim.run_for(3s);

  EXPECT_NEAR(table.match().tick() - disturbed, 30, 3);
}

}  // namespace
}  // namespace baize::test
