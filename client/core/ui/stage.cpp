#include "client/core/ui/stage.hpp"

#include <algorithm>

namespace baize::ui {

const SeatStatus& Stage::seat(std::optional<int> number) const {
  static const SeatStatus nobody;
  return number && *number >= 0 && *number < std::ssize(status().seats) ? status().seats[*number] : nobody;
}

const Option* Stage::option(std::string_view id) const {
  const auto found = std::ranges::find(me().options, id, &Option::id);
  return found == me().options.end() ? nullptr : &*found;
}

const std::string& Stage::ruling() const {
  const std::string& own = seat(situation.seat).ruling;
  return own.empty() ? status().ruling : own;
}

bool Stage::between_racks() const {
  return std::ranges::any_of(seat(status().shooter).options,
                             [](const Option& offered) { return offered.id == rules::next_rack_option; });
}

std::optional<std::size_t> Stage::free_seat() const {
  const std::vector<SeatStatus>& seats = status().seats;
  const auto free = std::ranges::find(seats, "", &SeatStatus::name);
  if (free == seats.end() || !online() || status().state == MatchState::finished) return std::nullopt;
  return free - seats.begin();
}

}  // namespace baize::ui
