#include "random.hpp"

namespace baize::math {

std::uint64_t Random::next() {
  state += 0x9e3779b97f4a7c15U;
  std::uint64_t z = state;
  z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31U);
}

double Random::uniform(double low, double high) {
  const double value = low + (high - low) * (static_cast<double>(next() >> 11U) * 0x1p-53);
  return value < high ? value : low;  // The sum can round up to `high`.
}

std::uint32_t Random::below(std::uint32_t count) {
  return count == 0 ? 0 : static_cast<std::uint32_t>(next() % count);
}

double Random::normal() {
  // Irwin and Hall: twelve uniform numbers sum to a variance of exactly 1, and need no logarithm.
  double sum = 0.0;
  for (int i = 0; i < 12; ++i) sum += uniform(-0.5, 0.5);
  return sum;
}

}  // namespace baize::math
