#include "common/wire/stream.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/base/overloaded.hpp"
#include "common/match/state.hpp"
#include "common/math/functions.hpp"
#include "common/wire/check.hpp"
#include "common/wire/command.hpp"
#include "common/wire/exact_state.hpp"
#include "common/wire/status.hpp"

namespace baize::wire {
namespace {

static_assert(static_cast<int>(physics::ContactKind::off_table) == v1::Hit::Kind_MAX);

int rounded(double value) { return static_cast<int>(std::lround(value)); }

std::uint32_t height_on_grid(double metres) {
  return rounded(std::min<double>(metres * grid_units_per_metre, max_grid_units));
}

/// For a snapshot or a keyframe.
void write_heights(const Match& match, auto& message) {
  for (std::uint32_t ball = 0; ball < match.balls().size(); ++ball) {
    if (match.balls()[ball].height == 0.0) continue;
    message.add_heights(ball);
    message.add_heights(height_on_grid(match.balls()[ball].height));
  }
}

Result<std::vector<double>> parse_heights(const auto& message, std::size_t balls) {
  if (message.heights_size() % 2 != 0) return fail("bad_frame", "heights do not come in twos");
  std::vector<double> heights(message.heights().empty() ? 0 : balls);
  for (int i = 0; i < message.heights_size(); i += 2) {
    BAIZE_CHECK(check_range("a ball in the air", message.heights(i), 0, std::ssize(heights) - 1));
    heights[message.heights(i)] = message.heights(i + 1) / grid_units_per_metre;
  }
  return heights;
}

void write_event(const Event& event, Tick now, v1::Event& message) {
  message.set_ticks_ago(now - event.tick);
  const auto write_hit = [&](const Hit& hit) {
    v1::Hit& out = *message.mutable_hit();
    out.set_kind(static_cast<v1::Hit::Kind>(hit.kind));
    out.set_ball(hit.ball);
    out.set_other(hit.other);
    out.set_fraction(rounded(hit.fraction * 100.0));
    const GridPoint at = to_grid(hit.at);
    out.set_x(at.x);
    out.set_y(at.y);
    out.set_normal_ddeg(rounded(math::degrees(math::angle_of(hit.normal)) * 10.0));
    out.set_normal_impulse(rounded(std::max(0.0, hit.normal_impulse) * 1000.0));
    out.set_tangent_impulse(rounded(hit.tangent_impulse * 1000.0));
    out.set_height(height_on_grid(hit.height));
    out.set_normal_rise(rounded(hit.normal_rise * 1000.0));
  };
  const auto write_verdict = [&](const Ruling& ruling) { write_ruling(ruling, *message.mutable_ruling()); };
  const auto write_score = [&](const Score& score) {
    message.mutable_score()->set_seat(score.seat);
    message.mutable_score()->set_ball(score.ball);
    message.mutable_score()->set_points(score.points);
  };
  std::visit(Overloaded{write_hit, write_verdict, write_score}, event.what);
}

std::optional<Event> parse_event(const v1::Event& message, Tick now) {
  const Tick tick = now - std::min(now, message.ticks_ago());
  if (message.has_ruling()) return Event{tick, read_ruling(message.ruling())};
  if (const v1::Score& score = message.score(); message.has_score()) {
    return Event{tick, Score{static_cast<int>(score.seat()), static_cast<int>(score.ball()),
                             static_cast<int>(std::min<std::uint32_t>(score.points(), max_points))}};
  }
  const v1::Hit& hit = message.hit();
  if (!message.has_hit() || !v1::Hit::Kind_IsValid(hit.kind())) return std::nullopt;
  return Event{tick, Hit{.fraction = std::min(hit.fraction(), 100U) / 100.0,
                         .kind = static_cast<physics::ContactKind>(hit.kind()),
                         .ball = static_cast<int>(hit.ball()),
                         .other = static_cast<int>(hit.other()),
                         .at = to_metres({hit.x(), hit.y()}),
                         .normal = math::direction(math::radians(hit.normal_ddeg() % 3600 / 10.0)),
                         .normal_impulse = hit.normal_impulse() / 1000.0,
                         .tangent_impulse = hit.tangent_impulse() / 1000.0,
                         .height = hit.height() / grid_units_per_metre,
                         .normal_rise = std::clamp(hit.normal_rise() / 1000.0, -1.0, 1.0)}};
}

/// A hit can name a ball that a re-rack in the same snapshot has taken away.
bool names_only_what_exists(const Event& event, const Status& status) {
  const auto balls = static_cast<int>(status.balls.size());
  if (const Score* score = std::get_if<Score>(&event.what))
    return score->seat >= 0 && score->seat < std::ssize(status.seats) && score->ball >= 0 &&
           score->ball < balls;
  const Hit* hit = std::get_if<Hit>(&event.what);
  if (hit == nullptr) return true;
  const int others = hit->kind == physics::ContactKind::ball     ? balls
                     : hit->kind == physics::ContactKind::pocket ? pocket_count
                                                                 : INT32_MAX;
  return hit->ball >= 0 && hit->ball < balls && hit->other >= 0 && hit->other < others;
}

Result<GridPoint> parse_grid_point(std::int64_t x, std::int64_t y) {
  BAIZE_CHECK(check_range("a ball's x", x, -max_grid_units, max_grid_units));
  BAIZE_CHECK(check_range("a ball's y", y, -max_grid_units, max_grid_units));
  return GridPoint{static_cast<int>(x), static_cast<int>(y)};
}

Result<> add_moves(const v1::Snapshot& message, std::vector<GridPoint>& positions) {
  if (message.moves_size() % 3 != 0) return fail("bad_frame", "moves do not come in threes");
  for (int i = 0; i < message.moves_size(); i += 3) {
    BAIZE_CHECK(check_range("a moved ball", message.moves(i), 0, std::ssize(positions) - 1));
    GridPoint& position = positions[message.moves(i)];
    const Result<GridPoint> moved = parse_grid_point(std::int64_t{position.x} + message.moves(i + 1),
                                                     std::int64_t{position.y} + message.moves(i + 2));
    BAIZE_CHECK(moved);
    position = *moved;
  }
  return {};
}

}  // namespace

std::vector<GridPoint> positions_of(const Match& match) {
  std::vector<GridPoint> positions;
  positions.reserve(match.balls().size());
  for (const physics::Ball& ball : match.balls()) positions.push_back(to_grid(ball.pos));
  return positions;
}

Event as_broadcast(const Event& event) {
  v1::Event message;
  write_event(event, event.tick, message);
  return *parse_event(message, event.tick);
}

void write_keyframe(const Match& match, const Status& status, v1::Keyframe& message) {
  message.set_tick(match.tick());
  write_status(status, *message.mutable_status());
  for (const GridPoint position : positions_of(match)) {
    message.add_positions(position.x);
    message.add_positions(position.y);
  }
  write_heights(match, message);
  message.set_hash(hash_of(match));
  message.set_state(save_match(match));
}

v1::Keyframe keyframe_of(const Match& match) {
  v1::Keyframe message;
  write_keyframe(match, status_of(match), message);
  return message;
}

StreamWriter::StreamWriter(const Match& match) : status_(status_of(match)), positions_(positions_of(match)) {}

void StreamWriter::snapshot(const Match& match, std::span<const Command> commands,
                            std::span<const Event> events, v1::Snapshot& message) {
  message.set_tick(match.tick());
  for (const Command& command : commands) *message.add_commands() = to_message(command);
  for (const Event& event : events) write_event(event, match.tick(), *message.add_events());

  positions_.resize(match.balls().size());
  message.mutable_moves()->Reserve(3 * static_cast<int>(positions_.size()));
  bool balls_differ = status_.balls.size() != positions_.size();
  for (int ball = 0; ball < std::ssize(positions_); ++ball) {
    balls_differ = balls_differ || status_.balls[ball].pocketed != match.balls()[ball].pocketed;
    const GridPoint now = to_grid(match.balls()[ball].pos);
    const GridPoint before = std::exchange(positions_[ball], now);
    if (now == before) continue;
    for (const int number : {ball, now.x - before.x, now.y - before.y})
      message.mutable_moves()->AddAlreadyReserved(number);
  }
  write_heights(match, message);

  message.set_hash(hash_of(match));
  if (!commands.empty() || balls_differ || status_may_differ(match, events))
    write_status(status_of(match), message);
}

bool StreamWriter::status_may_differ(const Match& match, std::span<const Event> events) const {
  const auto is_contact = [](const Event& event) {
    return std::holds_alternative<Hit>(event.what) && !is_pot(event);
  };
  const auto counts = [](const SeatStatus& seat) { return seat.cushions.has_value(); };
  if (!events.empty() && std::ranges::any_of(status_.seats, counts)) return true;
  return status_.round || status_.moving == idle(match) || !std::ranges::all_of(events, is_contact);
}

void StreamWriter::write_status(Status status, v1::Snapshot& message) {
  if (status == status_) return;
  if (std::optional<v1::StatusChange> change = change_between(status_, status)) {
    *message.mutable_status_change() = std::move(*change);
  } else {
    wire::write_status(status, *message.mutable_status());
  }
  status_ = std::move(status);
}

Result<Keyframe> StreamReader::read(const v1::Keyframe& message) {
  positions_.clear();
  Result<Status> status = parse_status(message.status());
  BAIZE_CHECK(status);
  if (message.positions_size() != 2 * std::ssize(status->balls)) {
    return fail("bad_frame", "a keyframe has {} numbers for the positions of {} balls",
                message.positions_size(), status->balls.size());
  }
  std::vector<GridPoint> positions;
  for (int i = 0; i < message.positions_size(); i += 2) {
    const Result<GridPoint> position = parse_grid_point(message.positions(i), message.positions(i + 1));
    BAIZE_CHECK(position);
    positions.push_back(*position);
  }
  Result<std::vector<double>> heights = parse_heights(message, positions.size());
  BAIZE_CHECK(heights);
  tick_ = message.tick();
  status_ = *status;
  positions_ = positions;
  return Keyframe{tick_,          std::move(*status), std::move(positions),
                  message.hash(), message.state(),    std::move(*heights)};
}

Result<Snapshot> StreamReader::read(const v1::Snapshot& message) {
  Result<Snapshot> snapshot = decode(message);
  if (!snapshot) positions_.clear();
  return snapshot;
}

Result<Snapshot> StreamReader::decode(const v1::Snapshot& message) {
  if (positions_.empty()) return fail("bad_frame", "a snapshot has no keyframe before it");
  BAIZE_CHECK(check_range("a snapshot's tick", message.tick(), tick_, UINT32_MAX));
  Snapshot snapshot{.tick = message.tick(), .hash = message.hash()};

  const auto seats = std::ssize(status_.seats);
  if (message.has_status() || message.has_status_change()) {
    Result<Status> status = message.has_status() ? parse_status(message.status())
                                                 : apply_change(status_, message.status_change());
    BAIZE_CHECK(status);
    BAIZE_CHECK(check_range("the number of seats", std::ssize(status->seats), seats, seats));
    positions_.resize(status->balls.size());
    status_ = *status;
    snapshot.status = std::move(*status);
  }
  BAIZE_CHECK(add_moves(message, positions_));
  snapshot.positions = positions_;
  Result<std::vector<double>> heights = parse_heights(message, positions_.size());
  BAIZE_CHECK(heights);
  snapshot.heights = std::move(*heights);

  for (const v1::Command& command_message : message.commands()) {
    BAIZE_CHECK(check_range("a command's tick", command_message.tick(), tick_, snapshot.tick));
    tick_ = command_message.tick();
    Result<Command> command = parse_command(command_message);
    if (command && command->seat < seats) snapshot.commands.push_back(std::move(*command));
  }
  for (const v1::Event& event_message : message.events()) {
    std::optional<Event> event = parse_event(event_message, snapshot.tick);
    if (event && names_only_what_exists(*event, status_)) {
      snapshot.events.push_back(std::move(*event));
    }
  }
  tick_ = snapshot.tick;
  return snapshot;
}

}  // namespace baize::wire
