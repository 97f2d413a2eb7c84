#include "server/core/tokens.hpp"

#include <fmt/core.h>
#include <openssl/sha.h>

#include <array>

namespace baize::server {

std::string make_token(const Entropy& entropy) {
  const std::uint64_t high = entropy();
  return fmt::format("{:016x}{:016x}", high, entropy());
}

std::string hash_token(std::string_view token) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(token.data()), token.size(), hash.data());
  return {hash.begin(), hash.end()};
}

}  // namespace baize::server
