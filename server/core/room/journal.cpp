#include "server/core/room/journal.hpp"

#include <algorithm>
#include <utility>

#include "common/log/log_file.hpp"

namespace baize::server {
namespace {

/// After a write that failed.
constexpr Time retry_pause = std::chrono::seconds(1);
/// Not every write makes sure of the seats' file, as that is one more file to read.
constexpr Time seats_interval = std::chrono::minutes(1);

}  // namespace

void Journal::add(std::string_view bytes, Time due) {
  unsynced_ += bytes;
  if (!bytes.empty() && !(failing_ && due_)) due_ = std::min(due_.value_or(due), due);
}

void Journal::set_seats(std::string seats) {
  seats_ = std::move(seats);
  seats_due_ = Time::min();
}

void Journal::hurry(Time now) {
  if (due_ && !failing_) due_ = std::min(*due_, now);
}

void Journal::check(Time now) {
  checking_ = true;
  seats_due_ = Time::min();
  if (in_flight_) in_flight_->answers_check = false;
  if (!due_) due_ = now;
  hurry(now);
}

std::optional<Time> Journal::deadline() const {
  if (!in_flight_) return due_;
  return failing_ ? std::nullopt : std::optional(in_flight_->started + max_write_time);
}

void Journal::write_if_due(const std::string& code, bool last, Time now, Outbox& out) {
  if (now < deadline().value_or(Time::max())) return;
  if (in_flight_) {
    failing_ = true;
    return;
  }
  const bool with_seats = failing_ || now >= seats_due_;
  if (with_seats) seats_due_ = now + seats_interval;
  out.writes.push_back({code, synced_, unsynced_, with_seats ? seats_ : std::nullopt, resumes_, last,
                        last_bytes_, replaces_, epoch_});
  in_flight_ = {unsynced_.size(), now};
  due_.reset();
}

void Journal::written(bool succeeded, Time now) {
  const Write write = *std::exchange(in_flight_, std::nullopt);
  failing_ = !succeeded;
  if (!succeeded) {
    due_ = now + retry_pause;
    return;
  }
  if (write.answers_check) checking_ = false;
  if (write.size == 0) return;
  last_bytes_ = log::last_bytes_of(std::string_view(unsynced_).substr(0, write.size));
  synced_ += write.size;
  unsynced_.erase(0, write.size);
  resumes_ = replaces_ = false;
}

}  // namespace baize::server
