#include "server/core/room/tokens.hpp"

#include <fmt/ranges.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>

#include "baize/v1/log.pb.h"
#include "common/wire/code.hpp"

namespace baize::server {
namespace {

constexpr std::size_t checksum_size = 8;
/// Another token's hash comes this close to a seat's once in 2^200 tries.
constexpr int max_damaged_bytes = 4;

std::string encode_once(const SavedTokens& tokens, bool with_checksum) {
  v1::SeatTokens message;
  for (const std::string& hash : tokens.hashes) message.add_sha256(hash);
  if (tokens.host) message.set_host(*tokens.host);
  for (const Owner& owner : tokens.owners) {
    v1::SeatTokens::Owner& saved = *message.add_owners();
    saved.set_player(owner.player);
    saved.set_rated(owner.rated);
  }
  if (with_checksum) message.set_checksum(hash_token(message.SerializeAsString()).substr(0, checksum_size));
  return message.SerializeAsString();
}

/// Empty unless the bytes are just what `encode_once` gives for that many seats.
std::optional<SavedTokens> decode_once(std::string_view bytes, std::size_t seats, bool with_checksum) {
  v1::SeatTokens message;
  if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return std::nullopt;
  SavedTokens tokens{.hashes = {message.sha256().begin(), message.sha256().end()}};
  if (message.has_host() && message.host() < seats) tokens.host = static_cast<int>(message.host());
  for (const v1::SeatTokens::Owner& owner : message.owners())
    tokens.owners.push_back({owner.player(), owner.rated()});
  if (!tokens.owners.empty() && tokens.owners.size() != seats) return std::nullopt;
  const auto is_hash = [](const std::string& hash) {
    return hash.empty() || hash.size() == SHA256_DIGEST_LENGTH;
  };
  if (tokens.hashes.size() != seats || !std::ranges::all_of(tokens.hashes, is_hash) ||
      encode_once(tokens, with_checksum) != bytes) {
    return std::nullopt;
  }
  return tokens;
}

}  // namespace

std::string token_for(const std::string& offered, const Entropy& entropy) {
  constexpr std::size_t shortest = 32;
  constexpr std::size_t longest = 128;
  if (offered.size() >= shortest && offered.size() <= longest) return offered;
  const std::uint64_t high = entropy();
  return wire::token_of(high, entropy());
}

std::string hash_token(std::string_view token) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(token.data()), token.size(), hash.data());
  return {hash.begin(), hash.end()};
}

std::string keyed_hash(std::string_view secret, std::string_view text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()),
       reinterpret_cast<const unsigned char*>(text.data()), text.size(), hash.data(), nullptr);
  return {hash.begin(), hash.end()};
}

std::string in_hex(std::string_view bytes) {
  return fmt::format("{:02x}", fmt::join(std::vector<unsigned char>(bytes.begin(), bytes.end()), ""));
}

bool is_same_hash(std::string_view kept, std::string_view hash) {
  if (kept.size() != hash.size()) return false;
  int differing = 0;
  for (std::size_t i = 0; i < hash.size(); ++i) differing += kept[i] == hash[i] ? 0 : 1;
  return differing <= max_damaged_bytes;
}

std::string encode_tokens(const SavedTokens& tokens) {
  const std::string copy = encode_once(tokens, true);
  return copy + copy;
}

ReadTokens decode_tokens(std::string_view file, std::size_t seats) {
  const std::string_view first = file.substr(0, file.size() / 2);
  const std::string_view second = file.substr(first.size());
  for (const std::string_view copy : {first, second}) {
    if (std::optional<SavedTokens> tokens = decode_once(copy, seats, true))
      return {std::move(*tokens), first == second ? "" : "is damaged, but one of its two copies is whole"};
  }
  // A file that was cut short or added to no longer parts in the middle.
  constexpr std::size_t longest_copy = 1024;
  for (std::size_t size = 1; size <= std::min(file.size(), longest_copy); ++size) {
    if (std::optional<SavedTokens> tokens = decode_once(file.substr(0, size), seats, true))
      return {std::move(*tokens), "is damaged, but one of its two copies is whole"};
  }
  if (std::optional<SavedTokens> of_0_1 = decode_once(file, seats, false)) return {std::move(*of_0_1), ""};
  return {{.hashes = std::vector<std::string>(seats)}, file.empty() ? "is missing" : "is damaged"};
}

}  // namespace baize::server
