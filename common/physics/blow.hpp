// A blow among touching balls: they squash, and all their contacts are integrated together.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "impact.hpp"
#include "world.hpp"

namespace baize::physics {

/// Hertz's law, with a loss: the impulse over `seconds` between two things of reduced mass `mass`. It is
/// k d^1.5 while they close, and e² times that while they part, which gives a lone pair the restitution e at
/// any speed. At the turn it is whatever holds them level.
[[nodiscard]] inline double hertz_impulse(double stiffness, double restitution, double overlap,
                                          double closing, double mass, double seconds) {
  const double loading = stiffness * overlap * std::sqrt(overlap) * seconds;
  return std::min(std::max(mass * closing, restitution * restitution * loading), loading);
}

/// The balls that one blow can reach. It works on copies of them, and knows nothing of the table: a blow is
/// over before the cloth or a cushion can do much.
class Blow {
 public:
  /// Twice a rack. A larger crowd is left to go pair by pair.
  static constexpr std::size_t max_members = 32;

  struct Member {
    int index = 0;  ///< In the world.
    Ball before;
    Ball ball;
    double inverse_mass = 0.0;
    double spin_per_impulse = 0.0;  ///< For one along its surface: 5 / (2 R m).
    bool touched = false;
  };

  /// Two members that are near enough to touch.
  struct Pair {
    std::size_t a = 0;
    std::size_t b = 0;
    double mass = 0.0;      ///< Reduced.
    double distance = 0.0;  ///< Between their centres, under which they squash.

    // While they press. Friction is on `a`: x is along left_of(normal), and y is up.
    Vec2 normal;               ///< It stays as they met, as a lone pair's does.
    double grip = 0.0;         ///< The coefficient of friction.
    double push = 0.0;         ///< In the latest step.
    Vec2 slip;                 ///< Likewise.
    bool grip_is_due = false;  ///< Whether that step renews `grip`.
    double all_push = 0.0;
    Vec2 all_friction;

    // As they first touched.
    bool touched = false;
    double time = 0.0;
    Vec2 a_at;
    Vec2 b_at;
  };

  /// No ball further than this from a member can join it.
  [[nodiscard]] static double furthest_reach(const Ball& ball) { return ball.radius / 2.0; }

  /// Starts afresh, from a ball that is about to give or take a blow at this speed.
  void begin(int index, const Ball& ball, double speed, const Tuning& tuning);
  /// Adds a ball, if it is within reach of that member. Offer each member in turn all its neighbours.
  void offer(std::size_t member, int index, const Ball& ball);
  /// Whether to offer it. Two members are paired in the earlier one's turn.
  [[nodiscard]] bool wants(std::size_t member, int index) const { return slot_of(index) > member; }
  [[nodiscard]] bool too_large() const { return too_large_; }
  /// Whether another ball is near enough to one of the first two to come into their meeting.
  [[nodiscard]] bool third_is_near() const { return third_near_; }

  /// Solves the meeting of the first two members. It fails if no third ball comes into it, if it will not
  /// settle, or once `effort` is spent, of which each pair takes one a step.
  [[nodiscard]] bool solve_meeting(int& effort);

  // For a caller that pushes a member between steps.
  /// Chooses the length of a step. Fails if the balls would squash too far for Hertz's law.
  [[nodiscard]] bool prepare();
  /// Returns whether the blow goes on: some pair presses, or is about to.
  bool step();
  [[nodiscard]] double step_seconds() const { return step_seconds_; }
  [[nodiscard]] Ball& first_ball() { return members_.front().ball; }

  [[nodiscard]] std::span<const Member> members() const { return {members_.data(), member_count_}; }
  [[nodiscard]] bool has_touched(int index) const {
    return slot_of(index) < member_count_ && members_[slot_of(index)].touched;
  }
  /// How many pairs have touched.
  [[nodiscard]] std::size_t touch_count() const { return touch_count_; }
  /// Those pairs in the order of their first touches, each with its whole impulse and its balls as they
  /// leave, but where they met. Its time counts from the start of the blow.
  [[nodiscard]] Contact contact(std::size_t touch) const;

 private:
  /// A ball's place among the members; or for any other, the next free one.
  [[nodiscard]] std::size_t slot_of(int index) const {
    const std::size_t slot = slots_[index];
    return slot < member_count_ && members_[slot].index == index ? slot : member_count_;
  }
  void add_member(int index, const Ball& ball);
  [[nodiscard]] std::span<Pair> pairs() { return {pairs_.data(), pair_count_}; }
  [[nodiscard]] std::span<Pair*> close_pairs() { return {close_.data(), close_count_}; }
  [[nodiscard]] std::span<Pair*> pressing_pairs() { return {pressing_.data(), pressing_count_}; }
  void begin_round();
  void find_push(Pair& pair);
  void note_touch(Pair& pair);
  void give_push(Pair& pair);
  [[nodiscard]] bool about_to_touch(const Pair& pair) const;
  [[nodiscard]] bool shed_gained_energy();

  /// Discs that are all but touching make about three pairs each.
  static constexpr std::size_t max_pairs = 4 * max_members;

  Tuning tuning_;
  double speed_ = 0.0;
  double contact_seconds_ = 0.0;  ///< Of a lone pair at that speed.
  double step_seconds_ = 0.0;
  int steps_ = 0;
  double fastest_change_ = 0.0;  ///< Of a pair's closing speed, by its own push in the latest step.
  bool too_large_ = false;
  bool third_near_ = false;
  bool third_joined_ = false;  ///< Whether another ball has touched one of the first two.

  std::array<Member, max_members> members_{};
  /// By a ball's index. Those of earlier blows are left there.
  std::array<std::uint8_t, max_balls> slots_{};
  std::array<Pair, max_pairs> pairs_{};
  std::array<Pair*, max_pairs> close_{};
  std::array<Pair*, max_pairs> pressing_{};
  std::array<std::size_t, max_pairs> touches_{};
  std::size_t member_count_ = 0;
  std::size_t pair_count_ = 0;
  std::size_t close_count_ = 0;
  std::size_t pressing_count_ = 0;
  std::size_t touch_count_ = 0;
};

/// A blow that takes more steps than this will not settle. A break takes 100 or so.
inline constexpr int max_blow_steps = 2000;

/// Working memory. Nothing in it outlives a blow, so all worlds on a thread share one.
[[nodiscard]] Blow& blow_of_thread();

}  // namespace baize::physics
