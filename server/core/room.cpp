#include "server/core/room.hpp"

#include <algorithm>
#include <utility>

#include "common/match/state.hpp"
#include "common/wire/command.hpp"
#include "common/wire/protocol.hpp"
#include "common/wire/settings.hpp"
#include "server/core/frames.hpp"
#include "server/core/tokens.hpp"

namespace baize::server {
namespace {

/// A thumb stick changes once a frame, and an input waits for a second at most.
constexpr long max_waiting_inputs = 120;

tl::unexpected<Error> refuse_spectator() {
  return fail("spectator", "You are watching, so you cannot play.");
}

v1::Welcome welcome_to(const std::string& code, const Match& match) {
  v1::Welcome welcome;
  welcome.set_code(code);
  welcome.set_sim_id(sim_id);
  *welcome.mutable_settings() = wire::to_message(*match.settings);
  for (const physics::Pocket& pocket : match.play.world.table().pockets) {
    v1::Welcome::Pocket& message = *welcome.add_pockets();
    message.set_x(to_grid(pocket.mouth).x);
    message.set_y(to_grid(pocket.mouth).y);
  }
  return welcome;
}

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
  visitors_[id] = {};
  if (stopped_) shut_down(now);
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
  if (const std::optional<Time> time = abandon_time()) consider(*time);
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
  if (frame.has_hello()) return welcome(id, frame.hello(), now);
  if (!visitors_.at(id).welcomed) return fail("hello_first", "The first frame must be a hello.");
  if (frame.has_input()) return accept_input(id, frame.input());
  if (frame.has_aim()) return accept_aim(id, frame.aim());
  if (frame.has_ack()) audience_.acknowledge(id, frame.ack().received());
  if (frame.has_resync()) audience_.ask_for_keyframe(id);
  if (frame.has_ping()) answer_ping(id, frame.ping(), now);
  return {};
}

Result<> Room::welcome(ConnectionId id, const v1::Hello& hello, Time now) {
  if (visitors_.at(id).welcomed) return fail("repeated_hello", "This connection has already said hello.");
  const Result<std::string> wish = wire::parse_name(hello.name());
  if (!wish) {
    send_away(id, wish.error(), false, now);
    return {};
  }

  v1::ServerFrame frame;
  v1::Welcome& welcome = *frame.mutable_welcome() = welcome_to(code_, match());
  const std::optional<int> seat = seat_for(hello);
  if (seat) {
    Chair& chair = chairs_[*seat];
    if (chair.connection) {
      visitors_.at(*chair.connection).seat.reset();  // So that the player is not seen to leave.
      send_away(*chair.connection, {"replaced", "Your seat is now being played from another window."}, false,
                now);
    }
    welcome.set_seat(*seat);
    welcome.set_token(chair.token_hash.empty() ? make_token(entropy_) : hello.token());
    chair = {.token_hash = hash_token(welcome.token()), .connection = id};
    std::erase_if(waiting_, [&](const Waiting& waiting) { return waiting.command.seat == *seat; });
    const std::string name = name_for(*seat, *wish);
    apply_own(*seat, Join{name});
    note(fmt::format("{} took seat {}", name, *seat));
  }
  visitors_.at(id) = {.welcomed = true, .seat = seat};
  out_.sends.push_back({id, encode(frame)});
  audience_.add(id);
  return {};
}

std::optional<int> Room::seat_for(const v1::Hello& hello) const {
  if (hello.spectate()) return std::nullopt;
  for (const std::string& wanted : {hash_token(hello.token()), std::string()}) {
    for (int seat = 0; seat < std::ssize(chairs_); ++seat) {
      if (chairs_[seat].token_hash == wanted && (running() || !wanted.empty())) return seat;
    }
  }
  return std::nullopt;
}

std::string Room::name_for(int seat, const std::string& wish) const {
  const std::vector<rules::Seat>& seats = match().play.seats;
  if (!seats[seat].name.empty()) return seats[seat].name;
  const bool in_use =
      std::any_of(seats.begin(), seats.end(), [&](const rules::Seat& other) { return other.name == wish; });
  if (!in_use) return wish;  // The free seat's own name is empty, so an empty wish counts as in use.
  const std::string numbered = fmt::format("{} {}", wish.empty() ? "Player" : wish, seat + 1);
  return wire::parse_name(numbered).value_or(fmt::format("Player {}", seat + 1));
}

Result<> Room::accept_input(ConnectionId id, const v1::Input& input) {
  const std::optional<int> seat = visitors_.at(id).seat;
  if (!seat) return refuse_spectator();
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

  const auto later = std::find_if(waiting_.begin(), waiting_.end(),
                                  [&](const Waiting& waiting) { return waiting.command.tick > tick; });
  waiting_.insert(later, {{.tick = tick, .seat = *seat, .what = *action, .input_id = input.id()}, id});
  return {};
}

Result<> Room::accept_aim(ConnectionId id, const v1::Aim& aim) {
  const std::optional<int> seat = visitors_.at(id).seat;
  if (!seat) return refuse_spectator();
  return wire::parse_stroke(aim.stroke()).map([&](const Stroke& stroke) {
    v1::ServerFrame frame;
    frame.mutable_aim()->set_seat(*seat);
    *frame.mutable_aim()->mutable_stroke() = wire::to_message(stroke);
    chairs_[*seat].aim = encode(frame);
  });
}

void Room::answer_ping(ConnectionId id, const v1::Ping& ping, Time now) {
  v1::ServerFrame frame;
  frame.mutable_pong()->set_client_time_us(ping.client_time_us());
  frame.mutable_pong()->set_match_time_us((now - epoch_).count());
  out_.sends.push_back({id, encode(frame)});
}

void Room::send_away(ConnectionId id, const Error& reason, bool may_return, Time now) {
  out_.sends.push_back({id, goodbye_frame(reason, may_return)});
  out_.closes.push_back(id);
  forget(id, now);
}

void Room::forget(ConnectionId id, Time now) {
  const auto visitor = visitors_.extract(id);
  if (!visitor) return;
  audience_.remove(id);
  empty_since_ = now;
  const std::optional<int> seat = visitor.mapped().seat;
  if (!seat) return;

  chairs_[*seat] = {.token_hash = chairs_[*seat].token_hash};
  // Keys pressed for a later tick would stay down for good. A shot that was sent still counts.
  std::erase_if(waiting_, [&](const Waiting& waiting) {
    return waiting.from == id && action_in<Steer>(waiting.command) != nullptr;
  });
  apply_own(*seat, Leave{});
  note(fmt::format("{} left", match().play.seats[*seat].name));
}

void Room::apply_own(int seat, decltype(Command::what) what) {
  // Only a finished match refuses these, and then there is nothing to record.
  if (running()) static_cast<void>(recorder_.apply({.seat = seat, .what = std::move(what)}));
}

void Room::note(const std::string& text) { out_.notes.push_back(fmt::format("{}: {}", code_, text)); }

std::optional<Time> Room::abandon_time() const {
  if (!visitors_.empty()) return std::nullopt;
  return empty_since_ + (chairs_.front().token_hash.empty() ? unused_room_patience : empty_room_patience);
}

void Room::catch_up(Time now) {
  if (!running()) return;
  const Tick tick = wire::tick_at(now - epoch_);
  for (; !waiting_.empty() && waiting_.front().command.tick <= tick; waiting_.erase(waiting_.begin())) {
    const Waiting& next = waiting_.front();
    recorder_.advance_to(next.command.tick);
    const Result<> applied = recorder_.apply(next.command);
    if (!applied) out_.sends.push_back({next.from, refusal_frame(applied.error(), next.command.input_id)});
  }
  recorder_.advance_to(tick);

  if (const std::optional<Time> time = abandon_time(); time && now >= *time) {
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

  for (Chair& chair : chairs_) {
    if (!chair.aim || now < chair.next_aim) continue;
    audience_.relay(std::exchange(chair.aim, nullptr), *chair.connection, out_);
    chair.next_aim = now + wire::aim_interval;
  }
}

}  // namespace baize::server
