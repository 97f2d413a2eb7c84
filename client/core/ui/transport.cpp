#include "client/core/ui/transport.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/core/ui/shapes.hpp"

namespace baize::ui {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
constexpr double skip_seconds = 5.0;

double faster(double speed) {
  const auto* next = std::ranges::upper_bound(speeds, speed);
  return next == speeds.end() ? speeds.back() : *next;
}

double slower(double speed) {
  const auto* at = std::ranges::lower_bound(speeds, speed);
  return at == speeds.begin() ? speeds.front() : *(at - 1);
}

double next_shot(const Playback& playback) {
  const auto next = std::ranges::upper_bound(playback.shot_times, playback.seconds + physics::tick_seconds);
  return next == playback.shot_times.end() ? playback.duration : *next;
}

/// As on a music player: this shot again, or the one before if this has only just begun.
double previous_shot(const Playback& playback) {
  const auto at = std::ranges::lower_bound(playback.shot_times, playback.seconds - 1.0);
  return at == playback.shot_times.begin() ? 0.0 : *(at - 1);
}

std::string clock_text(double seconds) {
  const int whole = static_cast<int>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace

std::vector<Request> transport_key(const Playback& playback, Key key, bool fine) {
  const auto skip = [&](double way) -> std::vector<Request> {
    const double to = playback.seconds + way * (fine ? physics::tick_seconds : skip_seconds);
    const Seek seek{std::clamp(to, 0.0, playback.duration)};
    if (fine) return {SetPaused{true}, seek};
    return {seek};
  };
  switch (key) {
    case Key::space:
      return {SetPaused{!playback.paused}};
    case Key::left:
      return skip(-1);
    case Key::right:
      return skip(1);
    case Key::up:
      return {SetSpeed{faster(playback.speed)}};
    case Key::down:
      return {SetSpeed{slower(playback.speed)}};
    case Key::next:
      return {Seek{next_shot(playback)}};
    case Key::previous:
      return {Seek{previous_shot(playback)}};
    case Key::home:
      return {Seek{0}};
    default:
      return {};
  }
}

double cycled_speed(double speed) { return speed >= speeds.back() ? speeds.front() : faster(speed); }

Rect seek_track(const Layout& layout) {
  Rect track = layout.seek.inset(8 * layout.unit, 0);
  track.width = std::max(1.0, track.width - 92 * layout.unit);
  return track;
}

Seek seek_at(const Stage& stage, Vec2 point) {
  const Rect track = seek_track(stage.layout);
  return {std::clamp((point.x - track.x) / track.width, 0.0, 1.0) * stage.situation.playback->duration};
}

void draw_seek_bar(View& view, const Stage& stage) {
  const Playback& playback = *stage.situation.playback;
  const double u = stage.layout.unit;
  const Rect track = seek_track(stage.layout);
  const double duration = std::max(playback.duration, physics::tick_seconds);
  const auto at = [&](double seconds) {
    return Vec2{track.x + track.width * seconds / duration, track.centre().y};
  };
  Shapes& shapes = view.pieces.shapes;
  shapes.push_back(line(at(0), at(duration), 5 * u, palette::edge));
  shapes.push_back(line(at(0), at(playback.seconds), 5 * u, palette::brass));
  for (const double shot : playback.shot_times) {
    shapes.push_back(line(at(shot) + Vec2{0, 7 * u}, at(shot) + Vec2{0, 10 * u}, 1.5 * u, palette::muted));
  }
  shapes.push_back(disc(at(playback.seconds), 7.5 * u, palette::ivory));
  view.labels.push_back({clock_text(playback.seconds) + " / " + clock_text(playback.duration),
                         {track.right() + 14 * u, track.y, 90 * u, track.height},
                         14 * u,
                         palette::muted});
}

}  // namespace baize::ui
