// Snapshots in bundles: who gets them, and that they change nothing but how often the server writes.
#include <array>
#include <set>

#include "tests/sim/arrivals.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using Frame = v1::ServerFrame;

TEST(Bundles, AClientThatSimulatesGetsTheSameFramesInFewWritesAndTheRulingAsSoon) {
  Table table(sandbox());
  const SimClient& watcher = join_a_light_watcher(table);
  const Arrivals bundled(table.sim, table.ben);
  const Arrivals singly(table.sim, watcher);
  table.sim.shoot(table.ana, break_stroke);
  table.settle();

  ASSERT_EQ(bundled.snapshots.size(), singly.snapshots.size());
  for (std::size_t i = 0; i < singly.snapshots.size(); ++i)
    EXPECT_EQ(bundled.snapshots[i].SerializeAsString(), singly.snapshots[i].SerializeAsString());
  EXPECT_GT(bundled.a_write(), 10);
  EXPECT_EQ(singly.a_write(), 1);
  EXPECT_EQ(*bundled.times.begin(), *singly.times.begin());
  EXPECT_EQ(*bundled.times.rbegin(), *singly.times.rbegin());
  EXPECT_TRUE(table.sim.agrees(table.ben));
}

TEST(Bundles, ARoomOfSuchClientsWakesOnceABundleAndRulesOnTheTick) {
  Table table(sandbox());
  const Arrivals arrivals(table.sim, table.ben);
  table.sim.shoot(table.ana, break_stroke);
  std::set<Time> wakes;
  table.sim.run_until([&] { return !arrivals.times.empty(); });
  table.sim.run_until([&] {
    if (!idle(table.match())) wakes.insert(*table.sim.rooms->deadline());
    return idle(table.match());
  });
  table.settle();

  const Tick ticks = arrivals.snapshots.back().tick() - arrivals.snapshots.front().tick();
  EXPECT_LE(wakes.size(), ticks / 36 + 3);
  // The stroke came at some time in its tick, and both it and the ruling waited as long for the disk.
  const double seconds = to_seconds(*arrivals.times.rbegin() - *arrivals.times.begin());
  EXPECT_NEAR(seconds, ticks / 60.0, 1 / 60.0);
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(Bundles, AnyShotIsRuledOnItsTick) {
  math::Random random{16};
  Table table(sandbox({.seats = 1}));
  for (int shot = 0; shot < 40; ++shot) {
    if (shot % 4 == 0) table.sim.choose(table.ana, "rack_eight_ball");
    table.settle();
    const int aim = shot % 4 == 0 ? break_stroke.aim_mdeg : static_cast<int>(random.below(full_turn_mdeg));
    table.sim.shoot(table.ana, {aim, 500 + static_cast<int>(random.below(11'000))});
    table.sim.run_until([&] { return !idle(table.match()); });
    const Time struck = table.sim.now();
    const Tick first = table.match().tick();
    Match ahead = table.match();
    for (Events events; !idle(ahead);) step(ahead, events);

    table.sim.run_until([&] { return idle(table.match()); });
    ASSERT_NEAR(wire::to_ticks(table.sim.now() - struck), ahead.tick() - first, 1) << shot;
  }
}

TEST(Bundles, AClientThatTakesThemSendsOnlyItsPingsAndNeverFallsBehind) {
  Settings slick = sandbox();
  slick.tuning.rolling_friction = 0.0002;
  Table table(slick, {.round_trip = 300ms, .stall_chance = 0.05});
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(3s);
  int frames = 0;
  table.sim.wiretap = [&](server::ConnectionId id, bool from_client, const std::string&) {
    frames += from_client && id == table.ben.connection ? 1 : 0;
  };
  table.sim.run_for(40s);

  ASSERT_FALSE(idle(table.match()));
  EXPECT_NEAR(frames, 5, 1);
  EXPECT_GT(table.ben.count(Frame::kSnapshot), 20 * 40);
  EXPECT_EQ(table.ben.count(Frame::kKeyframe), 1);
}

TEST(Bundles, AClientThatTakesThemAndStopsReadingIsSkippedThenGivenAKeyframe) {
  Settings slick = sandbox();
  slick.tuning.rolling_friction = 0.0002;
  Table table(slick);
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1s);
  table.ben.reading = false;
  table.sim.run_for(19s);
  const auto is_snapshot = [](const std::string& bytes) {
    v1::ServerFrame frame;
    return frame.ParseFromString(bytes) && frame.has_snapshot();
  };
  EXPECT_THAT(std::ranges::count_if(table.ben.unread, is_snapshot),
              testing::AllOf(testing::Gt(200), testing::Le(300)));

  table.ben.reading = true;
  table.sim.run_for(1200ms);
  ASSERT_FALSE(idle(table.match()));
  EXPECT_EQ(table.ben.count(Frame::kKeyframe), 2);
  table.sim.choose(table.ana, "stop");
  table.settle();
  EXPECT_TRUE(table.sim.agrees(table.ben));
}

TEST(Bundles, BesideALightClientAnAimThatMustWaitIsPassedOnInTime) {
  Table table(sandbox());
  const SimClient& watcher = join_a_light_watcher(table);
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1s);
  for (int round = 0; round < 5; ++round) {
    const long before = watcher.count(Frame::kAim);
    v1::ClientFrame aim;
    aim.mutable_aim()->mutable_stroke()->set_speed_mm_s(1000);
    for (int twice = 0; twice < 2; ++twice) table.sim.send(table.ben, aim.SerializeAsString());
    table.sim.run_for(110ms);
    EXPECT_EQ(watcher.count(Frame::kAim), before + 2);
    table.sim.run_for(120ms);
  }
}

TEST(Bundles, RoomsThatBeganApartWakeTogether) {
  Simulation sim;
  std::array<SimClient*, 8> players{};
  for (SimClient*& player : players) player = &sim.join(sim.open({sandbox()}), {.name = "Ana"});
  sim.run_for(3s);
  for (SimClient* player : players) {
    sim.shoot(*player, break_stroke);
    sim.run_for(37ms);
  }
  sim.run_for(1s);

  std::set<Time> wakes;
  const Time end = sim.now() + 2s;
  sim.run_until([&] {
    wakes.insert(*sim.rooms->deadline());
    return sim.now() >= end;
  });
  EXPECT_LE(wakes.size(), 9);  // Apart, they would need 32.
}

TEST(Bundles, APingInMidShotIsAnsweredWithThePresentAndRunsNoTick) {
  Table table(sandbox());
  const Arrivals arrivals(table.sim, table.ben);
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_until([&] { return arrivals.times.size() == 3; });
  const Tick tick = table.match().tick();
  const double bundled_at =
      arrivals.snapshots.front().tick() + wire::to_ticks(table.sim.now() - *arrivals.times.begin());
  table.sim.run_for(200ms);
  v1::ClientFrame ping;
  ping.mutable_ping()->set_client_time_us(table.ben.clock(table.sim.now()).count());
  table.sim.send(table.ben, ping.SerializeAsString());
  table.sim.run_for(1ms);

  EXPECT_EQ(table.match().tick(), tick);
  ASSERT_TRUE(table.ben.received.back().has_pong());
  EXPECT_NEAR(wire::to_ticks(Time(table.ben.received.back().pong().match_time_us())), bundled_at + 12, 1);
}

TEST(Bundles, ThePlayersSeeAShotRunWithNoPause) {
  Table table(sandbox(), {.round_trip = 80ms, .jitter = 10ms});
  std::vector<double> ticks;
  table.ben.on_frame = [&](const client::Moment& moment) {
    if (moment.status.moving) ticks.push_back(moment.tick);
  };
  table.sim.shoot(table.ana, break_stroke);
  table.settle();

  ASSERT_GT(ticks.size(), 200);
  for (std::size_t i = 1; i < ticks.size(); ++i) ASSERT_NEAR(ticks[i] - ticks[i - 1], 1, 0.01) << i;
}

TEST(Bundles, AClientThatFallsOutOfStepGetsEachSnapshotAtOnce) {
  Table table(sandbox());
  table.ben.tamper = [spoilt = false](v1::ServerFrame& frame) mutable {
    if (frame.has_snapshot() && !std::exchange(spoilt, true)) frame.mutable_snapshot()->set_hash(1);
  };
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1s);
  const Arrivals arrivals(table.sim, table.ben);
  table.settle();

  EXPECT_EQ(table.ben.session.mismatches(), 1);
  EXPECT_EQ(arrivals.a_write(), 1);
}

TEST(Bundles, ArrowKeyPlayIsNeverBundledEvenForOneWhoAsks) {
  Table table(sandbox());
  table.sim.choose(table.ana, "drive");
  table.settle();
  v1::ClientFrame ask;
  ask.mutable_ack()->set_bundles(true);
  const Arrivals arrivals(table.sim, table.ben);
  table.sim.act(table.ana, Steer{100, 0});
  for (int frame = 0; frame < 100; ++frame) {
    table.sim.send(table.ben, ask.SerializeAsString());
    table.sim.run_for(20ms);
  }

  EXPECT_GT(arrivals.snapshots.size(), 35);
  EXPECT_EQ(arrivals.a_write(), 1);
}

TEST(Bundles, SomeoneWhoComesOrGoesInMidShotIsToldOfAtOnce) {
  Table table(sandbox());
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1100ms);
  table.sim.cut(table.ana);
  table.sim.run_for(70ms);
  EXPECT_FALSE(table.ben.session.table().latest_status().seats[0].connected);

  const Time asked = table.sim.now();
  const SimClient& watcher = table.sim.join(table.code, {.spectate = true});
  EXPECT_LT(table.sim.now() - asked, 90ms);
  table.settle();
  EXPECT_TRUE(table.sim.agrees(watcher));
  EXPECT_EQ(table.ben.session.mismatches() + watcher.session.mismatches(), 0);
}

}  // namespace
}  // namespace baize::test
