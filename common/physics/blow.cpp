#include "blow.hpp"

#include <utility>

#include "both.hpp"
#include "tolerances.hpp"

namespace baize::physics {
namespace {

/// A lone pair's contact takes this many steps: 11 µs each for standard balls at 10 m/s.
constexpr double steps_a_contact = 16.0;
/// Once in this many steps, the pairs that are close are listed, and their coefficients of friction renewed.
constexpr int steps_a_round = 4;
/// A blow crosses a rack in about this many times a lone pair's contact, and carries balls on meanwhile.
constexpr double contacts_a_blow = 3.0;
// These three are shares of the blow's speed.
/// What a ball can gain in a round from a touch that has not yet begun.
constexpr double sudden_gain = 0.03;
/// A pair that closes more slowly is left to meet after the blow.
constexpr double worth_waiting_for = 0.02;
/// A push that changes speeds by less, in a step, does not keep the blow going.
constexpr double spent = 1e-7;

/// Hertz's law is for small overlaps. This is in radii, and five times that of a break.
constexpr double deepest_squash = 0.1;

constinit thread_local Blow this_threads_blow;

/// To within a few per cent, which is enough for a step or a reach. Each pass takes 3/4 off the error.
double fifth_root(double value) {
  double root = 1.0;
  for (int pass = 0; pass < 4; ++pass) root = std::sqrt(std::sqrt(value / root));
  return root;
}

/// Of a lone pair: where k d^2.5 / 2.5 has taken up all of M v² / 2.
double deepest_overlap(double mass, double speed, double stiffness) {
  const double root = fifth_root(1.25 * mass * speed * speed / stiffness);
  return root * root;
}

/// How long a pair stays in touch, if it squashes this far (Hertz).
double contact_seconds(double mass, double overlap, double stiffness) {
  return 3.29 * std::sqrt(mass / (stiffness * std::sqrt(overlap)));
}

/// The kinetic energy of two motions' product. With one motion twice, it is twice that motion's energy.
double energy_product(const Ball& ball, Vec2 vel, Vec3 spin, Vec2 other_vel, Vec3 other_spin) {
  return ball.mass * (dot(vel, other_vel) + 0.4 * ball.radius * ball.radius * dot(spin, other_spin));
}

}  // namespace

Blow& blow_of_thread() { return this_threads_blow; }

void Blow::begin(int index, const Ball& ball, double speed, const Tuning& tuning) {
  tuning_ = tuning;
  speed_ = speed;
  contact_seconds_ = fastest_change_ = 0.0;
  steps_ = 0;
  too_large_ = third_near_ = third_joined_ = false;
  member_count_ = pair_count_ = touch_count_ = 0;
  add_member(index, ball);
}

void Blow::add_member(int index, const Ball& ball) {
  slots_[index] = static_cast<std::uint8_t>(member_count_);
  members_[member_count_++] = {index, ball, ball, 1.0 / ball.mass, 2.5 / (ball.radius * ball.mass)};
}

void Blow::offer(std::size_t member, int index, const Ball& ball) {
  if (!wants(member, index)) return;
  const std::size_t slot = slot_of(index);
  const Ball& near = members_[member].before;
  const double distance = length(ball.pos - near.pos);
  const double gap = distance - (near.radius + ball.radius);
  if (gap >= std::min(furthest_reach(near), furthest_reach(ball))) return;
  if (distance <= touch_depth) return;  // Balls on one spot have no line of centres to push along.

  const double mass = reduced_mass(near, ball);
  if (contact_seconds_ == 0.0) {
    const double stiffness = tuning_.ball_stiffness;
    contact_seconds_ = contact_seconds(mass, deepest_overlap(mass, speed_, stiffness), stiffness);
  }
  const double reach_in_a_contact = (speed_ + length(near.vel - ball.vel)) * contact_seconds_;
  if (gap >= contacts_a_blow * reach_in_a_contact) return;
  third_near_ |= member < 2 && slot >= 2 && gap < reach_in_a_contact;

  too_large_ |= slot == max_members || pair_count_ == max_pairs;
  if (too_large_) return;
  if (slot == member_count_) add_member(index, ball);
  // An overlap that is there already is no squash, or it would give energy for nothing.
  const double touching = std::min(distance, near.radius + ball.radius) - touch_depth;
  pairs_[pair_count_++] = {.a = member, .b = slot, .mass = mass, .distance = touching};
}

// The step follows from the whole group, and not from the pair that met first, so a tie cannot matter.
bool Blow::prepare() {
  double lightest = pairs_.front().mass;
  double heaviest = lightest;
  for (const Pair& pair : pairs()) {
    speed_ = std::max(speed_, length(members_[pair.a].ball.vel - members_[pair.b].ball.vel));
    lightest = std::min(lightest, pair.mass);
    heaviest = std::max(heaviest, pair.mass);
  }
  // A light ball that is caught between heavy ones squashes as far as they do.
  const double overlap = deepest_overlap(heaviest, speed_, tuning_.ball_stiffness);
  step_seconds_ = contact_seconds(lightest, overlap, tuning_.ball_stiffness) / steps_a_contact;
  return std::ranges::all_of(
      members(), [&](const Member& member) { return overlap < deepest_squash * member.ball.radius; });
}

bool Blow::solve_meeting(int& effort) {
  if (!third_near_ || !prepare()) return false;
  for (int steps = 0; steps < max_blow_steps && effort > 0; ++steps) {
    effort -= static_cast<int>(pair_count_);
    const bool goes_on = step();
    if (pairs_.front().push == 0.0 && !(third_joined_ && pairs_.front().touched)) return false;
    if (!goes_on) return third_joined_ && shed_gained_energy();
  }
  return false;
}

// All the pairs' pushes are found before any is applied, so the order of the balls does not matter.
bool Blow::step() {
  if (steps_ % steps_a_round == 0) begin_round();
  const double seconds = step_seconds_;
  for (Member& member : std::span(members_.data(), member_count_))
    store(member.ball.pos, both(member.ball.pos) + both(member.ball.vel) * seconds);
  pressing_count_ = 0;
  for (Pair* pair : close_pairs()) find_push(*pair);
  // In a pass of their own, so that the processor can work on several exponentials at once.
  for (Pair* pair : pressing_pairs()) {
    if (pair->grip_is_due) pair->grip = tuning_.ball_friction_scale * ball_friction(length(pair->slip));
  }

  fastest_change_ = 0.0;
  for (Pair* pair : pressing_pairs()) give_push(*pair);
  ++steps_;
  return fastest_change_ > spent * speed_ ||
         std::ranges::any_of(pairs(), [this](const Pair& pair) { return about_to_touch(pair); });
}

/// Lists the pairs that may press in this round: at their present speeds, or with what the pushes may add.
void Blow::begin_round() {
  const double seconds = steps_a_round * step_seconds_;
  const double slack = (steps_a_round * fastest_change_ + sudden_gain * speed_) * seconds;
  std::size_t count = 0;
  for (Pair& pair : pairs()) {
    const Ball& a = members_[pair.a].ball;
    const Ball& b = members_[pair.b].ball;
    const Both later = both(b.pos) - both(a.pos) + (both(b.vel) - both(a.vel)) * seconds;
    const double reach = pair.distance + slack;
    close_[count] = &pair;  // A branch here would often be missed.
    count += static_cast<std::size_t>(pair.push > 0.0) |
             static_cast<std::size_t>(length_squared(later) < reach * reach);
  }
  close_count_ = count;
}

void Blow::find_push(Pair& pair) {
  const Ball& a = members_[pair.a].ball;
  const Ball& b = members_[pair.b].ball;
  const Vec2 offset = b.pos - a.pos;
  const Vec2 velocity = a.vel - b.vel;
  const bool meets = pair.push == 0.0;
  if (meets) {
    if (dot(offset, offset) >= pair.distance * pair.distance) return;
    if (!pair.touched) note_touch(pair);
    const Vec2 earlier = offset + velocity * step_seconds_;
    pair.normal = earlier / length(earlier);
  }
  const double overlap = pair.distance - dot(offset, pair.normal);
  pair.push = 0.0;
  if (overlap <= 0.0) return;
  pair.push = hertz_impulse(tuning_.ball_stiffness, tuning_.ball_restitution, overlap,
                            dot(velocity, pair.normal), pair.mass, step_seconds_);

  // The friction of two balls alone, in the contact's own axes, where it needs fewer sums.
  const Vec3 turn = a.spin * a.radius + b.spin * b.radius;
  pair.slip = {cross(pair.normal, velocity) + turn.z, cross({turn.x, turn.y}, pair.normal)};
  pair.grip_is_due = meets || steps_ % steps_a_round == 0;
  if (pair.push != 0.0) pressing_[pressing_count_++] = &pair;
}

void Blow::give_push(Pair& pair) {
  const double limit = pair.grip * pair.push;
  const Vec2 to_stick = pair.slip * (-stopping_share * pair.mass);
  const Vec2 friction =
      dot(to_stick, to_stick) <= limit * limit ? to_stick : to_stick * (limit / length(to_stick));

  Member& a = members_[pair.a];
  Member& b = members_[pair.b];
  const Vec2 tangent = left_of(pair.normal);
  const Vec2 on_a = tangent * friction.x - pair.normal * pair.push;
  const Vec3 twist{-tangent.x * friction.y, -tangent.y * friction.y, friction.x};
  store(a.ball.vel, both(a.ball.vel) + both(on_a) * a.inverse_mass);
  store(b.ball.vel, both(b.ball.vel) - both(on_a) * b.inverse_mass);
  a.ball.spin += twist * a.spin_per_impulse;
  b.ball.spin += twist * b.spin_per_impulse;
  pair.all_push += pair.push;
  pair.all_friction += friction;
  fastest_change_ = std::max(fastest_change_, pair.push * (a.inverse_mass + b.inverse_mass));
}

/// They touched at some time in the step just made, and its start stands for that.
void Blow::note_touch(Pair& pair) {
  Member& a = members_[pair.a];
  Member& b = members_[pair.b];
  pair.touched = a.touched = b.touched = true;
  pair.time = steps_ * step_seconds_;
  pair.a_at = a.ball.pos - a.ball.vel * step_seconds_;
  pair.b_at = b.ball.pos - b.ball.vel * step_seconds_;
  third_joined_ |= pair.a < 2 && pair.b >= 2;
  touches_[touch_count_++] = static_cast<std::size_t>(&pair - pairs_.data());
}

bool Blow::about_to_touch(const Pair& pair) const {
  const Ball& a = members_[pair.a].ball;
  const Ball& b = members_[pair.b].ball;
  const Vec2 offset = b.pos - a.pos;
  const Vec2 normal = offset / length(offset);
  const double closing = dot(a.vel - b.vel, normal);
  return closing > worth_waiting_for * speed_ &&
         dot(offset, normal) - pair.distance < closing * steps_a_contact * step_seconds_;
}

// Steps of finite length can add a little energy. The energy is quadratic in the share of the blow that is
// given, so the share that adds none is found at once. Any share conserves momentum.
bool Blow::shed_gained_energy() {
  double linear = 0.0;
  double quadratic = 0.0;
  for (const Member& member : members()) {
    const Ball& before = member.before;
    const Vec2 vel = member.ball.vel - before.vel;
    const Vec3 spin = member.ball.spin - before.spin;
    linear += energy_product(before, before.vel, before.spin, vel, spin);
    quadratic += energy_product(before, vel, spin, vel, spin) / 2.0;
  }
  if (linear + quadratic <= 0.0) return true;
  const double share = -linear / quadratic;
  if (!(share > 0.9)) return false;  // That is no small error.

  for (Member& member : std::span(members_.data(), member_count_)) {
    member.ball.vel = member.before.vel + (member.ball.vel - member.before.vel) * share;
    member.ball.spin = member.before.spin + (member.ball.spin - member.before.spin) * share;
  }
  for (Pair& pair : pairs()) {
    pair.all_push *= share;
    pair.all_friction = pair.all_friction * share;
  }
  return true;
}

Contact Blow::contact(std::size_t touch) const {
  const Pair& pair = pairs_[touches_[touch]];
  const Vec2 normal = (pair.b_at - pair.a_at) / length(pair.b_at - pair.a_at);
  const Vec2 level_friction = left_of(normal) * pair.all_friction.x;
  Contact contact{.time = pair.time,
                  .ball = members_[pair.a].index,
                  .other = members_[pair.b].index,
                  .normal = normal,
                  .normal_impulse = pair.all_push,
                  .friction_impulse = {level_friction.x, level_friction.y, pair.all_friction.y},
                  .ball_after = members_[pair.a].ball,
                  .other_after = members_[pair.b].ball};
  contact.ball_after.pos = pair.a_at;
  contact.other_after.pos = pair.b_at;
  if (contact.ball < contact.other) return contact;
  std::swap(contact.ball, contact.other);
  std::swap(contact.ball_after, contact.other_after);
  contact.normal = -contact.normal;
  contact.friction_impulse = -contact.friction_impulse;
  return contact;
}

}  // namespace baize::physics
