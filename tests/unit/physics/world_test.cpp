#include <cstdlib>
#include <new>

#include "tests/soak/trials.hpp"
#include "tests/unit/physics/play.hpp"

namespace {
std::size_t bytes_allocated = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  bytes_allocated += size;
  return std::malloc(size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace baize::physics {
namespace {

World hard_break() {
  trials::Layout layout = trials::rack(5, 1e-4);
  layout.balls[0] = strike(layout.balls[0], {.aim = 1.57, .speed = 10.0, .tip = {0.1, 0.2}});
  return layout.world();
}

TEST(World, ACopyGoesOnExactlyAsTheOriginal) {
  World world = hard_break();
  play_for(world, 20);
  World copy = world;
  EXPECT_EQ(play_for(world, 200).balls, play_for(copy, 200).balls);
}

TEST(World, AShotFromRestEndsTheSameWhicheverTickItStartsOn) {
  World world = hard_break();
  play_until(world, {}, [&](const Played&) { return world.at_rest(); });
  World fresh({}, {}, play_for(world, 7).balls);
  ASSERT_FALSE(world.balls()[5].pocketed);
  const Ball struck = strike(world.balls()[5], {.aim = 2.0, .speed = 6.0});
  world.set_ball(5, struck);
  fresh.set_ball(5, struck);

  EXPECT_EQ(play(world).balls, play(fresh).balls);
}

TEST(World, ABallPutInTheWayOfARollingOneIsHit) {
  World world(open_floor, {}, {rolling(middle, {0.3, 0.0}), {.pos = {5.0, 5.0}}});
  play_for(world, 2);
  world.set_ball(1, {.pos = middle + Vec2{0.1, 0.0}});
  EXPECT_GE(play(world).count(ContactKind::ball), 1);
}

TEST(World, APocketedBallTouchesNothing) {
  const Ball gone{.pos = middle + Vec2{0.1, 0.0}, .pocketed = true};
  const Played played = play({open_floor, {}, {rolling(middle, {0.5, 0.0}), gone}});
  EXPECT_TRUE(played.contacts.empty());
  EXPECT_EQ(played.balls[1], gone);
}

TEST(World, SideSpinLastsOnlyWhileSomeBallTravels) {
  World world(open_floor, {}, {rolling(middle, {0.1, 0.0}), {.pos = {5.0, 5.0}, .spin = {0.0, 0.0, 100.0}}});
  EXPECT_NEAR(play_for(world, 60).balls[1].spin.z, 100.0 - 10.9, 1e-9);
  EXPECT_EQ(play_for(world, 2).balls[1].spin.z, 0.0);
  EXPECT_TRUE(world.at_rest());
}

TEST(World, ATickAllocatesNothing) {
  World world = hard_break();
  trials::Steering steering(1, 4);
  std::vector<Contact> contacts;
  contacts.reserve(10'000);
  const std::size_t before = bytes_allocated;
  for (int tick = 0; tick < 1000; ++tick) world.step(contacts, steering.next(world.balls()));

  EXPECT_EQ(bytes_allocated, before);
  EXPECT_GT(contacts.size(), 50U);
}

TEST(World, ACopyOfSixteenBallsTakesUnderTwoKilobytes) {
  const World world = hard_break();
  const std::size_t before = bytes_allocated;
  const auto copy = std::make_unique<World>(world);

  EXPECT_GT(bytes_allocated - before, 16 * sizeof(Ball));
  EXPECT_LT(bytes_allocated - before, 2048U);
}

}  // namespace
}  // namespace baize::physics
