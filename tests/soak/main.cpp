// The physics soak: `physics_soak shots|raised|steering [COUNT [FIRST_SEED]]`.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

#include "tests/soak/trials.hpp"

namespace {

using baize::trials::Outcome;

constexpr std::uint64_t max_failures_shown = 20;

/// Returns whether every trial kept every law.
bool soak(std::string_view name, Outcome (*trial)(std::uint64_t), std::uint64_t count,
          std::uint64_t first_seed) {
  std::uint64_t failures = 0;
  std::uint64_t ticks = 0;
  std::uint64_t left = 0;
  Outcome worst;
  for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
    const Outcome outcome = trial(seed);
    if (!outcome.broken.empty() && ++failures <= max_failures_shown) {
      fmt::print(stderr, "{}, seed {}, tick {}: {}\n", name, seed, outcome.ticks, outcome.broken);
    }
    ticks += outcome.ticks;
    left += outcome.left;
    worst.ticks = std::max(worst.ticks, outcome.ticks);
    worst.deepest_overlap = std::max(worst.deepest_overlap, outcome.deepest_overlap);
    if (outcome.balls <= 16) worst.contacts = std::max(worst.contacts, outcome.contacts);
  }
  fmt::print(
      "{}: {} trials, {} ticks, {} balls off the table, {} failed. At worst {} ticks, {} contacts among 16 "
      "balls, {:.4f} mm of "
      "overlap\n",
      name, count, ticks, left, failures, worst.ticks, worst.contacts, worst.deepest_overlap * 1000.0);
  return failures == 0;
}

std::optional<std::uint64_t> number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace

int main(int argc, char** argv) {
  namespace trials = baize::trials;
  const std::vector<std::string_view> args(argv + 1, argv + argc);
  const bool shots = !args.empty() && args[0] == "shots";
  const bool raised = !args.empty() && args[0] == "raised";
  const bool steering = !args.empty() && args[0] == "steering";
  const auto count = args.size() > 1   ? number(args[1])
                     : shots || raised ? 1'000'000
                                       : 10'000'000 / trials::steering_ticks;
  const auto first_seed = args.size() > 2 ? number(args[2]) : 0;
  if (!(shots || raised || steering) || !count || !first_seed || args.size() > 3) {
    fmt::print(stderr, "usage: physics_soak shots|raised|steering [COUNT [FIRST_SEED]]\n");
    return 2;
  }
  if (steering) return soak("steering", trials::steering_trial, *count, *first_seed) ? 0 : 1;
  if (raised) return soak("raised shots", trials::raised_trial, *count, *first_seed) ? 0 : 1;
  const bool on_cloth = soak("shots", trials::shot_trial, *count, *first_seed);
  const bool on_ice = soak("shots on ice", trials::ice_trial, *count, *first_seed);
  return on_cloth && on_ice ? 0 : 1;
}
