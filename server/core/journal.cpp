#include "server/core/journal.hpp"

#include <algorithm>

namespace baize::server {
namespace {

/// The most of a bout of driving that a crash can lose, and the pause after a write that failed.
constexpr Time sync_interval = std::chrono::seconds(1);

}  // namespace

void Journal::add(const std::string& bytes, Time now) {
  unsynced_ += bytes;
  if (!bytes.empty() && !due_) due_ = now + sync_interval;
}

void Journal::hurry(Time now) {
  if (due_ && !failing_) due_ = std::min(*due_, now);
}

void Journal::write_if_due(const std::string& code, bool last, Time now, Outbox& out) {
  if (!deadline() || now < *deadline()) return;
  out.writes.push_back({code, synced_, unsynced_, last});
  in_flight_ = unsynced_.size();
  due_.reset();
}

void Journal::written(bool succeeded, Time now) {
  failing_ = !succeeded;
  if (succeeded) {
    synced_ += in_flight_;
    unsynced_.erase(0, in_flight_);
  } else {
    due_ = now + sync_interval;
  }
  in_flight_ = 0;
}

}  // namespace baize::server
