// The part of Room that lets people in, seats them, and sees them out.
#include <algorithm>

#include "common/match/state.hpp"
#include "common/wire/command.hpp"
#include "common/wire/settings.hpp"
#include "server/core/frames.hpp"
#include "server/core/room.hpp"
#include "server/core/tokens.hpp"

namespace baize::server {
namespace {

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

Result<> Room::greet(ConnectionId id, const v1::Hello& hello, Time now) {
  if (visitors_.at(id).welcomed) return fail("repeated_hello", "This connection has already said hello.");
  const Result<std::string> name = wire::parse_name(hello.name());
  if (!name) {
    send_away(id, name.error(), false, now);
    return {};
  }
  visitors_.at(id) = {.welcomed = true, .name = *name};
  audience_.add(id);

  const auto own = std::find_if(
      chairs_.begin(), chairs_.end(),
      [hash = hash_token(hello.token())](const Chair& chair) { return chair.token_hash == hash; });
  if (!hello.spectate() && own != chairs_.end()) {
    take_seat(id, static_cast<int>(own - chairs_.begin()), hello.token(), now);
  } else if (hello.spectate() || !sit(id, now)) {
    welcome(id, "");
  }
  return {};
}

Result<> Room::sit(ConnectionId id, Time now) {
  if (visitors_.at(id).seat) return fail("already_seated", "You already have a seat.");
  const Result<std::vector<int>> seats = free_seats();
  BAIZE_CHECK(seats);
  take_seat(id, seats->front(), make_token(entropy_), now);
  return {};
}

Result<std::vector<int>> Room::free_seats() const {
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(chairs_); ++seat) {
    if (match().play.seats[seat].name.empty()) seats.push_back(seat);
  }
  if (!running()) return fail("match_finished", "The match is over.");
  if (seats.empty()) return fail("table_full", "Every seat is taken.");
  return seats;
}

void Room::take_seat(ConnectionId id, int seat, const std::string& token, Time now) {
  if (const std::optional<ConnectionId> older = chairs_[seat].connection) {
    visitors_.at(*older).seat.reset();  // So that the player is not seen to leave.
    send_away(*older, {"replaced", "Your seat is now being played from another window."}, false, now);
  }
  chairs_[seat] = {.token_hash = hash_token(token), .connection = id};
  std::erase_if(waiting_, [&](const Waiting& waiting) { return waiting.command.seat == seat; });

  Visitor& visitor = visitors_.at(id);
  visitor.seat = seat;
  visitor.name = name_for(seat, visitor.name);
  apply_own(seat, Join{visitor.name});
  note(fmt::format("{} took seat {}", visitor.name, seat));
  welcome(id, token);
}

void Room::welcome(ConnectionId id, const std::string& token) {
  v1::ServerFrame frame;
  *frame.mutable_welcome() = welcome_to(code_, match());
  if (const std::optional<int> seat = visitors_.at(id).seat) frame.mutable_welcome()->set_seat(*seat);
  frame.mutable_welcome()->set_token(token);
  out_.sends.push_back({id, encode(frame)});
  audience_.ask_for_keyframe(id);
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

Result<int> Room::seat_of(ConnectionId id) const {
  if (const std::optional<int> seat = visitors_.at(id).seat) return *seat;
  return fail("spectator", "You are watching, so you cannot play.");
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

}  // namespace baize::server
