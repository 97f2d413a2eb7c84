#include "server/club/store/event.hpp"

#include <algorithm>

#include "server/club/store/results.hpp"

namespace baize::club {
namespace {

std::vector<Entrant> load_entrants(Transaction& tx, const std::string& event) {
  std::vector<Entrant> entrants;
  for (const auto& [id, name, state, rating, handicap, withdrawn] :
       tx.sql.rows<std::string, std::string, std::string, int, int, bool>(
           "SELECT id, name, state, rating, handicap, withdrawn FROM entrants JOIN players ON id = player "
           "WHERE event = :1 ORDER BY seed",
           event)) {
    entrants.push_back({player_from(id, name, state), {rating, handicap}, withdrawn});
  }
  return entrants;
}

std::map<int, Outcome> load_outcomes(Transaction& tx, const std::string& event) {
  std::map<int, Outcome> outcomes;
  for (const auto& [fixture, seed_0, seed_1, winner, score_0, score_1, how, code] :
       tx.sql.rows<int, int, int, int, int, int, std::string, std::string>(
           "SELECT fixture, seed_0, seed_1, winner, score_0, score_1, how, code FROM outcomes WHERE event = "
           ":1",
           event)) {
    outcomes[fixture] = {{seed_0, seed_1}, winner, {score_0, score_1}, how_words.parse(how).value(), code};
  }
  return outcomes;
}

bool still_stands(const StoredEvent& event, const Call& call) {
  if (!event.has_begun() || event.fixtures.at(call.fixture).state != Fixture::State::due) return false;
  return std::ranges::all_of(event.fixtures[call.fixture].players, [&](Seed seed) {
    return std::ranges::count(call.players, event.entrants[seed].player.id()) == 1;
  });
}

void call_fixture(Transaction& tx, const StoredEvent& event, int fixture) {
  auto [first, second] = event.fixtures[fixture].players;
  const std::array starts = event.head_starts(fixture);
  if (starts[0] > 0) std::swap(first, second);
  call_to_table(tx, {.settings = settings_for(event.plan, event.race_to(fixture), starts[0] + starts[1]),
                     .players = {event.entrants[first].player.id(), event.entrants[second].player.id()},
                     .event = event.id,
                     .fixture = fixture});
}

}  // namespace

std::vector<bool> StoredEvent::withdrawn() const {
  std::vector<bool> flags;
  flags.reserve(entrants.size());
  for (const Entrant& entrant : entrants) flags.push_back(entrant.withdrawn);
  return flags;
}

std::optional<Seed> StoredEvent::seed_of(const std::string& player) const {
  const auto found = std::ranges::find(entrants, player, [](const Entrant& one) { return one.player.id(); });
  return found == entrants.end() ? std::nullopt : std::optional(static_cast<Seed>(found - entrants.begin()));
}

int StoredEvent::race_to(int fixture) const {
  return race_in(plan, fixtures[fixture], fixture + 1 == std::ssize(fixtures));
}

std::array<int, 2> StoredEvent::head_starts(int fixture) const {
  const auto [first, second] = fixtures[fixture].players;
  if (first < 0 || second < 0) return {};
  return club::head_starts(plan, {entrants[first].strength, entrants[second].strength}, race_to(fixture));
}

tl::unexpected<Error> unknown_event() {
  return fail("unknown_event", "There is no such event here. Check the link.");
}

Result<StoredEvent> load_event(Transaction& tx, const std::string& id) {
  const auto row = tx.sql.row<std::string, std::string, std::string, std::uint32_t>(
      "SELECT organiser, plan, state, revision FROM events WHERE id = :1", id);
  if (!row) return unknown_event();
  const auto& [organiser, plan, state, revision] = *row;
  StoredEvent event{.id = id,
                    .organiser = find_player(tx, organiser).value(),
                    .state = event_states.parse(state).value(),
                    .revision = revision,
                    .entrants = load_entrants(tx, id)};
  read_stored(plan, event.plan);
  for (Call& call : calls_of_event(tx, id)) event.calls[call.fixture] = std::move(call);
  const std::map<int, Outcome> outcomes = load_outcomes(tx, id);
  if (event.has_begun() || !outcomes.empty())
    event.fixtures = bracket(format_words.parse(event.plan.format()).value(), event.withdrawn(), outcomes);
  return event;
}

void store_outcome(Transaction& tx, const std::string& event, int fixture, const Outcome& outcome) {
  drop_outcome(tx, event, fixture);
  tx.sql.run("INSERT INTO outcomes VALUES (:1, :2, :3, :4, :5, :6, :7, :8, :9)", event, fixture,
             outcome.between[0], outcome.between[1], outcome.winner, outcome.scores[0], outcome.scores[1],
             how_words.of(outcome.how), outcome.code);
}

void drop_outcome(Transaction& tx, const std::string& event, int fixture) {
  tx.sql.run("DELETE FROM outcomes WHERE event = :1 AND fixture = :2", event, fixture);
}

void revise(Transaction& tx, const std::string& event) {
  tx.sql.run("UPDATE events SET revision = revision + 1 WHERE id = :1", event);
}

void move_on(Transaction& tx, const std::string& event) {
  const StoredEvent stored = load_event(tx, event).value();
  for (const auto& [fixture, call] : stored.calls) {
    if (!still_stands(stored, call)) set_state(tx, call.code, Call::State::called_off);
  }
  revise(tx, event);
  if (!stored.has_begun()) return;

  std::vector<bool> busy;
  busy.reserve(stored.entrants.size());
  for (const Entrant& entrant : stored.entrants) busy.push_back(is_called(tx, entrant.player.id()));
  for (const int fixture : fixtures_to_call(stored.fixtures, busy)) call_fixture(tx, stored, fixture);
  tx.sql.run("UPDATE events SET state = :1 WHERE id = :2",
             is_complete(stored.fixtures) ? "finished" : "running", event);
}

void move_on_events_of(Transaction& tx, const std::array<std::string, 2>& players) {
  for (const auto& [event] :
       tx.sql.rows<std::string>("SELECT id FROM events WHERE state = 'running' AND id IN "
                                "(SELECT event FROM entrants WHERE player IN (:1, :2)) ORDER BY made",
                                players[0], players[1])) {
    move_on(tx, event);
  }
}

}  // namespace baize::club
