#include "client/ui/table/cue.hpp"

#include <algorithm>

#include "client/ui/controls/aiming.hpp"
#include "common/math/functions.hpp"

namespace baize::ui {
namespace {

constexpr double butt_radius = 0.0185;
constexpr double resting_gap = 0.014;
constexpr double full_draw = 0.24;
constexpr double least_swing = 0.08;
constexpr double follow_through = 0.05;
constexpr double stroke_seconds = 0.45;
constexpr double appearing_seconds = 0.15;

/// Closes on a target quickly enough to hide that it arrives ten times a second, and then stops on it.
double chase(double value, double target, double seconds) {
  const double next = target + (value - target) * math::exp(-seconds / 0.07);
  return std::abs(next - target) < 1e-4 ? target : next;
}

}  // namespace

// Seen from above, a raised cue is shorter, and its butt is nearer to the eye and further from its shadow.
void draw_cue(Shapes& shapes, Vec2 tip, Vec2 forwards, double scale, double opacity, double elevation) {
  constexpr double least_share = 0.1;  // Of its length. An upright cue must still show which way it points.
  const Vec2 slope = math::direction(elevation);
  const double seen_length = physics::cue_length * std::max(slope.x, least_share);
  const Vec2 butt = tip - forwards * (seen_length * scale);
  const Vec2 drop = Vec2{0.35, 1} * scale;
  shapes.push_back(
      blurred(line(tip + drop * 0.008 - forwards * (0.008 * scale), butt + drop * (0.045 + 0.3 * slope.y),
                   0.014 * scale, faded(palette::black, (0.36 - 0.12 * slope.y) * opacity)),
              0.011 * scale));
  shapes.push_back(turned_box(Paint::cue, (tip + butt) / 2, -forwards,
                              Vec2{seen_length / 2, butt_radius * (1 + 0.5 * slope.y)} * scale, 0,
                              faded(palette::white, opacity)));
}

void Cue::update(const Stage& stage, const std::optional<Stroke>& own, double drawn_back, Time now) {
  const client::Moment& moment = stage.given.moment;
  const double seconds = std::clamp(to_seconds(now - last_), 0.0, 1.0);
  last_ = now;
  for (const Command& command : moment.commands) {
    const auto* shot = action_in<Shoot>(command);
    if (!shot || moment.jumped) continue;
    point(shot->stroke);
    struck_ = now;
  }
  if (struck_) {
    const double done = to_seconds(now - *struck_) / stroke_seconds;
    gap_ = -follow_through * std::min(1.0, done * 6);
    opacity_ = std::clamp(2 * (1 - done), 0.0, 1.0);
    if (done < 1 && !moment.jumped) return;
    struck_.reset();
    opacity_ = 0;
  }
  if (!stage.ball_is_up(stage.struck_ball())) {
    opacity_ = 0;
    return;
  }
  if (moment.swing) return swing(*moment.swing);
  swung_from_.reset();
  if (!moment.status.moving) ball_ = moment.balls[stage.struck_ball()];
  if (own) {
    point(*own);
    gap_ = resting_gap + full_draw * drawn_back;
  } else if (moment.aim && !moment.status.moving && moment.aim->seat == moment.status.shooter &&
             moment.aim->seat != stage.given.seat) {
    follow(moment.aim->stroke, opacity_ > 0 ? seconds : 1.0);
  } else {
    opacity_ = 0;
    return;
  }
  opacity_ = std::min(1.0, opacity_ + seconds / appearing_seconds);
}

void Cue::point(const Stroke& stroke) {
  const physics::Stroke target = to_physics(stroke);
  aim_ = target.aim;
  side_ = target.tip.x;
  elevation_ = target.elevation;
}

void Cue::swing(const client::Swing& swing) {
  if (!swung_from_) swung_from_ = gap_;
  point(swing.stroke);
  // A cue that was not drawn back goes back first.
  const double back_swing = std::max(0.0, least_swing - *swung_from_) * math::sin(math::pi * swing.done);
  gap_ = *swung_from_ * (1 - swing.done * swing.done) + back_swing;
  opacity_ = 1;
}

void Cue::follow(const Stroke& stroke, double seconds) {
  const physics::Stroke target = to_physics(stroke);
  aim_ = target.aim + chase(std::remainder(aim_ - target.aim, 2 * math::pi), 0, seconds);
  side_ = chase(side_, target.tip.x, seconds);
  elevation_ = chase(elevation_, target.elevation, seconds);
  gap_ = chase(gap_, resting_gap + full_draw * power_for_speed(stroke.speed_mm_s) / 2, seconds);
}

void Cue::draw(Shapes& shapes, const Camera& camera) const {
  if (opacity_ <= 0) return;
  const Vec2 forwards = math::direction(aim_);
  const Vec2 tip = ball_.pos - forwards * ((ball_.radius + gap_) * math::cos(elevation_)) -
                   left_of(forwards) * (side_ * ball_.radius);
  draw_cue(shapes, camera.to_screen(tip), camera.screen_direction(forwards), camera.scale, opacity_,
           elevation_);
}

}  // namespace baize::ui
