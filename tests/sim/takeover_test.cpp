// Leases and takeovers, from seeds. TAKEOVER_RUNS says how many.
#include "server/store/database.hpp"
#include "tests/sim/nodes.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/postgres.hpp"

namespace baize::test {
namespace {

constexpr std::string_view long_race =
    R"({"game": "eight-ball", "seed": 1, "tuning": {"rolling_friction": 0.1}, "pool": {"race_to": 99}})";

class Takeovers : public testing::Test {
 protected:
  Takeovers() { stop_clock(*sql); }

  /// It mostly befalls the match's owner.
  static void mishap(Nodes& sim) {
    SimNode* owner = sim.owner();
    SimNode& node = owner != nullptr && sim.random.below(4) != 0 ? *owner : sim.nodes.at(sim.random.below(3));
    if (!node.rooms) return sim.start(node);
    switch (sim.random.below(8)) {
      case 0:
        return sim.kill(node, sim.random.below(2) == 0);
      case 1:
        return sim.stop(node);
      case 2:
        for (SimNode& each : sim.nodes) each.cut_off_until = sim.now + sim.up_to(20s);
        return;
      case 3:
        sim.database_offset += sim.up_to(30s) - 10s;
        return;
      case 4:  // Its machine is suspended, and its clock stands still.
        node.frozen_until = sim.now + sim.up_to(40s);
        node.clock_offset -= node.frozen_until - sim.now;
        break;
      case 5:
        node.frozen_until = sim.now + sim.up_to(40s);
        break;
      default:
        node.cut_off_until = sim.now + sim.up_to(40s);
    }
    sim.run_for(sim.up_to(5s));
    // A player who stays goes on sending shots to a node that has lost the match.
    if (sim.random.below(4) != 0) sim.cut_lines_to(node);
  }

  static Result<> run_mishaps(Nodes& sim) {
    for (int count = 0; count < 8; ++count) {
      sim.run_for(sim.up_to(25s));
      mishap(sim);
    }
    sim.run_for(40s);
    for (SimNode& node : sim.nodes) {
      if (!node.rooms) sim.start(node);
    }
    sim.run_until([&] { return sim.is_playable(); });
    const std::size_t news = sim.told.size();
    sim.run_until([&] { return sim.told.size() >= news + 4; });
    for (int seat = 0; seat < 2; ++seat) {
      if (sim.clients[seat].session.seat() != seat) return fail("seats", "somebody has another seat");
    }
    return check_logged(sim.told, sim.log());
  }

  std::unique_ptr<server::Sql> sql = server::open_postgres((*server::Database::open(new_database()))->url());
};

TEST_F(Takeovers, NoAnnouncedShotIsLostAndPlayAlwaysGoesOn) {
  const char* asked = std::getenv("TAKEOVER_RUNS");
  const int runs = asked == nullptr ? 30 : std::stoi(asked);
  std::size_t news = 0;
  int takeovers = 0;
  int refusals = 0;
  for (int seed = 0; seed < runs; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Nodes sim(*sql, seed, long_race);
    ASSERT_NO_THROW(ASSERT_THAT(run_mishaps(sim), Succeeds()));
    news += sim.told.size();
    takeovers += sim.takeovers;
    refusals += sim.refusals;
  }
  fmt::print("{} runs told of {} shots and rulings, through {} takeovers and {} refused writes\n", runs, news,
             takeovers, refusals);
  EXPECT_GE(takeovers, 2 * runs);
  EXPECT_GE(refusals, runs / 2);
}

TEST_F(Takeovers, WithoutTheCheckOfTheEpochShotsAreLost) {
  std::string append = *sql->value<std::string>("SELECT pg_get_functiondef(CAST('append' AS regproc))");
  constexpr std::string_view check = "IF was.epoch <> my_epoch THEN RETURN FALSE; END IF;";
  sql->run_script(append.erase(append.find(check), check.size()));
  for (int seed = 0; seed < 30; ++seed) {
    Nodes sim(*sql, seed, long_race);
    try {
      const Result<> outcome = run_mishaps(sim);
      if (!outcome && outcome.error().code == "lost") return;
    } catch (const std::exception&) {
      continue;  // It has gone wrong in some other way, such as a log that two nodes have written.
    }
  }
  FAIL() << "no run lost a shot";
}

TEST_F(Takeovers, PlayResumesWithin15SecondsOfADeathAnd3OfASigterm) {
  for (int seed = 0; seed < 10; ++seed) {
    Nodes sim(*sql, seed, long_race);
    sim.run_for(sim.up_to(5s));
    sim.kill(*sim.owner(), true);
    EXPECT_LE(sim.run_until([&] { return sim.is_playable(); }), 15s) << seed;
    sim.run_for(sim.up_to(5s));
    const Time signalled = sim.now;
    sim.stop(*sim.owner());
    sim.run_until([&] { return sim.is_playable(); });
    EXPECT_LE(sim.now - signalled, 3s) << seed;
  }
}

TEST_F(Takeovers, NoShotClockRunsWhileAMatchMovesOrTheDatabaseIsAway) {
  Nodes sim(*sql, 1, R"({"game": "nine-ball", "seed": 1, "pool": {"shot_clock": 15, "race_to": 9}})");
  const auto time_outs = [&] {
    const log::Recording recording = *log::read_log(sim.log());
    long count = 0;
    for (const log::Segment& segment : recording.segments) {
      for (const log::Entry& entry : segment.entries) {
        const auto* snapshot = std::get_if<wire::Snapshot>(&entry);
        if (snapshot == nullptr) continue;
        for (const Command& command : snapshot->commands)
          count += std::holds_alternative<TimeOut>(command.what) ? 1 : 0;
      }
    }
    return count;
  };
  for (NodesClient& client : sim.clients) client.shoots = false;
  sim.kill(*sim.owner(), false);
  EXPECT_GT(sim.run_until([&] { return sim.is_playable(); }), 15s);

  const SimNode* owner = sim.owner();
  for (SimNode& node : sim.nodes) node.cut_off_until = sim.now + 60s;
  sim.run_for(62s);
  EXPECT_EQ(sim.owner(), owner);
  EXPECT_TRUE(sim.is_playable());
  for (const NodesClient& client : sim.clients) EXPECT_GE(client.holds, 1);
  EXPECT_EQ(time_outs(), 0);
  sim.run_until([&] { return time_outs() > 0; });
}

}  // namespace
}  // namespace baize::test
