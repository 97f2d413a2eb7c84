#include "server/club/core/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace baize::club {
namespace {

constexpr double scale = 173.7178;
constexpr double middle = 1500.0;
constexpr double tolerance = 1e-6;

constexpr double club_tau = 0.75;
constexpr double periods_a_day = 0.21436;
constexpr double least_deviation = 45.0;  // So that a rating can always move.
constexpr double most_volatility = 0.1;
constexpr double provisional_deviation = 110.0;

double squared(double value) { return value * value; }

/// How much an opponent counts, given the doubt about their rating.
double g(double phi) { return 1.0 / std::sqrt(1.0 + 3.0 * squared(phi / std::numbers::pi)); }

/// Step 5, by the Illinois method.
double new_volatility(double phi, double sigma, double v, double delta, double tau) {
  const double start = std::log(squared(sigma));
  const double excess = squared(delta) - squared(phi) - v;
  const auto f = [&](double x) {
    return std::exp(x) * (excess - std::exp(x)) / (2.0 * squared(squared(phi) + v + std::exp(x))) -
           (x - start) / squared(tau);
  };
  double a = start;
  double b = excess > 0.0 ? std::log(excess) : start - tau;
  while (excess <= 0.0 && f(b) < 0.0) b -= tau;
  double f_a = f(a);
  for (int round = 0; round < 100 && std::abs(b - a) > tolerance; ++round) {
    const double f_b = f(b);
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const bool crosses = f(c) * f_b <= 0.0;
    f_a = crosses ? f_b : f_a / 2.0;
    if (crosses) a = b;
    b = c;
  }
  return std::exp(a / 2.0);
}

}  // namespace

Rating glicko_2(const Rating& before, std::span<const Encounter> encounters, double tau, double periods) {
  const double mu = (before.rating - middle) / scale;
  const double phi = before.deviation / scale;
  double information = 0.0;  // 1 / v
  double surprise = 0.0;
  for (const auto& [opponent, score] : encounters) {
    const double weight = g(opponent.deviation / scale);
    const double expected = 1.0 / (1.0 + std::exp(-weight * (mu - (opponent.rating - middle) / scale)));
    information += squared(weight) * expected * (1.0 - expected);
    surprise += weight * (score - expected);
  }
  const double sigma = new_volatility(phi, before.volatility, 1.0 / information, surprise / information, tau);
  const double new_phi = 1.0 / std::sqrt(1.0 / (squared(phi) + periods * squared(sigma)) + information);
  return {middle + scale * (mu + squared(new_phi) * surprise), scale * new_phi, sigma};
}

Rating after_rest(Rating rating, double days) {
  const double drift = std::max(0.0, days) * periods_a_day * squared(scale * rating.volatility);
  rating.deviation = std::min(std::sqrt(squared(rating.deviation) + drift), Rating{}.deviation);
  return rating;
}

Rating after_match(const Rating& own, const Rating& opponent, bool won) {
  Rating after = glicko_2(own, std::array{Encounter{opponent, won ? 1.0 : 0.0}}, club_tau, 0.0);
  after.deviation = std::max(after.deviation, least_deviation);
  after.volatility = std::min(after.volatility, most_volatility);
  return after;
}

bool is_provisional(const Rating& rating) { return rating.deviation >= provisional_deviation; }

}  // namespace baize::club
