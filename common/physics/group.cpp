#include "group.hpp"

#include <algorithm>
#include <utility>

namespace baize::physics {
namespace {

/// A link that closes this slowly goes far less than `touch_depth` in a tick.
constexpr double solved_m_s = 1e-9;
/// What is left of a pinned ball's speed once the links are solved. It counts as none.
constexpr double still_m_s = 2e-8;
constexpr int max_rounds = 32;
constexpr int max_gradient_steps = 48;

}  // namespace

void Group::clear() {
  for (const int index : members()) bodies_[index] = {};
  member_count_ = 0;
  link_count_ = 0;
}

void Group::add_ball(int index, double mass) {
  bodies_[index] = {.inverse_mass = 1.0 / mass};
  members_[member_count_++] = index;
}

void Group::add_link(int a, int b, Vec2 normal) {
  if (link_count_ < max_links) links_[link_count_++] = {.a = a, .b = b, .normal = normal};
}

Vec2 Group::velocity(int index) const {
  const Vec2 solved = bodies_[index].velocity;
  return dot(solved, solved) < still_m_s * still_m_s ? Vec2{} : solved;
}

// Gauss-Seidel finds which links bear a load, but a light ball between a heavy one and a rail takes it
// thousands of sweeps. Conjugate gradients solves the loaded links in about one step each. Both only ever
// lower the energy, so stopping early is safe.
void Group::solve(int& effort) {
  bodies_[fixed] = {};
  for (Link& link : std::span(links_.data(), link_count_)) link.earlier += std::exchange(link.impulse, 0.0);
  for (int round = 0; round < max_rounds && effort > 0; ++round) {
    effort -= static_cast<int>(link_count_);
    if (relax_each_link() <= solved_m_s) return;
    solve_loaded_links(effort);
  }
}

double Group::closing(const Link& link) const {
  return dot(bodies_[link.a].velocity - bodies_[link.b].velocity, link.normal);
}

void Group::push(Link& link, double impulse) {
  link.impulse += impulse;
  bodies_[link.a].velocity -= link.normal * (impulse * bodies_[link.a].inverse_mass);
  bodies_[link.b].velocity += link.normal * (impulse * bodies_[link.b].inverse_mass);
}

/// Returns the largest change that it made to a closing speed.
double Group::relax_each_link() {
  double largest = 0.0;
  for (Link& link : std::span(links_.data(), link_count_)) {
    const double mobility = bodies_[link.a].inverse_mass + bodies_[link.b].inverse_mass;
    const double impulse = std::max(closing(link) / mobility, -link.impulse);  // A link cannot pull.
    push(link, impulse);
    largest = std::max(largest, std::abs(impulse) * mobility);
  }
  return largest;
}

double Group::stiffness_along_search() {
  for (const int index : members()) bodies_[index].response = {};
  for (const Link& link : links()) {
    bodies_[link.a].response -= link.normal * link.search;
    bodies_[link.b].response += link.normal * link.search;
  }
  double stiffness = 0.0;
  for (const int index : members()) {
    stiffness += dot(bodies_[index].response, bodies_[index].response) * bodies_[index].inverse_mass;
  }
  return stiffness;
}

void Group::solve_loaded_links(int& effort) {
  const std::span all(links_.data(), link_count_);
  double last_error = 0.0;  // Zero starts the search afresh.
  for (int step = 0; step < max_gradient_steps; ++step) {
    effort -= static_cast<int>(link_count_);
    double error = 0.0;
    for (const Link& link : all) error += link.impulse > 0.0 ? closing(link) * closing(link) : 0.0;
    if (error < 1e-4 * solved_m_s * solved_m_s) return;

    const double memory = last_error > 0.0 ? error / last_error : 0.0;
    for (Link& link : all) link.search = link.impulse > 0.0 ? closing(link) + memory * link.search : 0.0;
    const double stiffness = stiffness_along_search();
    if (stiffness <= 0.0) return;

    // Go to the least energy along the search, or until a link would have to pull.
    double stride = error / stiffness;
    Link* unloaded = nullptr;
    for (Link& link : all) {
      if (link.impulse + stride * link.search >= 0.0) continue;
      stride = link.impulse / -link.search;
      unloaded = &link;
    }
    for (Link& link : all) {
      push(link, &link == unloaded ? -link.impulse : std::max(stride * link.search, -link.impulse));
    }
    last_error = unloaded != nullptr ? 0.0 : error;
  }
}

}  // namespace baize::physics
