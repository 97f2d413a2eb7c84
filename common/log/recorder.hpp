// Runs a match for the record: it decides when snapshots and keyframes are due, and writes the log's bytes.
// The server and `baize replay run` both play through it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "baize/v1/log.pb.h"
#include "common/log/view_of_0_1.hpp"
#include "common/wire/stream.hpp"

namespace baize::log {

/// Where and when a server hosts a match.
struct Hosting {
  std::string code;
  std::uint64_t unix_time = 0;
  bool listed = false;  ///< Among the public matches.
  bool rated = false;
  std::uint64_t request = 0;  ///< As in LogHeader.
};

/// The hash in a frame, and the one that clients of release 0.1 are given in its place.
struct Hashes {
  std::uint64_t own = 0;
  std::optional<std::uint64_t> of_0_1;  ///< If empty, they are not sent the frame.
};

/// A snapshot among a recorder's fresh bytes. It is encoded once: the same bytes are a ServerFrame and a
/// LogRecord.
struct Broadcast {
  std::size_t start = 0;
  std::uint32_t size = 0;
  Tick tick = 0;
  /// Nobody may be told of it until the log is on disk this far. 0 if it is only motion and steering.
  std::uint64_t needs_synced = 0;
  Hashes hashes;
};

class Recorder {
 public:
  /// With no hosting, the log will be saved in one piece, so each record vouches for all before it.
  explicit Recorder(const Settings& settings, const std::optional<Hosting>& hosting = std::nullopt);
  /// The same, for a log that begins in mid-match.
  explicit Recorder(Match match);
  /// Goes on, in a new segment, with a log that is on disk up to `log_size`. If that is 0, the log was
  /// lost, and a new one begins in mid-match.
  Recorder(Match match, const Hosting& hosting, std::uint64_t log_size);

  [[nodiscard]] const Match& match() const { return match_; }
  /// As of the last snapshot.
  [[nodiscard]] const Status& status() const { return stream_.status(); }

  /// It goes up with all that changes what would be recorded next, other than a tick.
  [[nodiscard]] std::uint32_t revision() const { return revision_; }

  /// Applies a command at the current tick. A refusal changes nothing.
  [[nodiscard]] Result<> apply(Command command);
  /// It stops short after the tick with which the physics has done `most_work`, in the units of
  /// `World::work`. Returns whether it has done that much.
  bool advance_to(Tick tick, std::uint64_t most_work = UINT64_MAX);
  /// The same, but it also stops with the tick on which the match becomes idle.
  bool roll_to(Tick tick, std::uint64_t most_work = UINT64_MAX);
  /// Records a snapshot and a keyframe now, as before a shutdown.
  void checkpoint();
  /// Records a snapshot now, if there is anything that none has told.
  void tell_all();

  /// Empty while the match is idle.
  [[nodiscard]] std::optional<Tick> next_snapshot_tick() const;
  [[nodiscard]] bool has_untold_commands() const { return !commands_.empty(); }
  /// Whether the last snapshot tells all, so that a keyframe of the match would follow on from it.
  [[nodiscard]] bool all_told() const { return all_told_; }

  /// What the log has grown by since `clear_fresh`, and the snapshots in that.
  [[nodiscard]] const std::string& fresh_bytes() const { return fresh_bytes_; }
  [[nodiscard]] std::span<const Broadcast> fresh_broadcasts() const { return broadcasts_; }
  [[nodiscard]] std::string_view frame_of(const Broadcast& snapshot) const {
    return std::string_view(fresh_bytes_).substr(snapshot.start, snapshot.size);
  }
  /// Forgets the first of the snapshots, and keeps their bytes.
  void drop_broadcasts(std::size_t count);
  void clear_fresh();
  /// Gives back the room that the fresh bytes and snapshots do not need.
  void shrink_fresh();
  [[nodiscard]] std::uint64_t log_size() const { return log_size_; }
  void note_synced(std::uint64_t offset) { synced_ = offset; }

  // `Hashes::of_0_1` is worked out only while somebody needs it.
  /// Clients of release 0.1 are being sent a keyframe of the match as it is now.
  void restart_view_of_0_1();
  void drop_view_of_0_1();
  [[nodiscard]] bool view_of_0_1_strayed() const {
    return !view_of_0_1_.empty() && view_of_0_1_[0].strayed();
  }

 private:
  void open_segment(const std::optional<Hosting>& hosting, bool history_lost = false);
  void record_end();
  void record_snapshot();
  void record_keyframe(const Status& status);
  Broadcast append(const v1::LogRecord& record);

  Match match_;
  wire::StreamWriter stream_;
  std::vector<Command> commands_;  ///< Since the last snapshot.
  Events events_;                  ///< Since the last snapshot.
  bool all_told_ = true;
  Tick snapshot_tick_ = 0;
  Tick keyframe_tick_ = 0;
  std::uint64_t keyframe_work_ = 0;
  std::uint32_t revision_ = 0;

  std::vector<Broadcast> broadcasts_;
  std::string fresh_bytes_;
  std::uint64_t log_size_ = 0;
  std::uint64_t synced_ = 0;
  bool saved_whole_ = false;
  std::vector<ViewOf01> view_of_0_1_;  ///< None or one. An optional would take its room in every match.
};

}  // namespace baize::log
