#include "tests/soak/trials.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstring>
#include <optional>
#include <utility>

#include "common/math/functions.hpp"
#include "tests/soak/laws.hpp"

namespace baize::trials {
namespace {

using physics::Ball;

constexpr int max_shot_ticks = 60 * physics::ticks_per_second;
// For up to 16 balls. After a raised stroke, one may lie on a row of others for two seconds.
constexpr std::size_t max_shot_contacts = 999;
constexpr std::size_t max_raised_shot_contacts = 2999;

/// Steps a world and checks each tick.
class Referee {
 public:
  Referee(const Layout& layout, bool rebuilding) : world_(layout.world()), energy_(energy(layout.balls)) {
    outcome_.balls = layout.balls.size();
    if (rebuilding) twin_ = world_;
  }

  [[nodiscard]] const physics::World& world() const { return world_; }
  [[nodiscard]] const Outcome& outcome() const { return outcome_; }
  [[nodiscard]] bool content() const { return outcome_.broken.empty(); }

  void require(bool holds, std::string_view otherwise) {
    if (!holds && content()) outcome_.broken = otherwise;
  }

  void step(std::span<const physics::Drive> drives = {}) {
    if (twin_) twin_->set_balls({world_.balls().begin(), world_.balls().end()});
    if (twin_) require(twin_->at_rest() == world_.at_rest(), "a rebuilt world disagrees about rest");
    contacts_.clear();
    world_.step(contacts_, drives);
    ++outcome_.ticks;
    outcome_.contacts += contacts_.size();
    if (twin_) check_twin(drives);

    require(all_finite(world_.balls()), "a number is not finite");
    check_contacts();
    for (std::size_t i = 0; i < world_.balls().size(); ++i)
      require(left_[i] || is_on_table(world_.table(), world_.balls()[i]), "a ball is off the table");
    outcome_.deepest_overlap = std::max(outcome_.deepest_overlap, deepest_overlap(world_.balls()));
    require(outcome_.deepest_overlap <= max_overlap_m, "balls overlap");
    require(std::ranges::is_sorted(contacts_, {}, &physics::Contact::time), "contacts are out of order");
    const double before = std::exchange(energy_, energy(world_.balls()));
    require(!drives.empty() || energy_ <= before * (1.0 + energy_epsilon), "energy grew");
  }

  void run_to_rest() {
    const int last_tick = outcome_.ticks + max_shot_ticks;
    while (!world_.at_rest() && content() && outcome_.ticks < last_tick) step();
    require(world_.at_rest(), "balls still move after 60 s");
  }

  /// Puts a pocketed ball back, if there is room at `pos`.
  void respot(std::size_t index, Vec2 pos) {
    std::vector<Ball> balls(world_.balls().begin(), world_.balls().end());
    balls[index].pos = pos;
    balls[index].pocketed = false;
    if (deepest_overlap(balls) <= deepest_overlap(world_.balls())) world_.set_ball(index, balls[index]);
  }

 private:
  void check_contacts() {
    for (const physics::Contact& contact : contacts_) {
      const Ball& ball = contact.ball_after;
      if (contact.kind == physics::ContactKind::off_table) {
        left_.set(contact.ball);
        require(!physics::on_cloth(world_.table(), ball.pos, 0.05 * ball.radius),
                "a ball left from the cloth");
      }
      if (contact.kind != physics::ContactKind::slate) continue;
      // The impulse stops the fall, and then gives the rebound.
      const double fall = contact.normal_impulse / ball.mass - ball.rise;
      require(ball.height == 0.0 && ball.rise <= world_.tuning().slate_restitution * fall * (1.0 + 1e-12),
              "a bounce is too high");
    }
    outcome_.left = left_.count();
  }

  void check_twin(std::span<const physics::Drive> drives) {
    std::vector<physics::Contact> contacts;
    twin_->step(contacts, drives);
    Digest ours;
    Digest theirs;
    ours.add(contacts_);
    theirs.add(contacts);
    const auto same_bits = [](const Ball& a, const Ball& b) {
      // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): 0 and -0 must differ here.
      return std::memcmp(&a, &b, offsetof(Ball, pocketed)) == 0 && a == b;
    };
    require(ours.value == theirs.value && std::ranges::equal(world_.balls(), twin_->balls(), same_bits),
            "a rebuilt world went another way");
  }

  physics::World world_;
  std::optional<physics::World> twin_;
  std::vector<physics::Contact> contacts_;
  std::bitset<physics::max_balls> left_;
  double energy_;
  Outcome outcome_;
};

physics::TableSpec some_table(math::Random& random) {
  const double width = std::array{0.9906, 1.1176, 1.27, 1.27}[random.below(4)];
  return {.width = width, .length = 2.0 * width, .pockets = random.below(4) > 0};
}

Layout some_layout(math::Random& random) {
  const physics::TableSpec table = some_table(random);
  const bool mixed = random.below(2) == 0;
  const std::uint32_t kind = random.below(1000);
  if (kind == 0) return random.below(2) == 0 ? rack(22, 0.0) : huddled(random, {}, physics::max_balls, mixed);
  if (kind == 1) return scattered(random, {.width = 2.0, .length = 4.0}, physics::max_balls, mixed);
  if (kind < 10) return huddled(random, table, 17 + static_cast<int>(random.below(64)), mixed);
  if (kind < 100) return rack(5, 0.0);
  if (kind < 200) return rack(5, random.uniform(0.0, 3e-4));
  if (kind < 240) return lined_up(random, 16);
  if (kind < 450) return scattered(random, table, 16, mixed);
  if (kind < 750) return huddled(random, table, 16, mixed);
  return huddled(random, table, 1 + static_cast<int>(random.below(6)), mixed);
}

}  // namespace

Outcome play_to_rest(const Layout& layout, bool rebuilding) {
  Referee referee(layout, rebuilding);
  referee.run_to_rest();
  const std::size_t most = in_air(layout.balls.front()) ? max_raised_shot_contacts : max_shot_contacts;
  referee.require(layout.balls.size() > 16 || referee.outcome().contacts <= most, "too many contacts");
  return referee.outcome();
}

Layout random_shot(std::uint64_t seed) {
  math::Random random{seed};
  Layout layout = some_layout(random);
  if (random.below(8) == 0) layout.tuning = odd_tuning(random);
  strike_at_random(random, layout);
  if (random.below(4) == 0) layout.tuning.ball_stiffness = 0.0;  // As the first edition has them.
  return layout;
}

Outcome shot_trial(std::uint64_t seed) { return play_to_rest(random_shot(seed), seed % 4 == 0); }

Layout raised_shot(std::uint64_t seed) {
  math::Random random{seed};
  const std::uint32_t kind = random.below(10);
  Layout layout = kind < 4   ? rack(5, kind < 2 ? 0.0 : random.uniform(0.0, 3e-4))
                    : kind < 8 ? round_a_pocket(random, 1 + static_cast<int>(random.below(6)))
                             : some_layout(random);
  if (random.below(8) == 0) {
    layout.tuning = odd_tuning(random);
    layout.tuning.slate_restitution = random.uniform(0.0, 0.9);
    layout.tuning.tip_hold = random.uniform(0.0, 1.0);
  }
  if (kind < 4 && random.below(4) > 0) {  // Near enough to land on the rack.
    const Vec2 back = math::direction(random.uniform(0.0, 2.0 * math::pi));
    layout.balls[0].pos = layout.balls[5].pos + back * random.uniform(0.2, 0.45);
  }
  strike_from_above(random, layout);
  return layout;
}

Outcome raised_trial(std::uint64_t seed) { return play_to_rest(raised_shot(seed), seed % 4 == 0); }

Outcome ice_trial(std::uint64_t seed) {
  math::Random random{seed};
  const std::uint32_t kind = random.below(10);
  Layout layout = kind == 0 ? lined_up(random, 16)
                            : huddled(random, {.width = 0.5, .length = 0.5, .pockets = false}, 12, kind < 6);
  if (random.below(2) == 0) layout.tuning = odd_tuning(random);
  layout.tuning.sliding_friction = layout.tuning.rolling_friction = layout.tuning.spin_deceleration = 0.0;
  layout.tuning.contact_model = physics::ContactModel::impulse;  // The other does not conserve momentum.
  // All of a heavy ball's energy could send a light one 26 m in these ten ticks.
  layout.table = {.width = 60.0, .length = 60.0};
  for (Ball& ball : layout.balls) ball.pos += {30.0, 30.0};
  strike_at_random(random, layout);

  Referee referee(layout, true);
  for (int tick = 0; tick < 10; ++tick) referee.step();
  // A ball in lasting contact that is left with under 2e-8 m/s is stopped.
  const double drift = length(momentum(referee.world().balls()) - momentum(layout.balls));
  referee.require(drift < 1e-6, "momentum changed");
  return referee.outcome();
}

Steering::Steering(std::uint64_t seed, int players) : random_{seed} {
  for (int ball = 0; ball < players; ++ball) drives_.push_back({.ball = ball});
}

std::span<const physics::Drive> Steering::next(std::span<const Ball> balls) {
  for (physics::Drive& drive : drives_) {
    if (random_.below(90) > 0) continue;
    const Vec2 to_prey =
        balls[random_.below(static_cast<std::uint32_t>(balls.size()))].pos - balls[drive.ball].pos;
    const double across = random_.below(3) - 1.0;
    const Vec2 keys{across, random_.below(3) - 1.0};
    drive.push = random_.below(3) == 0 ? to_prey * 100.0 : keys;
  }
  return drives_;
}

Outcome steering_trial(std::uint64_t seed) {
  math::Random random{seed};
  const bool mixed = random.below(2) == 0;
  const std::uint32_t kind = random.below(100);
  // On the smallest table the balls fill over half of the cloth, and jam.
  Layout layout = kind == 0   ? huddled(random, {.pockets = false}, physics::max_balls, mixed)
                  : kind < 25 ? scattered(random, {.width = 0.3, .length = 0.35, .pockets = false}, 12, mixed)
                              : huddled(random, some_table(random), 16, mixed);
  const int players = 1 + static_cast<int>(random.below(8));
  Steering steering(random.next(), players);
  if (random.below(2) == 0) layout.tuning.ball_stiffness = 0.0;  // As the arcade has them.

  Referee referee(layout, seed % 4 == 0);
  for (int tick = 0; tick < steering_ticks && referee.content(); ++tick) {
    referee.step(steering.next(referee.world().balls()));
    const std::size_t turn = tick % layout.balls.size();
    if (referee.world().balls()[turn].pocketed) referee.respot(turn, layout.balls[turn].pos);
  }
  referee.run_to_rest();
  return referee.outcome();
}

}  // namespace baize::trials
