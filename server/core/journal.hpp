// Gets a match's log onto the disk: one write at a time, each synced, and tried again if it fails.
#pragma once

#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "server/core/outbox.hpp"

namespace baize::server {

class Journal {
 public:
  /// The bytes will be synced within a second.
  void add(const std::string& bytes, Time now);
  /// Someone is waiting: write as soon as the disk allows.
  void hurry(Time now);
  /// Asks for a write, if one is due. `last` says that nothing more will be added.
  void write_if_due(const std::string& code, bool last, Time now, Outbox& out);
  void written(bool succeeded, Time now);

  [[nodiscard]] std::uint64_t synced() const { return synced_; }
  [[nodiscard]] bool all_synced() const { return unsynced_.empty(); }
  [[nodiscard]] bool failing() const { return failing_; }
  [[nodiscard]] std::optional<Time> deadline() const { return in_flight_ == 0 ? due_ : std::nullopt; }

 private:
  std::string unsynced_;       ///< All of the log past `synced_`.
  std::size_t in_flight_ = 0;  ///< How much of that is being written.
  std::uint64_t synced_ = 0;
  std::optional<Time> due_;
  bool failing_ = false;
};

}  // namespace baize::server
