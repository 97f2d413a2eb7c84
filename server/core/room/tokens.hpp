// Seat tokens: the secrets with which players get their seats back. The server keeps only their hashes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/outbox.hpp"

namespace baize::server {

/// The token that a client offered, if it is long enough to be a secret. Otherwise a new one.
[[nodiscard]] std::string token_for(const std::string& offered, const Entropy& entropy);

/// SHA-256, as bytes.
[[nodiscard]] std::string hash_token(std::string_view token);

/// HMAC-SHA-256, as bytes.
[[nodiscard]] std::string keyed_hash(std::string_view secret, std::string_view text);

[[nodiscard]] std::string in_hex(std::string_view bytes);

/// Whether `kept` is that hash, even if a few of its bytes have been damaged since.
[[nodiscard]] bool is_same_hash(std::string_view kept, std::string_view hash);

/// The player in the club whose seat it is, if any.
struct Owner {
  std::string player;
  bool rated = false;  ///< They have agreed to play for rating.
  friend bool operator==(const Owner&, const Owner&) = default;
};

/// What a match's file of tokens holds.
struct SavedTokens {
  std::vector<std::string> hashes;  ///< By seat. Empty for one that no person has.
  std::optional<int> host;
  std::vector<Owner> owners;  ///< By seat, or empty if no seat has one.
};

/// Two copies, each with a checksum, so that either can be damaged.
[[nodiscard]] std::string encode_tokens(const SavedTokens& tokens);

struct ReadTokens {
  SavedTokens tokens;   ///< With a hash, or none, for each seat.
  std::string trouble;  ///< What is wrong with the file, if anything: "is missing".
};

/// Gives all that can be had from a file of any release. A missing file is an empty one.
[[nodiscard]] ReadTokens decode_tokens(std::string_view file, std::size_t seats);

}  // namespace baize::server
