// The limits that the server's core keeps, at the figures in docs/hosting.md.
#include "common/log/recording.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using client::Presence;

/// Connects with no client behind it, and returns the first answer to its hello.
v1::ServerFrame greet(Simulation& sim, const std::string& code, server::ConnectionId id) {
  v1::ClientFrame frame;
  frame.mutable_hello()->set_spectate(true);
  sim.rooms->connect(id, code, sim.server_now());
  sim.rooms->receive(id, frame.SerializeAsString(), sim.server_now());
  v1::ServerFrame answer;
  answer.ParseFromString(first_frame(sim.rooms->take_outbox()));
  return answer;
}

TEST(Limits, AFloodOfFramesEndsOnlyItsOwnConnection) {
  Table table(sandbox());
  v1::ClientFrame ack;
  ack.mutable_ack();
  for (int frame = 0; frame < 100 * 120; ++frame) {
    table.sim.send(table.ben, ack.SerializeAsString());
    table.sim.run_for(8500us);
  }
  EXPECT_EQ(table.ben.session.presence(), Presence::joined);

  for (int frame = 0; frame < 1001; ++frame) table.sim.send(table.ben, ack.SerializeAsString());
  table.sim.run_for(1s);
  EXPECT_EQ(table.ben.session.trouble().code, "too_many_frames");
  EXPECT_EQ(table.ana.session.presence(), Presence::joined);
}

TEST(Limits, AConnectionThatSaysNoHelloIsClosedAfterTenSeconds) {
  Table table(sandbox());
  server::Rooms& rooms = *table.sim.rooms;
  const Time start = table.sim.server_now();
  rooms.connect(99, table.code, start);
  EXPECT_EQ(rooms.deadline(), start + 10s);
  rooms.wake(start + 10s);
  const server::Outbox out = rooms.take_outbox();
  EXPECT_THAT(out.closes, testing::ElementsAre(testing::Field(&server::Outbox::Closing::id, 99)));
  EXPECT_THAT(out.refusals, testing::ElementsAre("hello_too_late"));
}

TEST(Limits, SpectatorsAreLimitedInAMatchAndInAllButPlayersStillGetIn) {
  Simulation sim;
  const std::string code = sim.open({sandbox()});
  sim.run_for(1s);
  for (int id = 1001; id <= 1500; ++id) ASSERT_TRUE(greet(sim, code, id).has_welcome());
  EXPECT_EQ(greet(sim, code, 1501).goodbye().error(), "too_many_spectators");
  EXPECT_EQ(sim.join(code, {}).session.seat(), 0);
  sim.rooms->disconnect(1001, sim.server_now());
  EXPECT_EQ(sim.quotas.spectators.used(), 499);

  const server::Quota::Ticket elsewhere = sim.quotas.spectators.take(5000 - 499);
  EXPECT_EQ(greet(sim, code, 1502).goodbye().error(), "too_many_spectators");
}

TEST(Limits, ACrowdOfSpectatorsCannotDrownThePlayersInChat) {
  Table table(sandbox());
  for (int spectator = 0; spectator < 30; ++spectator) greet(table.sim, table.code, 1000 + spectator);
  v1::ClientFrame line;
  line.mutable_chat()->set_text("Good shot");
  for (int spectator = 0; spectator < 30; ++spectator)
    table.sim.rooms->receive(1000 + spectator, line.SerializeAsString(), table.sim.server_now());
  table.sim.send(table.ana, line.SerializeAsString());
  table.settle();
  ASSERT_EQ(table.ben.session.chat().size(), 21U);
  EXPECT_EQ(table.ben.session.chat().back().name, "Ana");
}

TEST(Limits, AServerThatFallsBehindSlowsAShotDownAndItEndsTheSame) {
  Table undisturbed(sandbox());
  undisturbed.sim.shoot(undisturbed.ana, break_stroke);
  undisturbed.settle();

  Table table(sandbox());
  table.ben.names_its_sim_id = false;  // So he gets no bundles, and the room is never behind by design.
  table.sim.cut(table.ben);
  table.sim.dial(table.ben);
  table.settle();
  table.sim.shoot(table.ana, break_stroke);
  table.sim.run_for(500ms);
  const Tick before = table.ben.received.back().snapshot().tick();
  table.sim.jump_server_clock(3s);
  table.sim.run_for(1ms);
  // The snapshot that was due, and a quarter of a second.
  EXPECT_EQ(table.ben.received.back().snapshot().tick() - before, 3 + 15U);
  table.settle();
  EXPECT_THAT(table.match().balls(), testing::ElementsAreArray(undisturbed.match().balls()));
  EXPECT_TRUE(table.sim.agrees(table.ana));
}

TEST(Limits, AFullServerTakesANewMatchOnceANeverJoinedOneHasFreedItself) {
  Simulation sim;
  const server::Quota::Ticket elsewhere = sim.quotas.matches.take(9999);
  const std::string code = sim.open({sandbox()});
  sim.run_for(23h);
  EXPECT_THAT(sim.rooms->open({"a-0000-0000"}, {sandbox()}, sim.server_now()),
              FailsWith("server_full", "later"));
  sim.run_for(2h);
  EXPECT_TRUE(sim.disk.files.at(code).finished);
  EXPECT_THAT(sim.rooms->open({"a-0000-0000"}, {sandbox()}, sim.server_now()), Succeeds());
}

TEST(Limits, ASpectatorDoesNotKeepAnAbandonedMatchOpen) {
  Table table(sandbox());
  const SimClient& watcher = table.sim.join(table.code, {});
  table.sim.cut(table.ana);
  table.sim.cut(table.ben);
  table.sim.frame_time = 1s;
  table.sim.run_for(61min);
  EXPECT_EQ(watcher.session.table().latest_status().ruling, "The players left, so the match was closed.");
  EXPECT_EQ(watcher.session.trouble().code, "match_finished");
  EXPECT_TRUE(table.sim.rooms->empty());
}

TEST(Limits, AMatchIsClosedAfterThreeDays) {
  Table table(sandbox());
  table.sim.jump_server_clock(71h + 59min);
  table.sim.run_for(50s);
  EXPECT_FALSE(table.sim.rooms->empty());
  table.sim.run_for(10s);
  EXPECT_THAT(table.ana.session.table().latest_status().ruling, testing::HasSubstr("limit of length"));
  EXPECT_TRUE(log::read_log(table.sim.disk.log(table.code))->ended);
}

TEST(Limits, AMatchIsClosedWhenItsLogReaches32MiB) {
  server::Quotas quotas;
  server::RoomContext context{[] { return 0; }, quotas};
  const auto closes_at = [&](std::uint64_t log_size) {
    server::Room room({.match = start_match(sandbox()), .log_size = log_size}, "", {}, context);
    room.wake({});
    return room.match().play.closed;
  };
  EXPECT_FALSE(closes_at(31U << 20U));
  EXPECT_TRUE(closes_at(32U << 20U));
}

}  // namespace
}  // namespace baize::test
