// A raised cue, between the server and its clients.
#include "common/log/recording.hpp"
#include "common/match/state.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace raised {

constexpr Stroke jump{.aim_mdeg = 90'000, .speed_mm_s = 6000, .elevation_mdeg = 60'000};
/// It leaves the slate at half of 6 sin 60° m/s.
constexpr double its_height = 0.344;

Settings nine_ball_with(std::string_view more) {
  return match_request(fmt::format(R"({{"game": "nine-ball", "seed": 3{}}})", more))->settings;
}

double white_height(const Table& table) { return table.match().balls()[cue_ball].height; }

TEST(Raised, AServerThatIsKilledInMidFlightResumesToTheSameEnd) {
  Table undisturbed(nine_ball_with(""));
  undisturbed.sim.shoot(undisturbed.ana, jump);
  undisturbed.settle();

  for (const bool saves_the_flight : {false, true}) {
    Table table(nine_ball_with(""));
    table.sim.shoot(table.ana, jump);
    table.sim.run_until([&] { return !idle(table.match()); });
    Match ahead = table.match();
    for (Events events; ahead.balls()[cue_ball].height <= 0.2 && !idle(ahead);) step(ahead, events);
    table.sim.run_for(wire::start_of(ahead.tick() - table.match().tick()));
    if (saves_the_flight) {
      table.sim.rooms->shut_down(table.sim.server_now());
      table.sim.run_for(1s);
    }
    table.sim.kill_server();
    table.sim.start_server();
    EXPECT_TRUE(in_air(table.match().balls()[cue_ball]));
    EXPECT_EQ(white_height(table) > 0.2, saves_the_flight);
    for (SimClient* player : {&table.ana, &table.ben}) table.sim.dial(*player);
    table.settle();

    EXPECT_TRUE(std::ranges::equal(table.match().balls(), undisturbed.match().balls()));
    EXPECT_EQ(table.ben.status().ruling, undisturbed.ben.status().ruling);
    EXPECT_THAT(table.verify_log(), Succeeds());
  }
}

TEST(Raised, TheOpponentSeesTheCueRaisedAndAClientThatCannotSimulateSeesTheHeight) {
  Table table(nine_ball_with(""));
  table.sim.stop_simulating(table.ben);
  table.settle();
  table.ana.session.aim(jump);
  table.sim.run_until([&] { return table.ben.moment->aim && table.ben.moment->aim->stroke == jump; });

  std::array<double, 2> highest{};
  for (SimClient* player : {&table.ana, &table.ben}) {
    player->on_frame = [&](const client::Moment& moment) {
      double& most = highest[moment.simulated ? 0 : 1];
      most = std::max(most, moment.balls[cue_ball].height);
    };
  }
  table.sim.shoot(table.ana, jump);
  table.settle();
  for (const double height : highest) EXPECT_NEAR(height, its_height, 0.005);
  EXPECT_EQ(table.ana.session.mismatches(), 0);
}

TEST(Raised, AClientOffersTheAngleOnlyIfTheServerDoes) {
  Table table(nine_ball_with(""));
  EXPECT_EQ(table.ana.status().cue, any_stroke);

  table.ana.tamper = [](v1::ServerFrame& frame) {
    if (frame.has_keyframe()) frame.mutable_keyframe()->mutable_status()->clear_cue();
  };
  table.sim.cut(table.ana);
  table.sim.dial(table.ana);
  table.settle();
  EXPECT_TRUE(table.ana.moment->simulated);
  EXPECT_EQ(table.ana.status().cue.max_elevation_mdeg, 0);
}

TEST(Raised, TheServerRaisesTheCueForAClientThatCannotAndRefusesOneThatCan) {
  for (const bool is_of_0_1 : {false, true}) {
    Table table(nine_ball_with(R"(, "clearance": "required")"));
    table.sim.cut(table.ana);
    table.ana.names_its_sim_id = !is_of_0_1;
    table.ana.tamper = [](v1::ServerFrame& frame) {
      if (frame.has_welcome()) frame.mutable_welcome()->set_sim_id(1);  // So it judges nothing itself.
    };
    table.sim.dial(table.ana);
    table.settle();
    table.sim.shoot(table.ana, break_stroke);
    table.settle();

    EXPECT_EQ(table.match().play.shots, is_of_0_1 ? 1U : 0U);
    EXPECT_EQ(table.ana.count(v1::ServerFrame::kRefusal), is_of_0_1 ? 0 : 1);
  }
}

TEST(Raised, TheErrorOnABreakNeverMakesItAForbiddenJump) {
  for (std::uint64_t secrets = 1; secrets <= 8; ++secrets) {
    Table table(nine_ball_with(R"(, "jumps": "forbidden", "pool": {"break_error": "on"})"), {}, secrets);
    // It hops 14.27 mm, and 14.29 are allowed.
    table.sim.shoot(table.ana, {.aim_mdeg = 90'000, .speed_mm_s = 10'125, .elevation_mdeg = 6000});
    table.settle();
    EXPECT_EQ(table.match().play.shots, 1U) << secrets;
  }
}

}  // namespace raised
}  // namespace baize::test
