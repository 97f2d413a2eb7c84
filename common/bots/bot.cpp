#include "common/bots/bot.hpp"

#include <algorithm>
#include <vector>

#include "common/math/functions.hpp"

namespace baize::bots {
namespace {

constexpr std::size_t max_trials = 12;
constexpr int max_trial_ticks = 30 * physics::ticks_per_second;
constexpr double thinnest_cut_cosine = 0.25;  // About 75 degrees.

struct Candidate {
  Stroke stroke;
  double difficulty = 0.0;
};

/// For each ball and pocket, the stroke that sends the white to where it would touch the ball on that line.
std::vector<Candidate> pots(const physics::World& world) {
  const physics::Ball& white = world.balls()[cue_ball];
  std::vector<Candidate> candidates;
  for (const physics::Ball& ball : world.balls().subspan(1)) {
    if (ball.pocketed) continue;
    for (const physics::Pocket& pocket : world.table().pockets) {
      const Vec2 run = pocket.mouth - ball.pos;
      const Vec2 line = math::direction(math::angle_of(run));
      const Vec2 approach = ball.pos - line * (white.radius + ball.radius) - white.pos;
      const double aim = math::angle_of(approach);
      const double cut_cosine = dot(math::direction(aim), line);
      if (cut_cosine < thinnest_cut_cosine) continue;
      const double speed = 0.9 + 0.5 * length(approach) + 0.6 * length(run) / cut_cosine;
      candidates.push_back({nearest_stroke({.aim = aim, .speed = speed}),
                            (0.3 + length(approach)) * (0.3 + length(run)) / cut_cosine});
    }
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.difficulty < b.difficulty; });
  candidates.resize(std::min(candidates.size(), max_trials));
  return candidates;
}

bool pots_cleanly(physics::World world, const Stroke& stroke) {
  world.set_ball(cue_ball, physics::strike(world.balls()[cue_ball], to_physics(stroke)));
  std::vector<physics::Contact> contacts;
  for (int tick = 0; tick < max_trial_ticks && !world.at_rest(); ++tick) world.step(contacts);
  return !world.balls()[cue_ball].pocketed &&
         std::any_of(contacts.begin(), contacts.end(), [](const physics::Contact& contact) {
           return contact.kind == physics::ContactKind::pocket;
         });
}

/// A firm hit on the nearest ball, which also breaks a rack. On an empty table, any direction.
Stroke stir(const physics::World& world, math::Random& random) {
  const Vec2 white = world.balls()[cue_ball].pos;
  Vec2 nearest = math::direction(random.uniform(0.0, 2.0 * math::pi)) * 1e3;
  for (const physics::Ball& ball : world.balls().subspan(1)) {
    if (!ball.pocketed && length(ball.pos - white) < length(nearest)) nearest = ball.pos - white;
  }
  const double aim = math::angle_of(nearest) + random.uniform(-0.005, 0.005);
  return nearest_stroke({.aim = aim, .speed = random.uniform(4.0, 8.0)});
}

}  // namespace

bool must_act(const Status& status, int seat) {
  return status.state == MatchState::playing &&
         (status.seats[seat].may_shoot || !status.seats[seat].prompt.empty());
}

std::vector<Action> decide(const Match& match, int /*seat*/, Level /*level*/, std::uint64_t seed) {
  const physics::World& world = match.play.world;
  for (const Candidate& candidate : pots(world)) {
    if (pots_cleanly(world, candidate.stroke)) return {Shoot{match.play.turn, candidate.stroke}};
  }
  math::Random random{seed};
  return {Shoot{match.play.turn, stir(world, random)}};
}

}  // namespace baize::bots
