#include "world.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <utility>

#include "follow_through.hpp"
#include "look_ahead.hpp"
#include "separation.hpp"
#include "tick_solver.hpp"

namespace baize::physics {
namespace {

/// To make room for a ball that was put down in a row of others. One is enough in a rack.
constexpr int max_partings = 8;

/// Returns whether the ball was at natural roll, and so still is.
[[gnu::noinline]] bool travel_a_tick(Ball& ball, const Tuning& tuning) {
  const Cloth cloth = cloth_of(tuning);
  const Leg leg = next_leg(ball, cloth);
  travel(ball, leg, cloth, 0.0, tick_seconds);
  return leg.phase == Phase::rolling;
}

/// Of one look at every pair of balls.
std::uint64_t work_of_a_sweep(std::size_t balls) { return balls + balls * balls / 16; }

}  // namespace

World::World(const TableSpec& table, const Tuning& tuning, std::vector<Ball> balls)
    : obstacles_(std::make_shared<const Obstacles>(table)), tuning_(tuning) {
  set_balls(std::move(balls));
}

const Table& World::table() const { return obstacles_->table; }

void World::set_ball(std::size_t index, const Ball& ball) {
  balls_[index] = ball;
  forget_paths();
}

void World::set_balls(std::vector<Ball> balls) {
  balls_ = std::move(balls);
  if (balls_.size() > max_balls) balls_.resize(max_balls);
  forget_paths();
}

void World::strike(std::size_t index, const Stroke& stroke, std::vector<Contact>& contacts) {
  if (!follow_through(balls_, static_cast<int>(index), stroke, tuning_, contacts))
    balls_[index] = strike_under(tuning_, balls_[index], stroke);
  forget_paths();
}

void World::forget_paths() {
  boxes_.resize(balls_.size());
  movers_.resize(balls_.size());
  mover_count_ = 0;
  for (std::size_t i = 0; i < balls_.size(); ++i) {
    const Ball& ball = balls_[i];
    boxes_[i] = standing_box(ball, *obstacles_);
    if (!ball.pocketed && !is_still(ball)) movers_[mover_count_++] = {.ball = static_cast<std::uint8_t>(i)};
  }
  ticks_since_look_ = ticks_to_look_ = 0;
  look_for_overlaps();
}

void World::look_for_overlaps() {
  misplaced_ = any_misplaced(*obstacles_, balls_);
  work_ += work_of_a_sweep(balls_.size());
}

void World::part_balls(std::vector<Contact>& contacts, double time) {
  work_ += work_of_a_sweep(balls_.size()) * separate(*obstacles_, balls_, contacts, time);
  forget_paths();
}

void World::step(std::vector<Contact>& contacts, std::span<const Drive> drives) {
  if (misplaced_) [[unlikely]]
    part_balls(contacts, 0.0);
  const bool looks = ticks_since_look_ >= ticks_to_look_ || !drives.empty();
  const Leftover leftover = looks ? resolve_contacts(contacts, drives) : Leftover::nothing;
  move_the_rest();
  ++ticks_since_look_;
  work_ += 1 + mover_count_;
  if (leftover == Leftover::nothing && !misplaced_) [[likely]]
    return;
  look_for_overlaps();
  for (int round = 0; leftover == Leftover::grounded_ball && misplaced_ && round < max_partings; ++round)
    part_balls(contacts, tick_seconds);
}

/// Moves every ball that may meet something.
World::Leftover World::resolve_contacts(std::vector<Contact>& contacts, std::span<const Drive> drives) {
  const Cloth cloth = cloth_of(tuning_);
  const int passed = std::exchange(ticks_since_look_, 0);
  int least = std::numeric_limits<std::uint8_t>::max();
  for (Mover& mover : movers()) {
    int calm = mover.calm_ticks - passed;
    if (calm <= 0) {
      calm = look_ahead(mover.ball, *obstacles_, cloth, balls_, boxes_);
      work_ += 8 + balls_.size() / 8;
    }
    mover.calm_ticks = static_cast<std::uint8_t>(calm);
    least = std::min(least, calm);
  }
  ticks_to_look_ = drives.empty() ? least : 0;
  if (ticks_to_look_ > 0) return Leftover::nothing;

  TickSolver tick(*obstacles_, tuning_, balls_, boxes_, contacts);
  const auto acts = [this](const Drive& drive) {
    return drive.ball >= 0 && drive.ball < std::ssize(balls_) && !balls_[drive.ball].pocketed;
  };
  for (const Drive& drive : drives) {
    if (acts(drive)) tick.drive(drive);
  }
  for (std::size_t i = 0, driven = tick.participants().size(); i < driven; ++i)
    tick.watch(tick.participants()[i]);
  for (const Mover& mover : movers()) {
    if (mover.calm_ticks == 0) tick.watch(mover.ball);
  }
  tick.run();
  work_ += tick.work();

  std::bitset<max_balls> listed;
  for (Mover& mover : movers()) {
    if (!tick.took_part(mover.ball)) continue;
    listed[mover.ball] = mover.moved = true;
    mover.rolls = false;
    if (tick.deflected(mover.ball)) mover.calm_ticks = 0;
  }
  for (const int index : tick.participants()) {
    if (listed[index] || !tick.deflected(index)) continue;
    movers_[mover_count_++] = {.ball = static_cast<std::uint8_t>(index), .moved = true};
  }
  if (tick.grounded_a_ball()) return Leftover::grounded_ball;
  return tick.saw_overlap() ? Leftover::overlap : Leftover::nothing;
}

void World::move_the_rest() {
  const Cloth cloth = cloth_of(tuning_);
  const std::span<Ball> balls = balls_;
  const std::span<Mover> listed = movers();
  bool any_travels = false;
  for (std::size_t i = listed.size(); i-- > 0;) {
    Mover& mover = listed[i];
    Ball& ball = balls[mover.ball];
    if (mover.rolls && roll_on(ball, cloth, tick_seconds)) [[likely]] {
      any_travels = true;
      continue;
    }
    if (!std::exchange(mover.moved, false)) mover.rolls = travel_a_tick(ball, tuning_);
    any_travels |= travels(ball);
    if (is_still(ball)) retire(i);
  }
  if (any_travels) return;

  // Side spin alone moves nothing, so nobody is kept waiting for it.
  for (const Mover& mover : movers()) balls_[mover.ball].spin.z = 0.0;
  mover_count_ = 0;
}

/// A ball that has stopped no longer looks out, so those that may be coming its way must look again.
void World::retire(std::size_t mover) {
  const std::size_t index = movers_[mover].ball;
  movers_[mover] = movers_[--mover_count_];
  boxes_[index] = standing_box(balls_[index], *obstacles_);
  for (Mover& other : movers()) {
    if (overlap(boxes_[index], boxes_[other.ball])) other.calm_ticks = 0;
  }
  ticks_to_look_ = 0;
}

}  // namespace baize::physics
