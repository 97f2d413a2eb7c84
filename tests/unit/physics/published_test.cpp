// The default tuning against what people have measured on real tables.
#include <iostream>

#include "common/physics/impact.hpp"
#include "tests/unit/physics/json_file.hpp"
#include "tests/unit/physics/play.hpp"

namespace baize::physics {
namespace {

using test::Json;

Json published(const std::string& name) { return Json::read("published.json")[name]; }

/// Printed, so that the figures in the docs can be checked.
double root_mean_square(const std::vector<double>& errors) {
  double sum = 0.0;
  for (const double error : errors) sum += error * error;
  const double rms = std::sqrt(sum / static_cast<double>(errors.size()));
  std::cout << "RMS error over " << errors.size() << " rows: " << rms << '\n';
  return rms;
}

/// Where a bank across the table comes back to the near rail, in metres from the corner. Its line runs
/// between two rails' sights, and it arrives at 3 m/s with no spin.
double bank_return(double origin_diamonds, double aim_diamonds) {
  constexpr double diamond = 2.54 / 8.0;
  constexpr double sight_to_nose = 0.0937;
  constexpr double corner = 5.0;  // The cushions run on past it, so that a miss can be measured.
  const Vec2 origin{-sight_to_nose, corner + origin_diamonds * diamond};
  const Vec2 line = Vec2{1.27 + sight_to_nose, corner + aim_diamonds * diamond} - origin;
  const Ball ball{.pos = origin + line * ((1.27 - radius - origin.x) / line.x),
                  .vel = line * (3.0 / length(line))};
  const Played played = play({{.length = 10.0, .pockets = false}, {}, {ball}});
  return played.contacts.at(1).ball_after.pos.y - corner;
}

double origin_that_banks_into_the_corner(double aim_diamonds) {
  double near = aim_diamonds;
  double far = 3.2 * aim_diamonds + 0.5;
  for (int i = 0; i < 20; ++i) {
    const double between = (near + far) / 2.0;
    (bank_return(between, aim_diamonds) > radius ? near : far) = between;
  }
  return near;
}

TEST(Published, BanksAreWithinAFifthOfADiamondOfThreeTablesMean) {
  const Json banks = published("sliding_banks");
  std::vector<double> errors;
  for (const double aim : banks["aim_diamonds"].numbers()) {
    double mean = 0.0;
    for (const char* table : {"olhausen_9ft", "diamond_9ft", "gold_crown_9ft"}) {
      mean += banks["origin_diamonds"][table].numbers().at(errors.size()) / 3.0;
    }
    errors.push_back(origin_that_banks_into_the_corner(aim) - mean);
  }
  EXPECT_LT(root_mean_square(errors), 0.2);
}

TEST(Published, ThrowIsWithinADegree) {
  const Json measured = published("throw");
  const std::vector<double> cuts = measured["cut_deg"].numbers();
  std::vector<double> errors;
  for (const char* pace : {"slow", "medium", "fast"}) {
    for (std::size_t i = 0; i < cuts.size(); ++i) {
      const Ball cue_ball{.vel = {0.0, measured["assumed_speed"][pace].number()}};
      const Vec2 object = first_contact(cut_shot(cue_ball, cuts[i], {})).other_after.vel;
      const double thrown = cuts[i] - degrees_between(object, {0.0, 1.0});
      errors.push_back(thrown - measured["throw_deg"][pace].numbers().at(i));
    }
  }
  EXPECT_LT(root_mean_square(errors), 1.0);
}

TEST(Published, SnookerBallsLeaveWithinFivePercentOfTheirFilmedSpeeds) {
  const Json snooker = published("parameters")["snooker_ball"];
  std::vector<double> errors;
  for (const Json& shot : published("ball_ball")["shots"].list()) {
    const Ball cue_ball{.vel = {0.0, shot["speed"].number()},
                        .spin = {-shot["topspin"].number(), 0.0, 0.0},
                        .radius = snooker["R"].number(),
                        .mass = snooker["m"].number()};
    const World world = cut_shot(cue_ball, shot["cut_deg"].number(), {});
    errors.push_back(length(velocity_once_rolling(world, 0)) / shot["measured"]["cue_speed"].number() - 1.0);
    errors.push_back(length(velocity_once_rolling(world, 1)) / shot["measured"]["object_speed"].number() -
                     1.0);
  }
  EXPECT_LT(root_mean_square(errors), 0.05);
}

TEST(Published, SquirtIsThatOfARegularCue) {
  const Json cue = published("squirt")["cues"].list().at(0);
  ASSERT_EQ(cue["cue"].string(), "regular");
  const Ball ball = strike({}, {.speed = 3.0, .tip = {cue["offset"].number() / radius, 0.0}});

  EXPECT_LT(root_mean_square({degrees_between(ball.vel, {1.0, 0.0}) - cue["squirt_deg"].number()}), 0.2);
}

TEST(Published, BallFrictionPassesThroughItsMeasuredPoints) {
  for (const Json& point : published("ball_ball_friction")["slip_speed_and_mu"].list()) {
    EXPECT_NEAR(ball_friction(point.vec2().x), point.vec2().y, 0.001);
  }
}

}  // namespace
}  // namespace baize::physics
