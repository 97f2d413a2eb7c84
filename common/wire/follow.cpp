#include "common/wire/follow.hpp"

#include <algorithm>

#include "common/match/state.hpp"
#include "common/wire/exact_state.hpp"
#include "common/wire/protocol.hpp"

namespace baize::wire {
namespace {

Result<> compare_hashes(const Match& match, const Snapshot& snapshot) {
  const std::uint64_t hash = hash_of(match);
  if (hash == snapshot.hash) return {};
  std::string ticks;
  for (const Command& command : snapshot.commands) {
    ticks += fmt::format("{} tick {}", ticks.empty() ? ", after the command at" : " and at", command.tick);
  }
  return fail("out_of_step", "the hash at tick {} is {:016x}, not the recorded {:016x}{}", snapshot.tick,
              hash, snapshot.hash, ticks);
}

Result<> compare(const Match& match, const Snapshot& snapshot, Check check) {
  return check == Check::hash ? compare_hashes(match, snapshot) : compare_results(match, snapshot);
}

}  // namespace

Check check_for(std::uint64_t their_sim_id) { return their_sim_id == sim_id ? Check::hash : Check::results; }

Snapshot as_snapshot(const Keyframe& keyframe) {
  return {.tick = keyframe.tick,
          .positions = keyframe.positions,
          .hash = keyframe.hash,
          .status = keyframe.status,
          .heights = keyframe.heights};
}

std::string_view differing_result(const Status& ours, const Status& theirs) {
  if (!std::ranges::equal(ours.balls, theirs.balls, {}, &BallStatus::pocketed, &BallStatus::pocketed))
    return "potted balls";
  if (ours.turn != theirs.turn || ours.shots != theirs.shots || ours.shooter != theirs.shooter ||
      ours.moving != theirs.moving) {
    return "turns";
  }
  if (ours.state != theirs.state || ours.winner != theirs.winner ||
      !std::ranges::equal(ours.seats, theirs.seats, {}, &SeatStatus::score, &SeatStatus::score)) {
    return "scores";
  }
  return "";
}

Result<> compare_results(const Match& match, const Snapshot& snapshot) {
  const std::string_view differing = positions_of(match) != snapshot.positions ? "positions"
                                     : snapshot.status ? differing_result(status_of(match), *snapshot.status)
                                                       : "";
  if (differing.empty()) return {};
  return fail("out_of_step", "the {} at tick {} differ from the recorded ones", differing, snapshot.tick);
}

Result<Match> match_at(const Keyframe& keyframe, const Settings& settings, Check check) {
  Result<Match> match = load_match(settings, keyframe.state);
  if (match && (match->tick() != keyframe.tick || !compare(*match, as_snapshot(keyframe), check))) {
    return fail("bad_state", "the saved match is not the one that its keyframe shows");
  }
  return match;
}

Result<> advance_briefly(Match& match, Tick tick, Events& events) {
  const Tick ticks = std::min(tick - std::min(tick, match.tick()), max_ticks_between_snapshots);
  advance_to(match, match.tick() + ticks, events);
  if (match.tick() < tick && !idle(match)) {
    return fail("out_of_step", "the balls are still moving at tick {}, where no snapshot is", match.tick());
  }
  advance_to(match, tick, events);
  return {};
}

Result<> follow(Match& match, const Snapshot& snapshot, Events& events, Check check) {
  for (const Command& command : snapshot.commands) {
    BAIZE_CHECK(advance_briefly(match, command.tick, events));
    if (const Result<> applied = apply(match, command, events); !applied) {
      return fail("out_of_step", "the command at tick {} is refused: {}", command.tick,
                  applied.error().message);
    }
  }
  BAIZE_CHECK(advance_briefly(match, snapshot.tick, events));
  return compare(match, snapshot, check);
}

}  // namespace baize::wire
