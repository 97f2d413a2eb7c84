#include "server/core/room/room.hpp"

#include <utility>

#include "server/core/room/frames.hpp"

namespace baize::server {

Room::Room(const log::Hosting& hosting, const Settings& settings, Time now, RoomContext& context, Epoch epoch)
    : hosting_(hosting),
      context_(context),
      recorder_(settings, hosting),
      journal_(epoch),
      clock_(match().tick(), now),
      seating_(seats(), "", now),
      absences_(std::chrono::seconds(settings.reserved.forfeit_after_s), now) {
  note(fmt::format("a new {} match", game_name(settings)));
}

Room::Room(log::Resumption from, std::string_view saved_seats, Time now, RoomContext& context, Epoch epoch)
    : hosting_(from.hosting),
      context_(context),
      recorder_(std::move(from.match), from.hosting, from.log_size),
      journal_(from.log_size, std::move(from.last_bytes), epoch),
      clock_(match().tick(), now),
      seating_(seats(), saved_seats, now),
      absences_(std::chrono::seconds(match().settings->reserved.forfeit_after_s), now),
      coasts_from_(now + std::chrono::seconds(1)),  // Start-up does not simulate.
      dormant_(!from.torn && from.log_size > 0 && !match().play.closed) {
  for (int seat = 0; seat < std::ssize(seats()); ++seat) {
    // Joining again lets go of the keys that a player held when the server stopped.
    if (!bots_.plays(seat) && seats()[seat].keys != Steer{}) apply_own(seat, Join{seats()[seat].name});
  }
  if (!saved_seats.empty()) journal_.set_seats(std::string(saved_seats));
  if (!seating_.trouble().empty() && running()) warn(seating_.trouble());
  if (from.torn) note(fmt::format("its log has a torn tail, which is cut off at byte {}", from.log_size));
  if (from.unreproduced)
    note(fmt::format("it goes on from its last keyframe, as {}", from.unreproduced->message));
}

void Room::connect(ConnectionId id, Time now, const Arrival& arrival) {
  catch_up(now);
  seating_.arrive(id, now, arrival);
  stopped_ ? shut_down(now) : publish(now);
}

void Room::disconnect(ConnectionId id, Time now) {
  catch_up(now);
  forget(id, now);
  publish(now);
}

void Room::written(bool succeeded, Time now) {
  catch_up(now);
  if (journal_.failing()) absences_.excuse(now);
  journal_.written(succeeded, now);
  if (idle(match())) journal_.shrink();
  recorder_.note_synced(journal_.synced());
  publish(now);
}

void Room::finished(const BotJob& job, Time cost, Time now) {
  catch_up(now);
  share_.charge(cost, now, context_.quotas.matches_over_share);
  if (cost > max_usual_thought) share_.set_apart();
  if (job.wanted.expired()) return publish(now);
  bots_.decided(job.seat, job.actions, match().tick(), inputs_);
  for (const Action& action : job.actions) {
    if (const auto* shot = std::get_if<Shoot>(&action)) relay_.set_aim(job.seat, shot->stroke, std::nullopt);
  }
  wake(now);
}

void Room::finished(StepJob job, Time cost, Time now) {
  if (job.wanted.expired()) return;
  stepping_.reset();
  share_.charge(cost, now, context_.quotas.matches_over_share);
  if (running() && job.revision == recorder_.revision()) {
    recorder_ = std::move(job.recorder);
    recorder_.note_synced(journal_.synced());
  }
  wake(now);
}

void Room::wake(Time now) {
  if (coast(now)) return;
  while (const std::optional<ConnectionId> id = door_.overdue(now))
    identified(*id, {Identification::Is::unchecked}, now);
  catch_up(now);
  publish(now);
}

void Room::flush(Time now) {
  catch_up(now);
  pass_on_records(now);
  journal_.hurry(now);
  publish(now);
}

void Room::shut_down(Time now) {
  catch_up(now);
  // A still table with nobody at it is on disk already.
  if (running() && !(idle(match()) && seating_.empty())) recorder_.checkpoint();
  stopped_ = true;  // From here nothing is recorded, so nobody is seen to leave.
  send_all_away(shutting_down(), true, now);
  check_log(now);
}

void Room::call_off(Time now) {
  catch_up(now);
  if (running()) note("called off");
  apply_own(0, Close{.called_off = true});
  flush(now);
}

void Room::check_log(Time now) {
  catch_up(now);
  if (!match().play.closed) journal_.check(now);
  flush(now);
}

std::unique_ptr<Room> Room::start_new_log(Time now) {
  warn(fmt::format("it goes on in a new log, which lacks all before tick {}", match().tick()));
  const bool was_stopped = std::exchange(stopped_, true);
  send_all_away({"shutting_down", "The server has lost this match's log, and is starting a new one."}, true,
                now);
  auto next = std::make_unique<Room>(log::Resumption{.match = match(), .hosting = hosting_},
                                     seating_.was_used() ? seating_.tokens_to_save() : "", now, context_);
  was_stopped ? next->shut_down(now) : next->flush(now);
  return next;
}

void Room::doubt(bool in_doubt, Time now) {
  // Up to now the time counts as held, whether the doubt begins or ends.
  in_doubt_ = true;
  catch_up(now);
  absences_.excuse(now);
  in_doubt_ = in_doubt;
  publish(now);
}

void Room::abandon(Time now) {
  stopped_ = abandoned_ = true;
  send_all_away(match_moved(), true, now);
}

bool Room::done() const {
  const bool given_up = abandoned_ || (stopped_ && journal_.failing());
  return !running() && seating_.empty() && (journal_.all_synced() || given_up);
}

Status Room::public_status() const {
  Status status = status_of(match());
  saved_.put_into(status);
  for (int seat = 0; seat < std::ssize(seats()); ++seat) status.seats[seat].connected = is_connected(seat);
  return status;
}

void Room::apply_own(int seat, decltype(Command::what) what) {
  // The room's own commands are refused only once they do not matter, and then there is nothing to record.
  if (running()) static_cast<void>(recorder_.apply({.seat = seat, .what = std::move(what)}));
}

void Room::refuse(ConnectionId id, const Error& reason, std::uint32_t input_id) {
  context_.out.send(id, refusal_frame(reason, input_id));
  context_.out.refusals.push_back(reason.code);
}

void Room::note(const std::string& text) {
  context_.out.notes.push_back(fmt::format("{}: {}", hosting_.code, text));
}

void Room::warn(const std::string& text) {
  context_.out.warnings.push_back(fmt::format("{}: {}", hosting_.code, text));
}

}  // namespace baize::server
