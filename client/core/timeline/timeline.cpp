#include "client/core/timeline/timeline.hpp"

#include "common/physics/flight.hpp"

namespace baize::client {
namespace {

struct Waypoint {
  double tick = 0.0;
  Vec3 centre;
};

/// Where the ball's centre was at a hit, if it took part.
std::optional<Vec3> place_in(const Hit& hit, int ball, std::span<const physics::Ball> balls) {
  if (hit.ball == ball) return physics::with_z(hit.at, hit.height);
  if (hit.kind != physics::ContactKind::ball || hit.other != ball || hit.ball >= std::ssize(balls)) {
    return std::nullopt;
  }
  return other_centre(hit, balls[hit.ball].radius + balls[ball].radius);
}

}  // namespace

double time_of(const Event& event) {
  const Hit* hit = std::get_if<Hit>(&event.what);
  return event.tick + (hit == nullptr ? 0.0 : hit->fraction);
}

physics::Ball ball_within(const Stretch& stretch, int ball, double tick) {
  physics::Ball state = stretch.before[ball];
  if (state.pocketed || ball >= std::ssize(stretch.after)) return state;

  Waypoint last{static_cast<double>(stretch.from), centre_of(state)};
  Waypoint next{static_cast<double>(stretch.to), centre_of(stretch.after[ball])};
  for (const Event& event : stretch.events) {
    const Hit* hit = std::get_if<Hit>(&event.what);
    const std::optional<Vec3> place = hit == nullptr ? std::nullopt : place_in(*hit, ball, stretch.before);
    if (!place) continue;
    if (time_of(event) > tick) {
      next = {time_of(event), *place};
      break;
    }
    if (hit->kind == physics::ContactKind::pocket || hit->kind == physics::ContactKind::off_table) {
      return {.pos = hit->at, .radius = state.radius, .mass = state.mass, .pocketed = true};
    }
    last = {time_of(event), *place};
    state.spin = stretch.after[ball].spin;
  }

  const Vec3 per_tick =
      next.tick > last.tick ? (next.centre - last.centre) / (next.tick - last.tick) : Vec3{};
  const Vec3 centre = last.centre + per_tick * (tick - last.tick);
  state.pos = physics::level_part(centre);
  state.height = centre.z;
  state.vel = physics::level_part(per_tick) * physics::ticks_per_second;
  state.rise = per_tick.z * physics::ticks_per_second;
  return state;
}

}  // namespace baize::client
