#include "client/ui/table/lens.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/math/functions.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t max_marks = 32;  // More than this hide the table,
constexpr std::size_t bold_marks = 6;  // and so would more than this at full strength.
constexpr double mark_ticks = 2.0 * physics::ticks_per_second;
constexpr std::size_t max_captions = 8;

/// Arrows grow with the square root of what they show, so that a touch and a break can both be read.
Vec2 arrow_for(Vec2 value, double metres_at_one) {
  const double size = length(value);
  return size > 0 ? value * (metres_at_one / std::sqrt(size)) : Vec2{};
}

/// Writes a figure beside an arrow's head, unless it would lie on an earlier one.
void caption(View& view, std::vector<Rect>& taken, std::string text, Vec2 from, Vec2 to, Colour colour,
             double u) {
  const double size = 12 * u;
  const double width = text_width(text, size) + 8 * u;
  const Vec2 way = (to - from) / std::max(length(to - from), 1e-9);
  const Vec2 centre = to + Vec2{way.x * (width / 2 + 4 * u), way.y * 14 * u};
  const Rect rect{centre.x - width / 2, centre.y - 9 * u, width, 18 * u};
  const auto overlaps = [&](const Rect& other) { return other.inset(-width / 2, -9 * u).contains(centre); };
  if (taken.size() >= max_captions || std::ranges::any_of(taken, overlaps)) return;
  taken.push_back(rect);
  view.pieces.shapes.push_back(box(rect, 5 * u, faded(palette::well, 0.7)));
  view.labels.push_back({std::move(text), rect, size, colour, Align::centre});
}

/// Side spin, as an arc round the ball that reaches further the faster it turns.
void draw_side_spin(Shapes& shapes, const physics::Ball& ball, const Camera& camera, double u) {
  constexpr int steps = 14;
  if (std::abs(ball.spin.z) < 0.5) return;
  const double sweep = std::copysign(std::min(5.5, 0.55 * std::sqrt(std::abs(ball.spin.z))), ball.spin.z);
  const double radius = ball.radius + 5 * u / camera.scale;
  std::vector<Vec2> arc;
  for (int i = 0; i <= steps; ++i) {
    arc.push_back(camera.to_screen(ball.pos + math::direction(sweep * i / steps) * radius));
  }
  draw_path(shapes, arc, 1.5 * u, lens_colours::spin);
  const Vec2 onwards = camera.screen_direction(left_of(math::direction(sweep))) * std::copysign(8 * u, sweep);
  draw_arrow(shapes, arc.back() - onwards * 0.6, arc.back() + onwards * 0.4, 1.5 * u, lens_colours::spin);
}

}  // namespace

void Lens::update(const client::Moment& moment) {
  const auto is_shot = [](const Command& command) { return action_in<Shoot>(command) != nullptr; };
  if (std::ranges::any_of(moment.commands, is_shot)) marks_.clear();
  if (moment.jumped) {
    // A seek reports again what led up to it.
    const double from = moment.events.empty() ? moment.tick : moment.events.front().tick;
    std::erase_if(marks_, [from](const Mark& mark) { return mark.tick >= from; });
  }
  for (const Event& event : moment.events) {
    const auto* hit = std::get_if<Hit>(&event.what);
    if (hit && hit->kind != physics::ContactKind::pocket && hit->kind != physics::ContactKind::off_table)
      marks_.push_back({event.tick + hit->fraction, *hit});
  }
  while (!marks_.empty() && (marks_.size() > max_marks || marks_.front().tick < moment.tick - mark_ticks)) {
    marks_.pop_front();
  }
}

void Lens::draw(View& view, const Stage& stage) const {
  const Camera& camera = stage.camera();
  const double u = stage.layout.unit;
  Shapes& shapes = view.pieces.shapes;
  struct Figure {
    std::string text;
    Vec2 from;
    Vec2 to;
    Colour colour;
  };
  std::vector<Figure> figures;

  for (std::size_t i = 0; i < marks_.size(); ++i) {
    const auto& [tick, hit] = marks_[i];
    if (!stage.has_ball(hit.ball)) continue;
    const double strength = i + bold_marks < marks_.size() ? 0.22 : 1.0;
    const double opacity =
        strength * std::clamp(3 * (1 - (stage.given.moment.tick - tick) / mark_ticks), 0.0, 1.0);
    const double radius = stage.balls()[hit.ball].radius;
    const Vec2 point = hit.at + hit.normal * radius;
    const Vec2 tangent = left_of(hit.normal);
    const Vec2 impulse = tangent * hit.tangent_impulse - hit.normal * hit.normal_impulse;
    const auto at = [&](Vec2 offset) { return camera.to_screen(point + offset); };
    shapes.push_back(outlined(
        disc(camera.to_screen(hit.at), radius * camera.scale, faded(palette::white, 0.3 * opacity)), u));
    if (hit.normal_rise == -1) {  // Seen from above, a landing has no direction.
      const Vec2 centre = camera.to_screen(hit.at);
      shapes.push_back(disc(centre, 3 * u, faded(lens_colours::impulse, opacity)));
      figures.push_back({fmt::format("{:.3f} N s up", hit.normal_impulse), centre, centre + Vec2{0, 2 * u},
                         lens_colours::impulse});
      continue;
    }
    shapes.push_back(
        line(at(tangent * -0.07), at(tangent * 0.07), 1.5 * u, faded(lens_colours::tangent, opacity)));
    draw_arrow(shapes, at({}), at(hit.normal * 0.07), 1.5 * u, faded(lens_colours::normal, opacity));
    draw_arrow(shapes, at({}), at(arrow_for(impulse, 0.2)), 2.25 * u, faded(lens_colours::impulse, opacity));
    figures.push_back({fmt::format("{:.3f} N s", length(impulse)), at({}), at(arrow_for(impulse, 0.2)),
                       lens_colours::impulse});
  }
  // The latest contacts get their figures first, after the cue ball's speed.
  std::ranges::reverse(figures);
  figures.resize(std::min(figures.size(), max_captions / 2));

  for (const physics::Ball& ball : stage.balls()) {
    if (ball.pocketed) continue;
    const Vec2 centre = camera.to_screen(ball.pos);
    // The velocity at which this spin would be natural roll: the two arrows agree once the ball rolls.
    const Vec2 roll = Vec2{ball.spin.y, -ball.spin.x} * ball.radius;
    const Vec2 head = camera.to_screen(ball.pos + arrow_for(ball.vel, 0.15));
    draw_arrow(shapes, centre, camera.to_screen(ball.pos + arrow_for(roll, 0.15)), 3.5 * u,
               lens_colours::spin);
    draw_arrow(shapes, centre, head, 1.75 * u, lens_colours::velocity);
    draw_side_spin(shapes, ball, camera, u);
    if (length(ball.vel) < 0.005 && ball.height == 0) continue;
    const std::string up = ball.height > 0 ? fmt::format(", {:.0f} mm up", ball.height * 1000) : "";
    const bool struck = &ball - stage.balls().data() == stage.struck_ball();
    figures.insert(struck ? figures.begin() : figures.end(),
                   {fmt::format("{:.2f} m/s{}", length(ball.vel), up), centre, head, lens_colours::velocity});
  }
  std::vector<Rect> taken;
  for (Figure& figure : figures)
    caption(view, taken, std::move(figure.text), figure.from, figure.to, figure.colour, u);
}

void Lens::draw_legend(View& view, const Rect& row, double unit) {
  const std::array<std::pair<const char*, Colour>, 5> keys{{{"Velocity", lens_colours::velocity},
                                                            {"Spin", lens_colours::spin},
                                                            {"Normal", lens_colours::normal},
                                                            {"Tangent", lens_colours::tangent},
                                                            {"Impulse", lens_colours::impulse}}};
  const double step = std::min(104 * unit, row.width / keys.size());
  double x = row.centre().x - step * keys.size() / 2;
  for (const auto& [name, colour] : keys) {
    const double y = row.centre().y;
    const double swatch = step > 90 * unit ? 26 * unit : 0;  // In a narrow row, the word's colour must do.
    if (swatch > 0)
      view.pieces.shapes.push_back(line({x + 4 * unit, y}, {x + 18 * unit, y}, 3 * unit, colour));
    view.labels.push_back({name,
                           {x + swatch, row.y, step - swatch, row.height},
                           14 * unit,
                           colour,
                           swatch > 0 ? Align::left : Align::centre});
    x += step;
  }
}

}  // namespace baize::ui
