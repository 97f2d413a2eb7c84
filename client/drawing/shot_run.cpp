#include "client/drawing/shot_run.hpp"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "common/physics/motion.hpp"

namespace baize::drawing {
namespace {

using physics::Ball;
using physics::Contact;
using physics::ContactKind;

// The hardest shot on the largest table is over in two minutes. Only a want of friction goes past these.
constexpr int max_seconds = 600;
constexpr std::size_t max_contacts = 200'000;

/// In the order of `Table::pockets`.
constexpr std::array pocket_names{"head left",  "head right", "side left",
                                  "side right", "foot left",  "foot right"};

/// In the order of `ContactKind`.
constexpr std::array kind_names{"ball", "cushion", "pocket", "slate", "off_table"};

void extend(std::vector<Waypoint>& path, const Ball& ball) {
  const Waypoint next{ball.pos, physics::slips(ball), ball.height};
  if (path.size() >= 2 && next.height + path.back().height + path[path.size() - 2].height == 0.0) {
    const Waypoint& before = path[path.size() - 2];
    const Vec2 so_far = path.back().pos - before.pos;
    const Vec2 onward = next.pos - path.back().pos;
    const bool straight_on = dot(so_far, onward) >= 0.0 && std::abs(cross(so_far, onward)) < 1e-12;
    if (straight_on && before.sliding == path.back().sliding) path.pop_back();
  }
  path.push_back(next);
}

void extend_paths(ShotRun& run, std::span<const Contact> contacts, std::span<const Ball> balls) {
  for (const Contact& contact : contacts) {
    extend(run.paths[contact.ball], contact.ball_after);
    if (contact.kind == ContactKind::ball) extend(run.paths[contact.other], contact.other_after);
  }
  for (std::size_t i = 0; i < balls.size(); ++i) extend(run.paths[i], balls[i]);
}

std::uint64_t hash_of(std::span<const Ball> balls) {
  static_assert(std::endian::native == std::endian::little);
  std::vector<double> numbers;
  for (const Ball& ball : balls) {
    numbers.insert(numbers.end(),
                   {ball.pos.x, ball.pos.y, ball.radius, ball.mass, ball.pocketed ? 1.0 : 0.0});
  }
  return XXH3_64bits(numbers.data(), numbers.size() * sizeof(double));
}

/// Adding zero turns -0 into 0.
void add_numbers(google::protobuf::RepeatedField<double>& field, std::initializer_list<double> numbers) {
  for (const double number : numbers) field.Add(number + 0.0);
}

void add_ball(v1::SceneResult::Contact& message, int index, const Ball& ball, bool with_z) {
  message.add_balls(index);
  v1::SceneResult::Motion& after = *message.add_after();
  add_numbers(*after.mutable_pos(), {ball.pos.x, ball.pos.y});
  add_numbers(*after.mutable_vel(), {ball.vel.x, ball.vel.y});
  add_numbers(*after.mutable_spin(), {ball.spin.x, ball.spin.y, ball.spin.z});
  if (!with_z) return;
  add_numbers(*after.mutable_pos(), {ball.height});
  add_numbers(*after.mutable_vel(), {ball.rise});
}

}  // namespace

Result<ShotRun> run_to_rest(const wire::Scene& scene, bool with_paths) {
  physics::World world(scene.table, scene.tuning, scene.balls);
  ShotRun run{.contacts = scene.stroke_contacts};
  if (with_paths) {
    run.paths.resize(scene.balls.size());
    extend_paths(run, {}, world.balls());
  }
  for (; !world.at_rest(); ++run.ticks) {
    if (run.ticks == max_seconds * physics::ticks_per_second || run.contacts.size() > max_contacts) {
      return fail("never_stops",
                  "the balls still move after {} s and {} contacts; give the tuning more friction",
                  run.ticks / physics::ticks_per_second, run.contacts.size());
    }
    const std::size_t known = run.contacts.size();
    world.step(run.contacts);
    const std::span fresh = std::span(run.contacts).subspan(known);
    for (Contact& contact : fresh) contact.time += run.ticks * physics::tick_seconds;
    if (with_paths) extend_paths(run, fresh, world.balls());
  }
  run.balls.assign(world.balls().begin(), world.balls().end());
  return run;
}

v1::SceneResult to_message(const wire::Scene& scene, const ShotRun& run) {
  v1::SceneResult result;
  result.set_name(scene.name);
  result.set_edition(scene.edition);
  result.set_ticks(run.ticks);
  result.set_hash(fmt::format("{:016x}", hash_of(run.balls)));
  for (const Ball& ball : run.balls) {
    v1::SceneResult::Rest& rest = *result.add_balls();
    add_numbers(*rest.mutable_pos(), {ball.pos.x, ball.pos.y});
    rest.set_pocketed(ball.pocketed);
  }
  const bool with_z = std::ranges::any_of(scene.balls, physics::in_air);
  for (const Contact& contact : run.contacts) {
    v1::SceneResult::Contact& message = *result.add_contacts();
    message.set_time(contact.time);
    message.set_kind(kind_names.at(static_cast<std::size_t>(contact.kind)));
    if (contact.kind == ContactKind::pocket) {
      message.set_pocket(contact.other);
      result.mutable_balls(contact.ball)->set_pocket(contact.other);
      result.mutable_balls(contact.ball)->set_pocket_name(pocket_names.at(contact.other));
    }
    if (contact.kind == ContactKind::off_table) result.mutable_balls(contact.ball)->set_off_table(true);
    add_ball(message, contact.ball, contact.ball_after, with_z);
    if (contact.kind == ContactKind::ball) add_ball(message, contact.other, contact.other_after, with_z);
  }
  return result;
}

}  // namespace baize::drawing
