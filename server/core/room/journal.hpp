// Gets a match's log onto the disk: one write at a time, each synced, and tried again if it fails.
#pragma once

#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "server/core/outbox.hpp"

namespace baize::server {

/// A write that takes this long counts as failing until it is done.
inline constexpr Time max_write_time = std::chrono::seconds(3);
/// The most of a bout of driving that a crash can lose.
inline constexpr Time driving_sync_interval = std::chrono::seconds(1);
/// A crash loses nothing of a rolling shot, which follows from a command that is on disk. So its snapshots
/// wait, and share a sync: one costs as much CPU as many snapshots.
inline constexpr Time rolling_sync_interval = std::chrono::seconds(10);

class Journal {
 public:
  /// For a new match.
  explicit Journal(Epoch epoch = 0) : epoch_(epoch) {}
  /// For a match that is under way. `size` is how much of its log is to be kept, and `last_bytes` are how
  /// that ends. If the size is 0 the log was lost, and this one replaces it.
  Journal(std::uint64_t size, std::string last_bytes, Epoch epoch = 0)
      : last_bytes_(std::move(last_bytes)),
        epoch_(epoch),
        synced_(size),
        resumes_(size > 0),
        replaces_(size == 0) {}

  /// Their write will start by `due`, if the disk allows.
  void add(std::string_view bytes, Time due);
  /// They will be on disk before any bytes that are added after this. Should they be lost, they are put back
  /// by a `check`, and by one write a minute.
  void set_seats(std::string seats);
  /// Someone is waiting: write as soon as the disk allows.
  void hurry(Time now);
  /// The same, but even with nothing to write, it finds out whether the log is still there.
  void check(Time now);
  /// Asks for a write, if one is due. `last` says that nothing more will be added.
  void write_if_due(const std::string& code, bool last, Time now, Outbox& out);
  void written(bool succeeded, Time now);
  /// Gives back the memory that a shot needed.
  void shrink() { unsynced_.shrink_to_fit(); }

  [[nodiscard]] Epoch epoch() const { return epoch_; }
  [[nodiscard]] std::uint64_t synced() const { return synced_; }
  [[nodiscard]] bool all_synced() const { return unsynced_.empty() && !checking_; }
  [[nodiscard]] bool writing() const { return in_flight_.has_value(); }
  [[nodiscard]] bool checking() const { return checking_; }
  /// Whether the match has had a log on disk, so that people may know of it.
  [[nodiscard]] bool ever_saved() const { return synced_ > 0 || replaces_; }
  [[nodiscard]] bool failing() const { return failing_; }
  /// When `write_if_due` is next needed.
  [[nodiscard]] std::optional<Time> deadline() const;

 private:
  struct Write {
    std::size_t size = 0;
    Time started{};
    bool answers_check = true;  ///< Not one that was asked for after it began.
  };

  std::string unsynced_;    ///< All of the log past `synced_`.
  std::string last_bytes_;  ///< Before `synced_`.
  std::optional<std::string> seats_;
  Time seats_due_ = Time::min();  ///< From when a write carries them.
  std::optional<Write> in_flight_;
  Epoch epoch_;
  std::uint64_t synced_ = 0;
  std::optional<Time> due_;
  bool resumes_ = false;
  bool replaces_ = false;
  bool checking_ = false;
  bool failing_ = false;
};

}  // namespace baize::server
