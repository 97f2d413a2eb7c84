#include "server/core/room.hpp"

#include <algorithm>
#include <utility>

#include "common/wire/command.hpp"
#include "common/wire/protocol.hpp"
#include "server/core/frames.hpp"

namespace baize::server {
namespace {

/// A thumb stick changes once a frame, and an input waits for a second at most.
constexpr long max_waiting_inputs = 120;

/// A page that is reloaded on the final score comes back well within this.
constexpr Time finished_room_patience = std::chrono::minutes(1);

}  // namespace

Room::Room(const replay::Venue& venue, const Settings& settings, Time now, const Entropy& entropy,
           Outbox& out)
    : code_(venue.code),
      epoch_(now),
      entropy_(entropy),
      out_(out),
      recorder_(settings, venue),
      chairs_(match().play.seats.size()),
      empty_since_(now) {
  note(fmt::format("a new {} match", game_name(settings)));
}

void Room::connect(ConnectionId id, Time now) {
  catch_up(now);
  visitors_[id] = {};
  stopped_ ? shut_down(now) : wake(now);
}

void Room::receive(ConnectionId id, std::string_view bytes, Time now) {
  if (!visitors_.contains(id)) return;  // It has been sent away.
  catch_up(now);
  v1::ClientFrame frame;
  if (bytes.size() > wire::max_frame_bytes) {
    send_away(id,
              {"frame_too_large", fmt::format("A frame may hold at most {} bytes.", wire::max_frame_bytes)},
              false, now);
  } else if (!frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    out_.sends.push_back({id, refusal_frame({"bad_frame", "That frame is not a baize.v1.ClientFrame."})});
  } else if (const Result<> handled = handle(id, frame, now); !handled) {
    out_.sends.push_back({id, refusal_frame(handled.error(), frame.input().id())});
  }
  wake(now);
}

void Room::disconnect(ConnectionId id, Time now) {
  catch_up(now);
  forget(id, now);
  publish(now);
}

void Room::written(bool succeeded, Time now) {
  journal_.written(succeeded, now);
  recorder_.note_synced(journal_.synced());
  wake(now);
}

void Room::wake(Time now) {
  catch_up(now);
  publish(now);
}

void Room::flush(Time now) {
  wake(now);
  journal_.hurry(now);
  publish(now);
}

void Room::shut_down(Time now) {
  catch_up(now);
  while (!visitors_.empty()) {
    send_away(visitors_.begin()->first, {"shutting_down", "The server is shutting down."}, true, now);
  }
  if (!std::exchange(stopped_, true)) recorder_.checkpoint();
  flush(now);
}

std::optional<Time> Room::deadline() const {
  std::optional<Time> soonest = journal_.deadline();
  const auto consider = [&](Time time) { soonest = std::min(soonest.value_or(time), time); };
  if (!running()) return soonest;
  if (const std::optional<Tick> tick = recorder_.next_snapshot_tick())
    consider(epoch_ + wire::start_of(*tick));
  if (!waiting_.empty()) consider(epoch_ + wire::start_of(waiting_.front().command.tick));
  if (const std::optional<Time> time = closing_time()) consider(*time);
  if (const std::optional<Tick> tick = time_out_tick()) consider(epoch_ + wire::start_of(*tick));
  for (const Chair& chair : chairs_) {
    if (chair.aim) consider(chair.next_aim);
  }
  return soonest;
}

bool Room::done() const {
  const bool given_up = stopped_ && journal_.failing();
  return !running() && visitors_.empty() && (journal_.all_synced() || given_up);
}

Result<> Room::handle(ConnectionId id, const v1::ClientFrame& frame, Time now) {
  if (frame.frame_case() == v1::ClientFrame::FRAME_NOT_SET) {
    return fail("unknown_frame", "That frame holds nothing that this server knows.");
  }
  if (frame.has_hello()) return greet(id, frame.hello(), now);
  if (!visitors_.at(id).welcomed) return fail("hello_first", "The first frame must be a hello.");
  if (frame.has_input()) return accept_input(id, frame.input());
  if (frame.has_aim()) return accept_aim(id, frame.aim());
  if (frame.has_chat()) return accept_chat(id, frame.chat(), now);
  if (frame.has_sit()) return sit(id, now);
  if (frame.has_seat_bot()) return invite_bot(id, frame.seat_bot());
  if (frame.has_ack()) audience_.acknowledge(id, frame.ack().received());
  if (frame.has_resync()) audience_.ask_for_keyframe(id);
  if (frame.has_ping()) answer_ping(id, frame.ping(), now);
  return {};
}

Result<> Room::accept_input(ConnectionId id, const v1::Input& input) {
  const Result<int> seat = seat_of(id);
  BAIZE_CHECK(seat);
  const Result<Action> action = wire::parse_action(input);
  BAIZE_CHECK(action);
  if (!running()) return fail("match_finished", "The match is over.");
  if (journal_.failing() && *action != Action(Steer{})) {
    return fail("cannot_save", "The server cannot save the match just now. Try again in a moment.");
  }

  Tick tick = std::clamp(input.tick(), match().tick(), match().tick() + wire::max_input_lead);
  long queued = 0;
  for (const Waiting& earlier : waiting_) {
    if (earlier.command.seat != *seat) continue;
    tick = std::max(tick, earlier.command.tick);
    ++queued;
  }
  if (queued >= max_waiting_inputs)
    return fail("too_many_inputs", "{} of your inputs are already waiting.", queued);

  enqueue({.tick = tick, .seat = *seat, .what = *action, .input_id = input.id()}, id);
  return {};
}

void Room::enqueue(Command command, std::optional<ConnectionId> from) {
  const auto later = std::find_if(waiting_.begin(), waiting_.end(), [&](const Waiting& waiting) {
    return waiting.command.tick > command.tick;
  });
  waiting_.insert(later, {std::move(command), from});
}

void Room::answer_ping(ConnectionId id, const v1::Ping& ping, Time now) {
  v1::ServerFrame frame;
  frame.mutable_pong()->set_client_time_us(ping.client_time_us());
  frame.mutable_pong()->set_match_time_us((now - epoch_).count());
  out_.sends.push_back({id, encode(frame)});
}

void Room::apply_own(int seat, decltype(Command::what) what) {
  // Only a finished match refuses these, and then there is nothing to record.
  if (running()) static_cast<void>(recorder_.apply({.seat = seat, .what = std::move(what)}));
}

void Room::note(const std::string& text) { out_.notes.push_back(fmt::format("{}: {}", code_, text)); }

std::optional<Time> Room::closing_time() const {
  if (!visitors_.empty()) return std::nullopt;
  if (recorder_.status().state == MatchState::finished) return empty_since_ + finished_room_patience;
  const bool used = std::any_of(chairs_.begin(), chairs_.end(),
                                [](const Chair& chair) { return !chair.token_hash.empty(); });
  return empty_since_ + (used ? empty_room_patience : unused_room_patience);
}

std::optional<Tick> Room::time_out_tick() const {
  return visitors_.empty() ? std::nullopt : baize::deadline(match());  // An empty room plays no fouls.
}

void Room::catch_up(Time now) {
  const Tick tick = wire::tick_at(now - epoch_);
  while (running()) {
    const Tick input_tick = waiting_.empty() ? UINT32_MAX : waiting_.front().command.tick;
    const Tick clock_tick = time_out_tick().value_or(UINT32_MAX);
    recorder_.advance_to(std::min({tick, input_tick, clock_tick}));
    if (std::min(input_tick, clock_tick) > tick) break;
    if (clock_tick < input_tick) {
      apply_own(recorder_.status().shooter.value_or(0), TimeOut{});
      continue;
    }
    const Waiting next = std::move(waiting_.front());
    waiting_.erase(waiting_.begin());
    const Result<> applied = recorder_.apply(next.command);
    if (!applied && next.from)
      out_.sends.push_back({*next.from, refusal_frame(applied.error(), next.command.input_id)});
  }

  if (const std::optional<Time> time = closing_time(); running() && time && now >= *time) {
    apply_own(0, Close{});
    note("closed, as nobody is here");
  }
}

void Room::publish(Time now) {
  journal_.add(recorder_.take_log_bytes(), now);
  for (replay::Broadcast& broadcast : recorder_.take_broadcasts())
    audience_.queue_snapshot(std::move(broadcast));
  if (audience_.wants_keyframe() && recorder_.all_told()) {
    v1::ServerFrame frame;
    *frame.mutable_keyframe() = wire::keyframe_of(match());
    audience_.queue_keyframe(encode(frame));
  }
  audience_.release(journal_.synced(), out_);

  if (audience_.holds_frames() || idle(match())) journal_.hurry(now);
  journal_.write_if_due(code_, match().play.closed, now, out_);

  relay_aims(now);
  wake_bots();
}

}  // namespace baize::server
