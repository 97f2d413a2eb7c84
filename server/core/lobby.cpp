#include "server/core/lobby.hpp"

#include <algorithm>
#include <utility>

#include "common/wire/check.hpp"
#include "common/wire/level.hpp"
#include "common/wire/settings.hpp"
#include "common/wire/status.hpp"
#include "server/core/frames.hpp"

namespace baize::server {

v1::MatchSummary summary_of(const std::string& code, std::string_view game, const Status& status) {
  v1::MatchSummary summary;
  summary.set_code(code);
  summary.set_game(std::string(game));
  summary.set_state(wire::state_words.of(status.state));
  summary.set_shots(status.shots);
  for (const SeatStatus& seat : status.seats) {
    if (seat.open) summary.set_open_seats(summary.open_seats() + 1);
    if (seat.name.empty()) continue;
    v1::MatchSummary::Player& player = *summary.add_players();
    player.set_name(seat.name);
    player.set_connected(seat.connected);
    player.set_bot(seat.bot);
  }
  return summary;
}

Result<Booking> parse_booking(const v1::Settings& message) {
  const Result<Settings> settings = wire::parse_settings(message);
  BAIZE_CHECK(settings);
  BAIZE_CHECK(wire::check_range("the number of bots", message.bots_size(), 0,
                                std::ssize(start_match(*settings).play.seats)));
  Result<Booking> booking(tl::in_place);
  booking->settings = *settings;
  booking->listed = message.public_();
  for (const std::string& word : message.bots()) {
    const Result<bots::Level> level = wire::level_words.parse(word);
    if (!level) return fail_at("bots", level.error());
    booking->bots.push_back(*level);
  }
  return booking;
}

Lobby::Lobby(Entropy entropy, Quotas& quotas) : house_{std::move(entropy), quotas} {}

template <class Change>
void Lobby::with_room(const std::string& code, Change change) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return;
  change(*found->second.room);
  refile(found);
}

void Lobby::refile(Rooms::iterator room, Time earliest) {
  Entry& entry = room->second;
  const bool done = entry.room->done();
  std::optional<Time> deadline = done ? std::nullopt : entry.room->deadline();
  if (deadline) deadline = std::max(*deadline, earliest);
  if (entry.deadline && (*entry.deadline)->first == deadline) return;

  // The node is used again, so that a tick allocates nothing.
  Deadlines::node_type node;
  if (entry.deadline) node = deadlines_.extract(*std::exchange(entry.deadline, std::nullopt));
  if (deadline && node) {
    node.key() = *deadline;
    entry.deadline = deadlines_.insert(deadlines_.end(), std::move(node));
  } else if (deadline) {
    entry.deadline = deadlines_.emplace(*deadline, room);
  }
  if (done) rooms_.erase(room);
}

Result<> Lobby::open(replay::Venue venue, const Booking& booking, Time now) {
  if (shut_) return fail(shutting_down());
  if (rooms_.contains(venue.code)) return fail("code_taken", "The code drawn is in use. Try again.");
  Quota::Ticket ticket = house_.quotas.matches.take();
  if (!ticket) return fail(server_full());
  venue.listed = booking.listed;
  auto room = std::make_unique<Room>(venue, booking.settings, now, house_);
  for (const bots::Level level : booking.bots) BAIZE_CHECK(room->seat_bot(level));
  rooms_[venue.code] = {std::move(room), venue.listed, std::move(ticket)};
  flush(venue.code, now);
  return {};
}

Result<> Lobby::resume(const std::string& code, std::string_view log, std::string_view seats, Time now) {
  Result<replay::Resumption> from = replay::resume(log);
  BAIZE_CHECK(from);
  from->venue.code = code;
  const bool listed = from->venue.listed;
  rooms_[code] = {std::make_unique<Room>(std::move(*from), seats, now, house_), listed,
                  house_.quotas.matches.insist()};
  flush(code, now);
  return {};
}

void Lobby::connect(ConnectionId id, const std::string& code, Time now) {
  if (!rooms_.contains(code)) {
    const Error reason =
        shut_ ? shutting_down() : Error{"unknown_match", "That match is no longer being played."};
    house_.out.send(id, goodbye_frame(reason, shut_));
    house_.out.closes.push_back({id, reason.code});
    return;
  }
  codes_[id] = code;
  with_room(code, [&](Room& room) { room.connect(id, now); });
}

void Lobby::receive(ConnectionId id, std::string_view bytes, Time now) {
  if (const auto found = codes_.find(id); found != codes_.end()) {
    with_room(found->second, [&](Room& room) { room.receive(id, bytes, now); });
  }
}

void Lobby::disconnect(ConnectionId id, Time now) {
  if (const auto gone = codes_.extract(id))
    with_room(gone.mapped(), [&](Room& room) { room.disconnect(id, now); });
}

void Lobby::written(const std::string& code, bool succeeded, Time now) {
  with_room(code, [&](Room& room) {
    room.written(succeeded, now);
    if (room.saved_bytes() == 0) room.shut_down(now);
  });
}

void Lobby::decided(const std::string& code, int seat, const std::vector<Action>& actions, Time now) {
  with_room(code, [&](Room& room) { room.decided(seat, actions, now); });
}

void Lobby::flush(const std::string& code, Time now) {
  with_room(code, [&](Room& room) { room.flush(now); });
}

void Lobby::wake(Time now) {
  while (!deadlines_.empty() && deadlines_.begin()->first <= now) {
    const Rooms::iterator room = deadlines_.begin()->second;
    room->second.room->wake(now);
    refile(room, now + Time(1));  // Once each, so that no room can keep the loop to itself.
  }
}

void Lobby::shut_down(Time now) {
  shut_ = true;
  for (auto next = rooms_.begin(); next != rooms_.end();) {
    with_room(next++->first, [&](Room& room) { room.shut_down(now); });
  }
}

std::optional<Time> Lobby::deadline() const {
  if (deadlines_.empty()) return std::nullopt;
  return deadlines_.begin()->first;
}

Outbox Lobby::take_outbox(Outbox spent) {
  spent.clear();
  return std::exchange(house_.out, std::move(spent));
}

const Room* Lobby::find(const std::string& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second.room.get();
}

std::optional<v1::MatchSummary> Lobby::summary(const std::string& code) const {
  const Room* room = find(code);
  if (room == nullptr) return std::nullopt;
  v1::MatchSummary summary = summary_of(code, game_name(*room->match().settings), room->public_status());
  summary.set_closed(room->match().play.closed);
  return summary;
}

std::vector<v1::MatchSummary> Lobby::listed() const {
  std::vector<v1::MatchSummary> summaries;
  for (const auto& [code, entry] : rooms_) {
    if (entry.listed && std::ssize(summaries) < max_listed_matches) summaries.push_back(*summary(code));
  }
  return summaries;
}

}  // namespace baize::server
