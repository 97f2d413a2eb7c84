// A dear match slows only itself. What a job costs here follows from its work, so no test reads a clock.
#include "common/log/recording.hpp"
#include "common/log/verify.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

/// 98 light and heavy balls that nearly fill a table with no pockets, and that nothing slows.
Settings packed_table(double spin) {
  std::vector<physics::Ball> balls;
  for (int row = 0; row < 14; ++row) {
    for (int place = 0; place < 7; ++place) {
      balls.push_back({.pos = Vec2{place + 0.5, row + 0.5} * (0.8 / 7),
                       .spin = {spin, -spin, 0},
                       .radius = 0.056,
                       .mass = (row + place) % 2 == 0 ? 0.05 : 10});
    }
  }
  Settings settings = sandbox_with(std::move(balls));
  settings.table = {.width = 0.8, .length = 1.6, .pockets = false};
  settings.tuning = {.sliding_friction = 0.02, .rolling_friction = 0};
  settings.tuning.ball_restitution = settings.tuning.cushion_restitution = 1;
  settings.tuning.ball_friction_scale = settings.tuning.cushion_friction = 0;
  return settings;
}

/// It does not simulate, as that would cost the test as much again.
SimClient& join_lightly(Simulation& sim, const std::string& code) {
  SimClient& client = sim.join(code, {.name = "Ana"});
  sim.stop_simulating(client);
  return client;
}

TEST(Share, ATableThatNobodyAttendsCostsNothing) {
  Simulation sim;
  const std::string code = sim.open({packed_table(3000)});
  sim.run_for(10min);
  EXPECT_EQ(sim.match(code).tick(), 0);

  SimClient& ana = join_lightly(sim, code);
  sim.run_until([&] { return sim.match(code).tick() > 10; });
  sim.cut(ana);
  sim.run_for(1s);
  const Tick left_at = sim.match(code).tick();
  sim.run_for(10min);
  EXPECT_EQ(sim.match(code).tick(), left_at);
}

TEST(Share, AShotThatNeverEndsWaitsOnceItHasRolledUnwatchedForHalfAMinute) {
  Settings settings = sandbox();
  settings.table.pockets = false;
  settings.tuning.rolling_friction = 0;
  Table table(settings);
  table.sim.shoot(table.ana, tap);
  table.sim.run_for(1s);
  for (SimClient* client : {&table.ana, &table.ben}) table.sim.cut(*client);
  table.sim.run_for(1s);
  const Tick left_at = table.match().tick();
  table.sim.run_for(10min);

  EXPECT_NEAR(table.match().tick() - left_at, 29 * 60, 60);
}

TEST(Share, ADearMatchKeepsToATenthOfACoreSaysSoAndComesToTheSame) {
  Simulation sim;
  const std::string code = sim.open({packed_table(3000)});
  const SimClient& ana = join_lightly(sim, code);
  sim.run_until([&] { return ana.session.slowed(); });
  const Time before = sim.time_on_spare_threads;
  const Tick tick = sim.match(code).tick();
  sim.run_for(5s);

  EXPECT_NEAR(to_seconds(sim.time_on_spare_threads - before), 0.5, 0.1);
  EXPECT_THAT(sim.match(code).tick() - tick, testing::AllOf(testing::Gt(0), testing::Lt(5 * 60 - 30)));
  sim.rooms->shut_down(sim.server_now());
  sim.run_for(1s);
  EXPECT_THAT(log::read_log(sim.disk.log(code)).and_then(log::verify), Succeeds());
}

TEST(Share, TwentyDearMatchesTogetherKeepToHalfACore) {
  server::Quota over_share;
  std::vector<server::CpuShare> shares;
  while (shares.size() < 20) shares.emplace_back(sandbox());
  Time used{};
  for (Time now = 0s; now < 200s; now += 10ms) {
    for (server::CpuShare& share : shares) {
      share.update(now);
      if (share.resting()) continue;
      share.charge(50ms, now, over_share);
      if (now >= 100s) used += 50ms;
    }
  }

  EXPECT_NEAR(to_seconds(used), 50, 1);
}

TEST(Share, ASandboxThatNeverStopsCanBeStoppedAndIsThenNoLongerSlow) {
  Simulation sim;
  const std::string code = sim.open({packed_table(3000)});
  SimClient& ana = join_lightly(sim, code);
  sim.run_until([&] { return ana.session.slowed(); });
  sim.choose(ana, "stop");
  sim.run_for(100ms);

  EXPECT_TRUE(idle(sim.match(code)));
  EXPECT_FALSE(ana.session.slowed());
  EXPECT_TRUE(ana.session.table().latest_status().seats[0].may_shoot);
}

TEST(Share, StoppingAShotEndsTheTurn) {
  Table table(sandbox());
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1s);
  EXPECT_THAT(table.ben.own_seat().options, testing::IsEmpty());
  table.sim.choose(table.ana, "stop");
  table.sim.run_for(200ms);
  EXPECT_TRUE(table.ben.own_seat().may_shoot);

  table.settle();
  EXPECT_TRUE(table.sim.agrees(table.ana));
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(Share, AShotWhosePlayerHasGivenUpTheSeatCanBeStoppedByTheOther) {
  Table table(sandbox());
  table.sim.shoot(table.ana, break_stroke);
  table.ana.session.vacate(0);
  table.sim.run_for(1s);

  EXPECT_THAT(table.ben.own_seat().options, testing::ElementsAre(testing::Field(&Option::id, "stop")));
}

TEST(Share, ASceneTakesTwentyCommandsASecondAndTheRestWait) {
  Table table(sandbox_with({{.pos = {0.6, 0.5}}}));
  for (int place = 1; place <= 40; ++place) table.sim.act(table.ana, Place{0, {6000, 5000 + 100 * place}});
  const auto placed = [&] { return (to_grid(table.match().balls()[0].pos).y - 5000) / 100; };
  table.sim.run_for(1s);
  EXPECT_NEAR(placed(), 20, 1);

  table.sim.run_for(1s);
  EXPECT_EQ(placed(), 40);
}

TEST(Share, AScenesWatchersGetTenKeyframesASecondHoweverOftenTheyAsk) {
  Table table(sandbox_with({{.pos = {0.6, 0.5}}}));
  const long before = table.ben.count(v1::ServerFrame::kKeyframe);
  v1::ClientFrame resync;
  resync.mutable_resync();
  for (int asked = 0; asked < 30; ++asked) {
    table.sim.send(table.ben, resync.SerializeAsString());
    table.sim.run_for(10ms);
  }
  table.settle();

  EXPECT_EQ(table.ben.count(v1::ServerFrame::kKeyframe) - before, 4);
}

TEST(Share, AStartAfterACrashRunsLittleOfADearMatchAgain) {
  Simulation sim;
  const std::string code = sim.open({packed_table(3000)});
  join_lightly(sim, code);
  sim.run_until([&] { return sim.match(code).play.world.work() > 40'000'000; });
  sim.rooms->flush(code, sim.server_now());
  sim.run_for(20ms);
  sim.kill_server();
  sim.start_server();

  EXPECT_GT(sim.match(code).tick(), 10);
  EXPECT_LT(sim.match(code).play.world.work(), 2'100'000);
}

TEST(Share, ABotsThoughtIsBoundedByWorkAndStillEndsInAShot) {
  Match match = start_match(packed_table(0));
  Events events;
  for (const int seat : {0, 1})
    ASSERT_THAT(apply(match, {.seat = seat, .what = Join{"Bot"}}, events), Succeeds());
  rules::Budget budget;
  const std::vector<Action> actions = bots::decide(match, 0, bots::Level::hard, 1, budget);

  EXPECT_EQ(budget.left(), 0);
  ASSERT_THAT(actions, testing::SizeIs(1));
  EXPECT_THAT(apply(match, {.what = actions[0]}, events), Succeeds());
}

TEST(Share, ABotsThoughtIsCalledOffWhenItsPlayerLeaves) {
  Simulation sim;
  const std::string code = sim.open({.settings = sandbox(), .bots = {bots::Level::hard}});
  SimClient& ana = sim.join(code, {.name = "Ana"});
  sim.settle(code);
  v1::ClientFrame pass;
  pass.mutable_input()->mutable_choose()->set_turn(ana.status().turn);
  pass.mutable_input()->mutable_choose()->set_option("pass");
  sim.rooms->receive(ana.connection, pass.SerializeAsString(), sim.server_now());
  server::BotJob job = sim.rooms->take_outbox().bot_jobs.at(0);
  EXPECT_FALSE(job.wanted.expired());

  sim.rooms->disconnect(ana.connection, sim.server_now());
  job.run();
  EXPECT_THAT(job.actions, testing::IsEmpty());
}

}  // namespace
}  // namespace baize::test
