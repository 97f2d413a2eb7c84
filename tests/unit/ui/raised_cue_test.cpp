// Raising the cue by key, mouse and finger, and how it and a ball in the air are shown.
#include "tests/unit/ui/player.hpp"

namespace baize::ui {
namespace raised {

using testing::Contains;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

FrameInput turn_under(CueRules cue = any_stroke) {
  FrameInput given = anns_turn();
  given.moment.status.cue = cue;
  return given;
}

/// Drags the cue of a side view to 45°.
void drag_halfway_up(Player& player, const Rect& side_view) {
  const Vec2 origin = side_view_origin(side_view);
  player.drag(origin + Vec2{-30, -4}, origin + Vec2{-60, -60});
}

TEST(RaisedCue, KeysRaiseAndLowerItAndAShotLevelsIt) {
  Player player(turn_under());
  player.tap(Key::raise_cue, 12);
  player.tap(Key::lower_cue, 2);
  EXPECT_THAT(player.texts(), Contains("10°"));
  player.tap(Key::space);
  EXPECT_EQ(player.take<Shoot>().at(0).stroke.elevation_mdeg, 10'000);

  ++player.given.moment.status.turn;
  player.frame();
  EXPECT_EQ(player.stroke().elevation_mdeg, 0);
}

TEST(RaisedCue, AMouseDragsItAndAClickDoesNothing) {
  Player player(turn_under());
  const Rect gauge = player.layout().angle;
  player.click({gauge.centre().x, gauge.y + 2});
  EXPECT_EQ(player.stroke().elevation_mdeg, 0);

  drag_halfway_up(player, gauge);
  EXPECT_EQ(player.stroke().elevation_mdeg, 45'000);
  EXPECT_EQ(player.stroke().aim_mdeg, 90'000);
  player.drag(gauge.centre(), gauge.centre(), PointerButton::secondary);
  EXPECT_EQ(player.stroke().elevation_mdeg, 0);
  EXPECT_THAT(player.ui.take_requests(), IsEmpty());
}

TEST(RaisedCue, AFingerDragsItOnTheCardForSpinAtAnySize) {
  for (const Vec2 size : {phone, small_phone, Vec2{568, 320}, Vec2{844, 390}, Vec2{1180, 820}}) {
    SCOPED_TRACE(size.x);
    Finger player(turn_under(), size);
    player.click(player.layout().spin.centre());
    const auto label =
        std::ranges::find(player.view->labels, "Drag the cue up to swerve or jump", &Label::text);
    ASSERT_NE(label, player.view->labels.end());
    EXPECT_LE(player.box_of("Done").bottom(), size.y);
    const double u = player.layout().unit;
    const Rect top = label->box.inset(-6 * u, -3 * u);
    const Rect side_view{top.x, top.y, top.width, player.box_of("Done").y - 8 * u - top.y};

    player.frame(a_moment);
    drag_halfway_up(player, side_view);
    EXPECT_NEAR(player.stroke().elevation_mdeg, 45'000, 4000);
    EXPECT_EQ(player.stroke().tip_y, 0);
    player.click("Level");
    EXPECT_EQ(player.stroke().elevation_mdeg, 0);
  }
}

TEST(RaisedCue, InASmallWindowAMouseFindsItInTheMenu) {
  Player player(turn_under(), {800, 500});
  player.click("Menu");
  player.click("Raise the cue…");

  EXPECT_TRUE(player.offers("Level"));
}

TEST(RaisedCue, ItIsNotOfferedUnlessTheMatchOffersIt) {
  Player player(turn_under({}));
  player.tap(Key::raise_cue, 5);

  EXPECT_EQ(player.stroke().elevation_mdeg, 0);
  EXPECT_THAT(player.texts(), Not(Contains("Angle")));
}

TEST(RaisedCue, WhereItMustClearABallItRisesByItselfAndSaysWhy) {
  FrameInput given = turn_under({upright_mdeg, false, true});
  given.moment.balls[2].pos = {0.635, 0.635 - 2 * ball_radius};
  Player player(given);

  EXPECT_THAT(player.texts(), Contains("39° to clear the 2"));
  player.tap(Key::lower_cue, 5);
  player.tap(Key::space);
  EXPECT_NEAR(player.take<Shoot>().at(0).stroke.elevation_mdeg, 38'598, 2);
}

TEST(RaisedCue, AForbiddenJumpIsNotSentAndTheStrokeIsKept) {
  Player player(turn_under({upright_mdeg, true, false}));
  drag_halfway_up(player, player.layout().angle);
  EXPECT_THAT(player.texts(), Contains("45°: no jumps"));
  player.tap(Key::space);

  EXPECT_THAT(player.take<Shoot>(), IsEmpty());
  EXPECT_THAT(player.texts(), Contains(testing::HasSubstr("Jump shots are not allowed")));
  EXPECT_EQ(player.stroke().elevation_mdeg, 45'000);
}

TEST(RaisedCue, NobodyIsToldToLowerACueThatMustStayUp) {
  FrameInput given = turn_under({upright_mdeg, true, true});
  given.moment.balls[2].pos = {0.635, 0.635 - 2 * ball_radius};
  Player player(given);
  player.tap(Key::space);

  EXPECT_THAT(player.texts(), Contains("39° to clear the 2"));
  EXPECT_THAT(player.texts(), Contains("Jump shots are not allowed in this match. Play it more softly."));
}

TEST(Guide, ItFliesOverABallAndShowsWhereTheWhiteLands) {
  const physics::World world({}, {}, {{.pos = {0.6, 0.5}}, {.pos = {0.6, 0.8}}, {.pos = {0.6, 2.0}}});
  const GuidePath seen = trace_guide(world, cue_ball, {90'000, 3600, 0, 0, 45'000});

  EXPECT_EQ(seen.object, 2);
  // As the case jump_45 of air_cases.json has them.
  EXPECT_NEAR(seen.landings.at(0).y, 0.5 + 0.471822, 1e-6);
  EXPECT_NEAR(std::ranges::max(seen.heights), 0.0826, 0.0005);
  EXPECT_TRUE(trace_guide(world, cue_ball, {270'000, 6000, 0, 0, 45'000}).leaves_table);
}

TEST(Guide, ItWarnsOfEveryShotThatTakesALoneWhiteOffTheTableThoughARailIsClippedFirst) {
  const physics::World start({}, {}, {{.pos = {0.635, 1.6}}});
  int clipped = 0;
  for (int speed = 3000; speed < 9000; speed += 50) {
    const Stroke stroke{90'000, speed, 0, 0, 20'000};
    physics::World world = start;
    std::vector<physics::Contact> contacts;
    world.strike(cue_ball, to_physics(stroke), contacts);
    while (!world.at_rest()) world.step(contacts);
    const auto met = [&](physics::ContactKind kind) {
      return std::ranges::count(contacts, kind, &physics::Contact::kind) > 0;
    };

    EXPECT_EQ(trace_guide(start, cue_ball, stroke).leaves_table, met(physics::ContactKind::off_table))
        << speed;
    if (met(physics::ContactKind::off_table) && met(physics::ContactKind::cushion)) ++clipped;
  }
  EXPECT_GT(clipped, 5);
}

TEST(Guide, ACurveThatBeginsWithABounceOnTheSpotIsStillDrawnAsACurve) {
  Shapes shapes;
  draw_path(shapes, std::vector<Vec2>{{0, 0}, {0, 0}, {10, 10}, {20, 0}}, 1, {});

  EXPECT_EQ(shapes.size(), 2U);
}

TEST(InTheAir, ABallIsDrawnLargerOverTheOthersAndTheLensGivesItsHeight) {
  Player player(turn_under());
  player.ann().may_shoot = false;
  player.given.moment.balls[0] = {.pos = {0.635, 1.27}, .height = 0.08};
  player.tap(Key::lens);
  Shapes there = player.painted(Paint::ball);
  std::erase_if(there,
                [&](const Shape& ball) { return length(centre_of(ball) - player.at({0.635, 1.27})) > 0.1; });

  ASSERT_EQ(there.size(), 2U);
  EXPECT_GT(there[1].extent[0], 1.2F * there[0].extent[0]);
  EXPECT_THAT(player.texts(), Contains("0.00 m/s, 80 mm up"));
}

TEST(InTheAir, ABallClicksOnTheSlateAndFallsToTheFloorThoughItIsAlreadyBackInHand) {
  Player player(turn_under());
  const std::size_t balls = player.painted(Paint::ball).size();
  player.given.moment.events = {
      {.what = Hit{.kind = physics::ContactKind::slate, .normal_impulse = 0.3, .normal_rise = -1}},
      {.what =
           Hit{.kind = physics::ContactKind::off_table, .at = {0.6, 2.69}, .normal = {0, 1}, .height = 0.1}}};
  const std::vector<Sound> sounds = player.frame().sounds;

  EXPECT_THAT(sounds, testing::UnorderedElementsAre(Field(&Sound::kind, SoundKind::slate),
                                                    Field(&Sound::kind, SoundKind::floor)));
  EXPECT_EQ(player.painted(Paint::ball).size(), balls + 1);
  player.frame(1s);
  EXPECT_EQ(player.painted(Paint::ball).size(), balls);
}

}  // namespace raised
}  // namespace baize::ui
