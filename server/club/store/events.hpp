// What an organiser and the entrants can do to an event. Each is harmless to repeat, or is refused the second
// time.
#pragma once

#include <string>

#include "server/club/store/players.hpp"

namespace baize::club {

/// If there is an event with that id and plan already, that is the one.
[[nodiscard]] Result<> create_event(Transaction& tx, const Player& organiser, const std::string& id,
                                    const v1::EventPlan& plan);
[[nodiscard]] Result<> check_in(Transaction& tx, const Player& player, const std::string& event);
/// For the organiser, or the entrant themselves. From the start on, they lose each match that they have left.
[[nodiscard]] Result<> withdraw(Transaction& tx, const Player& caller, const std::string& event,
                                const std::string& player);
/// For one who is banned or deleted. The events that they have not begun are cancelled.
void leave_all_events(Transaction& tx, const std::string& player);

// For the organiser alone.
[[nodiscard]] Result<> change_entrant(Transaction& tx, const Player& caller, const std::string& event,
                                      const std::string& player, const v1::EntrantChange& change);
[[nodiscard]] Result<> start_event(Transaction& tx, const Player& caller, const std::string& event);
[[nodiscard]] Result<> cancel_event(Transaction& tx, const Player& caller, const std::string& event);
/// It changes the bracket alone. A match that was played stays in its players' records and ratings as it
/// ended. `number` counts from 1.
[[nodiscard]] Result<> correct(Transaction& tx, const Player& caller, const std::string& event,
                               long long number, const v1::Correction& correction);

}  // namespace baize::club
