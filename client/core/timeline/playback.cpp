#include "client/core/timeline/playback.hpp"

#include <algorithm>

namespace baize::client {
namespace {

/// `frame` is a keyframe or a snapshot.
std::vector<physics::Ball> balls_at(const auto& frame, const Status& status) {
  const std::vector<GridPoint>& positions = frame.positions;
  std::vector<physics::Ball> balls;
  balls.reserve(positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const BallStatus& ball = status.balls[i];
    balls.push_back({.pos = to_metres(positions[i]),
                     .radius = ball.radius,
                     .mass = ball.mass,
                     .pocketed = ball.pocketed,
                     .height = frame.heights.empty() ? 0.0 : frame.heights[i]});
  }
  return balls;
}

}  // namespace

Playback::Playback(const wire::Keyframe& keyframe)
    : tick_(keyframe.tick),
      status_(keyframe.status),
      balls_(balls_at(keyframe, keyframe.status)),
      playhead_(keyframe.tick) {}

void Playback::add(const wire::Snapshot& snapshot) { ahead_.push_back(snapshot); }

void Playback::move_to(double tick, Moment& moment) {
  // In a log whose ticks go back, the last snapshot may lie behind the playhead.
  playhead_ = std::max(playhead_, std::min<double>(tick, known()));
  while (!ahead_.empty()) {
    const wire::Snapshot& next = ahead_.front();
    const bool reached = next.tick <= playhead_;
    for (; events_passed_ < next.events.size(); ++events_passed_) {
      if (!reached && time_of(next.events[events_passed_]) > playhead_) break;
      moment.events.push_back(next.events[events_passed_]);
    }
    if (!reached) return;

    moment.commands.insert(moment.commands.end(), next.commands.begin(), next.commands.end());
    tick_ = next.tick;
    if (next.status) status_ = *next.status;
    balls_ = balls_at(next, status_);
    events_passed_ = 0;
    ahead_.pop_front();
  }
}

std::optional<Tick> Playback::next_change() const {
  if (ahead_.empty()) return std::nullopt;
  return ahead_.front().tick;
}

std::vector<physics::Ball> Playback::balls() const {
  if (resting() || ahead_.empty()) return balls_;
  const wire::Snapshot& next = ahead_.front();
  const std::vector<physics::Ball> after = balls_at(next, next.status ? *next.status : status_);
  std::vector<physics::Ball> balls = balls_;
  for (int i = 0; i < std::ssize(balls); ++i) {
    physics::Ball& ball = balls[i] =
        ball_within({tick_, next.tick, balls_, after, next.events}, i, playhead_);
    ball.spin = Vec3{-ball.vel.y, ball.vel.x, 0.0} / ball.radius;
  }
  return balls;
}

}  // namespace baize::client
