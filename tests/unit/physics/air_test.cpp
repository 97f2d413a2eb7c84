// Balls in the air, at pockets and in crowds, where no answer is published.
#include "tests/soak/trials.hpp"
#include "tests/unit/physics/play.hpp"

namespace baize::physics {
namespace {

constexpr Vec2 side_hole{-0.0693, 1.27};

TEST(Air, ABallThatComesDownOverAHoleDrops) {
  const Played played = play({{}, {}, {{.pos = side_hole, .height = 0.2}}});

  ASSERT_EQ(played.contacts.size(), 1U);
  EXPECT_EQ(played.contacts[0].kind, ContactKind::pocket);
  EXPECT_NEAR(played.contacts[0].time, std::sqrt(2.0 * (0.2 - 1.28 * radius) / gravity), 1e-9);
  EXPECT_FALSE(in_air(played.balls[0]));
}

TEST(Air, ALowBallFliesIntoAPocketAndAHighOneFliesOverIt) {
  const auto first_met = [](double height) {
    return first_contact({{}, {}, {{.pos = {0.05, 1.27}, .vel = {-4.0, 0.0}, .height = height}}}).kind;
  };
  EXPECT_EQ(first_met(0.02), ContactKind::pocket);
  EXPECT_EQ(first_met(0.08), ContactKind::off_table);
}

TEST(Air, AHopInAPocketThatReachesPastTheRailIsNotOffTheTable) {
  const TableSpec deep{.side = {.mouth = 0.5, .cut_deg = 100.0, .shelf = 0.3}};
  const Played played = play({deep, {}, {{.pos = {-0.14, 1.27}, .vel = {-1.0, 0.0}, .rise = 0.3}}});

  EXPECT_EQ(played.count(ContactKind::off_table), 0);
  EXPECT_EQ(played.count(ContactKind::pocket), 1);
}

TEST(Air, ABallThatLiesOnAnothersVeryTopIsPutDownBesideIt) {
  const Played played = play({open_floor, {}, {{.pos = middle, .height = 2.0 * radius}, {.pos = middle}}});

  EXPECT_NEAR(played.ticks, 2 * ticks_per_second, 2);
  EXPECT_FALSE(in_air(played.balls[0]));
  EXPECT_NEAR(length(played.balls[0].pos - played.balls[1].pos), 2.0 * radius, 1e-6);
}

TEST(Air, KeysDoNothingInTheAir) {
  World world(open_floor, {}, {{.pos = middle, .height = 1.0}});
  const Ball ball = play_for(world, 12, {{.push = {1.0, 0.0}}}).balls[0];

  EXPECT_EQ(ball.pos, middle);
  EXPECT_NEAR(ball.height, 1.0 - gravity * 0.2 * 0.2 / 2.0, 1e-12);
}

TEST(Air, ALevelBreakLiftsNothing) {
  World world = trials::rack(5, 0.0).world();
  std::vector<Contact> contacts;
  world.strike(0, {.aim = math::pi / 2.0, .speed = 12.0, .tip = {0.2, 0.4}}, contacts);
  while (!world.at_rest()) ASSERT_TRUE(std::ranges::none_of(play_for(world, 1).balls, in_air));
}

TEST(Air, ASlightlyRaisedCueStillFollowsThroughAFrozenBallAndASteepOneDoesNot) {
  const auto contacts_of_stroke = [](double degrees) {
    World world(open_floor, {}, {{.pos = middle}, {.pos = middle + Vec2{2.0 * radius, 0.0}}});
    std::vector<Contact> contacts;
    world.strike(0, {.speed = 0.25, .elevation = math::radians(degrees)}, contacts);
    return contacts.size();
  };
  EXPECT_EQ(contacts_of_stroke(3.0), 1U);
  EXPECT_EQ(contacts_of_stroke(50.0), 0U);
}

// Some were found by the soak: a ball lies on a row of others, and has to be put down among them.
TEST(Property, RandomRaisedShotsKeepEveryLaw) {
  for (std::uint64_t seed = 0; seed < 3000; ++seed) ASSERT_EQ(trials::raised_trial(seed).broken, "") << seed;
  for (const std::uint64_t seed : {65'045, 130'049, 147'356})
    EXPECT_EQ(trials::raised_trial(seed).broken, "") << seed;
}

TEST(Release01, StructuredBindingsNameOnlyItsFields) {
  Ball ball{.pos = {1.0, 2.0}, .pocketed = true};
  auto& [pos, vel, spin, size, mass, pocketed] = ball;
  pos.x = 3.0;
  EXPECT_EQ(ball.pos.x, 3.0);
  EXPECT_TRUE(pocketed);

  const auto [aim, speed, tip] = Stroke{1.0, 2.0, {0.1, 0.2}, 0.5};
  EXPECT_EQ(tip.y, 0.2);
  const Contact contact{.other = 7, .other_after = ball};
  const auto& [time, kind, first, other, normal, push, friction, after, other_after] = contact;
  EXPECT_EQ(other, 7);
  EXPECT_EQ(&other_after, &contact.other_after);
}

}  // namespace
}  // namespace baize::physics
