#include "server/core/rooms.hpp"

#include <algorithm>
#include <utility>

#include "server/core/room/frames.hpp"

namespace baize::server {
namespace {

v1::MatchSummary brief_summary(const std::string& code, const Room& room, const Status& status) {
  v1::MatchSummary summary = summary_of(code, game_name(*room.match().settings), status);
  summary.set_closed(room.match().play.closed && status.state == MatchState::finished);
  summary.set_reserved(room.match().settings->is_reserved());
  summary.set_rated(room.hosting().rated && !summary.closed());
  for (v1::MatchSummary::Player& player : *summary.mutable_players()) {
    const auto seat = std::ranges::find(status.seats, player.name(), &SeatStatus::name);
    if (seat == status.seats.end()) continue;
    const Owner& owner = room.seating().owner_of(static_cast<int>(seat - status.seats.begin()));
    player.set_player(owner.player);
    player.set_rated(owner.rated);
  }
  return summary;
}

}  // namespace

Rooms::Rooms(Entropy entropy, Quotas& quotas, bool checks_names)
    : context_{.entropy = std::move(entropy), .quotas = quotas, .checks_names = checks_names} {}

template <class Change>
void Rooms::with_room(const std::string& code, Change change) {
  const auto found = entries_.find(code);
  if (found == entries_.end()) return;
  change(*found->second.room);
  refile(found);
}

template <class Change>
void Rooms::with_each_room(Change change) {
  for (auto next = entries_.begin(); next != entries_.end();) with_room(next++->first, change);
}

void Rooms::refile(Entries::iterator room, Time earliest) {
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
  if (!done) return;
  for (const ConnectionId id : entry.connections) room_of_.erase(id);
  entries_.erase(room);
}

Result<> Rooms::open(log::Hosting hosting, const MatchRequest& wanted, Time now) {
  if (shut_) return fail(shutting_down());
  if (in_doubt_) return fail(database_away());
  if (entries_.contains(hosting.code)) return fail("code_taken", "The code drawn is in use. Try again.");
  Quota::Ticket ticket = context_.quotas.matches.take();
  if (!ticket) return fail(server_full());
  hosting.listed = wanted.listed;
  hosting.rated = wanted.rated;
  auto room = std::make_unique<Room>(hosting, wanted.settings, now, context_, ++last_first_epoch_);
  for (int seat = 0; seat < std::ssize(wanted.seats); ++seat)
    room->reserve(seat, wanted.seats[seat].token, wanted.seats[seat].owner);
  for (const bots::Level level : wanted.bots) BAIZE_CHECK(room->seat_bot(level));
  entries_[hosting.code] = {std::move(room), std::move(ticket)};
  flush(hosting.code, now);
  return {};
}

Result<> Rooms::resume(const std::string& code, std::string_view log, std::string_view seats, Time now) {
  Result<log::Resumption> from = log::resume(log);
  BAIZE_CHECK(from);
  return take_over(code, std::move(*from), seats, 0, now);
}

Result<> Rooms::take_over(const std::string& code, log::Resumption from, std::string_view seats, Epoch epoch,
                          Time now) {
  if (shut_) return fail(shutting_down());
  if (in_doubt_) return fail(database_away());
  with_room(code, [&](Room& earlier) { earlier.abandon(now); });
  from.hosting.code = code;
  entries_[code] = {std::make_unique<Room>(std::move(from), seats, now, context_, epoch),
                    context_.quotas.matches.insist()};
  // By that write, even of nothing, a database learns that the log has not killed its reader.
  epoch == 0 ? flush(code, now) : check_log(code, now);
  return {};
}

void Rooms::connect(ConnectionId id, const std::string& code, Time now, const Arrival& arrival) {
  const auto room = entries_.find(code);
  if (room == entries_.end()) {
    Error reason{"unknown_match", "That match is no longer being played."};
    if (has_abandoned_) reason = match_moved();  // If it is over, the next call is told so.
    if (shut_) reason = shutting_down();
    context_.out.send(id, goodbye_frame(reason, shut_ || has_abandoned_));
    context_.out.closes.push_back({id, reason.code});
    return;
  }
  room_of_[id] = room;
  room->second.connections.push_back(id);
  room->second.room->connect(id, now, arrival);
  refile(room);
}

void Rooms::receive(ConnectionId id, std::string_view bytes, Time now) {
  const auto found = room_of_.find(id);
  if (found == room_of_.end()) return;
  if (found->second->second.room->receive(id, bytes, now)) refile(found->second);
}

void Rooms::disconnect(ConnectionId id, Time now) {
  const auto found = room_of_.find(id);
  if (found == room_of_.end()) return;
  const Entries::iterator room = found->second;
  room_of_.erase(found);
  std::erase(room->second.connections, id);
  room->second.room->disconnect(id, now);
  refile(room);
}

void Rooms::identified(ConnectionId id, const Identification& who, Time now) {
  const auto found = room_of_.find(id);
  if (found == room_of_.end()) return;
  found->second->second.room->identified(id, who, now);
  refile(found->second);
}

void Rooms::call_off(const std::string& code, Time now) {
  with_room(code, [&](Room& room) { room.call_off(now); });
}

void Rooms::expel(const std::string& code, int seat, Time now) {
  with_room(code, [&](Room& room) { room.expel(seat, now); });
}

Result<> Rooms::impose(const std::string& code, Sanction sanction, ConnectionId id, Time now) {
  Result<> imposed = fail("unknown_match", "Match {} is not being played.", code);
  with_room(code, [&](Room& room) { imposed = room.impose(sanction, id, now); });
  return imposed;
}

void Rooms::written(const std::string& code, bool succeeded, Time now) {
  with_room(code, [&](Room& room) {
    room.written(succeeded, now);
    if (!room.ever_saved()) room.shut_down(now);
  });
}

void Rooms::log_lost(const std::string& code, Time now) {
  const auto found = entries_.find(code);
  if (found == entries_.end()) return;
  found->second.room = found->second.room->start_new_log(now);
  refile(found);
}

void Rooms::committed(const std::string& code, Epoch epoch, Commit outcome, Time now) {
  if (const Room* room = find(code); room == nullptr || room->epoch() != epoch) return;
  if (outcome != Commit::refused) return written(code, outcome == Commit::done, now);
  has_abandoned_ = true;
  context_.out.warnings.push_back(code + ": it is another node's now");
  with_room(code, [&](Room& room) { room.abandon(now); });
}

void Rooms::finished(const BotJob& job, Time cost, Time now) {
  with_room(job.code, [&](Room& room) { room.finished(job, cost, now); });
}

void Rooms::finished(StepJob job, Time cost, Time now) {
  with_room(std::string(job.code), [&](Room& room) { room.finished(std::move(job), cost, now); });
}

void Rooms::flush(const std::string& code, Time now) {
  with_room(code, [&](Room& room) { room.flush(now); });
}

void Rooms::check_log(const std::string& code, Time now) {
  with_room(code, [&](Room& room) { room.check_log(now); });
}

void Rooms::wake(Time now) {
  while (!deadlines_.empty() && deadlines_.begin()->first <= now) {
    const Entries::iterator room = deadlines_.begin()->second;
    room->second.room->wake(now);
    refile(room, now + Time(1));  // Once each, so that no room can keep the loop to itself.
  }
}

void Rooms::shut_down(Time now) {
  shut_ = true;
  with_each_room([&](Room& room) { room.shut_down(now); });
}

void Rooms::note_lease(bool holds, Time now) {
  if (std::exchange(in_doubt_, !holds) == holds) with_each_room([&](Room& room) { room.doubt(!holds, now); });
}

void Rooms::abandon_all(Time now) {
  has_abandoned_ = true;
  with_each_room([&](Room& room) { room.abandon(now); });
}

std::optional<Time> Rooms::deadline() const {
  if (deadlines_.empty()) return std::nullopt;
  return deadlines_.begin()->first;
}

Outbox Rooms::take_outbox(Outbox spent) {
  spent.clear();
  return std::exchange(context_.out, std::move(spent));
}

const Room* Rooms::find(const std::string& code) const {
  const auto found = entries_.find(code);
  return found == entries_.end() ? nullptr : found->second.room.get();
}

std::optional<v1::MatchSummary> Rooms::summary(const std::string& code) const {
  const Room* room = find(code);
  if (room == nullptr) return std::nullopt;
  const Status status = room->public_status();
  v1::MatchSummary summary = brief_summary(code, *room, status);
  add_terms(summary, *room->match().settings, status);
  return summary;
}

std::vector<v1::MatchSummary> Rooms::listed() const {
  std::vector<v1::MatchSummary> summaries;
  for (const auto& [code, entry] : entries_) {
    const Room& room = *entry.room;
    if (!room.hosting().listed || room.deserted() || std::ssize(summaries) >= max_listed_matches) continue;
    summaries.push_back(brief_summary(code, room, room.public_status()));
  }
  return summaries;
}

std::vector<v1::HostedMatches::Match> Rooms::hosted(const std::string& after, std::size_t most) const {
  std::vector<v1::HostedMatches::Match> matches;
  for (auto next = entries_.upper_bound(after); next != entries_.end() && matches.size() < most; ++next) {
    const Room& room = *next->second.room;
    v1::HostedMatches::Match& match = matches.emplace_back();
    *match.mutable_summary() = brief_summary(next->first, room, room.public_status());
    match.set_unix_time(static_cast<std::uint32_t>(room.hosting().unix_time));
    for (const auto& [id, visitor] : room.seating().visitors()) {
      if (visitor.hello_due) continue;
      v1::HostedMatches::Person& person = *match.add_people();
      person.set_id(std::to_string(id));
      person.set_name(visitor.name);
      if (visitor.seat) person.set_seat(*visitor.seat);
      person.set_muted(room.is_muted(visitor));
    }
  }
  return matches;
}

}  // namespace baize::server
