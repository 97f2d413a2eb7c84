#include "common/log/recorder.hpp"

#include <algorithm>
#include <utility>

#include "common/log/log_file.hpp"
#include "common/match/state.hpp"
#include "common/wire/protocol.hpp"
#include "common/wire/settings.hpp"
#include "common/wire/stack_message.hpp"

namespace baize::log {
namespace {

/// Seeking in a replay and recovering a match never re-run more than this.
constexpr Tick ticks_per_keyframe = 5 * physics::ticks_per_second;

/// Nor more work than this, which is some 20 ms, however dear the ticks are.
constexpr std::uint64_t work_per_keyframe = 2'000'000;

bool is_ruling(const Event& event) { return std::holds_alternative<Ruling>(event.what); }

/// While the match moves, room for a few ordinary snapshots is kept, so that they allocate nothing.
constexpr std::size_t kept_bytes = 4096;
constexpr std::size_t kept_events = 8;

}  // namespace

Recorder::Recorder(const Settings& settings, const std::optional<Hosting>& hosting)
    : match_(start_match(settings)),
      stream_(match_),
      fresh_bytes_(log_preamble()),
      log_size_(fresh_bytes_.size()),
      saved_whole_(!hosting) {
  open_segment(hosting);
}

Recorder::Recorder(Match match)
    : match_(std::move(match)),
      stream_(match_),
      snapshot_tick_(match_.tick()),
      fresh_bytes_(log_preamble()),
      log_size_(fresh_bytes_.size()),
      saved_whole_(true) {
  open_segment(std::nullopt, true);
}

Recorder::Recorder(Match match, const Hosting& hosting, std::uint64_t log_size)
    : match_(std::move(match)),
      stream_(match_),
      snapshot_tick_(match_.tick()),
      log_size_(log_size),
      synced_(log_size) {
  const bool history_lost = log_size == 0;
  if (history_lost) {
    fresh_bytes_ = log_preamble();
    log_size_ = fresh_bytes_.size();
  }
  if (history_lost || !match_.play.closed) open_segment(hosting, history_lost);
  if (match_.play.closed) record_end();
}

void Recorder::open_segment(const std::optional<Hosting>& hosting, bool history_lost) {
  v1::LogRecord record;
  v1::LogHeader& header = *record.mutable_header();
  *header.mutable_settings() = wire::to_message(*match_.settings);
  header.set_sim_id(sim_id);
  header.set_history_lost(history_lost);
  if (hosting) {
    header.mutable_settings()->set_public_(hosting->listed);
    header.mutable_settings()->set_rated(hosting->rated);
    header.set_request(hosting->request);
    header.set_code(hosting->code);
    header.set_unix_time(hosting->unix_time);
  }
  append(record);
  record_keyframe(status());
}

Result<> Recorder::apply(Command command) {
  const bool was_idle = idle(match_);
  command.tick = match_.tick();
  BAIZE_CHECK(baize::apply(match_, command, events_));
  commands_.push_back(std::move(command));
  all_told_ = false;
  ++revision_;
  if (was_idle) keyframe_tick_ = match_.tick();
  if (was_idle || idle(match_)) record_snapshot();
  return {};
}

bool Recorder::advance_to(Tick tick, std::uint64_t most_work) {
  const bool spent = roll_to(tick, most_work);
  if (idle(match_)) baize::advance_to(match_, tick, events_);
  return spent;
}

bool Recorder::roll_to(Tick tick, std::uint64_t most_work) {
  const std::uint64_t work_before = match_.play.world.work();
  const auto spent = [&] { return match_.play.world.work() - work_before >= most_work; };
  while (match_.tick() < tick && !idle(match_) && !spent()) {
    step(match_, events_);
    all_told_ = false;
    if (idle(match_) || match_.tick() >= snapshot_tick_ + wire::ticks_per_snapshot) record_snapshot();
  }
  return spent();
}

void Recorder::checkpoint() {
  if (match_.play.closed) return;
  tell_all();
  record_keyframe(status_of(match_));  // An idle match may have waited since its last snapshot.
}

void Recorder::tell_all() {
  if (!all_told_) record_snapshot();
}

std::optional<Tick> Recorder::next_snapshot_tick() const {
  if (idle(match_)) return std::nullopt;
  return snapshot_tick_ + wire::ticks_per_snapshot;
}

void Recorder::restart_view_of_0_1() {
  view_of_0_1_ = {ViewOf01(match_)};
  ++revision_;
}

void Recorder::drop_view_of_0_1() {
  if (!std::exchange(view_of_0_1_, {}).empty()) ++revision_;
}

void Recorder::drop_broadcasts(std::size_t count) {
  broadcasts_.erase(broadcasts_.begin(), broadcasts_.begin() + static_cast<std::ptrdiff_t>(count));
}

void Recorder::shrink_fresh() {
  fresh_bytes_.shrink_to_fit();
  broadcasts_.shrink_to_fit();
}

void Recorder::clear_fresh() {
  fresh_bytes_.clear();
  broadcasts_.clear();
  if (fresh_bytes_.capacity() > kept_bytes || idle(match_)) shrink_fresh();
  if (events_.empty() && events_.capacity() > kept_events) events_.shrink_to_fit();
}

void Recorder::record_snapshot() {
  const bool was_moving = stream_.status().moving;
  wire::StackMessage<v1::LogRecord> on_stack;
  v1::LogRecord& record = *on_stack;
  stream_.snapshot(match_, commands_, events_, *record.mutable_snapshot());
  Broadcast broadcast = append(record);
  broadcast.hashes.own = record.snapshot().hash();
  for (ViewOf01& view : view_of_0_1_) broadcast.hashes.of_0_1 = view.follow(commands_, match_);

  const bool ruled = std::any_of(events_.begin(), events_.end(), is_ruling);
  const bool came_to_rest = was_moving && idle(match_);
  if (ruled || came_to_rest || std::any_of(events_.begin(), events_.end(), is_pot) ||
      match_.tick() >= keyframe_tick_ + ticks_per_keyframe ||
      match_.play.world.work() >= keyframe_work_ + work_per_keyframe) {
    record_keyframe(status());
  }
  if (match_.play.closed) record_end();

  const auto only_a_key = [](const Command& command) { return is_key(command); };
  if (ruled || !std::ranges::all_of(commands_, only_a_key)) broadcast.needs_synced = log_size_;
  broadcasts_.push_back(broadcast);
  commands_.clear();
  events_.clear();
  all_told_ = true;
  snapshot_tick_ = match_.tick();
}

void Recorder::record_keyframe(const Status& status) {
  wire::StackMessage<v1::LogRecord> record;
  wire::write_keyframe(match_, status, *record->mutable_keyframe());
  append(*record);
  keyframe_tick_ = match_.tick();
  keyframe_work_ = match_.play.world.work();
}

void Recorder::record_end() {
  v1::LogRecord record;
  record.mutable_end();
  append(record);
}

Broadcast Recorder::append(const v1::LogRecord& record) {
  thread_local std::string payload;  // Kept, so that a snapshot allocates nothing.
  record.SerializeToString(&payload);
  const std::size_t before = fresh_bytes_.size();
  const std::size_t start =
      append_record(fresh_bytes_, payload, log_size_, saved_whole_ ? log_size_ : synced_);
  log_size_ += fresh_bytes_.size() - before;
  ++revision_;
  return {start, static_cast<std::uint32_t>(payload.size()), match_.tick()};
}

}  // namespace baize::log
