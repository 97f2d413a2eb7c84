// How two nodes show each other that they have the database's key, before a request passes between them.
//
// The caller sends a challenge. The other answers with one of its own, and a proof over both. The caller's
// request then carries its proof. Both proofs name the term that was meant, and neither is of use again.
#pragma once

#include <string>
#include <string_view>

#include "server/core/lease.hpp"
#include "server/core/room/tokens.hpp"

namespace baize::server {

inline constexpr const char* challenge_header = "Baize-Node-Challenge";
inline constexpr const char* proof_header = "Baize-Node-Proof";
/// In the answer to a challenge: "yes" or "no".
inline constexpr const char* lease_header = "Baize-Node-Lease";

struct NodeProofs {
  std::string of_caller;
  std::string of_answerer;
};

[[nodiscard]] inline NodeProofs node_proofs(std::string_view key, Term answerer,
                                            std::string_view callers_challenge,
                                            std::string_view answerers_challenge) {
  const auto proof = [&](std::string_view role) {
    return in_hex(keyed_hash(
        key, fmt::format("{}\n{}\n{}\n{}", role, answerer, callers_challenge, answerers_challenge)));
  };
  return {proof("caller"), proof("answerer")};
}

/// It takes a time that tells nothing of the right one.
[[nodiscard]] inline bool is_proof(std::string_view offered, std::string_view expected) {
  return !expected.empty() && hash_token(offered) == hash_token(expected);
}

}  // namespace baize::server
