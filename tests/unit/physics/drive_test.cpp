#include "tests/soak/laws.hpp"
#include "tests/unit/physics/play.hpp"

namespace baize::physics {
namespace {

constexpr TableSpec box{.pockets = false};

TEST(Drive, AcceleratesAtForceOverMassWithNaturalRoll) {
  for (const double mass : {standard_mass, 4.0 * standard_mass}) {
    World world(open_floor, {}, {{.pos = middle, .mass = mass}});
    const Ball ball = play_for(world, 15, {{.push = {1.0, 0.0}}}).balls[0];

    EXPECT_NEAR(ball.vel.x, 0.68 / mass * 0.25, 1e-12);
    EXPECT_NEAR(ball.pos.x - middle.x, 0.5 * 0.68 / mass * 0.25 * 0.25, 1e-12);
    EXPECT_LT(length(ball.spin - rolling({}, ball.vel).spin), 1e-12);
  }
}

TEST(Drive, ADiagonalIsNoFasterAndBothEndAtTopSpeed) {
  World world(open_floor, {}, {{.pos = middle}, {.pos = {5.0, 5.0}}});
  const std::vector<Drive> drives{{.ball = 0, .push = {1.0, 1.0}}, {.ball = 1, .push = {0.0, -1.0}}};

  const Played early = play_for(world, 10, drives);
  EXPECT_NEAR(length(early.balls[0].vel), length(early.balls[1].vel), 1e-12);
  for (const Ball& ball : play_for(world, 60, drives).balls) EXPECT_NEAR(length(ball.vel), 1.5, 1e-12);
}

TEST(Drive, ABallKnockedPastTopSpeedIsBrakedBackToIt) {
  World world(open_floor, {}, {rolling(middle, {3.0, 0.0})});
  EXPECT_NEAR(play_for(world, 15, {{.push = {1.0, 0.0}}}).balls[0].vel.x, 3.0 - 0.5 / standard_mass / 4.0,
              1e-9);
  EXPECT_NEAR(play_for(world, 30, {{.push = {1.0, 0.0}}}).balls[0].vel.x, 1.5, 1e-9);
}

TEST(Drive, LettingGoBrakesToAFullStop) {
  World world(open_floor, {}, {rolling(middle, {1.5, 0.0})});
  const Played played = play_for(world, 40, {Drive{}});

  EXPECT_TRUE(world.at_rest());
  EXPECT_NEAR(played.balls[0].pos.x - middle.x, 1.5 * 1.5 / (2.0 * 0.5 / standard_mass), 1e-9);
}

TEST(Drive, NoPushLeavesAStandingBallAtRest) {
  const Ball ball{.pos = {radius, 0.5}};
  World world({}, {}, {ball});
  EXPECT_EQ(play_for(world, 5, {Drive{}}).balls[0], ball);
  EXPECT_TRUE(world.at_rest());
}

TEST(Drive, NoPushBrakesAStandingBallThatIsHit) {
  World world(open_floor, {}, {{.pos = middle}, {.pos = middle - Vec2{0.06, 0.0}, .vel = {1.0, 0.0}}});
  const Ball ball = play_for(world, 1, {Drive{}}).balls[0];

  EXPECT_GT(ball.vel.x, 0.9);
  EXPECT_LT(length(ball.spin - rolling({}, ball.vel).spin), 1e-9);
}

TEST(Drive, OneForAPocketedOrUnknownBallDoesNothing) {
  const Ball ball{.pos = {-0.02, 1.27}, .pocketed = true};
  World world({}, {}, {ball});
  const Vec2 push{1.0, 0.0};
  EXPECT_EQ(play_for(world, 5, {{0, push}, {-1, push}, {1, push}}).balls[0], ball);
}

/// Holds a key until things settle. After that nothing may move or be reported.
void expect_to_settle(World world, Vec2 push) {
  const Played settled = play_for(world, 600, {{.push = push}});
  const Played held = play_for(world, 600, {{.push = push}});

  EXPECT_LT(settled.contacts.size(), 100U);
  EXPECT_EQ(held.contacts.size(), 0U);
  EXPECT_EQ(held.balls, settled.balls);
  EXPECT_TRUE(world.at_rest());
  EXPECT_TRUE(trials::all_on_table(world));
}

TEST(Drive, ABallHeldAgainstACushionSitsStill) {
  expect_to_settle({box, {}, {{.pos = {0.5, 0.5}}}}, {-1.0, 0.0});
}

TEST(Drive, ABallHeldInACornerSitsStill) { expect_to_settle({box, {}, {{.pos = {0.5, 0.7}}}}, {-1.0, -1.0}); }

TEST(Drive, AHeavyBallHoldsARowOfLightOnesStillAgainstTheRail) {
  std::vector<Ball> balls{{.pos = {9.0 * radius, 0.5}, .mass = 1.7}};
  for (int i = 0; i < 4; ++i) balls.push_back({.pos = {(2 * i + 1) * radius, 0.5}, .mass = 0.017});
  expect_to_settle({box, {}, balls}, {-1.0, 0.0});
}

TEST(Drive, ABallPressedSlantwiseRunsAlongTheRailQuietly) {
  World world({.length = 10.0, .pockets = false}, {}, {{.pos = {radius, 0.5}}});
  const Played played = play_for(world, 120, {{.push = {-1.0, 1.0}}});

  EXPECT_TRUE(played.contacts.empty());
  EXPECT_EQ(played.balls[0].pos.x, radius);
  EXPECT_NEAR(played.balls[0].vel.y, 1.5, 0.01);
}

TEST(Drive, ShovesANeighbourAlongSmoothly) {
  World world(open_floor, {}, {{.pos = middle}, {.pos = middle + Vec2{2.0 * radius, 0.0}}});
  const Played played = play_for(world, 180, {{.push = {1.0, 0.0}}});

  EXPECT_EQ(played.contacts.size(), 1U);
  EXPECT_NEAR(played.balls[1].pos.x - played.balls[0].pos.x, 2.0 * radius, 1e-6);
  EXPECT_NEAR(played.balls[1].vel.x, 1.5, 0.01);
}

}  // namespace
}  // namespace baize::physics
