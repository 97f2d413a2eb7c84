#include "common/replay/recorder.hpp"

#include <algorithm>
#include <utility>

#include "common/match/state.hpp"
#include "common/replay/log_file.hpp"
#include "common/wire/protocol.hpp"
#include "common/wire/settings.hpp"

namespace baize::replay {
namespace {

/// Seeking in a replay and recovering a match never re-run more than this.
constexpr Tick ticks_per_keyframe = 5 * physics::ticks_per_second;

bool is_ruling(const Event& event) { return std::holds_alternative<Ruling>(event.what); }

bool is_pot(const Event& event) {
  const Hit* hit = std::get_if<Hit>(&event.what);
  return hit != nullptr && hit->kind == physics::ContactKind::pocket;
}

bool is_steer(const Command& command) { return action_in<Steer>(command) != nullptr; }

}  // namespace

Recorder::Recorder(const Settings& settings, const std::optional<Venue>& venue)
    : match_(start_match(settings)),
      stream_(match_),
      log_bytes_(log_preamble()),
      log_size_(log_bytes_.size()),
      saved_whole_(!venue) {
  open_segment(venue);
}

Recorder::Recorder(Match match, const Venue& venue, std::uint64_t log_size)
    : match_(std::move(match)),
      stream_(match_),
      snapshot_tick_(match_.tick()),
      log_size_(log_size),
      synced_(log_size) {
  match_.play.closed ? record_end() : open_segment(venue);
}

void Recorder::open_segment(const std::optional<Venue>& venue) {
  v1::LogRecord record;
  v1::LogHeader& header = *record.mutable_header();
  *header.mutable_settings() = wire::to_message(*match_.settings);
  header.set_sim_id(sim_id);
  if (venue) {
    header.mutable_settings()->set_public_(venue->listed);
    header.set_code(venue->code);
    header.set_unix_time(venue->unix_time);
  }
  append(record.SerializeAsString());
  record_keyframe();
}

Result<> Recorder::apply(Command command) {
  const bool was_idle = idle(match_);
  command.tick = match_.tick();
  BAIZE_CHECK(baize::apply(match_, command, events_));
  commands_.push_back(std::move(command));
  all_told_ = false;
  if (was_idle) keyframe_tick_ = match_.tick();
  if (was_idle || idle(match_)) record_snapshot();
  return {};
}

void Recorder::advance_to(Tick tick) {
  while (match_.tick() < tick && !idle(match_)) {
    step(match_, events_);
    all_told_ = false;
    if (idle(match_) || match_.tick() >= snapshot_tick_ + wire::ticks_per_snapshot) record_snapshot();
  }
  baize::advance_to(match_, tick, events_);
}

void Recorder::checkpoint() {
  if (match_.play.closed) return;
  if (!all_told_) record_snapshot();
  record_keyframe();
}

std::optional<Tick> Recorder::next_snapshot_tick() const {
  if (idle(match_)) return std::nullopt;
  return snapshot_tick_ + wire::ticks_per_snapshot;
}

std::vector<Broadcast> Recorder::take_broadcasts() { return std::exchange(broadcasts_, {}); }

std::string Recorder::take_log_bytes() { return std::exchange(log_bytes_, {}); }

void Recorder::record_snapshot() {
  const bool was_moving = stream_.status().moving;
  v1::LogRecord record;
  *record.mutable_snapshot() = stream_.snapshot(match_, commands_, events_);
  std::string frame = record.SerializeAsString();
  append(frame);

  const bool ruled = std::any_of(events_.begin(), events_.end(), is_ruling);
  const bool came_to_rest = was_moving && idle(match_);
  if (ruled || came_to_rest || std::any_of(events_.begin(), events_.end(), is_pot) ||
      match_.tick() >= keyframe_tick_ + ticks_per_keyframe) {
    record_keyframe();
  }
  if (match_.play.closed) record_end();

  const bool must_last = ruled || !std::all_of(commands_.begin(), commands_.end(), is_steer);
  broadcasts_.push_back({std::move(frame), must_last ? log_size_ : 0});
  commands_.clear();
  events_.clear();
  all_told_ = true;
  snapshot_tick_ = match_.tick();
}

void Recorder::record_keyframe() {
  v1::LogRecord record;
  *record.mutable_keyframe() = wire::keyframe_of(match_);
  append(record.SerializeAsString());
  keyframe_tick_ = match_.tick();
}

void Recorder::record_end() {
  v1::LogRecord record;
  record.mutable_end();
  append(record.SerializeAsString());
}

void Recorder::append(const std::string& payload) {
  const std::string bytes = frame_record(payload, log_size_, saved_whole_ ? log_size_ : synced_);
  log_bytes_ += bytes;
  log_size_ += bytes.size();
}

}  // namespace baize::replay
