#include "common/bots/trial.hpp"

#include <algorithm>

#include "common/math/functions.hpp"
#include "common/rules/cueing.hpp"
#include "common/rules/skill.hpp"

namespace baize::bots {
namespace {

struct Trial {
  Match match;
  Events events;
};

/// Empty if the action is refused.
std::optional<Trial> try_out(const Match& match, const rules::BotView& view, const Action& action,
                             Tick ticks) {
  Trial trial{match, {}};
  if (!apply(trial.match, {.seat = view.seat, .what = action}, trial.events)) return std::nullopt;
  view.budget.run(
      match.play.world, trial.match.play.world, ticks, [&] { return idle(trial.match); },
      [&] { step(trial.match, trial.events); });
  return trial;
}

/// The score counts most, then points, then not fouling, and then staying at the table.
double worth_to(int seat, const Status& status) {
  double worth = 0.0;
  for (int other = 0; other < std::ssize(status.seats); ++other) {
    const SeatStatus& player = status.seats[other];
    worth += (other == seat ? 1.0 : -1.0) * (1000.0 * player.score + 10.0 * player.points.value_or(0));
  }
  return worth - (status.ruling_kind == RulingKind::foul ? 2.0 : 0.0) +
         (status.seats[seat].may_shoot ? 1.0 : 0.0);
}

/// Keeps the first action of the highest worth.
struct Best {
  std::vector<Action> actions;
  double worth = 0.0;

  void consider(const Action& action, double its_worth) {
    if (actions.empty() || its_worth > worth) *this = {{action}, its_worth};
  }
};

std::vector<Action> best_answer(const Match& match, const rules::BotView& view) {
  const Status& status = view.status;
  const int seat = view.seat;
  Best best;
  for (const Option& option : status.seats[seat].options) {
    if (option.kind != OptionKind::answer) continue;
    const Choose answer{status.turn, option.id};
    if (const std::optional<Trial> trial = try_out(match, view, answer, 0))
      best.consider(answer, worth_to(seat, status_of(trial->match)));
  }
  return best.actions;
}

/// At some part of a ball that may be hit first, or now and then, any way at all.
Stroke some_stroke(const Match& match, const Status& status, int cue, math::Random& random) {
  std::vector<int> targets = status.next_shot.targets;
  for (int ball = 0; ball < std::ssize(match.balls()) && status.next_shot.targets.empty(); ++ball) {
    if (ball != cue && !match.balls()[ball].pocketed) targets.push_back(ball);
  }
  physics::Stroke stroke{.aim = random.uniform(0.0, 2.0 * math::pi), .speed = random.uniform(1.0, 6.0)};
  if (!targets.empty() && random.below(4) > 0) {
    const physics::Ball& target =
        match.balls()[targets[random.below(static_cast<std::uint32_t>(targets.size()))]];
    const Vec2 to = target.pos - match.balls()[cue].pos;
    const double reach = target.radius + match.balls()[cue].radius;
    stroke.aim = math::angle_of(to) + random.uniform(-reach, reach) / std::max(length(to), reach);
  }
  return rules::cueing_in(match.play.world, status).fitted(nearest_stroke(stroke));
}

std::vector<Action> best_shot(const Match& match, const rules::BotView& view) {
  const Status& status = view.status;
  const int seat = view.seat;
  const rules::Skill skill = rules::skill_of(view.level);
  math::Random random{view.seed};
  const ShotRules& rules = status.next_shot;
  Best best;
  for (int tries = 0; tries < skill.pot_plans + skill.other_plans; ++tries) {
    if (view.budget.left() == 0 && !best.actions.empty()) break;
    Shoot shot{status.turn, some_stroke(match, status, status.seats[seat].cue_ball, random)};
    if (!rules.callable.empty()) shot.call = {CallKind::ball, rules.callable.front()};
    std::optional<Trial> trial = try_out(match, view, shot, rules::max_trial_ticks);
    if (const std::optional<Call> call = trial ? call_of(trial->events, rules) : std::nullopt) {
      shot.call = *call;
      trial = try_out(match, view, shot, rules::max_trial_ticks);
    }
    if (trial) best.consider(shot, worth_to(seat, status_of(trial->match)));
  }
  for (Action& action : best.actions) {
    Stroke& stroke = std::get_if<Shoot>(&action)->stroke;
    stroke = rules::cueing_in(match.play.world, status)
                 .fitted(rules::as_played(stroke, skill, rules::some_slip(random)));
  }
  return best.actions;
}

/// The keys that score soonest, or failing that bring the ball nearest to another.
std::vector<Action> best_keys(const Match& match, const rules::BotView& view, int own) {
  Best best;
  for (int key = 0; key < 9; ++key) {
    const Steer keys{(key % 3 - 1) * full_steer, (key / 3 - 1) * full_steer};
    const std::optional<Trial> trial = try_out(match, view, keys, 2 * ticks_per_look);
    if (!trial || trial->match.balls()[own].pocketed) continue;
    const std::span<const physics::Ball> balls = trial->match.balls();
    double nearest = match.settings->table.length;
    for (int ball = 0; ball < std::ssize(balls); ++ball) {
      if (ball != own && !balls[ball].pocketed)
        nearest = std::min(nearest, length(balls[ball].pos - balls[own].pos));
    }
    best.consider(keys, worth_to(view.seat, status_of(trial->match)) - nearest);
  }
  return best.actions;
}

}  // namespace

std::optional<Call> call_of(std::span<const Event> events, const ShotRules& rules) {
  for (const Event& event : events) {
    const Hit* hit = std::get_if<Hit>(&event.what);
    if (is_pot(event) && std::ranges::count(rules.callable, hit->ball) > 0)
      return Call{CallKind::ball, hit->ball, hit->other};
  }
  return std::nullopt;
}

std::vector<Action> by_trial(const Match& match, const rules::BotView& view) {
  const SeatStatus& own = view.status.seats[view.seat];
  if (!own.prompt.empty()) return best_answer(match, view);
  if (own.may_shoot) return best_shot(match, view);
  return own.steers ? best_keys(match, view, *own.steers) : std::vector<Action>();
}

}  // namespace baize::bots
