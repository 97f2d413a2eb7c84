// A match's files are deleted, replaced or outgrown while the server runs.
#include "client/core/timeline/replay.hpp"
#include "common/log/report.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Ana has broken, and both players dial again by themselves.
class Healing : public testing::Test {
 protected:
  Healing() {
    table.ana.redial.emplace(1);
    table.ben.redial.emplace(2);
    before_the_break = file();
    sim.shoot(table.ana, break_stroke);
    table.settle();
  }

  Disk::File& file() { return sim.disk.files.at(table.code); }

  /// Ben plays the second shot, and the players have time to come back.
  void play_on() {
    sim.shoot(table.ben, tap);
    sim.run_for(10s);
    table.settle();
  }

  void expect_two_shots_played_and_saved() {
    EXPECT_EQ(table.ana.status().shots, 2U);
    EXPECT_EQ(table.ana.session.seat(), 0);
    EXPECT_EQ(table.ben.session.seat(), 1);
    EXPECT_FALSE(table.ana.session.held());
    EXPECT_TRUE(sim.agrees(table.ana));
    EXPECT_EQ(sim.quotas.unsaved_matches.used(), 0);
    EXPECT_THAT(table.verify_log(), Succeeds());
    EXPECT_EQ(log::resume(sim.disk.log(table.code)).value().match.play.shots, 2U);
  }

  Table table{sandbox(), {.round_trip = 100ms}};
  Simulation& sim = table.sim;
  Disk::File before_the_break;
};

TEST_F(Healing, AMatchWhoseLogIsDeletedGoesOnInANewOne) {
  sim.disk.files.clear();
  play_on();
  expect_two_shots_played_and_saved();
  EXPECT_THAT(sim.warnings, ElementsAre(HasSubstr("goes on in a new log")));
}

TEST_F(Healing, SoDoesOneWhoseLogIsReplacedByAnOlderCopy) {
  file() = before_the_break;
  play_on();
  expect_two_shots_played_and_saved();
}

TEST_F(Healing, SoDoesOneWhoseLogIsReplacedByALongerFileAfterARestart) {
  sim.kill_server();
  sim.start_server();
  file().bytes.assign(file().bytes.size() + 100, 'x');
  sim.run_for(10s);
  play_on();
  expect_two_shots_played_and_saved();
}

TEST_F(Healing, TheNewLogSaysWhatItLacksAndCanBeViewedAndRunFromThere) {
  sim.disk.files.clear();
  play_on();
  const std::string log = sim.disk.log(table.code);
  EXPECT_GT(log::report_of(log::read_log(log).value()).history_lost_before(), 60U)
      << "the break took over 1 s";
  const Result<log::Recording> again =
      log::read_log(log).and_then(log::script_of).and_then(log::run_script).and_then(log::read_log);
  EXPECT_EQ(log::hash_in(log::last_entry(again.value())), log::hash_in(log::last_entry(*log::read_log(log))));

  Result<client::Replay> view = client::Replay::open(log);
  view->seek(view->duration());
  EXPECT_EQ(to_grid(view->update({}).balls[cue_ball].pos), to_grid(table.match().balls()[cue_ball].pos));
}

TEST_F(Healing, IfTheNewLogCannotBeWrittenTheMatchIsHeldAndNotDropped) {
  sim.disk.files.clear();
  sim.disk_fails = true;
  sim.shoot(table.ben, tap);
  sim.run_for(20s);
  EXPECT_EQ(sim.quotas.unsaved_matches.used(), 1);
  sim.disk_fails = false;
  sim.run_for(10s);
  table.settle();
  expect_two_shots_played_and_saved();
}

TEST_F(Healing, ShuttingDownSavesAnIdleMatchWhoseLogHasGone) {
  table.ana.redial = table.ben.redial = std::nullopt;
  sim.cut(table.ana);
  sim.cut(table.ben);
  sim.run_for(1s);
  sim.disk.files.clear();
  sim.rooms->shut_down(sim.server_now());
  sim.run_for(1s);
  EXPECT_TRUE(sim.rooms->empty());

  sim.start_server();
  EXPECT_EQ(table.match().play.shots, 1U);
  EXPECT_FALSE(sim.join(table.code, {.name = "Ben"}).session.seat());
}

TEST_F(Healing, AMatchThatClosesWithItsLogGoneLeavesAFinishedOne) {
  sim.disk.files.clear();
  sim.jump_server_clock(73h);
  sim.run_until([&] { return sim.rooms->empty(); });
  const log::Recording recording = log::read_log(sim.disk.log(table.code)).value();
  EXPECT_TRUE(file().finished);
  EXPECT_TRUE(recording.ended);
  EXPECT_EQ(log::last_status(recording).shots, 1U);
  EXPECT_THAT(log::verify(recording), Succeeds());
}

TEST_F(Healing, AFileOfTokensThatWasDeletedIsPutBackByOneWriteAMinuteAndByACheck) {
  const std::string tokens = std::exchange(file().seats, "");
  sim.run_for(60s);
  play_on();
  EXPECT_EQ(std::exchange(file().seats, ""), tokens);

  sim.rooms->check_log(table.code, sim.server_now());
  sim.run_for(1s);
  EXPECT_EQ(file().seats, tokens);
}

TEST_F(Healing, AShutdownDuringAWritePutsBackAFileOfTokens) {
  const std::string tokens = std::exchange(file().seats, "");
  sim.disk_delay = 200ms;
  sim.shoot(table.ben, tap);
  sim.run_for(100ms);
  sim.rooms->shut_down(sim.server_now());
  sim.run_for(1s);
  EXPECT_EQ(file().seats, tokens);
}

TEST_F(Healing, TheHostIsWarnedOfLostTokensAndOfEachSeatThatIsGivenByName) {
  table.ana.redial = table.ben.redial = std::nullopt;
  sim.kill_server();
  file().seats.clear();
  sim.start_server();
  sim.join(table.code, {.name = "Ben"});
  sim.run_for(1s);
  sim.kill_server();
  sim.start_server();
  EXPECT_THAT(sim.warnings,
              ElementsAre(HasSubstr("is missing, so anyone can take these seats by name: Ana, Ben"),
                          HasSubstr("Ben was given seat 1 by name"),
                          testing::EndsWith("lacks a token, so anyone can take these seats by name: Ana")));
}

TEST(LongRace, HasRoomFor197RacksOf60ShotsAndCanStillBeDownloaded) {
  server::Quotas quotas;
  server::RoomContext context{[] { return 0; }, quotas};
  const Settings race = match_request(R"({"game": "eight-ball", "pool": {"race_to": 99}})")->settings;
  const auto closes_at = [&](std::uint64_t log_size) {
    server::Room room({.match = start_match(race), .log_size = log_size}, "", {}, context);
    room.wake({});
    return room.match().play.closed;
  };
  constexpr std::uint64_t bytes_a_shot = 9500;  // In the logs of `baize selfplay --game eight-ball`.
  EXPECT_FALSE(closes_at(bytes_a_shot * 60 * 197));
  EXPECT_TRUE(closes_at(127U << 20U)) << "a client downloads 128 MiB at most";
}

}  // namespace
}  // namespace baize::test
