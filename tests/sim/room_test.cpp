// Seats, the disk, slow readers, and the life of a hosted match.
#include "common/log/report.hpp"
#include "common/match/state.hpp"
#include "common/wire/protocol.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using client::Presence;
using Frame = v1::ServerFrame;

TEST(Room, SnapshotsComeAtTwentyHertzWhileBallsMoveAndNotAtRest) {
  Table table(sandbox());
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1s);
  table.ben.received.clear();
  table.sim.run_for(3s);  // A whole number of bundles.
  EXPECT_EQ(table.ben.count(Frame::kSnapshot), 60);

  table.settle();
  table.ben.received.clear();
  EXPECT_GT(table.sim.rooms->deadline(), table.sim.server_now() + 71h)
      << "a resting match only waits for its limit of length";
  table.sim.run_for(32s);
  EXPECT_EQ(table.ben.count(Frame::kPong), 4);
  EXPECT_EQ(table.ben.received.size(), 4U);
}

TEST(Room, AShotIsRuledOnInTheTickThatItStops) {
  for (const int speed : {300, 302, 304, 306, 308, 310}) {  // They stop at each point between two snapshots.
    Table table(sandbox());
    table.sim.shoot(table.ana, {.aim_mdeg = 90'000, .speed_mm_s = speed});
    table.sim.run_until([&] { return !idle(table.match()); });
    Match foreseen = table.match();
    Events events;
    const Time began = table.sim.now() - wire::start_of(foreseen.tick());
    while (!idle(foreseen)) step(foreseen, events);
    table.sim.run_for(began + wire::start_of(foreseen.tick()) - table.sim.now());
    EXPECT_TRUE(idle(table.match())) << speed;
  }
}

TEST(Room, MatchesOnOneServerDoNotMix) {
  Table table(sandbox());
  const std::string other = table.sim.open({sandbox({.layout = rules::Rack::nine_ball}), true});
  SimClient& cy = table.sim.join(other, {.name = "Cy"});
  table.sim.shoot(cy, break_stroke);
  table.sim.shoot(table.ana, tap);
  table.sim.settle(other);

  EXPECT_TRUE(table.sim.agrees(cy));
  EXPECT_TRUE(table.sim.agrees(table.ben));
  EXPECT_EQ(cy.moment->balls.size(), 10U);
  ASSERT_EQ(table.sim.rooms->listed().size(), 1U);
  EXPECT_EQ(table.sim.rooms->listed()[0].code(), other);
  EXPECT_EQ(table.sim.rooms->listed()[0].state(), "waiting");
}

TEST(Room, NobodyHearsOfAShotBeforeTheDiskHasIt) {
  Table table(sandbox());
  table.sim.disk_delay = 700ms;
  table.ben.received.clear();
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(100ms);
  SimClient& late = table.sim.join(table.code, {.spectate = true});

  EXPECT_EQ(late.status().shots, 1U);
  EXPECT_EQ(log::report_of(*log::read_log(table.sim.disk.log(table.code))).shots_size(), 1);
  table.sim.run_until(
      [&] { return !table.ben.received.empty() && table.ben.session.table().latest_status().shooter == 1; });
  EXPECT_NE(log::report_of(*log::read_log(table.sim.disk.log(table.code))).shots(0).ruling(), "");
}

TEST(Room, DrivingIsOnDiskWithinASecond) {
  Table table(match_request(R"({"game": "sandbox", "table": {"pockets": false}})")->settings);
  table.sim.choose(table.ana, rules::drive_option);
  table.settle();
  table.sim.act(table.ana, Steer{full_steer, full_steer / 3});
  for (int i = 0; i < 40; ++i) {
    const std::uint64_t recorded = table.sim.rooms->find(table.code)->log_bytes();
    table.sim.run_for(1s + 2 * table.sim.disk_delay);
    EXPECT_GE(table.sim.rooms->find(table.code)->saved_bytes(), recorded);
  }
}

TEST(Room, WhileTheDiskFailsPlayIsHeldAndThenResumes) {
  Table table(sandbox());
  table.sim.disk_fails = true;
  table.sim.shoot(table.ana, tap);
  table.sim.run_for(10s);
  EXPECT_EQ(table.ben.status().shots, 0U);
  EXPECT_EQ(table.sim.rooms->summary(table.code)->shots(), 0U);
  EXPECT_EQ(table.ben.session.held().value().code, "cannot_save");
  EXPECT_EQ(table.sim.quotas.unsaved_matches.used(), 1);
  table.sim.choose(table.ana, "undo");
  table.sim.run_for(1s);
  EXPECT_EQ(table.ana.session.take_refusal()->code, "cannot_save");

  table.sim.disk_fails = false;
  table.sim.run_for(2s);
  table.settle();
  EXPECT_FALSE(table.ben.session.held());
  EXPECT_EQ(table.sim.quotas.unsaved_matches.used(), 0);
  EXPECT_TRUE(table.ben.own_seat().may_shoot);
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(Room, AMatchThatCannotBeSavedIsNotOpened) {
  Simulation sim;
  sim.disk_fails = true;
  const std::string code = sim.open({sandbox()});
  sim.run_for(100ms);
  EXPECT_EQ(sim.rooms->find(code), nullptr);
}

TEST(Room, AClientThatStopsReadingIsSkippedThenGivenAKeyframe) {
  Table table(sandbox({.seats = 1}));
  table.ben.tamper = [](v1::ServerFrame& frame) {
    if (frame.has_welcome()) frame.mutable_welcome()->set_sim_id(sim_id_of_0_1);  // It asks for no bundles.
  };
  table.sim.cut(table.ben);
  table.sim.dial(table.ben);
  table.settle();
  table.ben.received.clear();
  table.ben.reading = false;
  for (int shot = 0; shot < 3; ++shot) {
    table.sim.shoot(table.ana, break_stroke);
    table.settle();
  }
  EXPECT_GT(table.ana.count(Frame::kSnapshot), 300);
  EXPECT_LE(table.ben.unread.size(), server::max_unacknowledged);

  table.ben.reading = true;
  table.settle();
  EXPECT_EQ(table.ben.count(Frame::kKeyframe), 1);
  EXPECT_TRUE(table.sim.agrees(table.ben));
}

TEST(Room, ATokenBringsAPlayerBackInMidShot) {
  Table table(sandbox(), {.round_trip = 100ms});
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1s);
  table.sim.cut(table.ben);
  table.sim.run_for(1s);
  EXPECT_FALSE(table.sim.rooms->summary(table.code)->players(1).connected());
  EXPECT_FALSE(table.sim.join(table.code, {.name = "Ben", .token = "a guess"}).session.seat());

  table.sim.dial(table.ben);
  table.settle();
  EXPECT_EQ(table.ben.session.seat(), 1);
  EXPECT_TRUE(table.ben.own_seat().may_shoot);
  EXPECT_TRUE(table.sim.agrees(table.ben));
  EXPECT_THAT(table.sim.disk.log(table.code),
              testing::Not(testing::HasSubstr(table.ben.session.identity().token)));
}

TEST(Room, TheNewestConnectionWinsTheSeat) {
  Table table(sandbox(), {.round_trip = 100ms});
  SimClient& again = table.sim.join(table.code, table.ana.session.identity());
  table.settle();

  EXPECT_EQ(again.session.seat(), 0);
  EXPECT_EQ(table.ana.session.presence(), Presence::ended);
  EXPECT_EQ(table.ana.session.trouble().code, "replaced");
  EXPECT_TRUE(table.ben.status().seats[0].connected);
}

TEST(Room, KeysAreReleasedWhenTheDriverDropsOut) {
  Table table(sandbox(), {.round_trip = 200ms});
  table.sim.choose(table.ana, rules::drive_option);
  table.settle();
  table.sim.act(table.ana, Steer{full_steer, 0});
  table.sim.run_for(300ms);
  table.sim.act(table.ana, Steer{0, -full_steer});
  table.sim.cut(table.ana);
  table.settle();
  EXPECT_EQ(table.match().play.seats[0].keys, Steer{});
}

TEST(Room, PlayersWithNoNameOrTheSameNameCanBeToldApart) {
  Simulation sim;
  const std::string first = sim.open({sandbox()});
  EXPECT_EQ(sim.join(first, {}).own_seat().name, "Player 1");
  const std::string second = sim.open({sandbox()});
  EXPECT_EQ(sim.join(second, {.name = " Ζωή "}).own_seat().name, "Ζωή");
  EXPECT_EQ(sim.join(second, {.name = "Ζωή"}).own_seat().name, "Ζωή 2");
}

TEST(Room, ASpectatorCanTakeAFreeSeatAndKeepsItAfterADropout) {
  Simulation sim({.round_trip = 80ms});
  const std::string code = sim.open({sandbox()});
  sim.join(code, {.name = "Ana"});
  SimClient& cy = sim.join(code, {.name = "Cy", .spectate = true});
  ASSERT_FALSE(cy.session.seat());

  cy.session.sit();
  sim.settle(code);
  EXPECT_EQ(cy.session.seat(), 1);
  EXPECT_TRUE(sim.agrees(cy));
  sim.cut(cy);
  sim.dial(cy);
  sim.settle(code);
  EXPECT_EQ(cy.session.seat(), 1);
}

TEST(Room, TheOpponentsCueTurnsAtMostTenTimesASecondAndEndsWhereTheyLeftIt) {
  Table table(sandbox(), {.round_trip = 100ms, .jitter = 60ms});
  const std::string log = table.sim.disk.log(table.code);
  Stroke stroke;
  for (int frame = 0; frame < 120; ++frame) {
    stroke.aim_mdeg += 500;
    table.ana.session.aim(stroke);
    table.sim.next_frame(table.ana);
  }
  table.settle();

  EXPECT_THAT(table.ben.count(Frame::kAim), testing::AllOf(testing::Ge(14), testing::Le(21)));
  EXPECT_EQ(table.ben.moment->aim, (client::LiveAim{0, stroke}));
  EXPECT_EQ(table.sim.disk.log(table.code), log);
}

TEST(Room, ChatReachesEveryoneAtALimitedRateAndStaysOutOfTheLog) {
  Table table(sandbox());
  SimClient& cy = table.sim.join(table.code, {.name = "Cy"});
  cy.session.say("Хороший удар! <b>");
  table.settle();
  for (int line = 0; line < 7; ++line) table.ana.session.say("again");
  table.settle();

  const std::vector<client::ChatLine>& chat = table.ben.session.chat();
  ASSERT_EQ(chat.size(), 6U);
  EXPECT_EQ(chat[0].text, "Хороший удар! <b>");
  EXPECT_EQ(chat[0].name, "Cy");
  EXPECT_FALSE(chat[0].seat);
  EXPECT_EQ(chat[1].seat, 0);
  EXPECT_EQ(table.ana.session.take_refusal()->code, "chat_too_fast");
  EXPECT_THAT(table.sim.disk.log(table.code), testing::Not(testing::HasSubstr("again")));
}

TEST(Room, AShutdownInMidShotTellsClientsAndLeavesALogThatVerifies) {
  Table table(sandbox());
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(1234ms);
  table.sim.rooms->shut_down(table.sim.server_now());
  const Tick last_tick = table.match().tick();
  table.sim.run_for(100ms);

  EXPECT_TRUE(table.sim.rooms->empty());
  EXPECT_EQ(table.ben.session.presence(), Presence::reconnecting);
  EXPECT_EQ(table.ben.session.trouble().code, "shutting_down");
  EXPECT_THAT(table.verify_log(), Succeeds());
  const log::Recording recording = *log::read_log(table.sim.disk.log(table.code));
  EXPECT_TRUE(std::holds_alternative<wire::Keyframe>(log::last_entry(recording)));
  EXPECT_EQ(log::tick_of(log::last_entry(recording)), last_tick);
}

TEST(Room, AMatchThatEveryoneHasLeftIsClosedAfterAnHour) {
  Table table(sandbox());
  for (SimClient* client : {&table.ana, &table.ben}) {
    table.sim.cut(*client);
    client->session.give_up({});
  }
  table.sim.run_for(59min);
  EXPECT_NE(table.sim.rooms->find(table.code), nullptr);
  table.sim.run_for(2min);

  EXPECT_EQ(table.sim.rooms->find(table.code), nullptr);
  EXPECT_TRUE(log::read_log(table.sim.disk.log(table.code))->ended);
  EXPECT_THAT(table.verify_log(), Succeeds());
}

}  // namespace
}  // namespace baize::test
