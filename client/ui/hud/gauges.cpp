#include "client/ui/hud/gauges.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/table/side_view.hpp"
#include "common/math/functions.hpp"

namespace baize::ui {
namespace {

void caption(View& view, std::string text, double x, double top, double u, Colour colour = palette::muted) {
  view.labels.push_back(
      {std::move(text), {x - 27 * u, top, 54 * u, 18 * u}, text_size::small * u, colour, Align::centre});
}

/// Draws the well that a control runs in, which is narrower than what a finger may hit, and returns it.
Rect draw_slot(View& view, const Rect& place, const char* name, double u) {
  const Rect slot = place.inset((place.width - 34 * u) / 2, 0);
  view.pieces.shapes.push_back(box(slot, slot.width / 2, faded(palette::well, 0.75)));
  view.pieces.shapes.push_back(outlined(box(slot, slot.width / 2, palette::raised), 1));
  caption(view, name, slot.centre().x, slot.y - 20 * u, u);
  return slot;
}

void draw_power(View& view, const Stage& stage, const Controls& controls) {
  const double u = stage.layout.unit;
  // A cue that reaches this far must be seen to pass underneath, or a player would take hold of it here.
  view.pieces.shapes.push_back(box(stage.layout.power.inset(-4 * u, -2 * u), 24 * u, palette::panel));
  const Rect slot = draw_slot(view, stage.layout.power, "Power", u);
  const Aiming& aiming = controls.cue().aiming();
  const double opacity = controls.cue().lining_up() ? 1.0 : 0.25;
  // A finger always pulls from the top. The keys keep a power of their own.
  const bool touch = controls.switches().touch();
  const double power = touch ? aiming.drawn_back() : aiming.power();
  Shapes& shapes = view.pieces.shapes;

  constexpr int bars = 26;
  const Rect track = power_track(stage.layout);
  for (int i = 0; i < bars; ++i) {
    const double share = (i + 0.5) / bars;
    const Colour heat{1.0F, static_cast<float>(0.90 - 0.62 * share), static_cast<float>(0.50 - 0.32 * share)};
    const Vec2 middle{track.centre().x, track.y + track.height * share};
    const Vec2 half{(3.5 + 5.5 * share) * u, 0};
    shapes.push_back(line(middle - half, middle + half, std::min(4 * u, track.height / bars * 0.55),
                          faded(heat, opacity * (share <= power ? 1.0 : 0.2))));
  }
  if (!controls.cue().lining_up()) return;
  const Vec2 knob{track.centre().x, track.y + track.height * power};
  const double thickness = (touch ? 22 : 7) * u;
  const Vec2 half{20 * u - thickness / 2, 0};
  const Vec2 drop{0, 2 * u};
  shapes.push_back(blurred(
      line(knob - half + drop, knob + half + drop, thickness + u, faded(palette::black, 0.6)), 3 * u));
  shapes.push_back(line(knob - half, knob + half, thickness, palette::ivory));
  if (touch) {
    for (const double side : {-6.0, 6.0})
      shapes.push_back(line(knob + Vec2{side, -3} * u, knob + Vec2{0, 3 * u}, 2 * u, palette::ink));
  }
  if (touch && !aiming.armed()) return;
  caption(view, fmt::format("{:.1f} m/s", aiming.stroke().speed_mm_s / 1000.0), slot.centre().x,
          slot.bottom() + 2 * u, u, palette::ivory);
}

/// The rim of a ridged wheel, seen edge on. It moves with the finger, as the aim does.
void draw_wheel(View& view, const Stage& stage, const Controls& controls) {
  constexpr int ridges = 18;  // In sight.
  const double u = stage.layout.unit;
  const Rect slot = draw_slot(view, stage.layout.wheel, "Aim", u);
  const double radius = std::max(slot.height / 2 - 8 * u, 1.0);
  const double pitch = math::pi / ridges;
  const double turned = -controls.cue().aiming().stroke().aim_mdeg / 1000.0 / wheel_degrees_a_point / radius;
  const double phase = turned - pitch * std::floor(turned / pitch);
  for (int i = 0; i < ridges; ++i) {
    const Vec2 on_rim = math::direction(phase + pitch * i - math::pi / 2);
    const Vec2 middle = slot.centre() + Vec2{0, on_rim.y * radius};
    const Vec2 half{(4 + 6 * on_rim.x) * u, 0};
    const double light = on_rim.x * on_rim.x * (controls.cue().lining_up() ? 0.9 : 0.2);
    view.pieces.shapes.push_back(
        line(middle - half, middle + half, (1 + 1.5 * on_rim.x) * u, faded(palette::soft, light)));
  }
}

}  // namespace

void draw_spin_ball(Shapes& shapes, const Stage& stage, const Rect& place, const Controls& controls) {
  const double radius = place.height / 2;
  const Vec2 centre = place.centre();
  shapes.push_back(disc(centre, radius + 2, palette::well));
  // No dots or number, to be mistaken for the tip.
  constexpr Look bare_white{0xFAF6E8};
  const Look look = stage.look(stage.seat(stage.given.seat).cue_ball);
  Shape ball = ball_shape(look.pattern == Pattern::dotted ? bare_white : Look{look.colour}, centre, radius);
  ball.second[2] = controls.cue().lining_up() ? 0.0F : 0.7F;
  shapes.push_back(ball);
  if (!controls.cue().lining_up()) return;
  const Colour faint = faded(palette::black, 0.18);
  shapes.push_back(outlined(disc(centre, radius * physics::max_tip_offset, faint), 1));
  shapes.push_back(line(centre - Vec2{radius * 0.85, 0}, centre + Vec2{radius * 0.85, 0}, 1, faint));
  shapes.push_back(line(centre - Vec2{0, radius * 0.85}, centre + Vec2{0, radius * 0.85}, 1, faint));
  const Vec2 tip = controls.cue().aiming().tip();
  shapes.push_back(disc(centre + Vec2{tip.x, -tip.y} * radius, 2 + radius * 0.11, rgb(0xD42A22)));
}

void draw_gauges(View& view, const Stage& stage, const Controls& controls) {
  const Layout& layout = stage.layout;
  draw_power(view, stage, controls);
  draw_wheel(view, stage, controls);
  const double u = layout.unit;
  const std::optional<Stroke> stroke =
      controls.cue().lining_up() ? std::optional(controls.cue().stroke()) : std::nullopt;
  const auto name = [&](const char* word, const Rect& place, bool tells_angle) {
    const bool raised = tells_angle && stroke && stroke->elevation_mdeg > 0;
    caption(view, raised ? angle_text(*stroke) : word, place.centre().x, place.y - 21 * u, u,
            raised ? palette::brass : palette::muted);
  };
  name("Spin", layout.spin, layout.angle.width == 0);
  draw_spin_ball(view.pieces.shapes, stage, layout.spin, controls);
  if (layout.angle.width == 0) return;
  name("Angle", layout.angle, true);
  draw_angle_gauge(view.pieces.shapes, layout.angle, stroke);
}

}  // namespace baize::ui
