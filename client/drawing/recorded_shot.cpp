#include "client/drawing/recorded_shot.hpp"

#include <algorithm>
#include <utility>

#include "common/log/script.hpp"
#include "common/wire/settings.hpp"

namespace baize::drawing {
namespace {

DrawnShot table_of(const physics::TableSpec& table, const Status& status,
                   std::span<const GridPoint> positions, std::string title) {
  DrawnShot drawn{.scene = {.name = std::move(title), .table = table}};
  for (int ball = 0; ball < std::ssize(status.balls); ++ball) {
    const Vec2 pos = to_metres(positions[ball]);
    drawn.scene.balls.push_back(
        {.pos = pos, .radius = status.balls[ball].radius, .pocketed = status.balls[ball].pocketed});
    drawn.run.paths.push_back({{pos}});
    drawn.looks.push_back(look_of(status, ball));
  }
  drawn.run.balls = drawn.scene.balls;
  return drawn;
}

/// Once a ball is down, the referee may put it back, which is no part of its path.
void move_ball(int ball, Vec2 pos, double height, ShotRun& run) {
  if (ball >= std::ssize(run.balls)) return;
  physics::Ball& moved = run.balls[ball];
  if (moved.pocketed || (moved.pos == pos && moved.height == height)) return;
  moved.pos = pos;
  moved.height = height;
  run.paths[ball].push_back({.pos = pos, .height = height});
}

void add_contact(const Hit& hit, ShotRun& run) {
  const bool between_balls = hit.kind == physics::ContactKind::ball;
  if (std::max(hit.ball, between_balls ? hit.other : 0) >= std::ssize(run.balls)) return;
  move_ball(hit.ball, hit.at, hit.height, run);
  physics::Contact contact{.kind = hit.kind,
                           .ball = hit.ball,
                           .other = hit.other,
                           .normal = hit.normal,
                           .ball_after = run.balls[hit.ball]};
  if (between_balls) {
    const Vec3 other = other_centre(hit, run.balls[hit.ball].radius + run.balls[hit.other].radius);
    move_ball(hit.other, {other.x, other.y}, other.z, run);
    contact.other_after = run.balls[hit.other];
  }
  if (hit.kind == physics::ContactKind::pocket || hit.kind == physics::ContactKind::off_table)
    run.balls[hit.ball].pocketed = true;
  run.contacts.push_back(contact);
}

/// Returns whether the shot is over.
bool follow(const wire::Snapshot& snapshot, ShotRun& run) {
  for (const Event& event : snapshot.events) {
    if (const auto* hit = std::get_if<Hit>(&event.what)) add_contact(*hit, run);
    if (const auto* ruling = std::get_if<Ruling>(&event.what)) {
      for (const auto& [ball, at] : ruling->stopped) move_ball(ball, to_metres(at), 0.0, run);
      return true;
    }
  }
  for (int ball = 0; ball < std::ssize(snapshot.positions); ++ball)
    move_ball(ball, to_metres(snapshot.positions[ball]),
              snapshot.heights.empty() ? 0.0 : snapshot.heights[ball], run);
  return false;
}

}  // namespace

Result<DrawnShot> recorded_shot(const log::Recording& recording, int number, std::string title) {
  const Result<log::Bookmark> at = log::find_shot(recording, number);
  BAIZE_CHECK(at);
  const Result<Settings> settings =
      wire::parse_settings_for_drawing(recording.segments[at->segment].header.settings());
  BAIZE_CHECK(settings);

  // A shot is played from rest, so its own snapshot has the balls where they stood.
  const std::span entries = recording.segments[at->segment].entries;
  std::size_t with_status = at->entry;
  while (log::status_in(entries[with_status]) == nullptr) --with_status;
  DrawnShot drawn = table_of(settings->table, *log::status_in(entries[with_status]),
                             std::get_if<wire::Snapshot>(&entries[at->entry])->positions, std::move(title));
  for (std::size_t first = at->entry;
       const log::Segment& segment : std::span(recording.segments).subspan(at->segment)) {
    for (const log::Entry& entry : std::span(segment.entries).subspan(std::exchange(first, 0))) {
      const auto* snapshot = std::get_if<wire::Snapshot>(&entry);
      if (snapshot != nullptr && follow(*snapshot, drawn.run)) return drawn;
    }
  }
  return drawn;
}

DrawnShot still_table(const Match& match, std::string title) {
  return table_of(match.settings->table, status_of(match), wire::positions_of(match), std::move(title));
}

}  // namespace baize::drawing
