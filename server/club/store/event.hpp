// An event as the store holds it, and the step that follows every change to one.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/club/core/plan.hpp"
#include "server/club/store/calls.hpp"

namespace baize::club {

struct Entrant {
  Player player;
  Strength strength;  ///< The rating is that of the start, or until then of checking in.
  bool withdrawn = false;
};

struct StoredEvent {
  enum class State { open, running, finished, cancelled };

  std::string id;
  Player organiser;
  v1::EventPlan plan;
  State state = State::open;
  std::uint32_t revision = 0;
  std::vector<Entrant> entrants;  ///< By seed.
  std::vector<Fixture> fixtures;  ///< Empty until it begins, and if it was cancelled with no result.
  std::map<int, Call> calls;      ///< By fixture.

  /// And has not been cancelled.
  [[nodiscard]] bool has_begun() const { return state == State::running || state == State::finished; }
  [[nodiscard]] std::vector<bool> withdrawn() const;
  [[nodiscard]] std::optional<Seed> seed_of(const std::string& player) const;
  [[nodiscard]] int race_to(int fixture) const;
  [[nodiscard]] std::array<int, 2> head_starts(int fixture) const;
};

inline constexpr wire::Words<StoredEvent::State, 4> event_states{
    "state", {"open", "running", "finished", "cancelled"}};

[[nodiscard]] tl::unexpected<Error> unknown_event();
[[nodiscard]] Result<StoredEvent> load_event(Transaction& tx, const std::string& id);

/// It replaces any that the fixture has. Later outcomes stay, though they count only if the same two meet
/// again. So to take a mistaken correction back restores all that has not been played again meanwhile.
void store_outcome(Transaction& tx, const std::string& event, int fixture, const Outcome& outcome);
void drop_outcome(Transaction& tx, const std::string& event, int fixture);

/// Tells those who are watching that the event has changed.
void revise(Transaction& tx, const std::string& event);

/// Brings the tables into line with the bracket: it calls off those that no longer belong, and calls the
/// fixtures that are due. It is harmless to repeat.
void move_on(Transaction& tx, const std::string& event);
/// The same for each event of players who have come free.
void move_on_events_of(Transaction& tx, const std::array<std::string, 2>& players);

}  // namespace baize::club
