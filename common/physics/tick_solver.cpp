#include "tick_solver.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "separation.hpp"
#include "tolerances.hpp"

namespace baize::physics {
namespace {

using Kind = TickSolver::Event::Kind;

/// A path that meets a jaw at less than this slope may be only running along the rail.
constexpr double graze_slope = 0.01;
/// A light ball between heavy ones can bounce hundreds of times in a tick.
constexpr std::size_t reports_in_full = 8;
/// Balls that squash rattle on where rigid ones would end in lasting contact. A double kiss still fits.
constexpr std::size_t reports_in_full_with_squash = 4;

/// A ball is halted after 128 contacts, a tick has 1,000 in the air, and each begins a few legs at most. So
/// only numbers that are not finite can use this up.
constexpr std::size_t max_events_a_ball = 4096;

constinit thread_local TickSolver::Scratch scratch_of_thread;

/// The constant acceleration that a push gives over one tick. Above its top speed a ball can steer, and
/// is braked.
Vec2 push_acceleration(const Ball& ball, const Drive& drive) {
  const Vec2 push = drive.push / std::max(length(drive.push), 1.0);
  const Vec2 wanted = ball.vel + push * (drive.force / ball.mass * tick_seconds);
  const double braked = length(ball.vel) - drive.brake_force / ball.mass * tick_seconds;
  const double limit = std::max(drive.top_speed, braked);
  const double speed = length(wanted);
  return ((speed > limit ? wanted * (limit / speed) : wanted) - ball.vel) / tick_seconds;
}

}  // namespace

bool TickSolver::Event::before(const Event& event) const {
  if (time != event.time) return time < event.time;
  return std::tie(kind, ball, other) < std::tie(event.kind, event.ball, event.other);
}

TickSolver::TickSolver(const Obstacles& obstacles, const Tuning& tuning, std::span<Ball> balls,
                       std::span<Box> boxes, std::vector<Contact>& contacts)
    : obstacles_(obstacles),
      tuning_(tuning),
      cloth_(cloth_of(tuning)),
      balls_(balls),
      boxes_(boxes),
      contacts_(contacts),
      earlier_contacts_(contacts.size()),
      scratch_(scratch_of_thread) {}

TickSolver::~TickSolver() {
  for (const int index : participants()) track(index).open = false;
}

void TickSolver::drive(const Drive& drive) {
  Track& driven = open(drive.ball);
  const Ball& ball = balls_[drive.ball];
  driven.driven = true;
  driven.pushed = drive.push != Vec2{};
  driven.push = push_acceleration(ball, drive);
  driven.brake = plain_zero(drive.brake_force / ball.mass);
  begin_leg(drive.ball);
}

void TickSolver::watch(int index) {
  open(index);
  predict(index);
}

// Predicting again makes a ball's event good until the next is resolved, so those alone need counting.
void TickSolver::run() {
  for (std::size_t resolved = 0; resolved < max_events_a_ball * open_count_;) {
    int first = -1;
    for (const int index : participants()) {
      const Event& next = track(index).next;
      if (next.time != never && (first < 0 || next.before(track(first).next))) first = index;
    }
    if (first < 0) break;

    const Event event = track(first).next;
    if (event.legs == legs_of(event)) {
      now_ = event.time;
      resolve(event);
      ++resolved;
    } else {
      predict(first);
    }
  }
  for (const int index : participants()) bring_to(index, tick_seconds);
  if (saw_flight_) [[unlikely]]
    count_ticks_aloft();
}

std::uint64_t TickSolver::work() const {
  const int effort = (group_effort - effort_left_) / 2 + (blow_effort - blow_effort_left_);
  return predictions_ * (16 + balls_.size() / 8) + static_cast<std::uint64_t>(effort);
}

TickSolver::Track& TickSolver::open(int index) {
  Track& opened = track(index);
  if (opened.open) return opened;
  scratch_.open[open_count_++] = index;
  opened = {.open = true, .was_standing = !travels(balls_[index]), .leg = next_leg(balls_[index], cloth_)};
  if (flies(index)) [[unlikely]] {
    opened.flew = saw_flight_ = true;
  } else {
    for (int legs = 0; opened.since + opened.leg.seconds <= now_ && legs < max_legs; ++legs) end_leg(index);
  }
  const double end = opened.since + opened.leg.seconds;
  opened.next = {.time = end <= tick_seconds ? end : never, .ball = index, .legs = opened.legs};
  return opened;
}

void TickSolver::begin_leg(int index) {
  Track& current = track(index);
  Ball& ball = balls_[index];
  ++current.legs;
  const bool driven = current.driven && !in_air(ball);
  if (driven && travels(ball)) set_natural_roll(ball);
  if (current.halted || ball.pocketed) {
    current.leg = {Phase::standing, {}, never};
  } else if (driven && current.pushed) {
    current.leg = {Phase::rolling, current.push, never};
  } else {
    current.leg = driven ? rolling_leg(ball, current.brake) : next_leg(ball, cloth_);
  }
}

void TickSolver::end_leg(int index) {
  Track& current = track(index);
  finish(balls_[index], current.leg, cloth_);
  current.since += current.leg.seconds;
  begin_leg(index);
}

/// The caller must then begin a new leg.
void TickSolver::bring_to(int index, double time) {
  balls_[index] = ball_at(index, time);
  track(index).since = time;
}

Ball TickSolver::ball_at(int index, double time) {
  const Track& current = track(index);
  Ball ball = balls_[index];
  const double seconds = time - current.since;
  if (current.leg.phase == Phase::flying) [[unlikely]] {
    fly(ball, seconds);
    return ball;
  }
  follow(ball, current.leg, cloth_, seconds);
  if (current.leg.phase == Phase::leaning) {
    ball.spin += Vec3{current.roll_rate.x, current.roll_rate.y, 0.0} * seconds;
  }
  return ball;
}

Path TickSolver::path_at(int index, double time) {
  const Track& current = track(index);
  return Path{balls_[index].pos, balls_[index].vel, current.leg.acceleration}.after(time - current.since);
}

double TickSolver::leg_end(int index) {
  return std::min(track(index).since + track(index).leg.seconds, tick_seconds);
}

/// Returns the bounds of the ball's leg within this tick. A ball whose path is new gets a box to match.
Bounds TickSolver::update_box(int index) {
  const Ball& ball = balls_[index];
  const Track& current = track(index);
  const double seconds = leg_end(index) - current.since;
  const Vec2 acceleration = current.leg.acceleration;
  const double swerve = 0.5 * (std::abs(acceleration.x) + std::abs(acceleration.y)) * seconds * seconds;
  const double margin = flies(index) ? edge_overhang(ball) : swerve;
  const Bounds bounds = bounds_of(ball.pos, ball.pos + ball.vel * seconds, ball.radius + margin + skin);
  if (deflected(index)) boxes_[index] = obstacles_.grid.box(bounds);
  return bounds;
}

void TickSolver::predict(int index) {
  ++predictions_;
  Track& current = track(index);
  const double end = current.since + current.leg.seconds;
  Event next{.time = end <= tick_seconds ? end : never, .ball = index, .legs = current.legs};
  const auto consider = [&](const Event& event) {
    if (event.time != never && event.before(next)) next = event;
  };
  if (balls_[index].pocketed || current.grounded) {
    boxes_[index] = no_box;
  } else {
    const Bounds bounds = update_box(index);
    for_each_overlap(obstacles_.grid.box(bounds), boxes_, [&](int other) {
      if (other == index) return;
      open(other);
      consider(meeting_of_balls(std::min(index, other), std::max(index, other)));
    });
    if (flies(index)) [[unlikely]] {
      consider(meeting_with_table(index, bounds));
    } else {
      obstacles_.for_each_fixture(bounds,
                                  [&](int fixture) { consider(meeting_with_fixture(index, fixture)); });
    }
  }
  current.next = next;
}

TickSolver::Event TickSolver::meeting_of_balls(int a, int b) {
  if (flies(a) || flies(b)) [[unlikely]]
    return meeting_in_air(a, b);
  const double start = std::max(track(a).since, track(b).since);
  const double end = std::min(leg_end(a), leg_end(b));
  const Path first = path_at(a, start);
  const Path second = path_at(b, start);
  const Path relative{first.pos - second.pos, first.vel - second.vel,
                      first.acceleration - second.acceleration};
  const double reach = balls_[a].radius + balls_[b].radius;
  // Most neighbours are clear of each other and parting, which takes no square root to see.
  const bool parting =
      dot(relative.vel, relative.pos) >= 0.0 && dot(relative.acceleration, relative.pos) >= 0.0;
  if (parting && dot(relative.pos, relative.pos) > reach * reach) return {.time = never};
  const Approach found = approach(relative, {}, reach, end - start);
  saw_overlap_ |= found.first_gap < -overlap_tolerance / 2.0;
  if (found.seconds == never) return {.time = never};
  return {.time = std::min(start + found.seconds, end),
          .kind = Kind::ball,
          .ball = a,
          .other = b,
          .legs = track(a).legs + track(b).legs,
          .from_apart = found.first_gap > 2.0 * skin};
}

TickSolver::Event TickSolver::meeting_with_fixture(int index, int fixture) {
  const Fixture& met = obstacles_.fixtures[fixture];
  const double start = track(index).since;
  const double end = leg_end(index);
  const Path path = path_at(index, start);
  const double reach = met.reach(balls_[index].radius);
  Approach found = approach(path, met.core, reach, end - start);
  saw_overlap_ |= found.first_gap < -overlap_tolerance / 2.0;
  if (found.seconds == never) return {.time = never};

  // A ball that runs along the rail is level with the far jaw of a side pocket, give or take rounding.
  const Path there = path.after(found.seconds);
  if (!met.hole && found.first_gap > touch_depth && met.number_nearest(there.pos) != met.number &&
      dot(there.vel, met.core.offset_from(there.pos)) < graze_slope * length(there.vel) * reach) {
    found.seconds = approach(path, met.core, reach - overlap_tolerance, end - start).seconds;
    saw_overlap_ = true;
    if (found.seconds == never) return {.time = never};
  }
  return {.time = std::min(start + found.seconds, end),
          .kind = Kind::fixture,
          .ball = index,
          .other = fixture,
          .legs = track(index).legs,
          .from_apart = found.first_gap > 2.0 * skin};
}

int TickSolver::legs_of(const Event& event) {
  return track(event.ball).legs + (event.kind == Kind::ball ? track(event.other).legs : 0);
}

TickSolver::Touch TickSolver::touch_of_balls(int a, int b) {
  const Path first = path_at(a, now_);
  const Path second = path_at(b, now_);
  const double distance = length(second.pos - first.pos);
  const Vec2 normal = distance > 0.0 ? (second.pos - first.pos) / distance : Vec2{1.0, 0.0};
  return {normal, distance - (balls_[a].radius + balls_[b].radius), dot(first.vel - second.vel, normal),
          dot(first.acceleration - second.acceleration, normal)};
}

TickSolver::Touch TickSolver::touch_of_fixture(int index, int fixture) {
  const Fixture& met = obstacles_.fixtures[fixture];
  const Path path = path_at(index, now_);
  const Vec2 offset = met.core.offset_from(path.pos);
  const double distance = length(offset);
  const Vec2 normal = distance > 0.0 ? offset / distance : -left_of(met.core.along);
  return {normal, distance - met.reach(balls_[index].radius), dot(path.vel, normal),
          dot(path.acceleration, normal)};
}

void TickSolver::resolve(const Event& event) {
  if (flies(event.ball) || (event.kind == Kind::ball && flies(event.other))) [[unlikely]]
    return resolve_in_air(event);
  if (event.kind == Kind::end_of_leg) {
    end_leg(event.ball);
    return predict(event.ball);
  }
  const bool two_balls = event.kind == Kind::ball;
  ++track(event.ball).contacts;
  if (two_balls) ++track(event.other).contacts;

  if (!two_balls && obstacles_.fixtures[event.other].hole) {
    bring_to(event.ball, now_);
    report(drop(balls_[event.ball], event.ball, obstacles_.fixtures[event.other], now_));
    begin_leg(event.ball);
  } else {
    const Touch touch =
        two_balls ? touch_of_balls(event.ball, event.other) : touch_of_fixture(event.ball, event.other);
    const bool lasting = lasts(event, touch);
    if (is_stuck(event) || (lasting && effort_left_ <= 0)) {
      halt(event.ball);
      if (two_balls) halt(event.other);
    } else if (lasting) {
      return press(event, touch);
    } else if (two_balls && balls_squash(tuning_) && touch.closing >= faint_m_s && squash(event, touch)) {
      return;
    } else {
      bounce(event, touch);
    }
  }
  predict(event.ball);
  if (two_balls) predict(event.other);
}

void TickSolver::bounce(const Event& event, const Touch& touch) {
  Ball& ball = balls_[event.ball];
  bring_to(event.ball, now_);
  if (event.kind == Kind::fixture) {
    const Impulse impulse = hit_cushion(ball, touch.normal, tuning_);
    begin_leg(event.ball);
    return report(event, touch.normal, impulse);
  }
  Ball& other = balls_[event.other];
  bring_to(event.other, now_);
  const bool faint = touch.closing < faint_m_s && travels(ball) && travels(other);
  const Impulse impulse = hit_ball(ball, other, touch.normal, tuning_);
  begin_leg(event.ball);
  begin_leg(event.other);
  track(event.ball).was_standing = track(event.other).was_standing = false;
  if (!faint) report(event, touch.normal, impulse);
}

void TickSolver::report(const Event& event, Vec2 normal, const Impulse& impulse) {
  const bool two_balls = event.kind == Kind::ball;
  const Ball& ball = balls_[event.ball];
  const ContactKind kind = two_balls ? ContactKind::ball : ContactKind::cushion;
  const int other = two_balls ? event.other : obstacles_.fixtures[event.other].number_nearest(ball.pos);
  report({.time = now_,
          .kind = kind,
          .ball = event.ball,
          .other = other,
          .normal = normal,
          .normal_impulse = impulse.normal,
          .friction_impulse = impulse.friction,
          .ball_after = ball,
          .other_after = two_balls ? balls_[event.other] : Ball{}});
}

void TickSolver::report(const Contact& contact) {
  const bool squashes = contact.kind == ContactKind::ball && balls_squash(tuning_);
  report(contact, squashes ? reports_in_full_with_squash : reports_in_full);
}

void TickSolver::report(Contact contact, std::size_t in_full) {
  const std::span reported = std::span(contacts_).subspan(earlier_contacts_);
  const auto same_pair = [&](const Contact& earlier) {
    return earlier.kind == contact.kind && earlier.ball == contact.ball && earlier.other == contact.other;
  };
  if (reported.size() >= in_full && std::ranges::any_of(reported, same_pair)) return;
  // A blow's touches are a little later than `now_`, and what follows it is reported as no earlier.
  if (!reported.empty()) contact.time = std::max(contact.time, reported.back().time);
  contacts_.push_back(contact);
}

}  // namespace baize::physics
