#include "tests/soak/layouts.hpp"

#include <algorithm>
#include <array>

#include "common/math/functions.hpp"

namespace baize::trials {
namespace {

using physics::Ball;

template <std::size_t Size>
double one_of(math::Random& random, const std::array<double, Size>& values) {
  return values[random.below(Size)];
}

Ball some_ball(math::Random& random, bool mixed) {
  if (!mixed) return {};
  const double radius = random.uniform(0.018, 0.045);
  const double between = random.uniform(0.05, 5.0);
  return {.radius = radius, .mass = one_of<4>(random, {0.05, 5.0, physics::standard_mass, between})};
}

Vec2 anywhere(math::Random& random, const physics::TableSpec& table) {
  const double x = random.uniform(-0.03, table.width + 0.03);
  return {x, random.uniform(-0.03, table.length + 0.03)};
}

Vec2 on_a_rail(math::Random& random, const physics::TableSpec& table, double radius) {
  Vec2 pos = anywhere(random, table);
  const std::uint32_t rail = random.below(4);
  if (rail < 2) pos.x = rail == 0 ? radius : table.width - radius;
  if (rail >= 2) pos.y = rail == 2 ? radius : table.length - radius;
  return pos;
}

Vec2 beside(math::Random& random, const Ball& neighbour, double radius) {
  const double any_angle = random.uniform(0.0, 360.0);
  const double angle = one_of<4>(random, {any_angle, 90.0 * random.below(4), 0.0, 60.0});
  const double gap = one_of<6>(random, {0.0, 0.0, 0.0, 1e-6, 4e-5, 3e-4});
  return neighbour.pos + math::direction(math::radians(angle)) * (neighbour.radius + radius + gap);
}

template <class Place>
Layout fill(math::Random& random, const physics::TableSpec& spec, int count, bool mixed, Place place) {
  const physics::Table table = physics::make_table(spec);
  Layout layout{.table = spec};
  while (std::ssize(layout.balls) < count) {
    Ball ball = some_ball(random, mixed);
    ball.pos = place(layout.balls, ball.radius);
    const auto in_the_way = [&](const Ball& other) {
      return length(other.pos - ball.pos) < other.radius + ball.radius - 1e-12;
    };
    if (physics::on_cloth(table, ball.pos, ball.radius) && std::ranges::none_of(layout.balls, in_the_way)) {
      layout.balls.push_back(ball);
    }
  }
  return layout;
}

}  // namespace

Layout rack(int rows, double gap) {
  Layout layout;
  if (rows > 8) layout.table = {.width = 2.54, .length = 5.08};
  const double middle = layout.table.width / 2.0;
  const double pitch = 2.0 * physics::standard_radius + gap;
  layout.balls.push_back({.pos = {middle, layout.table.length / 4.0}});
  for (int row = 0; row < rows; ++row) {
    const double y = layout.table.length * 0.75 + row * pitch * std::sqrt(0.75);
    for (int i = 0; i <= row; ++i) layout.balls.push_back({.pos = {middle + (i - row / 2.0) * pitch, y}});
  }
  return layout;
}

Layout scattered(math::Random& random, const physics::TableSpec& table, int count, bool mixed) {
  return fill(random, table, count, mixed,
              [&](const std::vector<Ball>&, double) { return anywhere(random, table); });
}

Layout huddled(math::Random& random, const physics::TableSpec& table, int count, bool mixed) {
  return fill(random, table, count, mixed, [&](const std::vector<Ball>& placed, double radius) {
    const std::uint32_t choice = random.below(24);
    if (choice == 0) return anywhere(random, table);
    if (choice == 1 || placed.empty()) return on_a_rail(random, table, radius);
    const auto size = static_cast<std::uint32_t>(placed.size());
    return beside(random, placed[choice < 12 ? size - 1 : random.below(size)], radius);
  });
}

Layout lined_up(math::Random& random, int count) {
  // The line runs along x, as only an aim of zero is exactly straight.
  constexpr physics::TableSpec table{.width = 2.54, .length = 1.27};
  constexpr double heavy = 5.0;
  const double between = random.uniform(0.05, 1.0);
  const double light = one_of<2>(random, {0.05, between});
  const double pitch = 2.0 * physics::standard_radius + one_of<6>(random, {0.0, 0.0, 1e-6, 1e-4, 1e-3, 1e-2});
  const double from_the_rail = random.uniform(0.0, 0.5);
  const double end = table.width - physics::standard_radius - one_of<2>(random, {0.0, from_the_rail});
  const bool some_heavy = random.below(2) == 0;

  Layout layout{.table = table, .balls = {{.pos = {0.2, 0.4}, .mass = heavy}}};
  for (int behind = count - 2; behind >= 0; --behind) {
    layout.balls.push_back(
        {.pos = {end - behind * pitch, 0.4}, .mass = some_heavy && random.below(4) == 0 ? heavy : light});
  }
  return layout;
}

Layout round_a_pocket(math::Random& random, int count) {
  Layout layout;
  const physics::Table table = physics::make_table(layout.table);
  const Vec2 mouth = table.pockets[random.below(6)].mouth;
  while (std::ssize(layout.balls) < count) {
    const Vec2 way = math::direction(random.uniform(0.0, 2.0 * math::pi));
    const Ball ball{.pos = mouth + way * random.uniform(0.0, layout.balls.empty() ? 0.6 : 0.2)};
    const auto touches = [&](const Ball& other) { return length(other.pos - ball.pos) < 2.0 * ball.radius; };
    if (physics::on_cloth(table, ball.pos, ball.radius) && std::ranges::none_of(layout.balls, touches))
      layout.balls.push_back(ball);
  }
  return layout;
}

void strike_from_above(math::Random& random, Layout& layout) {
  Ball& cue_ball = layout.balls.front();
  Vec2 target = layout.balls[random.below(static_cast<std::uint32_t>(layout.balls.size()))].pos;
  if (target == cue_ball.pos && layout.table.pockets) {
    const auto distance = [&](const physics::Pocket& pocket) { return length(pocket.centre - cue_ball.pos); };
    target = std::ranges::min(physics::make_table(layout.table).pockets, {}, distance).centre;
  }
  const double error = random.uniform(-0.2, 0.2);
  const double degrees = random.uniform(0.0, 90.0);
  const double power = random.uniform(0.0, 1.0);
  physics::Stroke stroke{.aim = math::angle_of(target - cue_ball.pos) + one_of<2>(random, {0.0, error}),
                         .speed = 0.05 + (physics::max_stroke_speed - 0.05) * power * power,
                         .elevation = math::radians(
                             one_of<4>(random, {degrees, degrees, degrees / 10.0, 30.0 + degrees / 2.0}))};
  if (random.below(2) == 0) {
    // About the speed at which its first hop ends there.
    const double range = length(target - cue_ball.pos) * random.uniform(0.8, 1.4);
    const Vec2 slope = math::direction(stroke.elevation);
    stroke.speed = std::min(std::sqrt(1.4 * range * physics::gravity / std::max(slope.x * slope.y, 0.01)),
                            physics::max_stroke_speed);
  }
  if (random.below(3) == 0) stroke.tip.x = random.uniform(-0.5, 0.5);
  if (random.below(3) == 0) stroke.tip.y = random.uniform(-0.5, 0.5);
  cue_ball = physics::strike_under(layout.tuning, cue_ball, stroke);
}

void strike_at_random(math::Random& random, Layout& layout) {
  Ball& cue_ball = layout.balls.front();
  const Ball& target = layout.balls[random.below(static_cast<std::uint32_t>(layout.balls.size()))];
  const double at_target = math::angle_of(target.pos - cue_ball.pos);
  const double error = random.uniform(-0.05, 0.05);
  const double any_way = random.uniform(-math::pi, math::pi);
  const double power = random.uniform(0.0, 1.0);
  physics::Stroke stroke{.aim = one_of<4>(random, {at_target, at_target + error, at_target + error, any_way}),
                         .speed = 0.05 + (physics::max_stroke_speed - 0.05) * power * power};
  if (random.below(3) > 0) stroke.tip.x = random.uniform(-0.5, 0.5);
  if (random.below(4) > 0) stroke.tip.y = random.uniform(-0.5, 0.5);
  cue_ball = physics::strike(cue_ball, stroke);
  // Much spin and little speed, as after a full hit, is what presses a ball against its neighbour.
  if (random.below(6) == 0) cue_ball.vel = cue_ball.vel * 0.02;
}

physics::Tuning odd_tuning(math::Random& random) {
  const auto fraction = [&] {
    const double between = random.uniform(0.0, 1.0);
    return one_of<4>(random, {0.0, 1.0, between, between});
  };
  physics::Tuning tuning;
  tuning.sliding_friction = random.uniform(0.1, 0.4);
  tuning.rolling_friction = random.uniform(0.01, 0.03);
  tuning.ball_restitution = fraction();
  tuning.ball_friction_scale = 3.0 * fraction();
  tuning.cushion_restitution = 0.95 * fraction();
  tuning.cushion_friction = fraction();
  if (random.below(3) == 0) tuning.contact_model = physics::ContactModel::projection;
  tuning.ball_stiffness =
      one_of<6>(random, {0.0, 0.0, 1e7, 1e12, tuning.ball_stiffness, tuning.ball_stiffness});
  return tuning;
}

}  // namespace baize::trials
