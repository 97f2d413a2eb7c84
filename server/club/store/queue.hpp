// Pairs players of about the same rating. Each asks again and again while they wait, and that is when they
// are paired, so the queue needs no timer.
#pragma once

#include <string>

#include "server/club/store/players.hpp"

namespace baize::club {

/// Joins the queue or stays in it. One who has a table already is told of that.
[[nodiscard]] Result<v1::Seeking> seek(Transaction& tx, const Player& player, const v1::Seek& wish);
void leave_queue(Transaction& tx, const std::string& player);

}  // namespace baize::club
