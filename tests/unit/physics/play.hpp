// Short ways to set balls up and let them run.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "common/math/functions.hpp"
#include "common/physics/world.hpp"

namespace baize::physics {

inline constexpr double radius = standard_radius;
/// So large that a shot from its middle meets no cushion.
inline constexpr TableSpec open_floor{.width = 20.0, .length = 20.0, .pockets = false};
inline constexpr Vec2 middle{10.0, 10.0};

inline Ball rolling(Vec2 pos, Vec2 vel) {
  return {.pos = pos, .vel = vel, .spin = {-vel.y / radius, vel.x / radius, 0.0}};
}

/// The unit vector that is `degrees` clockwise from +y.
inline Vec2 cut_by(double degrees) { return math::direction(math::radians(90.0 - degrees)); }

inline double degrees_between(Vec2 a, Vec2 b) {
  return math::degrees(std::atan2(std::abs(cross(a, b)), dot(a, b)));
}

struct Played {
  std::vector<Ball> balls;
  std::vector<Contact> contacts;  ///< Their times count from the start.
  int ticks = 0;

  [[nodiscard]] std::ptrdiff_t count(ContactKind kind) const {
    return std::ranges::count(contacts, kind, &Contact::kind);
  }
};

template <class Done>
Played play_until(World& world, std::span<const Drive> drives, Done done) {
  Played played;
  for (; !done(played); ++played.ticks) {
    const std::size_t known = played.contacts.size();
    world.step(played.contacts, drives);
    for (Contact& contact : std::span(played.contacts).subspan(known))
      contact.time += played.ticks * tick_seconds;
  }
  played.balls.assign(world.balls().begin(), world.balls().end());
  return played;
}

inline Played play_for(World& world, int ticks, const std::vector<Drive>& drives = {}) {
  return play_until(world, drives, [&](const Played& played) { return played.ticks == ticks; });
}

inline Played play(World world) {
  Played played =
      play_until(world, {}, [&](const Played& so_far) { return world.at_rest() || so_far.ticks == 3600; });
  EXPECT_TRUE(world.at_rest()) << "after a minute";
  return played;
}

inline Contact first_contact(World world) {
  return play_until(world, {},
                    [&](const Played& played) { return !played.contacts.empty() || played.ticks == 3600; })
      .contacts.at(0);
}

/// `cue_ball`, which moves along +y, at the moment of meeting a standing ball at this cut.
inline World cut_shot(Ball cue_ball, double cut_deg, const Tuning& tuning) {
  cue_ball.pos = middle;
  const Ball object{.pos = middle + cut_by(cut_deg) * (2.0 * cue_ball.radius),
                    .radius = cue_ball.radius,
                    .mass = cue_ball.mass};
  return {open_floor, tuning, {cue_ball, object}};
}

/// A ball's velocity at the moment that it stops sliding, found to within a tick's rolling friction.
inline Vec2 velocity_once_rolling(World world, int index) {
  const auto rolls = [&](const Played& played) {
    const Ball& ball = world.balls()[index];
    return played.ticks > 0 && length(ball.vel - Vec2{ball.spin.y, -ball.spin.x} * ball.radius) < 1e-9;
  };
  return play_until(world, {}, rolls).balls[index].vel;
}

}  // namespace baize::physics
