// Prints a hash of every bit of every tick of some seeded play. It needs only the standard library.
#include <cinttypes>
#include <cstdio>

#include "common/math/functions.hpp"
#include "tests/soak/laws.hpp"
#include "tests/soak/trials.hpp"

namespace baize::trials {
namespace {

constexpr int rounds = 12;

/// One line of the output.
struct Run {
  double ball_stiffness = 0.0;
  math::Random random{1};
  Digest digest;

  [[nodiscard]] physics::World world_of(Layout layout) const {
    layout.tuning.ball_stiffness = ball_stiffness;
    return layout.world();
  }
};

void step(physics::World& world, std::span<const physics::Drive> drives, Digest& digest) {
  std::vector<physics::Contact> contacts;
  world.step(contacts, drives);
  digest.add(world.balls());
  digest.add(contacts);
}

void shoot(Layout layout, Run& run) {
  strike_at_random(run.random, layout);
  for (physics::World world = run.world_of(layout); !world.at_rest();) step(world, {}, run.digest);
}

void functions(Run& run) {
  for (int i = 0; i < 200; ++i) {
    const double x = run.random.uniform(-20.0, 20.0);
    const double y = run.random.normal();
    for (const double result : {math::sin(x), math::cos(x), math::exp(x), math::angle_of({x, y})})
      run.digest.add(result);
  }
}

void breaks(Run& run) {
  shoot(rack(5, 0.0), run);
  shoot(rack(5, 2e-4), run);
}

void spin(Run& run) {
  shoot(scattered(run.random, {}, 3, false), run);
  shoot(huddled(run.random, {}, 4, false), run);
}

/// On so small a table most shots meet a jaw.
void pockets(Run& run) { shoot(scattered(run.random, {.width = 0.35, .length = 0.7}, 10, false), run); }

void mixed_masses(Run& run) { shoot(huddled(run.random, {}, 24, true), run); }

void projection(Run& run) {
  Layout layout = huddled(run.random, {}, 8, true);
  layout.tuning.contact_model = physics::ContactModel::projection;
  shoot(layout, run);
}

void overlaps(Run& run) {
  Layout layout = huddled(run.random, {}, 12, true);
  for (physics::Ball& ball : layout.balls) ball.radius *= 1.3;
  layout.balls[2].pos = layout.balls[1].pos;
  shoot(layout, run);
}

void steering(Run& run) {
  physics::World world =
      run.world_of(scattered(run.random, {.width = 0.4, .length = 0.5, .pockets = false}, 10, true));
  Steering players(run.random.next(), 4);
  for (int tick = 0; tick < 400; ++tick) step(world, players.next(world.balls()), run.digest);
}

void frozen_white(Run& run) {
  physics::World world = run.world_of(huddled(run.random, {}, 6, false));
  const double aim =
      math::angle_of(world.balls()[1].pos - world.balls()[0].pos) + run.random.uniform(-1.0, 1.0);
  std::vector<physics::Contact> contacts;
  world.strike(0, {.aim = aim, .speed = 3.0, .tip = {0.2, -0.1}}, contacts);
  run.digest.add(contacts);
  while (!world.at_rest()) step(world, {}, run.digest);
}

void raised_cue(Run& run) {
  for (int shot = 0; shot < 8; ++shot) {
    for (physics::World world = raised_shot(run.random.next()).world(); !world.at_rest();)
      step(world, {}, run.digest);
  }
}

void print(const char* name, void (*play)(Run&), double ball_stiffness = 0.0) {
  Run run{ball_stiffness};
  for (int round = 0; round < rounds; ++round) play(run);
  std::printf("%016" PRIx64 " %s\n", run.digest.value, name);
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

  const double stiffness = baize::physics::Tuning{}.ball_stiffness;
  print("breaks, squashing", breaks, stiffness);
  print("mixed masses, squashing", mixed_masses, stiffness);
  print("overlaps, squashing", overlaps, stiffness);
  print("steering, squashing", steering, stiffness);
  print("frozen white, squashing", frozen_white, stiffness);
  print("raised cue", raised_cue);
}
