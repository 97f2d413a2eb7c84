// What a request for a match asks of the server, checked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "baize/v1/match.pb.h"
#include "common/bots/bot.hpp"
#include "server/core/room/tokens.hpp"

namespace baize::server {

struct MatchRequest {
  /// What opens a reserved seat. With no token, only its owner's key does.
  struct Seat {
    std::string token;
    Owner owner;
  };

  Settings settings;
  bool listed = false;
  std::vector<bots::Level> bots;
  bool rated = false;
  std::vector<Seat> seats;  ///< One for each that is reserved, for the caller to fill in.
};

[[nodiscard]] Result<MatchRequest> parse_match_request(const v1::Settings& message,
                                                       std::optional<std::uint32_t> drawn_seed);

}  // namespace baize::server
