#include "client/load/player.hpp"

#include <gtest/gtest.h>

#include "common/json/json.hpp"
#include "server/core/room/room.hpp"
#include "tests/sim/simulation.hpp"

namespace baize::load {
namespace {

using namespace std::chrono_literals;

/// Two players and the server's own room, on a virtual clock, with a disk that takes no time.
class Rig {
 public:
  explicit Rig(Workload workload, Clients clients = Clients::light)
      : room_({"a-0000-0000"}, test::match_request(wire::to_sparse_json(settings_of(workload)))->settings,
              now_, context_) {
    for (int index = 0; index < 2; ++index) {
      players.emplace_back(workload, clients, index == 0, index, tally, now_);
      room_.connect(index + 1, now_);
    }
  }

  /// Returns the report of just that time.
  v1::LoadReport run_for(Time span) {
    tally.traffic = {};
    for (const Time end = now_ + span; now_ < end;) step(end);
    for (Player& player : players) {
      player.count_time(now_);
      player.count_awaited(now_);
    }
    return report_of({.length = span, .traffic = tally.traffic}, tally);
  }

  /// Frames that were on their way are lost.
  void redial_both() {
    travelling_.clear();
    for (int index = 0; index < 2; ++index) {
      room_.disconnect(index + 1, now_);
      players[index].hang_up(now_);
    }
    context_.out.sends.clear();
    for (int index = 0; index < 2; ++index) {
      room_.connect(index + 1, now_);
      players[index].greet(now_);
    }
  }

  [[nodiscard]] Status status() const { return room_.public_status(); }

  Tally tally;
  std::deque<Player> players;
  Time way_up = 2ms;
  Time way_down = 3ms;
  /// Changes a frame from the server, or drops it by returning false.
  std::function<bool(v1::ServerFrame&)> tamper = [](v1::ServerFrame&) { return true; };
  int aims = 0;

 private:
  void step(Time end) {
    for (int index = 0; index < 2; ++index) {
      for (const std::string& frame : players[index].take_outgoing())
        travelling_.emplace(now_ + way_up, [=, this] { room_.receive(index + 1, frame, now_); });
    }
    carry_out();

    Time next = std::min(end, room_.deadline().value_or(end));
    if (!travelling_.empty()) next = std::min(next, travelling_.begin()->first);
    for (const Player& player : players) next = player.failure() ? next : std::min(next, player.deadline());
    now_ = std::max(now_, next);

    if (now_ >= room_.deadline().value_or(Time::max())) room_.wake(now_);
    for (Player& player : players) {
      if (now_ >= player.deadline()) player.wake(now_);
    }
    if (!travelling_.empty() && travelling_.begin()->first <= now_)
      travelling_.extract(travelling_.begin()).mapped()();
  }

  void carry_out() {
    while (!context_.out.writes.empty()) {
      context_.out.writes.clear();
      room_.written(true, now_);
    }
    for (const server::Outbox::Send& send : context_.out.sends) {
      v1::ServerFrame frame;
      ASSERT_TRUE(frame.ParseFromString(std::string(context_.out.frame_of(send))));
      aims += frame.has_aim() ? 1 : 0;
      if (!tamper(frame)) continue;
      travelling_.emplace(now_ + way_down, [this, to = send.to, bytes = frame.SerializeAsString()] {
        players[to - 1].receive(bytes, now_);
      });
    }
    context_.out.clear();
  }

  Time now_ = 1000s;
  math::Random random_;
  server::Quotas quotas_;
  server::RoomContext context_{[this] { return random_.next(); }, quotas_};
  server::Room room_;
  std::multimap<Time, std::function<void()>> travelling_;
};

TEST(LoadPlayer, BreaksKeepTheBallsMovingAndGetEverySnapshot) {
  Rig rig(Workload::breaks);

  const v1::LoadReport report = rig.run_for(60s);

  EXPECT_NEAR(report.snapshot_hz(), 20, 0.2);
  EXPECT_GT(report.moving_share(), 0.95);
  EXPECT_EQ(report.shots(), rig.status().shots);
  EXPECT_GT(report.hashes_checked(), 0.95 * 20 * 60);
  EXPECT_EQ(report.hash_mismatches(), 0);
  EXPECT_EQ(report.errors_size(), 0);
}

TEST(LoadPlayer, SimulatingClientsGetEverySnapshotInBundlesButConfirmationsAndRulingsAtOnce) {
  Rig rig(Workload::breaks, Clients::simulating);

  const v1::LoadReport report = rig.run_for(120s);

  EXPECT_NEAR(report.snapshot_hz(), 20, 0.2);
  EXPECT_NEAR(report.lateness_ms().median(), 275, 35);  // The middle one of twelve that are 50 ms apart.
  EXPECT_EQ(report.confirmation_ms().worst(), 5);
  EXPECT_GT(report.ruling_ms().count(), 10);
  EXPECT_EQ(report.ruling_ms().worst(), 5);
  EXPECT_EQ(report.hash_mismatches(), 0);
  EXPECT_EQ(report.errors_size(), 0);
}

TEST(LoadPlayer, SimulatingClientsAskAnotherSimulationForNoBundles) {
  Rig rig(Workload::breaks, Clients::simulating);
  rig.tamper = [](v1::ServerFrame& frame) {
    if (frame.has_welcome()) frame.mutable_welcome()->set_sim_id(1);
    return true;
  };

  const v1::LoadReport report = rig.run_for(30s);

  EXPECT_NEAR(report.snapshot_hz(), 20, 0.4);
  EXPECT_LT(report.lateness_ms().median(), 10);
}

TEST(LoadPlayer, PlayersWhoDialAgainPlayOnAndMissAShotThatHasGone) {
  Rig rig(Workload::league);
  rig.run_for(50s);

  rig.redial_both();
  const v1::LoadReport report = rig.run_for(50s);
  EXPECT_GE(report.shots(), 2);
  EXPECT_EQ(report.hash_mismatches(), 0);
  EXPECT_EQ(report.errors_size(), 0);

  rig.tamper = [](v1::ServerFrame& frame) {
    if (frame.has_keyframe()) frame.mutable_keyframe()->mutable_status()->set_shots(1);
    return true;
  };
  rig.redial_both();
  rig.run_for(1s);
  EXPECT_EQ(rig.tally.faults["shot_lost"].count, 2);
}

TEST(LoadPlayer, OnAPunctualServerBothDelaysAreOneRoundTrip) {
  Rig rig(Workload::breaks);

  const v1::LoadReport report = rig.run_for(20s);

  EXPECT_EQ(report.confirmation_ms().worst(), 5);
  EXPECT_EQ(report.lateness_ms().median(), 5);
}

TEST(LoadPlayer, SnapshotsThatAreAllHeldUpAlikeAreLate) {
  Rig rig(Workload::breaks);
  rig.run_for(1s);

  rig.way_down = 40ms;

  EXPECT_EQ(rig.run_for(60s).lateness_ms().median(), 42);
}

TEST(LoadPlayer, SlowPingsDoNotMakeSnapshotsLookLate) {
  Rig rig(Workload::breaks);
  rig.run_for(1s);

  rig.way_up = 300ms;

  EXPECT_EQ(rig.run_for(20s).lateness_ms().median(), 5);
}

TEST(LoadPlayer, ALeaguePlaysOnAtAShotInTwentySecondsWithThreeOfAim) {
  Rig rig(Workload::league);
  bool rematch = false;
  rig.tamper = [&](const v1::ServerFrame& frame) {
    for (const v1::Command& command : frame.snapshot().commands())
      rematch |= command.choose().option() == "rematch";
    return true;
  };

  const v1::LoadReport report = rig.run_for(2h);

  EXPECT_NEAR(rig.status().shots, 360, 10);
  EXPECT_NEAR(rig.aims, 30.0 * rig.status().shots, 30);
  EXPECT_TRUE(rematch);
  EXPECT_EQ(report.errors_size(), 0);
}

TEST(LoadPlayer, LeavingConcedesOnceTheBallsStop) {
  Rig rig(Workload::league);
  rig.run_for(4s);
  ASSERT_TRUE(rig.status().moving);

  for (Player& player : rig.players) player.leave();
  EXPECT_FALSE(rig.players[0].has_left());
  const v1::LoadReport report = rig.run_for(30s);

  EXPECT_EQ(rig.status().state, MatchState::finished);
  EXPECT_TRUE(rig.players[0].has_left() && rig.players[1].has_left());
  EXPECT_EQ(report.errors_size(), 0);
}

TEST(LoadPlayer, AWrongHashCountsOnceAndCheckingGoesOn) {
  Rig rig(Workload::breaks);
  rig.run_for(1s);
  rig.tamper = [](v1::ServerFrame& frame) {
    if (frame.has_snapshot()) frame.mutable_snapshot()->set_hash(1);
    return true;
  };
  const std::uint32_t checked = rig.run_for(50ms).hashes_checked();
  rig.tamper = [](v1::ServerFrame&) { return true; };

  const v1::LoadReport report = rig.run_for(2s);

  EXPECT_EQ(report.hash_mismatches(), 1);
  EXPECT_GT(report.hashes_checked(), checked + 30);
  EXPECT_EQ(report.errors_size(), 0);
}

TEST(LoadPlayer, AStreamThatStopsLowersTheRateAndThenFails) {
  Rig rig(Workload::breaks);
  rig.run_for(1s);

  rig.tamper = [](v1::ServerFrame&) { return false; };

  const v1::LoadReport stalled = rig.run_for(2s);
  EXPECT_LT(stalled.snapshot_hz(), 1);
  EXPECT_NEAR(stalled.lateness_ms().worst(), 2000, 50);
  EXPECT_NEAR(stalled.lateness_ms().count(), 2 * 40, 2);
  rig.run_for(25s);
  EXPECT_EQ(rig.players[0].failure().value_or(Error{}).code, "no_answer");
}

TEST(LoadPlayer, BytesThatAreNoFrameEndIt) {
  Rig rig(Workload::breaks);

  rig.players[0].receive("\xff", 1000s);

  EXPECT_EQ(rig.players[0].failure().value_or(Error{}).code, "bad_frame");
}

}  // namespace
}  // namespace baize::load
