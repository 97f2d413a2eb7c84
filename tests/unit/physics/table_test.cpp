#include "tests/unit/physics/json_file.hpp"
#include "tests/unit/physics/play.hpp"

namespace baize::physics {
namespace {

/// Where the lines of two cushions cross.
Vec2 crossing(const Cushion& a, const Cushion& b) {
  const Vec2 along = a.to - a.from;
  return a.from + along * (cross(b.from - a.from, b.to - b.from) / cross(along, b.to - b.from));
}

double cut_between(const Cushion& a, const Cushion& b) {
  return degrees_between(a.from - a.to, b.to - b.from);
}

void expect_within(double value, Vec2 range) {
  EXPECT_GE(value, range.x);
  EXPECT_LE(value, range.y);
}

TEST(Table, PocketsMeasureToTheWpaSpecificationOnSevenEightAndNineFootTables) {
  const test::Json wpa = test::Json::read("published.json")["wpa"];
  for (const double width : {0.9906, 1.1176, 1.27}) {
    const Table table = make_table({.width = width, .length = 2.0 * width});
    ASSERT_EQ(table.cushions.size(), 18U);
    for (std::size_t i = 1; i < 18; i += 3) {
      const auto piece = [&](std::size_t after) { return table.cushions[(i + after) % 18]; };
      const Vec2 one_point = crossing(piece(0), piece(1));
      const Vec2 other_point = crossing(piece(2), piece(3));
      const Vec2 mouth = (one_point + other_point) / 2.0;
      const Pocket pocket =
          std::ranges::min(table.pockets, {}, [&](const Pocket& p) { return length(p.centre - mouth); });
      const std::string kind = std::abs(mouth.y - width) < 0.01 ? "side" : "corner";

      expect_within(length(other_point - one_point), wpa[kind + "_mouth"].vec2());
      expect_within(length(pocket.centre - mouth) - pocket.radius, wpa[kind + "_shelf"].vec2());
      EXPECT_NEAR(cut_between(piece(0), piece(1)), wpa[kind + "_cut_deg"].number(), 1e-6);
      EXPECT_NEAR(cut_between(piece(2), piece(3)), wpa[kind + "_cut_deg"].number(), 1e-6);
      EXPECT_LT(length(pocket.mouth - mouth), 1e-9);
    }
  }
}

TEST(Table, ABallSentAtEachMouthDropsInThatPocket) {
  const std::vector<Vec2> corners{{0, 0}, {1.27, 0}, {0, 1.27}, {1.27, 1.27}, {0, 2.54}, {1.27, 2.54}};
  const Vec2 centre{0.635, 1.27};
  const Table table = make_table({});
  for (int pocket = 0; pocket < 6; ++pocket) {
    EXPECT_LT(length(table.pockets[pocket].mouth - corners[pocket]), 0.06);
    for (const double speed : {1.0, 12.0}) {
      const Vec2 line = table.pockets[pocket].mouth - centre;
      const Played played = play({{}, {}, {rolling(centre, line * (speed / length(line)))}});

      ASSERT_TRUE(played.balls[0].pocketed);
      EXPECT_EQ(played.contacts.back().kind, ContactKind::pocket);
      EXPECT_EQ(played.contacts.back().other, pocket);
    }
  }
}

TEST(Table, AFastBallOffTheJawRattlesOutWhereASlowOneDrops) {
  const Vec2 heading = math::direction(math::radians(265.0));
  const Played slow = play({{}, {}, {rolling({0.1, 0.45}, heading * 0.7)}});
  const Played fast = play({{}, {}, {Ball{.pos = {0.1, 0.45}, .vel = heading * 5.0}}});

  EXPECT_TRUE(slow.balls[0].pocketed);
  EXPECT_GE(slow.count(ContactKind::cushion), 1);
  EXPECT_FALSE(fast.balls[0].pocketed);
  ASSERT_GE(fast.contacts.size(), 2U);
  EXPECT_LT(length(fast.contacts[1].ball_after.pos), 0.1) << "it should meet both sides of the pocket";
}

TEST(Table, ABallAlongTheRailPassesTheSidePocketUntouched) {
  for (const double x : {radius, radius - 1e-8, radius + 1e-12, 1.27 - radius}) {
    for (const double speed : {0.6, 3.0, 12.0}) {
      World world({}, {}, {rolling({x, 0.9}, {0.0, speed})});
      const Played played = play_until(world, {}, [&](const Played& so_far) {
        return world.balls()[0].pos.y > 1.6 || so_far.ticks == 600;
      });

      EXPECT_TRUE(played.contacts.empty());
      EXPECT_EQ(played.balls[0].pos.x, x);
      EXPECT_GT(played.balls[0].pos.y, 1.6);
    }
  }
}

TEST(Table, AContactNamesTheCushionOrJawThatWasMet) {
  const Table table = make_table({});
  for (std::size_t i = 0; i < table.cushions.size(); ++i) {
    const Cushion& cushion = table.cushions[i];
    const Vec2 along = (cushion.to - cushion.from) / length(cushion.to - cushion.from);
    const Vec2 near_jaw = i % 3 == 0 ? cushion.to - along * 0.002 : cushion.from + along * 0.002;
    const Ball ball{.pos = near_jaw + left_of(along) * (radius + 1e-4), .vel = -left_of(along)};
    EXPECT_EQ(first_contact({{}, {}, {ball}}).other, i);
  }
  for (std::size_t i = 0; i < table.jaws.size(); ++i) {
    const Cushion& nose = table.cushions[i / 2 * 3 + 1];
    const Vec2 along = (nose.to - nose.from) / length(nose.to - nose.from);
    const Vec2 out = left_of(along) * 0.96 + along * (i % 2 == 0 ? -0.28 : 0.28);
    const Ball ball{.pos = table.jaws[i].centre + out * (table.jaws[i].radius + radius + 1e-4), .vel = -out};
    const Contact contact = first_contact({{}, {}, {ball}});
    EXPECT_EQ(contact.other, table.cushions.size() + i);
    EXPECT_LT(length(contact.normal + out), 1e-6);
  }
}

TEST(Table, ABallCanStandOnTheClothAndNowhereElse) {
  const Table table = make_table({});
  EXPECT_TRUE(on_cloth(table, {0.6, 1.0}, radius));
  EXPECT_TRUE(on_cloth(table, {radius, 1.0}, radius)) << "frozen to a rail";
  EXPECT_TRUE(on_cloth(table, {0.02, 0.02}, radius)) << "on a corner's shelf";
  EXPECT_TRUE(on_cloth(table, {0.0, 1.27}, radius)) << "hanging in the side";
  EXPECT_FALSE(on_cloth(table, {0.02, 1.0}, radius)) << "in a cushion";
  EXPECT_FALSE(on_cloth(table, {-0.1, 1.0}, radius)) << "behind a cushion";
  EXPECT_FALSE(on_cloth(table, {-0.02, 1.27}, radius)) << "over a hole";
  EXPECT_FALSE(on_cloth(table, {-0.3, -0.3}, radius)) << "behind a hole";
  EXPECT_FALSE(on_cloth(table, {std::nan(""), 1.0}, radius));
}

}  // namespace
}  // namespace baize::physics
