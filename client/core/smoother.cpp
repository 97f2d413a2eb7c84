#include "client/core/smoother.hpp"

#include <algorithm>

#include "common/math/functions.hpp"

namespace baize::client {
namespace {

constexpr double fade_seconds = 0.06;  // The time constant: under 4% is left after 200 ms.
constexpr double max_offset = 0.5;     // In metres. A ball that slid in from further would mislead.
constexpr double unseen_offset = 1e-5;

}  // namespace

void Smoother::absorb(std::span<const physics::Ball> before, std::span<const physics::Ball> after) {
  if (before.size() != after.size()) offsets_.clear();
  offsets_.resize(after.size());
  if (before.size() != after.size()) return;
  for (std::size_t i = 0; i < after.size(); ++i) {
    offsets_[i] += before[i].pos - after[i].pos;
    if (before[i].pocketed || after[i].pocketed || length(offsets_[i]) > max_offset) offsets_[i] = {};
  }
}

void Smoother::fade(double seconds) {
  const double left = math::exp(-seconds / fade_seconds);
  for (Vec2& offset : offsets_) offset = length(offset) * left < unseen_offset ? Vec2{} : offset * left;
}

void Smoother::add_to(std::span<physics::Ball> balls) const {
  for (std::size_t i = 0; i < std::min(balls.size(), offsets_.size()); ++i) balls[i].pos += offsets_[i];
}

}  // namespace baize::client
