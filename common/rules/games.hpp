// The list of games.
#pragma once

#include <variant>

#include "common/rules/sandbox.hpp"

namespace baize {

template <class... Game>
struct GameList {
  using State = std::variant<Game...>;
  using Settings = std::variant<typename Game::Settings...>;
};

/// Saved matches name their game by its place in this list, so new games go at the end.
using Games = GameList<rules::Sandbox>;

using GameSettings = Games::Settings;
using GameState = Games::State;

}  // namespace baize
