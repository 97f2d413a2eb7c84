#include "common/rules/words.hpp"

#include <algorithm>

namespace baize::rules {

std::string ball_name(int ball) { return ball == cue_ball ? "the white" : fmt::format("the {}", ball); }

std::string list_balls(const std::vector<int>& balls) {
  constexpr std::size_t most_named = 5;
  if (balls.empty()) return "nothing";
  if (balls.size() > most_named) return fmt::format("{} balls", balls.size());
  std::vector<std::string> names(balls.size());
  std::ranges::transform(balls, names.begin(), ball_name);
  return list_of(names);
}

std::string drove_off(const std::vector<int>& balls) {
  return fmt::format("drove {} off the table", list_balls(balls));
}

std::string list_of(std::span<const std::string> names) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i)
    list += (i == 0 ? "" : i + 1 == names.size() ? " and " : ", ") + names[i];
  return list;
}

std::string Voice::name(int seat) const { return seat == listener ? "you" : seats[seat].name; }

std::string Voice::does(int seat, std::string_view you, std::string_view they) const {
  return fmt::format("{} {}", name(seat), seat == listener ? you : they);
}

std::string Voice::opening(int seat) const { return seat == listener ? "You" : seats[seat].name; }

}  // namespace baize::rules
