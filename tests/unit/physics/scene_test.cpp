// Scenes as people write them, and whole shots against another simulator's.
#include "common/wire/scene.hpp"

#include <gmock/gmock.h>

#include "common/files/files.hpp"
#include "common/json/json.hpp"
#include "tests/soak/trials.hpp"
#include "tests/unit/physics/json_file.hpp"
#include "tests/unit/physics/play.hpp"

namespace baize::physics {
namespace {

using test::Json;
using testing::HasSubstr;

Result<wire::Scene> parse(std::string_view text) {
  v1::Scene message;
  BAIZE_CHECK(wire::parse_json(text, message));
  return wire::parse_scene(message);
}

std::string refusal(std::string_view text) {
  const auto scene = parse(text);
  return scene ? "accepted" : scene.error().message;
}

void expect_same_contact(const Contact& ours, const Json& theirs) {
  const bool two_balls = ours.kind == ContactKind::ball;
  std::vector<double> balls = theirs["balls"].numbers();
  std::ranges::sort(balls);
  EXPECT_EQ(theirs["kind"].string(), two_balls ? "ball" : "cushion");
  EXPECT_EQ(balls.front(), ours.ball);
  EXPECT_EQ(balls.back(), two_balls ? ours.other : ours.ball);
  EXPECT_NEAR(ours.time, theirs["time"].number(), 1e-3);
  const Ball& first = theirs["balls"].numbers().front() == ours.ball ? ours.ball_after : ours.other_after;
  EXPECT_LT(length(first.vel - theirs["after"].list().front()["vel"].vec2()), 1e-3);
}

TEST(Scene, PooltoolsShotsStopWithinATenthOfAMillimetreWithTheSameContacts) {
  for (const Json& shot : Json::read("pooltool_shots.json")["shots"].list()) {
    const wire::Scene scene = parse(shot["scene"].text()).value();
    SCOPED_TRACE(scene.name);
    const Played played = play({scene.table, scene.tuning, scene.balls});

    const std::vector<Json> rest = shot["rest"].list();
    for (std::size_t i = 0; i < rest.size(); ++i)
      EXPECT_LT(length(played.balls.at(i).pos - rest[i].vec2()), 1e-4);
    const std::vector<Json> contacts =
        shot["contacts"].empty() ? std::vector<Json>{} : shot["contacts"].list();
    ASSERT_EQ(played.contacts.size(), contacts.size());
    for (std::size_t i = 0; i < contacts.size(); ++i) expect_same_contact(played.contacts[i], contacts[i]);
  }
}

TEST(Scene, ThoseThatBrokeOtherEnginesKeepEveryLawWithFewContacts) {
  const auto documents = wire::split_json(files::read("data/physics/awkward.jsonl").value()).value();
  ASSERT_EQ(documents.size(), 10U);
  for (const wire::JsonDocument& document : documents) {
    const wire::Scene scene = parse(document.text).value();
    const trials::Outcome outcome = trials::play_to_rest({scene.table, scene.tuning, scene.balls}, true);

    EXPECT_EQ(outcome.broken, "") << scene.name;
    EXPECT_LT(outcome.contacts, 10 * scene.balls.size()) << scene.name;
  }
}

TEST(Scene, MassFollowsTheRadiusButTheRadiusDoesNotFollowTheMass) {
  const auto scene =
      parse(R"({"balls": [{"pos": [0.3, 1], "radius": 0.05715}, {"pos": [0.6, 1], "mass": 2}]})").value();
  EXPECT_NEAR(scene.balls[0].mass, 8.0 * 0.170097, 1e-12);
  EXPECT_EQ(scene.balls[1].radius, 0.028575);
}

TEST(Scene, ACueStrikesTheFirstBall) {
  const auto scene =
      parse(R"({"cue": {"aim_deg": 90, "speed": 2, "tip": [0, 0.4]}, "balls": [{"pos": [0.3, 1]}]})").value();
  EXPECT_LT(length(scene.balls[0].vel - Vec2{0.0, 2.0}), 1e-12);
  EXPECT_NEAR(scene.balls[0].spin.x, -2.0 / radius, 1e-9);
}

TEST(Scene, ABadBallIsRefusedByFieldName) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({})", "balls[1].pos is missing"},
      {R"({"pos": [1]})", "balls[1].pos must have 2 numbers, not 1"},
      {R"({"pos": [1, 1, 0, 0]})", "balls[1].pos must have 2 numbers, not 4; or 3"},
      {R"({"pos": [1, 1, -0.01]})", "balls[1].pos[2] is -0.01, which puts the ball under the cloth"},
      {R"({"pos": [1, 1, 3]})", "balls[1].pos[2] is 3; it must be from 0 to 2"},
      {R"({"pos": [1.3, 1, 0.02]})", "balls[1].pos is [1.3, 1], which is off"},
      {R"({"pos": [1.5, 1, 0.2]})", "balls[1].pos is [1.5, 1], which is off"},
      {R"({"pos": [1.3, 1]})", "balls[1].pos is [1.3, 1], which is off the 1.27 by 2.54 m table"},
      {R"({"pos": [-0.02, 1.27]})", "balls[1].pos is [-0.02, 1.27], which is off"},
      {R"({"pos": ["NaN", 1]})", "balls[1].pos[0] is not a finite number"},
      {R"({"pos": [1, 1], "vel": [0, 900]})", "balls[1].vel[1] is 900; it must be from -50 to 50"},
      {R"({"pos": [1, 1], "spin": [0, 0, "Infinity"]})", "balls[1].spin[2] is not a finite number"},
      {R"({"pos": [1, 1], "mass": 0})", "balls[1].mass is 0; it must be from 0.01 to 20"},
      {R"({"pos": [1, 1], "radius": -1})", "balls[1].radius is -1"},
      {R"({"pos": [1, 1], "radius": 0.2})", "balls[1].mass, which follows from the radius, is"},
      {R"({"pos": [1, 1], "velocity": [0, 1]})", "velocity"}};
  for (const auto& [ball, expected] : cases) {
    EXPECT_THAT(refusal(R"({"balls": [{"pos": [0.5, 0.5]}, )" + ball + "]}"), HasSubstr(expected));
  }
}

TEST(Scene, ABadTableTuningOrCueIsRefusedByFieldName) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("table": {"width": 21})", "table.width is 21"},
      {R"("table": {"length": 0.25})", "table.length is 0.25"},
      {R"("table": {"corner": {"cut_deg": 90}})", "table.corner.cut_deg is 90"},
      {R"("tuning": {"ball_restitution": 1.1})", "tuning.ball_restitution is 1.1"},
      {R"("tuning": {"contact_model": "soft"})", R"(tuning.contact_model is "soft")"},
      {R"("cue": {"aim_deg": 3})", "cue.speed is missing"},
      {R"("tuning": {"slate_restitution": 0.95})", "tuning.slate_restitution is 0.95"},
      {R"("cue": {"speed": 1, "elevation_deg": 91})", "cue.elevation_deg is 91; it must be from 0 to 90"},
      {R"("cue": {"speed": 1, "elevation_deg": -1})", "cue.elevation_deg is -1"},
      {R"("cue": {"speed": 19})", "cue.speed is 19"},
      {R"("cue": {"speed": 1, "tip": [0.4, 0.4]})", "cue.tip is 0.565685 radii from the centre"},
      {R"("cue": {"speed": 1})", "cue takes the place of balls[0].vel"}};
  for (const auto& [field, expected] : cases) {
    EXPECT_THAT(refusal(R"({"balls": [{"pos": [0.1, 0.1], "vel": [1, 0]}], )" + field + "}"),
                HasSubstr(expected));
  }
}

TEST(Scene, ACueThatMustClearIsRefusedThroughTheRail) {
  const auto draw = [](const std::string& more) {
    return refusal(R"({"balls": [{"pos": [0.028575, 0.6]}], "cue": {"speed": 3, "tip": [0, -0.5])" + more +
                   "}}");
  };
  EXPECT_EQ(draw(""), "accepted");
  // The nose is 8.0 mm over the ball's centre, 28.6 mm back; the axis must pass 21.3 mm over it.
  EXPECT_THAT(draw(R"(, "must_clear": true)"),
              HasSubstr("through the rail; it needs an elevation_deg of 61.4"));
  EXPECT_EQ(draw(R"(, "must_clear": true, "elevation_deg": 61.5)"), "accepted");
}

std::string heap(int count, const std::string& table) {
  std::string text = R"({"table": )" + table + R"(, "balls": [{"pos": [0.1, 0.1]})";
  for (int i = 1; i < count; ++i) text += R"(, {"pos": [0.1, 0.1]})";
  return text + "]}";
}

TEST(Scene, TooManyBallsAreRefused) {
  EXPECT_EQ(refusal(heap(256, "{}")), "accepted");
  EXPECT_EQ(refusal(heap(257, "{}")), "balls has 257 entries; the most is 256");
  EXPECT_THAT(refusal(heap(20, R"({"width": 0.2, "length": 0.2, "pockets": false})")), HasSubstr("no room"));
}

TEST(Scene, TablesAndTuningsSurviveBeingSaved) {
  const TableSpec table{1.1, 2.3, false, {0.2, 140.0, 0.03}, {0.21, 100.0, 0.001}, 0.01};
  const Tuning tuning{0.1, 0.02, 3.0, 0.4, 0.5, 0.6, 0.7, ContactModel::projection, 2e9, 0.8, 0.9};
  EXPECT_EQ(wire::parse_table(wire::to_message(table)).value(), table);
  EXPECT_EQ(wire::parse_tuning(wire::to_message(tuning)).value(), tuning);
}

TEST(Scene, EveryStateOfAShotPassesTheCheckForSavedBalls) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    World world = (seed % 2 == 0 ? trials::random_shot : trials::raised_shot)(seed / 2).world();
    while (!world.at_rest()) {
      for (const Ball& ball : play_for(world, 3).balls)
        ASSERT_TRUE(wire::check_ball(ball, world.table())) << seed;
    }
  }
  EXPECT_FALSE(wire::check_ball({.pos = {5.0, 1.0}}, make_table({})));
}

}  // namespace
}  // namespace baize::physics
