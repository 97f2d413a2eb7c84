#include "server/core/limits/address_limits.hpp"

#include <algorithm>

#include "common/physics/world.hpp"

namespace baize::server {
namespace {

constexpr Time sweep_interval = std::chrono::seconds(10);

tl::unexpected<TooSoon> too_soon(std::string word, std::string_view deed, Time wait) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait);
  return tl::unexpected(
      TooSoon{{std::move(word), fmt::format("Your address {}. Wait {} s.", deed, seconds.count())}, seconds});
}

}  // namespace

bool AddressLimits::Guesses::contains(std::string_view guess) const {
  return std::ranges::find(hashes_, std::hash<std::string_view>{}(guess)) != hashes_.end();
}

void AddressLimits::Guesses::add(std::string_view guess) {
  const std::size_t hash = std::hash<std::string_view>{}(guess);
  std::erase(hashes_, hash);
  if (hashes_.size() == max_remembered) hashes_.erase(hashes_.begin());
  hashes_.push_back(hash);
}

AddressLimits::Caller& AddressLimits::caller_at(const std::string& address, Time now) {
  if (now >= next_sweep_) {
    next_sweep_ = now + sweep_interval;
    std::erase_if(callers_, [&](const auto& entry) {
      const Caller& caller = entry.second;
      const auto is_whole = [&](const Allowance& allowance) { return allowance.whole(now); };
      return caller.connections.used() == 0 && std::ranges::all_of(caller.requests, is_whole) &&
             caller.new_matches.whole(now) && caller.wrong_guesses.whole(now);
    });
  }
  return callers_.size() < max_addresses || callers_.contains(address) ? callers_[address] : crowd_;
}

Result<Quota::Ticket> AddressLimits::connect(const std::string& address, Time now) {
  if (!enabled_) return Quota::Ticket();
  if (Quota::Ticket ticket = caller_at(address, now).connections.take()) return ticket;
  return fail("too_many_connections", "Your address already has {} connections open. Close some.",
              max_connections_an_address);
}

Permit AddressLimits::request(const std::string& address, Time now, Asking kind) {
  if (!enabled_) return {};
  const Rate rate = asking_rates[static_cast<std::size_t>(kind)];
  Allowance& requests = caller_at(address, now).requests[static_cast<std::size_t>(kind)];
  if (requests.spend(rate, now)) return {};
  const char* deed =
      kind == Asking::name_claim ? "has claimed too many names" : "is sending requests too fast";
  return too_soon("too_many_requests", deed, requests.wait(rate, now));
}

Permit AddressLimits::new_match(const std::string& address, Time now, int balls) {
  if (!enabled_) return {};
  const int count = 1 + (std::clamp<int>(balls, 1, physics::max_balls) - 1) / balls_a_match;
  Allowance& matches = caller_at(address, now).new_matches;
  if (matches.spend(new_match_rate, now, count)) return {};
  return too_soon("too_many_matches", "has made too many matches", matches.wait(new_match_rate, now, count));
}

Permit AddressLimits::may_guess(const std::string& address, std::string_view guess, Time now) {
  if (!enabled_) return {};
  const Caller& caller = caller_at(address, now);
  const Time wait = caller.wrong_guesses.wait(wrong_guess_rate, now);
  if (wait == Time() || caller.wrong.contains(guess) || caller.right.contains(guess)) return {};
  return too_soon("too_many_guesses", "has tried too many wrong codes or keys", wait);
}

void AddressLimits::guessed_wrong(const std::string& address, std::string_view guess, Time now) {
  if (!enabled_) return;
  Caller& caller = caller_at(address, now);
  // Guesses that are sent together all pass `may_guess` before any is known to be wrong.
  if (!caller.wrong.contains(guess)) caller.wrong_guesses.charge(wrong_guess_rate, now);
  caller.wrong.add(guess);
}

void AddressLimits::found_match(const std::string& address, std::string_view code, Time now) {
  if (enabled_) caller_at(address, now).right.add(code);
}

}  // namespace baize::server
