#include "common/log/view_of_0_1.hpp"

#include <memory>

#include "common/match/state.hpp"
#include "common/rules/stop.hpp"
#include "common/wire/edition.hpp"
#include "common/wire/exact_state.hpp"

namespace baize::log {

ViewOf01::ViewOf01(const Match& match) : seen_(match) {
  seen_.settings = std::make_shared<const Settings>(wire::as_0_1_reads(*match.settings));
  seen_.play.world = {
      seen_.settings->table, seen_.settings->tuning, {match.balls().begin(), match.balls().end()}};
  forget_added_fields();
}

void ViewOf01::forget_added_fields() {
  seen_ = wire::load_match(*seen_.settings, wire::save_as_0_1(seen_)).value_or(seen_);
}

std::optional<std::uint64_t> ViewOf01::follow(std::span<const Command> commands, const Match& match) {
  Events unused;
  for (Command command : commands) {
    if (lost_) break;
    advance_to(seen_, command.tick, unused);
    if (auto* leave = std::get_if<Leave>(&command.what)) leave->for_good = false;
    if (auto* close = std::get_if<Close>(&command.what)) close->called_off = false;
    if (auto* shot = std::get_if<Shoot>(std::get_if<Action>(&command.what))) shot->stroke.elevation_mdeg = 0;
    if (!is_key(command)) forget_added_fields();
    const auto* choice = action_in<Choose>(command);
    const bool unknown = std::holds_alternative<Forfeit>(command.what) ||
                         (choice != nullptr && choice->option == rules::stop_option);
    lost_ = unknown || !apply(seen_, command, unused);
  }
  if (lost_) return std::nullopt;
  advance_to(seen_, match.tick(), unused);
  const std::uint64_t hash = hash_as_0_1(seen_);
  strayed_ = hash != hash_as_0_1(match);
  return hash;
}

}  // namespace baize::log
