// The ways out of a hook that need a raised cue.
#include <algorithm>
#include <cmath>

#include "common/games/pool/bot/plans.hpp"
#include "common/math/functions.hpp"

namespace baize::rules::pool {
namespace {

using physics::Ball;

/// A guess at how often one comes off, by which they compete with kicks for the final.
constexpr double raised_chance = 0.85;

/// Where the white should be as it hits `target`: in line for a pot, or else anywhere on its near side.
Vec2 some_ghost(const BotPosition& position, std::span<const Run> runs, int target, math::Random& random) {
  constexpr double least_fullness = 0.5;  // The cosine of a cut of 60 degrees.
  const Ball& white = position.world.balls()[cue_ball];
  const Ball& ball = position.world.balls()[target];
  if (!runs.empty() && random.below(3) > 0) {
    const Run& run = runs[random.below(static_cast<std::uint32_t>(runs.size()))];
    const Vec2 to = run.ghost - white.pos;
    if (run.ball == target && dot(to, run.heading) > least_fullness * length(to)) return run.ghost;
  }
  const double side = math::angle_of(white.pos - ball.pos) + random.uniform(-0.7, 0.7);
  return ball.pos + math::direction(side) * (white.radius + ball.radius);
}

/// A centre-ball stroke whose hop is at its highest over the first ball in the way.
std::optional<physics::Stroke> jump_to(const physics::World& world, Vec2 ghost, math::Random& random) {
  const Ball& white = world.balls()[cue_ball];
  const physics::Tuning& tuning = world.tuning();
  const double aim = math::angle_of(ghost - white.pos);
  const Vec2 way = math::direction(aim);
  double distance = length(ghost - white.pos);
  double reach = 0.0;
  for (const Ball& ball : world.balls().subspan(1)) {
    const double ahead = dot(way, ball.pos - white.pos);
    if (ball.pocketed || ahead <= 0.0 || ahead >= distance ||
        std::abs(cross(way, ball.pos - white.pos)) >= white.radius + ball.radius)
      continue;
    distance = ahead;
    reach = white.radius + ball.radius;
  }
  if (reach == 0.0 || tuning.slate_restitution < 0.1) return std::nullopt;

  const double rise = std::sqrt(2.0 * physics::gravity * reach * random.uniform(1.1, 1.9));
  const double onwards = distance * random.uniform(0.85, 1.2) * physics::gravity / rise;
  // The slate takes what its friction can of the level speed, and 2/7 of it at most.
  const double down = rise / tuning.slate_restitution;
  const Vec2 velocity{std::min(onwards + tuning.sliding_friction * (down + rise), 1.4 * onwards), down};
  return physics::Stroke{.aim = aim, .speed = length(velocity), .elevation = math::angle_of(velocity)};
}

/// A curve has the same shape whichever way it is aimed. So one is played on an empty floor, and then turned
/// to end at `ghost`. Empty if it falls short, or another ball is on it.
std::optional<physics::Stroke> swerve_to(const BotPosition& position, const Skill& skill,
                                         const physics::World& floor, int target, Vec2 ghost,
                                         math::Random& random) {
  const Vec2 low_on_the_right = math::direction(math::radians(random.uniform(-60.0, 0.0))) * skill.most_spin;
  physics::Stroke stroke{.speed = random.uniform(1.2, 4.0), .tip = low_on_the_right};
  stroke.elevation = math::radians(random.uniform(20.0, 75.0));
  if (random.below(2) == 0) stroke.tip.x = -stroke.tip.x;

  const Vec2 white = position.world.balls()[cue_ball].pos;
  physics::World trial = floor;
  std::vector<physics::Contact> contacts;
  trial.strike(0, stroke, contacts);
  std::vector<Vec2> path{{}};
  const auto arrived = [&] { return length(path.back()) >= length(ghost - white); };
  const auto step = [&] {
    trial.step(contacts);
    path.push_back(trial.balls()[0].pos - floor.balls()[0].pos);
  };
  position.budget->run(floor, trial, max_trial_ticks, [&] { return arrived() || trial.at_rest(); }, step);
  if (!arrived()) return std::nullopt;

  stroke.aim = math::angle_of(ghost - white) - math::angle_of(path.back());
  const Vec2 way = math::direction(stroke.aim);
  for (Vec2& point : path) point = white + way * point.x + left_of(way) * point.y;
  const auto is_blocked = [&](Vec2 from, Vec2 to) {
    return !path_is_clear(position.world.balls(), cue_ball, target, from, to);
  };
  return std::ranges::adjacent_find(path, is_blocked) == path.end() ? std::optional(stroke) : std::nullopt;
}

}  // namespace

std::vector<Plan> raised_plans(const BotPosition& position, const Skill& skill, math::Random& random) {
  constexpr int tries_a_plan = 3;
  constexpr double floor_side = 40.0;  // Twice the longest table.
  const std::vector<int> targets = rules_for(position).targets;
  std::vector<Plan> plans;
  if (skill.raised_plans == 0 || targets.empty() || position.cue.max_elevation_mdeg < upright_mdeg)
    return plans;

  const Ball& white = position.world.balls()[cue_ball];
  const physics::World floor(
      {.width = floor_side, .length = floor_side, .pockets = false}, position.world.tuning(),
      {{.pos = Vec2{floor_side, floor_side} / 2.0, .radius = white.radius, .mass = white.mass}});
  const std::vector<Run> runs = runs_for(position);
  for (int i = 0; i < tries_a_plan * skill.raised_plans && std::ssize(plans) < skill.raised_plans; ++i) {
    const int target = targets[random.below(static_cast<std::uint32_t>(targets.size()))];
    const Vec2 ghost = some_ghost(position, runs, target, random);
    const std::optional<physics::Stroke> stroke =
        i % tries_a_plan == 0 && !position.cue.no_jumps
            ? jump_to(position.world, ghost, random)
            : swerve_to(position, skill, floor, target, ghost, random);
    if (stroke)
      plans.push_back({.white = white.pos, .stroke = nearest_stroke(*stroke), .chance = raised_chance});
  }
  return plans;
}

}  // namespace baize::rules::pool
