#include "functions.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace baize::math {
namespace {

/// 1/0!, 1/1!, ... 1/17!. The next term is below a double's precision wherever these are used.
constexpr auto inverse_factorials = [] {
  std::array<double, 18> terms{};
  double factorial = 1.0;
  for (std::size_t n = 0; n < terms.size(); ++n) {
    terms[n] = 1.0 / factorial;
    factorial *= static_cast<double>(n + 1);
  }
  return terms;
}();

/// Every other term of the exponential series: the sum of y^k / (first + 2k)!.
double alternate_terms(double y, int first) {
  double sum = 0.0;
  for (int n = 16 + first; n >= 0; n -= 2) sum = sum * y + inverse_factorials[n];
  return sum;
}

/// The arctangent of a number from 0 to 1.
double arctangent(double x) {
  // Halving the angle twice leaves x under 0.2, where twelve terms of Gregory's series are enough.
  for (int i = 0; i < 2; ++i) x /= 1.0 + std::sqrt(1.0 + x * x);
  double sum = 0.0;
  for (int n = 23; n > 0; n -= 2) sum = 1.0 / n - x * x * sum;
  return 4.0 * x * sum;
}

}  // namespace

Vec2 direction(double radians) {
  // Cody and Waite's reduction: the first part of pi/2 has 33 bits, so small multiples of it are exact.
  constexpr double quarter_turn_high = 1.57079632673412561417;
  constexpr double quarter_turn_low = 6.07710050650619224932e-11;
  const double quarters = std::floor(radians * (2.0 / pi) + 0.5);
  const double x = (radians - quarters * quarter_turn_high) - quarters * quarter_turn_low;
  const Vec2 near_x_axis{alternate_terms(-x * x, 0), x * alternate_terms(-x * x, 1)};

  const double quadrant = quarters - 4.0 * std::floor(quarters / 4.0);
  if (quadrant == 0.0) return near_x_axis;
  if (quadrant == 1.0) return left_of(near_x_axis);
  return quadrant == 2.0 ? -near_x_axis : -left_of(near_x_axis);
}

double sin(double radians) { return direction(radians).y; }
double cos(double radians) { return direction(radians).x; }

double exp(double x) {
  constexpr double widest = 708.0;  // Beyond it the result is no normal double.
  if (x < -widest) return 0.0;
  if (!(x <= widest)) return x * std::numeric_limits<double>::infinity();

  constexpr double ln2_high = 6.93147180369123816490e-01;
  constexpr double ln2_low = 1.90821492927058770002e-10;
  const double twos = std::floor(x * (1.0 / (ln2_high + ln2_low)) + 0.5);
  const double rest = (x - twos * ln2_high) - twos * ln2_low;
  const auto power_of_two = std::bit_cast<double>(static_cast<std::uint64_t>(twos + 1023.0) << 52U);
  return (alternate_terms(rest * rest, 0) + rest * alternate_terms(rest * rest, 1)) * power_of_two;
}

double angle_of(Vec2 v) {
  const double x = std::abs(v.x);
  const double y = std::abs(v.y);
  if (x == 0.0 && y == 0.0) return 0.0;
  const double acute = y <= x ? arctangent(y / x) : pi / 2.0 - arctangent(x / y);
  const double upper = v.x < 0.0 ? pi - acute : acute;
  return v.y < 0.0 ? -upper : upper;
}

}  // namespace baize::math
