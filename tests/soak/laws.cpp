#include "tests/soak/laws.hpp"

#include <algorithm>
#include <bit>

namespace baize::trials {

using physics::Ball;

double energy(std::span<const Ball> balls) {
  double sum = 0.0;
  for (const Ball& ball : balls) {
    const double speed_squared = dot(ball.vel, ball.vel) + ball.rise * ball.rise;
    sum += 0.5 * ball.mass * (speed_squared + 0.4 * ball.radius * ball.radius * dot(ball.spin, ball.spin)) +
           ball.mass * physics::gravity * ball.height;
  }
  return sum;
}

Vec2 momentum(std::span<const Ball> balls) {
  Vec2 sum;
  for (const Ball& ball : balls) sum += ball.vel * ball.mass;
  return sum;
}

double deepest_overlap(std::span<const Ball> balls) {
  double deepest = 0.0;
  for (std::size_t i = 0; i < balls.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Vec2 level = balls[i].pos - balls[j].pos;
      const Vec3 offset{level.x, level.y, balls[i].height - balls[j].height};
      const double reach = balls[i].radius + balls[j].radius;
      if (dot(offset, offset) >= reach * reach || balls[i].pocketed || balls[j].pocketed) continue;
      deepest = std::max(deepest, reach - length(offset));
    }
  }
  return deepest;
}

bool all_finite(std::span<const Ball> balls) {
  return std::ranges::all_of(balls, [](const Ball& ball) {
    return std::isfinite(dot(ball.pos, ball.pos) + dot(ball.vel, ball.vel) + dot(ball.spin, ball.spin) +
                         ball.height + ball.rise);
  });
}

bool is_on_table(const physics::Table& table, const Ball& ball) {
  const auto over = [&](const physics::Pocket& pocket) {
    return length(ball.pos - pocket.centre) <= pocket.radius + max_overlap_m;
  };
  if (std::ranges::any_of(table.pockets, over)) return ball.height >= 0.0;
  if (ball.pocketed || ball.height < 0.0) return false;
  // A cushion's edge is 1.28 radii up, and 0.04 out from its nose.
  const double radius = ball.radius - max_overlap_m;
  const double over_edge = ball.height - 0.28 * ball.radius;
  if (over_edge < radius)
    return physics::on_cloth(table, ball.pos,
                             0.04 * ball.radius + std::sqrt(radius * radius - over_edge * over_edge));
  const double rim = physics::rail_width + max_overlap_m;
  return ball.pos.x > -rim && ball.pos.y > -rim && ball.pos.x < table.spec.width + rim &&
         ball.pos.y < table.spec.length + rim;
}

bool all_on_table(const physics::World& world) {
  return std::ranges::all_of(world.balls(),
                             [&](const Ball& ball) { return is_on_table(world.table(), ball); });
}

void Digest::add(double number) { add_bits(std::bit_cast<std::uint64_t>(number)); }

void Digest::add_bits(std::uint64_t bits) {
  for (unsigned shift = 0; shift < 64; shift += 8)
    value = (value ^ ((bits >> shift) & 0xffU)) * 0x100000001b3U;
}

void Digest::add(std::span<const Ball> balls) {
  for (const Ball& ball : balls) {
    for (const double number : {ball.pos.x, ball.pos.y, ball.vel.x, ball.vel.y, ball.spin.x, ball.spin.y,
                                ball.spin.z, ball.pocketed ? 1.0 : 0.0}) {
      add(number);
    }
    if (!physics::in_air(ball)) continue;
    for (const double number : {ball.height, ball.rise, 1.0 * ball.ticks_aloft}) add(number);
  }
}

void Digest::add(std::span<const physics::Contact> contacts) {
  for (const physics::Contact& contact : contacts) {
    for (const int number : {static_cast<int>(contact.kind), contact.ball, contact.other}) add(number);
    for (const double number : {contact.time, contact.normal.x, contact.normal.y, contact.normal_impulse})
      add(number);
    add(std::span(&contact.ball_after, 1));
  }
}

}  // namespace baize::trials
