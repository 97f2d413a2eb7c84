// The part of Room that says whether time passes, and runs the match up to the present.
#include <algorithm>
#include <utility>

#include "common/rules/break_error.hpp"
#include "common/rules/cueing.hpp"
#include "server/core/room/room.hpp"

namespace baize::server {
namespace {

/// Twice the inputs that a full table may have waiting. A tick needs more only if its game refuses what the
/// room must do, such as letting go of a key, or if a time-out leaves its deadline where it was.
constexpr int max_duties_a_tick = 2000;

}  // namespace

bool Room::attended() const { return bots_.plays_every_seat() ? !seating_.empty() : seating_.has_players(); }

Hold Room::hold() const {
  if (journal_.failing() || in_doubt_) return Hold::cannot_save;
  // With no clock, whoever is back may as well play.
  if (!seating_.expects_players()) return Hold::none;
  const Status& status = recorder_.status();
  const auto is_timed = [](const SeatStatus& seat) { return seat.away_deadline.has_value(); };
  const bool clock_runs = status.deadline || std::ranges::any_of(status.seats, is_timed) || in_round();
  return clock_runs ? Hold::resuming : Hold::none;
}

Pace Room::pace() const {
  if (!idle(match())) {
    // A round is all clock, so it stops in mid-motion. A shot rolls on, unless it costs and nobody is there.
    const bool wasted =
        seating_.empty() && (share_.apart() || match().tick() >= last_watched_ + unwatched_ticks);
    return wasted || in_doubt_ || (recorder_.status().round && !playable()) ? Pace::paused : Pace::moving;
  }
  return baize::deadline(match()) && inputs_.empty() && !playable() ? Pace::paused : Pace::still;
}

void Room::catch_up(Time now) {
  if (!running()) return;
  if (coast_) end_coast(now);
  share_.update(now);
  run_to(clock_.advance(pace(), match().tick(), now));
  while (const std::optional<ConnectionId> late = seating_.late_visitor(now))
    send_away(*late, {"hello_too_late", "No hello came in time."}, true, now);
  while (const std::optional<int> seat = seating_.take_overdue_seat(now)) apply_own(*seat, Leave{});
  forfeit_if_due(now);
  close_if_due(now);
}

std::array<Room::Duty, 4> Room::duties() const {
  std::optional<Tick> time_out_tick = baize::deadline(match());
  if (time_out_tick && !playable()) time_out_tick.reset();
  const std::optional<Tick> look_tick =
      in_round() ? std::optional(bots_.deadline(match().tick())) : std::nullopt;
  // To apply an input would make the StepJob that is under way of no use.
  const std::optional<Tick> input_tick = stepping_ ? std::nullopt : inputs_.deadline();
  return {{{input_tick, Duty::Wakes::if_still, &Room::apply_next_input},
           {time_out_tick, Duty::Wakes::always, &Room::time_out},
           {inputs_.silence_deadline(match().play), Duty::Wakes::never, &Room::release_silent_keys},
           {look_tick, Duty::Wakes::never, &Room::plan_bots_keys}}};
}

Room::Duty Room::next_duty() const { return std::ranges::min(duties(), {}, &Duty::due); }

void Room::run_to(Tick tick) {
  for (int on_this_tick = 0; on_this_tick < max_duties_a_tick; ++on_this_tick) {
    const Duty next = next_duty();
    if (next.due() > match().tick()) on_this_tick = 0;
    if (!advance_to(std::min(tick, next.due())) || next.due() > tick) return;
    (this->*next.perform)();
  }
  apply_own(0, Close{.too_long = true});
  note("closed, as its game is stuck on one tick");
}

bool Room::advance_to(Tick tick) {
  const bool runs_here = !share_.apart() || idle(match());
  if (runs_here && recorder_.advance_to(tick, max_work_at_once)) set_apart();
  return match().tick() >= tick;
}

void Room::set_apart() {
  share_.set_apart();
  note("set apart, as its ticks are dear");
}

void Room::apply_next_input() {
  InputQueue::Input input = inputs_.take_next();
  const std::uint32_t input_id = input.command.input_id;
  if (const auto* shot = action_in<Shoot>(input.command)) {
    const bool cannot_raise =
        input.from && audience_.is_of_0_1(*input.from) && shot->stroke.elevation_mdeg == 0;
    input.command.what = Shoot{shot->turn, as_played(shot->stroke, cannot_raise), shot->call};
  }
  const Result<> applied = recorder_.apply(std::move(input.command));
  if (!applied && input.from) refuse(*input.from, applied.error(), input_id);
}

// A stroke that the match will refuse is left as it is, and no error makes one that it would.
Stroke Room::as_played(Stroke meant, bool cannot_raise) {
  const rules::Cueing cueing = rules::cueing_in(match().play.world, recorder_.status());
  if (cannot_raise) meant = cueing.fitted(meant);
  if (!recorder_.status().break_error || !cueing.check(meant)) return meant;
  return cueing.fitted(rules::with_break_error(meant, context_.entropy()));
}

void Room::time_out() { apply_own(recorder_.status().shooter.value_or(0), TimeOut{}); }

void Room::release_silent_keys() {
  for (int seat = 0; seat < std::ssize(seats()); ++seat) {
    if (inputs_.silence(seat, match().play)) apply_own(seat, Steer{});
  }
}

void Room::plan_bots_keys() {
  std::vector<Command> planned = bots_.plan_keys(match());
  forecast(planned);
  for (Command& command : planned) inputs_.add({.command = std::move(command)});
}

std::optional<Time> Room::patience() const {
  if (attended()) return std::nullopt;
  if (recorder_.status().state == MatchState::finished) return finished_room_patience;
  const bool awaited = match().settings->is_reserved() && recorder_.status().state == MatchState::waiting;
  if (!seating_.was_used() || awaited) return unused_room_patience;
  const Time absence = std::chrono::seconds(match().settings->reserved.forfeit_after_s);
  if (absence == Time()) return empty_room_patience;
  return std::clamp(absences_until_deserted * absence, least_room_patience, empty_room_patience);
}

void Room::close_if_due(Time now) {
  const Status& status = recorder_.status();
  const std::optional<Close> close =
      recorder_.log_size() >= max_log_bytes(status.race_to, status.seats[0].points.has_value())
          ? Close{.too_long = true}
          : clock_.due_close(patience(), now);
  if (!close) return;
  apply_own(0, *close);
  note(close->too_long ? "closed, as it has reached the limit of length" : "closed, as no player is here");
}

std::optional<Time> Room::forfeit_deadline() const {
  const std::optional<Time> due = absences_.deadline();
  const bool applies = due && idle(match()) && hold() == Hold::none && !recorder_.status().winner;
  return applies ? due : std::nullopt;
}

void Room::forfeit_if_due(Time now) {
  if (now < forfeit_deadline().value_or(Time::max())) return;
  const std::optional<int> loser = absences_.loser();
  if (loser && recorder_.apply({.seat = *loser, .what = Forfeit{}}))
    return note(seats()[*loser].name + " forfeited");
  apply_own(0, Close{});
  note("closed, as no player has come");
}

}  // namespace baize::server
