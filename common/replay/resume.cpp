#include "common/replay/resume.hpp"

#include <span>
#include <utility>

#include "common/match/state.hpp"
#include "common/replay/recording.hpp"
#include "common/wire/exact_state.hpp"
#include "common/wire/settings.hpp"

namespace baize::replay {
namespace {

/// No server runs a match this long, and it leaves room to count on.
constexpr Tick last_tick = UINT32_MAX / 2;

/// Snapshots of a moving table are three ticks apart. This bounds the work that a false one can ask for.
constexpr int max_ticks_between_snapshots = 60;

/// Goes to `tick`, but keeps back the tick in which the table would stop, so that the ruling which follows
/// is made in the new segment, and recorded there.
void approach(Match& match, Tick tick) {
  for (int ticks = 0; ticks < max_ticks_between_snapshots && match.tick() < tick && !idle(match); ++ticks) {
    Match next = match;
    Events unused;
    step(next, unused);
    if (idle(next)) break;
    match = std::move(next);
  }
  match.play.tick = tick;
}

/// Another simulation's hashes mean nothing to ours, and its balls went a slightly different way.
void follow_loosely(Match& match, const wire::Snapshot& snapshot) {
  for (const Command& command : snapshot.commands) {
    approach(match, command.tick);
    Events unused;
    // All that needs a still table comes right after a keyframe. A key that no longer applies is no loss.
    static_cast<void>(apply(match, command, unused));
  }
  approach(match, snapshot.tick);
}

Result<Match> last_match_of(const Segment& tail) {
  const Result<Settings> settings = wire::parse_settings(tail.header.settings());
  if (!settings) return fail_at("the log's settings", settings.error());
  const bool ours = tail.header.sim_id() == sim_id;
  const auto& keyframe = *std::get_if<wire::Keyframe>(&tail.entries.front());
  Result<Match> match =
      ours ? wire::match_at(keyframe, *settings) : wire::load_match(*settings, keyframe.state);
  BAIZE_CHECK(match);
  if (match->tick() != keyframe.tick || tick_of(tail.entries.back()) > last_tick) {
    return fail("damaged_log", "its ticks make no sense");
  }

  for (const Entry& entry : std::span(tail.entries).subspan(1)) {
    const auto* snapshot = std::get_if<wire::Snapshot>(&entry);
    if (snapshot == nullptr) return fail("damaged_log", "a keyframe is out of place");
    if (ours) {
      Events unused;
      BAIZE_CHECK(wire::follow(*match, *snapshot, unused));
    } else {
      follow_loosely(*match, *snapshot);
    }
  }
  return match;
}

}  // namespace

Result<Resumption> resume(std::string_view log) {
  const Result<Recording> recording = read_log_tail(log);
  BAIZE_CHECK(recording);
  if (recording->fault && recording->fault->code != "torn_tail") return fail(*recording->fault);
  const Segment& tail = recording->segments.back();
  Result<Match> match = last_match_of(tail);
  BAIZE_CHECK(match);
  return Resumption{.match = std::move(*match),
                    .venue = {tail.header.code(), tail.header.unix_time(), tail.header.settings().public_()},
                    .log_size = recording->open_end,
                    .torn = recording->fault.has_value()};
}

}  // namespace baize::replay
