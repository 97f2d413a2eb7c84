#include "common/log/resume.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "common/log/log_file.hpp"
#include "common/log/recording.hpp"
#include "common/wire/exact_state.hpp"
#include "common/wire/follow.hpp"
#include "common/wire/protocol.hpp"
#include "common/wire/settings.hpp"

namespace baize::log {
namespace {

/// Goes to `tick`, but keeps back the tick in which the table would stop, so that the ruling which follows
/// is made in the new segment, and recorded there.
void approach(Match& match, Tick tick) {
  const Tick limit = std::min(tick, match.tick() + wire::max_ticks_between_snapshots);
  while (match.tick() < limit && !idle(match)) {
    Match next = match;
    Events unused;
    step(next, unused);
    if (idle(next)) break;
    match = std::move(next);
  }
  match.play.tick = tick;
}

/// For a log whose balls went another way than ours do.
void follow_loosely(Match& match, const wire::Snapshot& snapshot) {
  for (const Command& command : snapshot.commands) {
    approach(match, command.tick);
    Events unused;
    // All that needs a still table comes right after a keyframe. A key that no longer applies is no loss.
    static_cast<void>(apply(match, command, unused));
  }
  approach(match, snapshot.tick);
}

Result<Match> reproduce(Match match, std::span<const wire::Snapshot> snapshots, wire::Check check) {
  Events unused;
  for (const wire::Snapshot& snapshot : snapshots) BAIZE_CHECK(wire::follow(match, snapshot, unused, check));
  return match;
}

/// `tail` is a keyframe, and the snapshots that follow it.
Result<Resumption> go_on_from(const Segment& tail) {
  const Result<Settings> settings = wire::parse_saved_settings(tail.header.settings());
  if (!settings) return fail_at("the log's settings", settings.error());
  const wire::Keyframe& keyframe = opening_of(tail);
  Result<Match> saved = wire::load_match(*settings, keyframe.state);
  BAIZE_CHECK(saved);
  if (saved->tick() != keyframe.tick || tick_of(tail.entries.back()) > last_tick) {
    return fail("damaged_log", "its ticks make no sense");
  }
  std::vector snapshots{wire::as_snapshot(keyframe)};
  for (const Entry& entry : std::span(tail.entries).subspan(1)) {
    const auto* snapshot = std::get_if<wire::Snapshot>(&entry);
    if (snapshot == nullptr) return fail("damaged_log", "a keyframe is out of place");
    snapshots.push_back(*snapshot);
  }

  Result<Match> same = reproduce(*saved, snapshots, wire::check_for(tail.header.sim_id()));
  if (!same) {
    for (const wire::Snapshot& snapshot : snapshots) follow_loosely(*saved, snapshot);
  }
  return Resumption{.match = std::move(same ? *same : *saved),
                    .hosting = {tail.header.code(), tail.header.unix_time(), tail.header.settings().public_(),
                                tail.header.settings().rated(), tail.header.request()},
                    .unreproduced = same ? std::nullopt : std::optional(same.error())};
}

Result<Resumption> resume_from_tail(std::string_view log) {
  const Result<Recording> recording = read_log_tail(log);
  BAIZE_CHECK(recording);
  if (recording->fault && recording->fault->code != "torn_tail") return fail(*recording->fault);
  Result<Resumption> from = go_on_from(recording->segments.back());
  BAIZE_CHECK(from);
  from->log_size = recording->open_end;
  from->torn = recording->fault.has_value();
  from->last_bytes = last_bytes_of(log.substr(0, recording->open_end));
  return from;
}

/// Release 0.1 made NaN of a friction of -0, and recorded that. Returns where the first such record is.
std::optional<std::size_t> start_of_nans(std::string_view log) {
  const Result<RawLog> raw = split_records(log);
  const Result<Recording> recording = read_log(log);
  if (!recording || recording->open_end == raw->sound_bytes) return std::nullopt;
  if (raw->fault && raw->fault->code != "torn_tail") return std::nullopt;
  const v1::Tuning& tuning = recording->segments.back().header.settings().tuning();
  const bool minus_zero = std::signbit(tuning.sliding_friction()) || std::signbit(tuning.rolling_friction());
  return minus_zero && !recording->ended ? std::optional(recording->open_end) : std::nullopt;
}

}  // namespace

Result<Resumption> resume(std::string_view log) {
  Result<Resumption> from = resume_from_tail(log);
  const std::optional<std::size_t> nans = from ? std::nullopt : start_of_nans(log);
  if (!nans) return from;
  Result<Resumption> earlier = resume_from_tail(log.substr(0, *nans));
  if (earlier) earlier->torn = true;
  return earlier;
}

}  // namespace baize::log
