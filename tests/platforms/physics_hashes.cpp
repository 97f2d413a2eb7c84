// Prints a hash of every bit of every tick of some seeded play. It needs only the standard library.
#include <cinttypes>
#include <cstdio>

#include "common/math/functions.hpp"
#include "tests/soak/laws.hpp"
#include "tests/soak/trials.hpp"

namespace baize::trials {
namespace {

constexpr int rounds = 12;

void step(physics::World& world, std::span<const physics::Drive> drives, Digest& digest) {
  std::vector<physics::Contact> contacts;
  world.step(contacts, drives);
  digest.add(world.balls());
  digest.add(contacts);
}

void shoot(Layout layout, math::Random& random, Digest& digest) {
  strike_at_random(random, layout);
  for (physics::World world = layout.world(); !world.at_rest();) step(world, {}, digest);
}

void functions(math::Random& random, Digest& digest) {
  for (int i = 0; i < 200; ++i) {
    const double x = random.uniform(-20.0, 20.0);
    const double y = random.normal();
    for (const double result : {math::sin(x), math::cos(x), math::exp(x), math::angle_of({x, y})})
      digest.add(result);
  }
}

void breaks(math::Random& random, Digest& digest) {
  shoot(rack(5, 0.0), random, digest);
  shoot(rack(5, 2e-4), random, digest);
}

void spin(math::Random& random, Digest& digest) {
  shoot(scattered(random, {}, 3, false), random, digest);
  shoot(huddled(random, {}, 4, false), random, digest);
}

/// On so small a table most shots meet a jaw.
void pockets(math::Random& random, Digest& digest) {
  shoot(scattered(random, {.width = 0.35, .length = 0.7}, 10, false), random, digest);
}

void mixed_masses(math::Random& random, Digest& digest) {
  shoot(huddled(random, {}, 24, true), random, digest);
}

void projection(math::Random& random, Digest& digest) {
  Layout layout = huddled(random, {}, 8, true);
  layout.tuning.contact_model = physics::ContactModel::projection;
  shoot(layout, random, digest);
}

void overlaps(math::Random& random, Digest& digest) {
  Layout layout = huddled(random, {}, 12, true);
  for (physics::Ball& ball : layout.balls) ball.radius *= 1.3;
  layout.balls[2].pos = layout.balls[1].pos;
  shoot(layout, random, digest);
}

void steering(math::Random& random, Digest& digest) {
  physics::World world = scattered(random, {.width = 0.4, .length = 0.5, .pockets = false}, 10, true).world();
  Steering players(random.next(), 4);
  for (int tick = 0; tick < 400; ++tick) step(world, players.next(world.balls()), digest);
}

void print(const char* name, void (*play)(math::Random&, Digest&)) {
  math::Random random{1};
  Digest digest;
  for (int round = 0; round < rounds; ++round) play(random, digest);
  std::printf("%016" PRIx64 " %s\n", digest.value, name);
}

}  // namespace
}  // namespace baize::trials

int main() {
  using namespace baize::trials;
  print("functions", functions);
  print("breaks", breaks);
  print("spin", spin);
  print("pockets", pockets);
  print("mixed masses", mixed_masses);
  print("projection", projection);
  print("overlaps", overlaps);
  print("steering", steering);
}
