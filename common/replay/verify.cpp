#include "common/replay/verify.hpp"

#include <algorithm>

#include "common/match/state.hpp"
#include "common/wire/settings.hpp"

namespace baize::replay {
namespace {

Result<> compare_positions(const Match& match, const std::vector<GridPoint>& recorded) {
  if (wire::positions_of(match) == recorded) return {};
  return fail("out_of_step", "the positions at tick {} differ from the recorded ones", match.tick());
}

Result<> check(Match& match, const wire::Snapshot& snapshot) {
  Events events;
  BAIZE_CHECK(wire::follow(match, snapshot, events));
  std::transform(events.begin(), events.end(), events.begin(), wire::as_broadcast);
  if (events != snapshot.events) {
    return fail("out_of_step", "the events up to tick {} differ from the recorded ones", snapshot.tick);
  }
  return compare_positions(match, snapshot.positions);
}

Result<> check(Match& match, const wire::Keyframe& keyframe) {
  BAIZE_CHECK(check(
      match, wire::Snapshot{.tick = keyframe.tick, .positions = keyframe.positions, .hash = keyframe.hash}));
  const Result<Match> saved = wire::match_at(keyframe, *match.settings);
  if (!saved) return fail_at(fmt::format("the keyframe at tick {}", keyframe.tick), saved.error());
  return {};
}

/// The first segment starts from the settings. A later one starts from its own keyframe.
Result<Match> opening_match(const Segment& segment, bool first) {
  const Result<Settings> settings = wire::parse_settings(segment.header.settings());
  if (!settings) return fail_at("the log's settings", settings.error());
  if (first) return start_match(*settings);
  return wire::match_at(*std::get_if<wire::Keyframe>(&segment.entries.front()), *settings);
}

}  // namespace

Result<Verified> verify(const Recording& recording) {
  Verified verified;
  std::optional<std::uint64_t> left_at;  // The hash on which the segment before ended, if that was ours.
  for (const Segment& segment : recording.segments) {
    if (segment.header.sim_id() != sim_id) {
      verified.other_sim_ids.push_back(segment.header.sim_id());
      left_at.reset();
      continue;
    }
    if (const Entry& first = segment.entries.front(); left_at && *left_at != hash_in(first)) {
      return fail("out_of_step", "the segment that opens at tick {} does not go on from the one before",
                  tick_of(first));
    }
    left_at = hash_in(segment.entries.back());
    Result<Match> match = opening_match(segment, &segment == &recording.segments.front());
    BAIZE_CHECK(match);
    for (const Entry& entry : segment.entries) {
      BAIZE_CHECK(std::visit([&](const auto& held) { return check(*match, held); }, entry));
      if (std::holds_alternative<wire::Snapshot>(entry)) ++verified.snapshots;
    }
  }
  if (recording.fault) return fail(*recording.fault);
  return verified;
}

}  // namespace baize::replay
