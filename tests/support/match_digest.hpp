// The digests that tests/data pins. They cover each state along the way, since a rematch wipes out the last.
#pragma once

#include "common/rules/event.hpp"
#include "tests/soak/laws.hpp"

namespace baize::test {

struct MatchDigest : trials::Digest {
  /// A state's hash, and the events that led to it. Of a ruling, only its tick counts.
  void add_step(std::uint64_t hash, const Events& events) {
    add_bits(hash);
    for (const Event& event : events) {
      add(event.tick);
      add_bits(event.what.index());
      if (const Score* score = std::get_if<Score>(&event.what)) {
        for (const int number : {score->seat, score->ball, score->points}) add(number);
      } else if (const Hit* hit = std::get_if<Hit>(&event.what)) {
        for (const int number : {static_cast<int>(hit->kind), hit->ball, hit->other}) add(number);
        for (const double number : {hit->fraction, hit->at.x, hit->at.y, hit->normal_impulse}) add(number);
      }
    }
  }
};

}  // namespace baize::test
