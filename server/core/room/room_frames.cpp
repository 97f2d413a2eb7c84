// How a room answers what its visitors send.
#include <utility>

#include "common/wire/command.hpp"
#include "common/wire/level.hpp"
#include "common/wire/protocol.hpp"
#include "common/wire/stack_message.hpp"
#include "server/core/room/frames.hpp"
#include "server/core/room/room.hpp"
#include "server/core/room/sooner.hpp"

namespace baize::server {

bool Room::receive(ConnectionId id, std::string_view bytes, Time now) {
  wire::StackMessage<v1::ClientFrame> on_stack;
  v1::ClientFrame& frame = *on_stack;
  const bool fits = bytes.size() <= wire::max_frame_bytes;
  const bool held = door_.holds(id);
  if (held && fits && door_.keep(id, bytes)) return false;
  const bool decoded = fits && frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
  if (decoded && !held && answer_in_passing(id, frame, now)) return relay_.deadline().has_value();

  catch_up(now);
  const Visitor* sender = seating_.find(id);
  if (sender == nullptr) {  // The sender has been sent away.
    publish(now);
    return true;
  }

  if (sender->seat) hear_from(*sender->seat);
  if (!fits) {
    send_away(id,
              {"frame_too_large", fmt::format("A frame may hold at most {} bytes.", wire::max_frame_bytes)},
              false, now);
  } else if (held || !seating_.allow_frames(id, frame.has_resync() ? resync_cost : 1, now)) {
    send_away(id, {"too_many_frames", "This connection sent frames faster than any play needs."}, true, now);
  } else if (!decoded) {
    refuse(id, {"bad_frame", "That frame is not a baize.v1.ClientFrame."});
  } else if (const Result<> handled = handle(*sender, frame, now); !handled) {
    refuse(id, handled.error(), frame.input().id());
  }
  wake(now);
  return true;
}

bool Room::answer_in_passing(ConnectionId id, const v1::ClientFrame& frame, Time now) {
  const bool routine =
      frame.has_aim() ||
      (frame.has_ping() && (frame.ping().received() == 0 || audience_.is_routine_ack(id, true))) ||
      (frame.has_ack() && audience_.is_routine_ack(id, frame.ack().bundles()));
  const Visitor* sender = routine && answers_in_passing_ ? seating_.find(id) : nullptr;
  if (sender == nullptr || !seating_.allow_frames(id, 1, now)) return false;
  if (const Result<> handled = handle(*sender, frame, now); !handled) refuse(id, handled.error());
  relay_.send_aims(now, audience_, context_.out);
  if (coast_) coast_->until = *sooner<Time>(relay_.deadline(), coast_->until);
  return true;
}

Result<> Room::handle(const Visitor& sender, const v1::ClientFrame& frame, Time now) {
  if (frame.frame_case() == v1::ClientFrame::FRAME_NOT_SET)
    return fail("unknown_frame", "That frame holds nothing that this server knows.");
  if (frame.has_hello()) return greet(sender, frame.hello(), now);
  if (sender.hello_due) return fail("hello_first", "The first frame must be a hello.");
  if (!sender.seat && (frame.has_input() || frame.has_aim() || frame.has_seat_bot() || frame.has_vacate()))
    return fail("spectator", "You are watching, so you cannot play.");

  if (frame.has_input()) return accept_input(sender, frame.input());
  if (frame.has_aim()) {
    return wire::parse_stroke(frame.aim().stroke()).map([&](const Stroke& stroke) {
      relay_.set_aim(*sender.seat, stroke, sender.id);
    });
  }
  if (frame.has_seat_bot()) {
    return wire::level_words.parse(frame.seat_bot().level()).and_then([&](bots::Level level) {
      return seat_bot(level);
    });
  }
  if (frame.has_chat() && is_muted(sender))
    return fail("muted", "The server's host has muted you at this table.");
  if (frame.has_chat())
    return relay_.chat({sender.id, sender.name, sender.seat}, frame.chat().text(), now, audience_,
                       context_.out);
  if (frame.has_sit()) return sit(sender, now);
  if (frame.has_vacate()) return vacate(sender, frame.vacate().seat(), now);
  const std::uint32_t received = frame.has_ack() ? frame.ack().received() : frame.ping().received();
  if (received > 0 && audience_.acknowledge(sender.id, received)) ++context_.out.resyncs;
  if (frame.has_ack() || frame.has_resync())
    audience_.ask_for_bundles(sender.id, frame.ack().bundles(), context_.out);
  if (frame.has_resync()) {
    audience_.ask_for_keyframe(sender.id);
    ++context_.out.resyncs;
  }
  if (frame.has_ping()) context_.out.send(sender.id, pong_frame(frame.ping(), clock_.elapsed(now)));
  return {};
}

Result<> Room::accept_input(const Visitor& player, const v1::Input& input) {
  Result<Action> action = wire::parse_action(input);
  BAIZE_CHECK(action);
  if (!running()) return fail(match_finished());
  if (const Hold held = hold(); held != Hold::none && *action != Action(Steer{}))
    return fail(reason_for(held));
  // In a slowed match, a second's ticks may be minutes away.
  const Tick wanted = relay_.told_slowed() ? 0 : input.tick();
  const Result<Tick> tick = inputs_.tick_for(*player.seat, wanted, match().tick());
  BAIZE_CHECK(tick);

  Command command{.tick = *tick, .seat = *player.seat, .what = std::move(*action), .input_id = input.id()};
  if (is_key(command)) forecast({&command, 1});
  if (!is_key(command) && idle(match())) command.tick = share_.tick_for_command(command.tick);
  inputs_.add({std::move(command), player.id});
  return {};
}

/// Tells the other players of keys that are still to apply. The commands are one player's, or else bots'.
void Room::forecast(std::span<const Command> commands) {
  if (commands.empty() || !in_round()) return;
  std::string frame;
  for (int seat = 0; seat < std::ssize(seats()); ++seat) {
    const std::optional<ConnectionId> player = seating_.player_at(seat);
    if (!player || seat == commands.front().seat || !audience_.keeps_up(*player)) continue;
    if (frame.empty()) frame = forecast_frame(commands);
    context_.out.send(*player, frame);
  }
}

void Room::hear_from(int seat) {
  const std::optional<Steer> still_held = inputs_.hear_from(seat, match().play);
  if (still_held && hold() == Hold::none) apply_own(seat, *still_held);
}

}  // namespace baize::server
