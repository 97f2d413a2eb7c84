#include "client/core/live_table.hpp"

#include <algorithm>
#include <utility>

#include "client/core/playback.hpp"

namespace baize::client {
namespace {

/// After a gap between frames this long, as in a hidden window, we go straight to the present.
constexpr double max_frame_ticks = physics::ticks_per_second;

}  // namespace

void LiveTable::restart(const wire::Keyframe& keyframe, std::optional<Match> exact) {
  confirmed_ = std::move(exact);
  latest_status_ = keyframe.status;
  if (confirmed_) {
    auto prediction = std::make_unique<Prediction>(*confirmed_);
    prediction_ = prediction.get();
    timeline_ = std::move(prediction);
  } else {
    prediction_ = nullptr;
    timeline_ = std::make_unique<Playback>(keyframe);
  }
  coming_.jumped = true;
}

Result<> LiveTable::add(const wire::Snapshot& snapshot) {
  if (snapshot.status) latest_status_ = *snapshot.status;
  Events events;
  if (confirmed_) BAIZE_CHECK(wire::follow(*confirmed_, snapshot, events));
  timeline_->add(snapshot);
  return {};
}

Result<Tick> LiveTable::propose(const Command& command) {
  if (prediction_ == nullptr) return 0;
  take_in_news();
  Result<Tick> tick = prediction_->propose(command);
  unsmoothed_ = timeline_->balls();
  return tick;
}

void LiveTable::withdraw(std::uint32_t input_id) {
  if (prediction_ != nullptr) prediction_->withdraw(input_id);
}

void LiveTable::take_in_news() {
  timeline_->refresh();
  smoother_.absorb(unsmoothed_, timeline_->balls());
  skip_rest(*timeline_, coming_);
  unsmoothed_ = timeline_->balls();
}

Pace LiveTable::pace(std::optional<int> seat) const {
  if (prediction_ == nullptr) return Pace::trailing;
  const std::vector<SeatStatus> seats = timeline_->status().seats;
  if (seat && *seat < std::ssize(seats) && seats[*seat].steers) return Pace::leading;
  const bool steered =
      std::any_of(seats.begin(), seats.end(), [](const SeatStatus& other) { return other.steers; });
  return steered ? Pace::trailing : Pace::own_time;
}

Moment& LiveTable::update(double elapsed_ticks, double arrival_tick, std::optional<int> seat) {
  take_in_news();
  if (elapsed_ticks > max_frame_ticks) {
    timeline_->move_to(timeline_->known(), coming_);
    coming_ = {.jumped = true};
  } else {
    const Pacer::Frame frame{pace(seat), elapsed_ticks, arrival_tick, latest_status_.moving};
    timeline_->move_to(pacer_.next_playhead(*timeline_, frame), coming_);
  }
  unsmoothed_ = timeline_->balls();
  smoother_.fade(elapsed_ticks * physics::tick_seconds);

  moment_ = std::exchange(coming_, {});
  moment_.tick = timeline_->playhead();
  moment_.status = timeline_->status();
  moment_.balls = unsmoothed_;
  moment_.simulated = prediction_ != nullptr;
  smoother_.add_to(moment_.balls);
  return moment_;
}

}  // namespace baize::client
