// Seat tokens: the secrets with which players get their seats back. The server keeps only their hashes.
#pragma once

#include <string>
#include <string_view>

#include "server/core/outbox.hpp"

namespace baize::server {

/// 128 random bits, in hex.
[[nodiscard]] std::string make_token(const Entropy& entropy);

/// SHA-256, as bytes.
[[nodiscard]] std::string hash_token(std::string_view token);

}  // namespace baize::server
