// Cases whose answers follow from the equations by hand.
#include "common/physics/motion.hpp"
#include "tests/unit/physics/json_file.hpp"
#include "tests/unit/physics/play.hpp"

namespace baize::physics {
namespace {

using test::Json;

Json cases(const std::string& name) { return Json::read("exact_cases.json")[name]; }

constexpr Tuning ideal_balls{.ball_restitution = 1.0, .ball_friction_scale = 0.0};

// Balls that start in touch meet a nanometre later, by when the cloth has slowed them by this much at most.
constexpr double speed_error = 1e-7;
constexpr double spin_error = 1e-5;

TEST(Exact, ALoneBallSlidesRollsAndStopsWhereTheFormulasSay) {
  const Cloth cloth = cloth_of({});
  for (const Json& known : cases("single_ball").list()) {
    SCOPED_TRACE(known["id"].string());
    Ball ball{.vel = known["vel"].vec2(), .spin = known["spin"].vec3()};
    double seconds = 0.0;
    if (slips(ball)) {
      const Leg slide = next_leg(ball, cloth);
      finish(ball, slide, cloth);
      seconds = slide.seconds;
    }
    EXPECT_NEAR(seconds, known["slide_time"].number(), 1e-9);
    EXPECT_LT(length(ball.pos - known["slide_end_pos"].vec2()), 1e-9);
    EXPECT_LT(length(ball.vel - known["roll_start_vel"].vec2()), 1e-9);
    if (travels(ball)) seconds += next_leg(ball, cloth).seconds;
    EXPECT_NEAR(seconds, known["travel_stop_time"].number(), 1e-9);
  }
}

TEST(Exact, SideSpinDiesAtASteadyRate) {
  const Cloth cloth = cloth_of({});
  for (const Json& known : cases("single_ball").list()) {
    const auto side_spin_at = [&](double seconds) {
      Ball ball{.vel = known["vel"].vec2(), .spin = known["spin"].vec3()};
      travel(ball, next_leg(ball, cloth), cloth, 0.0, seconds);
      return ball.spin.z;
    };
    const double end = known["spin_stop_time"].number();
    EXPECT_NEAR(side_spin_at(end / 2.0), known["spin"].vec3().z / 2.0, 1e-8);
    EXPECT_EQ(side_spin_at(end + 1e-6), 0.0);
  }
}

TEST(Exact, SixtyTicksASecondEndAtTheSamePlace) {
  const Vec2 start{100.0, 100.0};
  for (const Json& known : cases("single_ball").list()) {
    SCOPED_TRACE(known["id"].string());
    const Ball ball{.pos = start, .vel = known["vel"].vec2(), .spin = known["spin"].vec3()};
    World world({.width = 1000.0, .length = 1000.0, .pockets = false}, {}, {ball});
    const Played played = play_until(world, {}, [&](const Played&) { return world.at_rest(); });

    EXPECT_LT(length(played.balls[0].pos - start - known["rest_pos"].vec2()), 1e-8);
    EXPECT_NEAR(played.ticks * tick_seconds, known["travel_stop_time"].number(), tick_seconds);
    EXPECT_EQ(played.balls[0].spin, Vec3{});
  }
}

TEST(Exact, AStunShotPartsTheBallsAtRightAngles) {
  for (const Json& known : cases("rule_90")["cases"].list()) {
    const double cut = known["cut_deg"].number();
    const Contact ideal = first_contact(cut_shot({.vel = {0.0, 1.0}}, cut, ideal_balls));
    EXPECT_LT(length(ideal.ball_after.vel - known["cue_vel"].vec2()), speed_error) << cut;
    EXPECT_LT(length(ideal.other_after.vel - known["object_vel"].vec2()), speed_error) << cut;

    const Contact real = first_contact(cut_shot({.vel = {0.0, 1.0}}, cut, {.ball_friction_scale = 0.0}));
    EXPECT_NEAR(degrees_between(real.ball_after.vel, real.other_after.vel),
                known["separation_deg_e095_frictionless"].number(), 1e-4);
  }
}

TEST(Exact, ARollingCueBallIsTurnedByAboutThirtyDegrees) {
  Tuning tuning = ideal_balls;
  tuning.rolling_friction = 0.0;
  for (const Json& known : cases("rule_30")["cases"].list()) {
    const World world = cut_shot(rolling({}, {0.0, 1.0}), known["cut_deg"].number(), tuning);
    const Vec2 cue_ball = velocity_once_rolling(world, 0);

    EXPECT_NEAR(degrees_between(cue_ball, {0.0, 1.0}), known["cue_deflection_deg"].number(), 1e-4);
    EXPECT_NEAR(length(cue_ball), known["cue_roll_speed"].number(), speed_error);
    EXPECT_NEAR(length(velocity_once_rolling(world, 1)), known["object_roll_speed"].number(), speed_error);
  }
}

TEST(Exact, FrictionThrowsAndSpinsTheObjectBall) {
  for (const Json& known : cases("throw")["cases"].list()) {
    SCOPED_TRACE(known.text());
    const Ball cue_ball{.vel = {0.0, known["speed"].number()}, .spin = known["cue_spin"].vec3()};
    const Contact hit = first_contact(cut_shot(cue_ball, known["cut_deg"].number(), {}));

    EXPECT_LT(length(hit.ball_after.vel - known["cue_after"]["vel"].vec2()), speed_error);
    EXPECT_LT(length(hit.ball_after.spin - known["cue_after"]["spin"].vec3()), spin_error);
    EXPECT_LT(length(hit.other_after.vel - known["object_after"]["vel"].vec2()), speed_error);
    EXPECT_LT(length(hit.other_after.spin - known["object_after"]["spin"].vec3()), spin_error);
  }
}

TEST(Exact, ACushionFollowsHansModel) {
  for (const Json& known : cases("cushion")["cases"].list()) {
    SCOPED_TRACE(known.text());
    const Ball ball{.pos = {20.0 - radius, 10.0}, .vel = known["vel"].vec2(), .spin = known["spin"].vec3()};
    const Contact hit = first_contact({open_floor, {.cushion_restitution = 0.85}, {ball}});

    EXPECT_LT(length(hit.ball_after.vel - known["vel_after"].vec2()), speed_error);
    EXPECT_LT(length(hit.ball_after.spin - known["spin_after"].vec3()), spin_error);
  }
}

TEST(Exact, UnequalMassesShareTheImpulseByInverseMass) {
  for (const Json& known : cases("unequal_mass")["cases"].list()) {
    SCOPED_TRACE(known.text());
    const Ball left{.pos = middle, .vel = known["v1"].vec2(), .mass = known["m1"].number()};
    const Ball right{
        .pos = middle + Vec2{2.0 * radius, 0.0}, .vel = known["v2"].vec2(), .mass = known["m2"].number()};
    const Tuning tuning{.ball_restitution = known["e"].number(), .ball_friction_scale = 0.0};
    const Contact hit = first_contact({open_floor, tuning, {left, right}});

    EXPECT_LT(length(hit.ball_after.vel - known["v1_after"].vec2()), speed_error);
    EXPECT_LT(length(hit.other_after.vel - known["v2_after"].vec2()), speed_error);
  }
}

TEST(Exact, ATipTwoFifthsOfARadiusHighGivesNaturalRoll) {
  const Ball ball = strike({}, {.aim = 1.0, .speed = 2.0, .tip = {0.0, 0.4}});

  EXPECT_LT(length(ball.vel - Vec2{std::cos(1.0), std::sin(1.0)} * 2.0), 1e-12);
  EXPECT_LT(length(ball.spin - rolling({}, ball.vel).spin), 1e-12);
}

TEST(Exact, ATipOnTheRightSpinsTheBallAnticlockwiseAndSendsItLeft) {
  const Ball ball = strike({}, {.aim = math::pi / 2.0, .speed = 2.0, .tip = {0.3, 0.0}});

  EXPECT_NEAR(ball.spin.z, 2.5 * 0.3 * 2.0 / radius, 1e-12);
  EXPECT_LT(ball.vel.x, 0.0);
  EXPECT_NEAR(length(ball.vel), 2.0, 1e-12);
}

}  // namespace
}  // namespace baize::physics
