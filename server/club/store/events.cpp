#include "server/club/store/events.hpp"

#include <algorithm>
#include <cmath>

#include "common/json/json.hpp"
#include "common/wire/check.hpp"
#include "server/club/store/event.hpp"
#include "server/club/store/results.hpp"

namespace baize::club {
namespace {

using EventState = StoredEvent::State;

constexpr int max_handicap = 98;  // A race is to 99 at most.

Result<StoredEvent> load_own_event(Transaction& tx, const Player& caller, const std::string& id) {
  Result<StoredEvent> event = load_event(tx, id);
  if (!event || event->organiser.id() == caller.id()) return event;
  return fail("not_organiser", "Only {}, who runs this event, can do that.", event->organiser.name());
}

tl::unexpected<Error> too_late(const StoredEvent& event) {
  if (event.state == EventState::cancelled) return fail("not_now", "This event was cancelled.");
  return fail("not_now", "This event {}.", event.state == EventState::running ? "has begun" : "is over");
}

int rating_in(Transaction& tx, const StoredEvent& event, const std::string& player) {
  return static_cast<int>(std::lround(rating_of(tx, player, event.plan.settings().game()).rating));
}

void set_withdrawn(Transaction& tx, const std::string& event, const std::string& player, bool withdrawn) {
  tx.sql.run("UPDATE entrants SET withdrawn = :1 WHERE event = :2 AND player = :3", withdrawn, event, player);
  move_on(tx, event);
}

Result<Outcome> corrected_outcome(const StoredEvent& event, int fixture, const v1::Correction& correction,
                                  std::string code) {
  const std::array players = event.fixtures[fixture].players;
  const Seed winner = event.seed_of(correction.winner()).value_or(undecided);
  if (std::ranges::count(players, winner) == 0) {
    return fail("not_now", "That match is between {} and {}, so one of them must win it.",
                event.entrants[players[0]].player.name(), event.entrants[players[1]].player.name());
  }
  Outcome outcome{players, winner, {}, Outcome::How::corrected, std::move(code)};
  if (correction.scores().empty()) return outcome;
  BAIZE_CHECK(wire::check_range("the number of scores", correction.scores_size(), 2, 2));
  for (int side = 0; side < 2; ++side) {
    // The winner may have fewer racks, as after a concession.
    const int most = event.race_to(fixture) - (players[side] == winner ? 0 : 1);
    const std::string whose = event.entrants[players[side]].player.name() + "'s score";
    BAIZE_CHECK(wire::check_range(whose, correction.scores(side), 0, most));
    outcome.scores[side] = static_cast<int>(correction.scores(side));
  }
  return outcome;
}

}  // namespace

Result<> create_event(Transaction& tx, const Player& organiser, const std::string& id,
                      const v1::EventPlan& plan) {
  const Result<v1::EventPlan> complete = complete_plan(plan);
  BAIZE_CHECK(complete);
  const std::string json = wire::to_sparse_json(*complete);
  if (const auto earlier = tx.sql.value<std::string>("SELECT plan FROM events WHERE id = :1", id)) {
    if (*earlier == json) return {};
    return fail("idempotency_key_reused", "That Idempotency-Key has made another event. Draw a new key.");
  }
  if (tx.sql.value<int>("SELECT COUNT(*) FROM events WHERE organiser = :1 AND state IN ('open', 'running')",
                        organiser.id()) >= max_live_events) {
    return fail("over_limit", "You run {} events that are not over. Finish or cancel one.", max_live_events);
  }
  tx.sql.run("INSERT INTO events VALUES (:1, :2, :3, :4, 'open', 1, :5)", id, organiser.id(),
             complete->name(), json, tx.now_ms());
  return {};
}

Result<> check_in(Transaction& tx, const Player& player, const std::string& event) {
  const Result<StoredEvent> stored = load_event(tx, event);
  BAIZE_CHECK(stored);
  if (stored->seed_of(player.id())) return {};
  if (stored->state != EventState::open) return too_late(*stored);
  if (std::ssize(stored->entrants) >= max_entrants)
    return fail("over_limit", "This event is full, with {} players.", max_entrants);
  if (tx.sql.value<int>(
          "SELECT COUNT(*) FROM entrants JOIN events ON id = event WHERE player = :1 AND withdrawn = 0 "
          "AND state IN ('open', 'running')",
          player.id()) >= max_live_events) {
    return fail("over_limit", "You are in {} events that are not over. Leave one.", max_live_events);
  }
  tx.sql.run(
      "INSERT INTO entrants SELECT :1, :2, COALESCE(MAX(seed) + 1, 0), :3, 0, 0 FROM entrants WHERE event = "
      ":1",
      event, player.id(), rating_in(tx, *stored, player.id()));
  revise(tx, event);
  return {};
}

Result<> withdraw(Transaction& tx, const Player& caller, const std::string& event,
                  const std::string& player) {
  const Result<StoredEvent> stored =
      caller.id() == player ? load_event(tx, event) : load_own_event(tx, caller, event);
  BAIZE_CHECK(stored);
  const std::optional<Seed> seed = stored->seed_of(player);
  if (!seed || stored->entrants[*seed].withdrawn) return {};
  if (stored->state == EventState::running) {
    // To leave is no way out of a rated loss. An organiser cannot hand one out.
    if (caller.id() == player)
      tx.sql.run(
          "UPDATE calls SET quitter = :1 WHERE event = :2 AND state = 'open' AND :1 IN (player_0, player_1)",
          player, event);
    set_withdrawn(tx, event, player, true);
    return {};
  }
  if (stored->state != EventState::open) return too_late(*stored);
  tx.sql.run("DELETE FROM entrants WHERE event = :1 AND player = :2", event, player);
  revise(tx, event);
  return {};
}

void leave_all_events(Transaction& tx, const std::string& player) {
  const Player leaver = find_player(tx, player).value();
  for (const auto& [event] : tx.sql.rows<std::string>("SELECT id FROM entrants JOIN events ON id = event "
                                                      "WHERE player = :1 AND state IN ('open', 'running')",
                                                      player)) {
    static_cast<void>(withdraw(tx, leaver, event, player));  // An earlier one's end may have finished it.
  }
  tx.sql.run("UPDATE events SET state = 'cancelled' WHERE organiser = :1 AND state = 'open'", player);
}

Result<> change_entrant(Transaction& tx, const Player& caller, const std::string& event,
                        const std::string& player, const v1::EntrantChange& change) {
  const Result<StoredEvent> stored = load_own_event(tx, caller, event);
  BAIZE_CHECK(stored);
  const std::optional<Seed> seed = stored->seed_of(player);
  if (!seed) return fail("unknown_player", "That player is not in this event.");
  if (change.has_handicap()) {
    if (stored->state != EventState::open) return too_late(*stored);
    if (stored->plan.handicaps() != "given")
      return fail("not_now", "This event's handicaps are not given by hand.");
    BAIZE_CHECK(wire::check_range("handicap", change.handicap(), 0, max_handicap));
    tx.sql.run("UPDATE entrants SET handicap = :1 WHERE event = :2 AND player = :3", change.handicap(), event,
               player);
    revise(tx, event);
  }
  if (!change.has_withdrawn()) return {};
  if (change.withdrawn()) return withdraw(tx, caller, event, player);
  if (stored->state == EventState::cancelled) return too_late(*stored);
  if (stored->entrants[*seed].player.state() != "active")
    return fail("not_now", "That player has left the club.");
  set_withdrawn(tx, event, player, false);
  return {};
}

Result<> start_event(Transaction& tx, const Player& caller, const std::string& event) {
  Result<StoredEvent> stored = load_own_event(tx, caller, event);
  BAIZE_CHECK(stored);
  if (stored->state == EventState::running) return {};
  if (stored->state != EventState::open) return too_late(*stored);
  std::vector<Entrant>& entrants = stored->entrants;
  if (entrants.size() < 2)
    return fail("not_now", "An event needs two players or more. Share its link first.");

  // Those of the same rating are seeded by lot too.
  for (std::size_t i = entrants.size() - 1; i > 0; --i)
    std::swap(entrants[i], entrants[tx.entropy() % (i + 1)]);
  for (Entrant& entrant : entrants) entrant.strength.rating = rating_in(tx, *stored, entrant.player.id());
  const bool by_rating = seeding_words.parse(stored->plan.seeding()) == Seeding::rating;
  std::multimap<int, const Entrant*, std::greater<>> ranked;  // It keeps the order of equals.
  for (const Entrant& entrant : entrants) ranked.emplace(by_rating ? entrant.strength.rating : 0, &entrant);
  for (Seed seed = 0; const auto& [rank, entrant] : ranked) {
    tx.sql.run("UPDATE entrants SET seed = :1, rating = :2 WHERE event = :3 AND player = :4", seed++,
               entrant->strength.rating, event, entrant->player.id());
  }
  tx.sql.run("UPDATE events SET state = 'running' WHERE id = :1", event);
  move_on(tx, event);
  return {};
}

Result<> cancel_event(Transaction& tx, const Player& caller, const std::string& event) {
  const Result<StoredEvent> stored = load_own_event(tx, caller, event);
  BAIZE_CHECK(stored);
  if (stored->state == EventState::finished) return too_late(*stored);
  tx.sql.run("UPDATE events SET state = 'cancelled' WHERE id = :1", event);
  move_on(tx, event);
  return {};
}

Result<> correct(Transaction& tx, const Player& caller, const std::string& event, long long number,
                 const v1::Correction& correction) {
  const Result<StoredEvent> stored = load_own_event(tx, caller, event);
  BAIZE_CHECK(stored);
  if (stored->state == EventState::cancelled) return too_late(*stored);
  if (number < 1 || number > std::ssize(stored->fixtures))
    return fail("not_found", "This event has no match {}.", number);
  const auto index = static_cast<int>(number - 1);
  const Fixture& fixture = stored->fixtures[index];
  if (fixture.state != Fixture::State::due && fixture.state != Fixture::State::decided)
    return fail("not_now", "Match {} does not have two players.", number);
  const auto call = stored->calls.find(index);
  const bool is_called = call != stored->calls.end();
  const std::string code = fixture.outcome ? fixture.outcome->code : is_called ? call->second.code : "";

  if (!correction.replay()) {
    const bool has_log = !is_called || call->second.state == Call::State::open;
    const Result<Outcome> outcome = corrected_outcome(*stored, index, correction, has_log ? code : "");
    BAIZE_CHECK(outcome);
    store_outcome(tx, event, index, *outcome);
  } else if (code != correction.code()) {
    return fail("not_now", "Match {} has a new table already.", number);
  } else if (stored->entrants[fixture.players[0]].withdrawn ||
             stored->entrants[fixture.players[1]].withdrawn) {
    return fail("not_now", "One of those players has withdrawn. Bring them back first.");
  } else {
    drop_outcome(tx, event, index);
    if (is_called) set_state(tx, code, Call::State::called_off);
  }
  move_on(tx, event);
  return {};
}

}  // namespace baize::club
