// The limits on what one address may ask of the server.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "server/core/limits/limits.hpp"

namespace baize::server {

/// A refusal that waiting mends.
struct TooSoon : Error {
  std::chrono::seconds wait;  ///< After this the same would be allowed, if the address spent nothing more.
};

using Permit = tl::expected<void, TooSoon>;

/// Each kind of request has an allowance of its own.
enum class Asking { anything, club_poll, club_change, name_claim };
inline constexpr std::array asking_rates{request_rate, club_poll_rate, club_change_rate, name_claim_rate};

/// Only one thread may use the limits, but their tickets may go to any. An address is any string that stands
/// for one caller.
class AddressLimits {
 public:
  /// Beyond this many, new addresses share one allowance until others have been forgotten.
  static constexpr std::size_t max_addresses = 100'000;
  /// How many of an address's wrong guesses are remembered, and how many of its right codes.
  static constexpr std::size_t max_remembered = 64;

  explicit AddressLimits(bool enabled = true) : enabled_(enabled) {}

  /// The connection counts until its ticket goes.
  [[nodiscard]] Result<Quota::Ticket> connect(const std::string& address, Time now);
  [[nodiscard]] Permit request(const std::string& address, Time now, Asking kind = Asking::anything);
  /// `balls` is how many its settings give, if they give any.
  [[nodiscard]] Permit new_match(const std::string& address, Time now, int balls = 0);

  /// Ask before trying a code or a key's hash, so that a refusal tells nothing of whether it was right.
  /// What the address has tried before is no guess, so a crowd that follows one wrong link counts once.
  [[nodiscard]] Permit may_guess(const std::string& address, std::string_view guess, Time now);
  void guessed_wrong(const std::string& address, std::string_view guess, Time now);
  /// Not for a key: others at the address could then try keys freely, until one was not refused.
  void found_match(const std::string& address, std::string_view code, Time now);

  [[nodiscard]] std::size_t addresses_known() const { return callers_.size(); }

 private:
  /// The latest `max_remembered` different guesses.
  class Guesses {
   public:
    [[nodiscard]] bool contains(std::string_view guess) const;
    void add(std::string_view guess);

   private:
    std::vector<std::size_t> hashes_;  ///< The latest is last.
  };

  struct Caller {
    Quota connections{max_connections_an_address};
    std::array<Allowance, asking_rates.size()> requests;
    Allowance new_matches;
    Allowance wrong_guesses;
    Guesses wrong;
    Guesses right;  ///< Apart, so that no number of wrong ones pushes a player's own code out.
  };

  [[nodiscard]] Caller& caller_at(const std::string& address, Time now);

  bool enabled_;
  std::map<std::string, Caller> callers_;
  Caller crowd_;
  Time next_sweep_ = Time::min();
};

}  // namespace baize::server
