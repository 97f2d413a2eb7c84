// The arcade on a simulated server and network.
#include "client/core/session/bot_player.hpp"
#include "common/log/script.hpp"
#include "common/log/verify.hpp"
#include "common/wire/command.hpp"
#include "tests/bench/arcade/netcode.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

constexpr Steer up{0, full_steer};

/// Ana and Ben, as the countdown ends.
struct Playing : Table {
  explicit Playing(const std::string& arcade, Network network = {.round_trip = 150ms, .jitter = 20ms})
      : Table(match_request(R"({"game": "arcade", "seed": 3, "arcade": )" + arcade + "}")->settings,
              network) {
    sim.choose(ana, "ready");
    sim.choose(ben, "ready");
    sim.run_until([&] { return !idle(match()) && match().tick() >= status().round->starts; });
  }

  [[nodiscard]] Status status() const { return status_of(match()); }
  [[nodiscard]] Steer keys() const { return match().play.seats[0].keys; }

  /// From Ana, whatever her session would allow.
  void send(const Action& action, Tick tick) {
    v1::ClientFrame frame;
    *frame.mutable_input() = wire::to_message(action);
    frame.mutable_input()->set_tick(tick);
    sim.send(ana, frame.SerializeAsString());
  }
};

const std::string two = R"({"seats": 2})";

TEST(HostedArcade, BotsTakeTheOpenSeatsAndALateArrivalTakesOneOfTheirs) {
  Playing table(R"({"seats": 4, "fill": "hard"})");
  EXPECT_EQ(table.status().seats[3].bot, "hard");
  table.sim.run_until([&] { return table.status().seats[2].score > 0 && table.status().seats[3].score > 0; });

  SimClient& cy = table.sim.join(table.code, {.name = "Cy"});
  EXPECT_EQ(cy.own_seat().name, "Cy");
  EXPECT_EQ(cy.own_seat().score, 0);
  EXPECT_FALSE(cy.moment->balls[*cy.own_seat().steers].pocketed);
  EXPECT_EQ(table.sim.rooms->summary(table.code)->open_seats(), 1U);
  EXPECT_TRUE(table.sim.join(table.code, {.name = "Di"}).session.seat());
  EXPECT_FALSE(table.sim.join(table.code, {.name = "Ed"}).session.seat());
  table.settle();
  EXPECT_TRUE(table.sim.agrees(cy));
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(HostedArcade, ABotTakesOverFromAPlayerWhoStaysAwayAndGivesWayWhenTheyAreBack) {
  Playing table(two);
  table.sim.cut(table.ben);
  table.sim.run_for(14s);
  EXPECT_EQ(table.status().seats[1].name, "Ben");
  table.sim.run_for(2s);
  EXPECT_EQ(table.status().seats[1].bot, "medium");

  table.sim.dial(table.ben);
  table.sim.run_for(1s);
  EXPECT_EQ(table.status().seats[1].name, "Ben");
  EXPECT_EQ(table.status().seats[1].bot, "");
}

TEST(HostedArcade, OnesOwnBallMovesInTheNextFrame) {
  Playing table(two, {.round_trip = 300ms, .jitter = 20ms});
  table.sim.next_frame(table.ana);
  const Vec2 before = table.ana.moment->balls[0].pos;
  table.sim.act(table.ana, up);
  table.sim.next_frame(table.ana);
  EXPECT_GT(table.ana.moment->balls[0].pos.y, before.y);
  EXPECT_EQ(table.keys(), Steer{});
}

TEST(HostedArcade, EachScoreAndPotIsShownOnceAndNeverTakenBack) {
  Playing table(R"({"seconds": 60, "fill": "hard"})",
                {.round_trip = 300ms, .jitter = 20ms, .stall_chance = 0.02});
  const auto is_news = [](const Event& event) {
    return is_pot(event) || std::holds_alternative<Score>(event.what);
  };
  Events shown;
  std::vector<int> scores(8);
  math::Random random{1};
  table.ana.on_frame = [&](const client::Moment& moment) {
    for (const Event& event : moment.events) {
      if (is_news(event)) shown.push_back(wire::as_broadcast(event));
      if (const auto* score = std::get_if<Score>(&event.what)) scores[score->seat] += score->points;
    }
    ASSERT_TRUE(std::ranges::equal(scores, moment.status.seats, {}, {}, &SeatStatus::score));
    const auto key = [&] { return (static_cast<int>(random.below(3)) - 1) * full_steer; };
    if (moment.status.seats[1].steers && random.below(12) == 0) table.sim.act(table.ben, Steer{key(), key()});
  };
  table.settle();

  Events logged;
  const log::Recording recording = *log::read_log(table.sim.disk.log(table.code));
  for (const log::Entry& entry : recording.segments[0].entries) {
    if (const auto* snapshot = std::get_if<wire::Snapshot>(&entry))
      std::ranges::copy_if(snapshot->events, std::back_inserter(logged), is_news);
  }
  EXPECT_GT(logged.size(), 40U);
  EXPECT_EQ(shown, logged);
}

TEST(HostedArcade, ASilentPlayersKeysAreLetGoWithinHalfASecondAndTakenUpWhenTheySpeak) {
  Playing table(two, {});
  table.sim.act(table.ana, up);
  table.sim.run_for(2s);
  EXPECT_EQ(table.keys(), up);

  table.ana.reading = false;
  table.sim.run_for(500ms);
  EXPECT_EQ(table.keys(), Steer{});
  table.ana.reading = true;
  table.sim.run_for(100ms);
  EXPECT_EQ(table.keys(), up);
}

TEST(HostedArcade, AKeyStampedForAfterItsPlayerFellSilentMovesNothing) {
  Playing table(two, {});
  const Vec2 home = table.match().balls()[0].pos;
  table.ana.reading = false;
  table.send(up, UINT32_MAX);
  table.sim.run_for(3s);
  EXPECT_EQ(table.match().balls()[0].pos, home);
}

TEST(HostedArcade, InputFromThePastAppliesNowAndFromTheFarFutureInASecond) {
  Playing table(two, {});
  table.send(up, 1);
  table.sim.run_for(1ms);
  EXPECT_EQ(table.keys(), up);
  table.send(Steer{}, UINT32_MAX);
  table.sim.act(table.ana, up);  // So that she goes on being heard.
  const Tick sent = table.match().tick();
  std::optional<Tick> applied;
  table.ben.tamper = [&](const v1::ServerFrame& frame) {
    for (const v1::Command& command : frame.snapshot().commands()) {
      if (command.has_steer() && command.steer().y() == 0) applied = command.tick();
    }
  };
  table.sim.run_for(2s);
  EXPECT_EQ(applied, sent + 60);
}

TEST(HostedArcade, AFloodOfKeysFromAFastClockGoesNoFasterThanOnePressOfEach) {
  const auto path = [](bool floods) {
    Playing table(two, {});
    const Tick start = table.match().tick() + 10;
    table.send(up, start);
    table.send(Dash{}, start);
    if (floods) table.ana.clock_drift = 1.0;
    while (table.match().tick() < start + 30) {
      // The key is stamped by her clock. The choice is refused, and only keeps her from falling silent.
      floods ? table.sim.act(table.ana, up) : table.send(Choose{}, start);
      for (int i = 0; floods && i < 2; ++i) table.send(Dash{}, table.match().tick() + i);
      table.sim.run_for(10ms);
    }
    Match match = table.match();
    Events events;
    advance_to(match, start + 40, events);
    return std::tuple(match.balls()[0], status_of(match).seats[0].dash_ready - start);
  };
  EXPECT_EQ(path(true), path(false));
  EXPECT_EQ(std::get<1>(path(true)), 120U);
}

TEST(HostedArcade, ARoundGoesOnAfterAPowerCutWithItsBots) {
  Playing table(R"({"seconds": 20})");
  table.sim.act(table.ana, up);
  table.sim.run_for(8s);
  table.sim.cut_power();
  table.sim.run_for(1s);
  table.sim.start_server();
  EXPECT_EQ(table.keys(), Steer{});
  const int before =
      table.status().seats[7].score + table.status().seats[6].score + table.status().seats[5].score;
  table.sim.dial(table.ana);
  table.sim.dial(table.ben);
  table.settle();
  EXPECT_EQ(table.ana.status().state, MatchState::finished);
  EXPECT_GT(table.status().seats[7].score + table.status().seats[6].score + table.status().seats[5].score,
            before);
  EXPECT_EQ(table.ben.session.seat(), 1);
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(HostedArcade, ARoundStandsStillAfterARestartUntilEveryoneIsBack) {
  Playing table(R"({"seconds": 20})");
  table.sim.run_for(5s);
  table.sim.cut_power();
  table.sim.start_server();
  const Tick stopped = table.match().tick();
  table.sim.run_for(5s);
  table.sim.dial(table.ana);
  table.sim.run_for(5s);
  EXPECT_EQ(table.ana.session.presence(), client::Presence::joined);
  EXPECT_EQ(table.ana.session.held().value_or(Error{}).code, "resuming");
  EXPECT_EQ(table.match().tick(), stopped);

  table.sim.dial(table.ben);
  table.sim.run_for(2s);
  EXPECT_NEAR(table.match().tick(), stopped + 110, 10);
  table.settle();
  EXPECT_EQ(table.ana.session.mismatches(), 0);
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(HostedArcade, ARoundStandsStillWhileTheDiskFails) {
  Playing table(R"({"seconds": 20})");
  table.sim.disk_fails = true;
  table.sim.run_until([&] { return table.ana.session.held().has_value(); });
  const Tick stopped = table.match().tick();
  table.sim.run_for(30s);
  EXPECT_EQ(table.match().tick(), stopped);

  table.sim.disk_fails = false;
  table.sim.run_until([&] { return table.match().tick() > stopped + 60; });
  // One way and its jitter are six ticks.
  EXPECT_NEAR(table.ana.moment->tick, table.match().tick() + 6, 12);
  table.settle();
  EXPECT_TRUE(table.sim.agrees(table.ana));
  EXPECT_THAT(table.verify_log(), Succeeds());
}

TEST(HostedArcade, BotsWithEverySeatPlayOnlyWhileSomebodyWatches) {
  Simulation sim;
  const std::string code =
      sim.open(*match_request(R"({"game": "arcade", "arcade": {"seats": 2}, "bots": ["easy", "easy"]})"));
  sim.run_for(10s);
  EXPECT_EQ(sim.match(code).tick(), 0U);
  sim.join(code, {});
  sim.run_for(1s);
  EXPECT_GE(sim.match(code).tick(), 57U);
}

TEST(HostedArcade, AKeyThatWasHeldInOneRoundIsNotTakenUpInTheNext) {
  Playing table(R"({"seats": 2, "seconds": 5})", {});
  table.sim.act(table.ana, up);
  table.ana.reading = false;
  table.sim.run_for(6s);
  table.sim.choose(table.ben, "ready");
  table.sim.run_for(100ms);
  table.sim.choose(table.ben, "start");
  table.sim.run_for(100ms);
  ASSERT_EQ(table.status().round->number, 2U);
  table.ana.reading = true;
  table.sim.run_for(1s);
  EXPECT_EQ(table.keys(), Steer{});
}

TEST(HostedArcade, ABotCanBeGivenTheSeatOfAPlayerWhoLeftBetweenRounds) {
  Playing table(R"({"seats": 2, "seconds": 5, "fill": "none"})");
  table.settle();
  table.sim.cut(table.ben);
  table.sim.run_for(16s);
  EXPECT_FALSE(table.sim.rooms->summary(table.code)->closed());
  table.ana.session.seat_bot(bots::Level::easy);
  table.sim.run_for(1s);
  EXPECT_EQ(table.status().seats[1].bot, "easy");
}

TEST(HostedArcade, ABotThatComesBetweenRoundsStaysToPlayTheNext) {
  Playing table(R"({"seats": 3, "seconds": 5})");
  table.settle();
  SimClient& cy = table.sim.join(table.code, {.name = "Cy"});
  client::BotPlayer bot(cy.session, bots::Level::easy, 1, 0);
  cy.on_frame = [&](const client::Moment&) {
    EXPECT_THAT(bot.update(cy.clock(table.sim.now())), Succeeds());
  };
  table.sim.choose(table.ana, "ready");
  table.sim.choose(table.ben, "ready");
  table.sim.run_until([&] { return bot.finished(); });
  EXPECT_EQ(table.status().round->number, 2U);
}

TEST(HostedArcade, ItsCommandsAloneGiveTheRoundsResultThoughKeysAreHeldToTheEnd) {
  Playing table(R"({"seconds": 5})");
  table.sim.act(table.ana, up);
  table.settle();
  const log::Script script = *log::script_of(*log::read_log(table.sim.disk.log(table.code)));
  const Status again = log::last_status(*log::read_log(*log::run_script(script)));
  EXPECT_EQ(again.state, MatchState::finished);
  EXPECT_EQ(again.ruling, table.status().ruling);
}

TEST(HostedArcade, AClientWithOtherPhysicsStillPlaysFromTheStream) {
  Simulation sim({.round_trip = 70ms});
  const std::string code = sim.open(*match_request(R"({"game": "arcade", "arcade": {"seconds": 10}})"));
  SimClient& ana = sim.join(code, {.name = "Ana"});
  sim.stop_simulating(ana);
  sim.run_for(1s);
  sim.choose(ana, "ready");
  sim.run_until([&] { return ana.own_seat().steers && ana.moment->tick > ana.status().round->starts; });
  const double before = ana.moment->balls[0].pos.y;
  sim.act(ana, up);
  sim.run_for(500ms);
  EXPECT_FALSE(ana.moment->simulated);
  EXPECT_GT(ana.moment->balls[0].pos.y, before + 0.05);
  sim.settle(code);
  EXPECT_TRUE(std::ranges::equal(ana.status().seats, status_of(sim.match(code)).seats));
}

TEST(Netcode, At150MsEightPlayersSeeASmoothRoundWithinTheBudget) {
  trials::NetcodeFigures figures;
  trials::measure_round({.round_trip = 150ms}, 11, 45, figures);
  EXPECT_EQ(figures.mismatches, 0);
  EXPECT_GT(figures.inputs, 8 * 45 * 2);
  EXPECT_LT(figures.late_inputs * 100, figures.inputs);
  EXPECT_GT(figures.undisturbed_frames * 4, figures.frames);
  EXPECT_EQ(figures.undisturbed_corrections, 0);
  EXPECT_GT(trials::percentile(figures.other_corrections, 99), 0.05);
  EXPECT_LE(figures.longest_fade_seconds, 0.2);
  EXPECT_LT(trials::percentile(figures.jumps, 99), 1.0);
  EXPECT_LT(static_cast<double>(figures.bytes) / figures.client_seconds, 4000.0);
}

TEST(Netcode, ForecastsMakeCorrectionsSmaller) {
  const auto p99 = [](bool forecasts) {
    trials::NetcodeFigures figures;
    trials::measure_round({.round_trip = 70ms, .forecasts = forecasts}, 11, 15, figures);
    return trials::percentile(figures.other_corrections, 99);
  };
  EXPECT_LT(p99(true), 0.8 * p99(false));
}

}  // namespace
}  // namespace baize::test
