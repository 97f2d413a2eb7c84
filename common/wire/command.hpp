// Actions and commands, to and from protobuf, with every range checked.
#pragma once

#include <string>
#include <string_view>

#include "baize/v1/wire.pb.h"
#include "common/base/result.hpp"
#include "common/match/command.hpp"

namespace baize::wire {

inline constexpr std::size_t max_name_characters = 24;  ///< It fits a player's card.
inline constexpr std::size_t max_chat_characters = 200;
inline constexpr int max_seats = 8;
inline constexpr int max_grid_units = 300'000;  ///< 30 m: beyond the pockets of the largest table.

/// The name without the space around it. It may be empty.
[[nodiscard]] Result<std::string> parse_name(std::string_view name);
[[nodiscard]] Result<std::string> parse_chat(std::string_view text);
[[nodiscard]] Result<Stroke> parse_stroke(const v1::Stroke& message);
[[nodiscard]] Result<Action> parse_action(const v1::Input& message);
[[nodiscard]] Result<Command> parse_command(const v1::Command& message);

[[nodiscard]] v1::Stroke to_message(const Stroke& stroke);
[[nodiscard]] v1::Call to_message(const Call& call);
[[nodiscard]] v1::Input to_message(const Action& action);
[[nodiscard]] v1::Command to_message(const Command& command);

}  // namespace baize::wire
