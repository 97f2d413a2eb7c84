// The part of Room that plays bots' seats. They think elsewhere, and their actions queue like anyone's.
#include <algorithm>

#include "common/wire/level.hpp"
#include "server/core/room.hpp"

namespace baize::server {
namespace {

/// Between deciding and acting, so that people can read the last ruling and see where the cue points.
constexpr Tick ticks_to_line_up = physics::ticks_per_second;

}  // namespace

Result<> Room::invite_bot(ConnectionId id, const v1::SeatBot& request) {
  BAIZE_CHECK(seat_of(id));
  return wire::level_words.parse(request.level()).and_then([&](bots::Level level) {
    return seat_bot(level);
  });
}

Result<> Room::seat_bot(bots::Level level) {
  const Result<std::vector<int>> seats = free_seats();
  BAIZE_CHECK(seats);
  const int seat = seats->back();
  const std::string word = wire::level_words.of(level);
  chairs_[seat].bot = level;
  apply_own(seat, Join{.name = name_for(seat, fmt::format("Bot ({})", word)), .bot = word});
  note(fmt::format("a bot ({}) took seat {}", word, seat));
  return {};
}

void Room::wake_bots() {
  if (!running() || !attended() || hold() || !idle(match())) return;
  for (int seat = 0; seat < std::ssize(chairs_); ++seat) {
    Chair& chair = chairs_[seat];
    const auto is_its = [&](const Waiting& waiting) { return waiting.command.seat == seat; };
    if (!chair.bot || chair.thinking || std::any_of(waiting_.begin(), waiting_.end(), is_its) ||
        !bots::must_act(recorder_.status(), seat)) {
      continue;
    }
    chair.thinking = true;
    // The match's seed and turn fix the bot's errors, so that a match can be played again.
    const std::uint64_t seed = std::uint64_t{match().settings->seed} << 32U | match().play.turn;
    house_.out.bot_jobs.push_back({code_, match(), seat, *chair.bot, seed});
  }
}

void Room::decided(int seat, const std::vector<Action>& actions, Time now) {
  catch_up(now);
  chairs_[seat].thinking = false;
  for (const Action& action : actions) {
    const Tick delay = std::holds_alternative<Place>(action) ? 0 : ticks_to_line_up;
    enqueue({.tick = match().tick() + delay, .seat = seat, .what = action}, std::nullopt);
    if (const auto* shot = std::get_if<Shoot>(&action)) show_aim(seat, shot->stroke);
  }
  wake(now);
}

}  // namespace baize::server
