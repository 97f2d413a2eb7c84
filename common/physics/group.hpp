// Balls that lean on each other and on cushions, solved together.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "world.hpp"

namespace baize::physics {

/// Finds the velocities nearest to the given ones, weighed by mass, at which no link closes. That is what
/// dead, smooth contacts do: it conserves momentum between balls and can only take energy away.
class Group {
 public:
  /// Stands for a cushion in a link.
  static constexpr int fixed = max_balls;

  struct Link {
    int a = 0;
    int b = 0;
    Vec2 normal;           ///< From `a` to `b`.
    double impulse = 0.0;  ///< In N s, from the latest solve.
    double earlier = 0.0;  ///< From those before it.
    double search = 0.0;   ///< This link's part of the direction that conjugate gradients tries next.

    [[nodiscard]] double total() const { return earlier + impulse; }
  };

  void clear();
  void add_ball(int index, double mass);
  void add_link(int a, int b, Vec2 normal);
  void set_velocity(int index, Vec2 velocity) { bodies_[index].velocity = velocity; }
  /// Takes the number of links from `effort` at each pass over them, and stops early if none is left.
  void solve(int& effort);

  [[nodiscard]] bool has(int index) const { return bodies_[index].inverse_mass != 0.0; }
  [[nodiscard]] std::span<const int> members() const { return {members_.data(), member_count_}; }
  [[nodiscard]] std::span<const Link> links() const { return {links_.data(), link_count_}; }
  [[nodiscard]] Vec2 velocity(int index) const;

 private:
  struct Body {
    Vec2 velocity;
    Vec2 response;  ///< To the impulses in `Link::search`.
    double inverse_mass = 0.0;
  };

  [[nodiscard]] double closing(const Link& link) const;
  void push(Link& link, double impulse);
  double relax_each_link();
  void solve_loaded_links(int& effort);
  double stiffness_along_search();

  /// Discs that do not overlap make under three links each, which leaves room for the cushions.
  static constexpr std::size_t max_links = 4 * max_balls;

  std::array<Body, max_balls + 1> bodies_{};
  std::array<int, max_balls> members_{};
  std::array<Link, max_links> links_{};
  std::size_t member_count_ = 0;
  std::size_t link_count_ = 0;
};

}  // namespace baize::physics
