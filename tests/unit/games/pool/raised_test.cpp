// Raised strokes through the physics and the referee, and the settings that limit them.
#include <gmock/gmock.h>

#include "common/rules/cueing.hpp"
#include "tests/support/pool_table.hpp"

namespace baize::test {
namespace raised {

using rules::pool::Foul;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Rulebook casual_ten{&rules::TenBall::variant, RuleSet::casual};
constexpr Vec2 aside{1.1, 0.3};

/// All up the table. The first comes down 0.53 m on; the second, over 1.2 m.
constexpr Stroke jump{.aim_mdeg = 90'000, .speed_mm_s = 3800, .elevation_mdeg = 45'000};
constexpr Stroke leap{.aim_mdeg = 90'000, .speed_mm_s = 6000, .elevation_mdeg = 45'000};

std::string play(Table& table, const Stroke& stroke, Call call = {}) {
  const std::string refusal =
      table.refusal(table.status().shooter.value(), Shoot{table.match.play.turn, stroke, call});
  return refusal.empty() ? table.status().ruling : refusal;
}

const Ruling& ruling_in(const Table& table) { return std::get<Ruling>(table.events.back().what); }

void limit(Table& table, bool no_jumps, bool must_clear) {
  Settings settings = *table.match.settings;
  settings.cue = {upright_mdeg, no_jumps, must_clear};
  table.match.settings = std::make_shared<const Settings>(settings);
}

/// Throws a ball that is up off the side of the table, as a shot begins.
std::string play_as_ball_flies_off(Table& table, int ball, Stroke stroke = {90'000, 2000}, Call call = {}) {
  table.match.play.world.set_ball(ball, {.pos = table.pos(ball), .vel = {3.0, 0.0}, .rise = 2.5});
  return play(table, stroke, call);
}

TEST(Raised, AJumpOverABallHitsTheOneBehindIt) {
  Table table({casual_nine});
  table.lay({{cue_ball, {0.635, 0.6}}, {1, {0.635, 1.8}}, {9, {0.635, 0.9}}});
  play(table, jump);

  EXPECT_EQ(ruling_in(table).first_hit, 1);
  EXPECT_EQ(table.pool().foul(), std::nullopt);
}

TEST(Raised, ALandingIsNeitherAPotNorARail) {
  Table table({casual_nine});
  table.lay({{cue_ball, {0.635, 0.6}}, {1, {0.635, 0.67}}, {9, aside}});

  EXPECT_EQ(play(table, {.aim_mdeg = 90'000, .speed_mm_s = 900, .elevation_mdeg = 65'000}),
            "Foul: Ana sent no ball to a rail after the hit, so Ben has ball in hand.");
}

TEST(OffTheTable, TheWhiteGivesBallInHandInEveryGame) {
  for (const Rulebook& book : {casual_eight, casual_nine, wpa_nine, casual_ten}) {
    Table table({book});
    table.lay({{cue_ball, {0.635, 2.0}}, {1, aside}, {book.game->last_ball, {0.2, 0.3}}},
              {.solids = book.game == casual_eight.game ? std::optional(ana) : std::nullopt});

    EXPECT_EQ(play(table, leap), "Foul: Ana drove the white off the table, so Ben has ball in hand.");
    EXPECT_THAT(ruling_in(table).off_table, ElementsAre(cue_ball));
    EXPECT_TRUE(ruling_in(table).pots.empty());
    EXPECT_FALSE(table.match.balls()[cue_ball].pocketed);
  }
}

TEST(OffTheTable, AnObjectBallStaysDownButTheNineAndTheTenAreSpotted) {
  for (const Rulebook& book : {casual_nine, casual_ten}) {
    const int last = book.game->last_ball;
    Table table({book});
    const std::map<int, Vec2> balls{{cue_ball, {0.3, 0.6}}, {1, {0.3, 1.0}}, {2, aside}, {last, {1.1, 0.8}}};
    table.lay(balls);
    EXPECT_EQ(play_as_ball_flies_off(table, 2),
              "Foul: Ana drove the 2 off the table, so Ben has ball in hand.");
    EXPECT_TRUE(table.match.balls()[2].pocketed);

    table.lay(balls);
    EXPECT_EQ(
        play_as_ball_flies_off(table, last),
        fmt::format("Foul: Ana drove the {0} off the table, so the {0} is spotted and Ben has ball in hand.",
                    last));
    EXPECT_EQ(table.pos(last), foot_spot);
  }
}

TEST(OffTheTable, TheEightLosesTheRack) {
  Table table({casual_eight});
  table.lay({{cue_ball, {0.3, 0.6}}, {1, {0.3, 1.0}}, {8, aside}, {9, {1.1, 0.8}}}, {.solids = ana});

  EXPECT_EQ(play_as_ball_flies_off(table, 8), "Foul: Ana drove the 8 off the table, so Ben wins.");
  EXPECT_EQ(ruling_in(table).ending, "eight_off_table");
}

TEST(OffTheTable, AScratchOnTheSameShotDoesNotHideIt) {
  Table table({casual_eight});
  table.lay({{cue_ball, {0.3, 1.27}}, {1, {0.3, 2.0}}, {8, aside}, {9, {1.1, 0.8}}}, {.solids = ana});

  EXPECT_EQ(play_as_ball_flies_off(table, 8, {180'000, 1000}),
            "Foul: Ana potted the white and drove the 8 off the table, so Ben wins.");
}

TEST(OffTheTable, InTheSandboxTheWhiteComesBack) {
  Table table({casual_eight});
  table.match =
      start_match({.game = rules::Sandbox::Settings{1, rules::Rack::scene, {{.pos = {0.635, 2.0}}}}});
  EXPECT_EQ(table.refusal({.what = Join{"Ana"}}), "");

  EXPECT_EQ(play(table, leap), "Ana drove the white off the table.");
  EXPECT_EQ(table.seat(ana).score, 0);
  EXPECT_FALSE(table.match.balls()[cue_ball].pocketed);
}

TEST(CueRules, WhereJumpsAreForbiddenAMasseIsStillAllowed) {
  Table table({casual_nine});
  limit(table, true, false);

  EXPECT_THAT(table.status().rules, testing::Contains("No jump shots"));
  EXPECT_THAT(play(table, jump), HasSubstr("Jump shots are not allowed"));
  EXPECT_THAT(play(table, {90'000, 4000, 200, -450, 70'000}), HasSubstr("Ana"));
  EXPECT_EQ(table.status().shots, 1U);
}

TEST(CueRules, WhereClearanceIsRequiredTheRefusalNamesWhatIsInTheWayAndTheAngle) {
  Table table({casual_nine});
  limit(table, false, true);
  table.lay({{cue_ball, {0.635, 1.0}}, {1, {0.635, 1.5}}, {9, {0.635, 1.0 - 2.0 * radius}}});

  EXPECT_EQ(play(table, {90'000, 1000}), "The cue would pass through the 9. Raise it to 38.5° or more.");
  EXPECT_THAT(play(table, {0, 1000}), HasSubstr("through the rail. Raise it to 1.4°"));
  EXPECT_THAT(table.refusal(ben, Shoot{table.match.play.turn, {0, 1000}}), HasSubstr("not your turn"));
  play(table, {.aim_mdeg = 90'000, .speed_mm_s = 1000, .elevation_mdeg = 38'500});
  EXPECT_EQ(table.status().shots, 1U);
}

// The back of the notch is 64 mm behind a side rail's nose, and 116 mm out from the corner.
TEST(CueRules, FromAPocketsMouthTheCueClearsOnlyTheBackOfThePocket) {
  Table table({casual_nine});
  limit(table, false, true);
  const auto refusal_from = [&](Vec2 white, int aim_mdeg) {
    table.lay({{cue_ball, white}, {1, {0.635, 1.5}}, {9, {0.635, 2.0}}});
    return play(table, {aim_mdeg, 1000});
  };

  EXPECT_THAT(refusal_from({0.002, 1.27}, 0), HasSubstr("Raise it to 12.9°"));
  EXPECT_THAT(refusal_from({1.271, 1.27}, 180'000), HasSubstr("Raise it to 13.6°"));
  EXPECT_THAT(refusal_from({0.03, 0.03}, 45'000), HasSubstr("Raise it to 5.5°"));
  EXPECT_THAT(refusal_from({0.03, 1.0}, 0), HasSubstr("Raise it to 28.0°"));
}

TEST(CueRules, AnyStrokeOnceFittedIsAllowed) {
  Table table({casual_eight});
  limit(table, true, true);
  table.lay({{cue_ball, {0.04, 1.0}}, {1, {0.04, 1.06}}, {2, {0.1, 1.0}}, {8, {0.09, 0.94}}});
  const rules::Cueing cueing = rules::cueing_in(table.match.play.world, table.status());
  math::Random random{1};
  for (int i = 0; i < 2000; ++i) {
    physics::Stroke stroke{.aim = random.uniform(0.0, 7.0), .speed = random.uniform(0.0, 12.0)};
    for (double* part : {&stroke.tip.x, &stroke.tip.y, &stroke.elevation}) *part = random.uniform(-0.6, 0.6);
    const Stroke fitted = cueing.fitted(nearest_stroke(stroke));
    ASSERT_TRUE(cueing.check(fitted)) << i;
    ASSERT_GE(fitted.speed_mm_s, min_speed_mm_s);
    ASSERT_EQ(cueing.fitted(fitted), fitted);
  }
}

}  // namespace raised
}  // namespace baize::test
