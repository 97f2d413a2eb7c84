#include "client/ui/stage/shapes.hpp"

#include <algorithm>

#include "common/math/functions.hpp"

namespace baize::ui {
namespace {

constexpr double leading = 1.35;
constexpr double tightest_leading = 1.21;  // As shells set it.
constexpr double smallest_text = 10;

}  // namespace

Shape turned_box(Paint paint, Vec2 centre, Vec2 axis, Vec2 half, double radius, Colour colour) {
  half = {std::max(half.x, 0.0), std::max(half.y, 0.0)};
  Shape shape{.place = floats(centre.x, centre.y, axis.x, axis.y),
              .extent = floats(half.x, half.y, std::min({radius, half.x, half.y})),
              .colour = colour,
              .paint = paint};
  if (paint == Paint::plain) shape.second = {colour.r, colour.g, colour.b, colour.a};
  return shape;
}

Shape box(const Rect& rect, double radius, Colour colour) { return box(rect, radius, colour, colour); }

Shape box(const Rect& rect, double radius, Colour top, Colour bottom) {
  Shape shape =
      turned_box(Paint::plain, rect.centre(), {0, 1}, {rect.height / 2, rect.width / 2}, radius, top);
  shape.second = {bottom.r, bottom.g, bottom.b, bottom.a};
  return shape;
}

Shape disc(Vec2 centre, double radius, Colour colour) {
  return turned_box(Paint::plain, centre, {1, 0}, {radius, radius}, radius, colour);
}

Shape line(Vec2 from, Vec2 to, double width, Colour colour) {
  const double span = length(to - from);
  const Vec2 axis = span > 0 ? (to - from) / span : Vec2{1, 0};
  return turned_box(Paint::plain, (from + to) / 2, axis, {(span + width) / 2, width / 2}, width / 2, colour);
}

Shape outlined(Shape shape, double width) {
  shape.first[0] = static_cast<float>(width);
  return shape;
}

Shape disc_beyond(Vec2 centre, double radius, Vec2 way, double from_centre, Colour colour) {
  Shape shape = turned_box(Paint::plain, centre, way, {radius, radius}, radius, colour);
  shape.first[1] = static_cast<float>(radius + from_centre);
  return shape;
}

Shape blurred(Shape shape, double blur) {
  shape.extent[3] = static_cast<float>(blur);
  return shape;
}

void draw_path(Shapes& shapes, std::span<const Vec2> points, double width, Colour colour) {
  // Joints show where a path is translucent, so a straight run becomes one line.
  constexpr double straight_enough = 0.15;
  std::size_t start = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (i + 1 < points.size()) {
      if (i == start + 1 && points[i] == points[start]) {  // It has no direction to keep to.
        start = i;
        continue;
      }
      const Vec2 run = points[start + 1] - points[start];
      const Vec2 chord = points[i + 1] - points[start];
      const bool onwards = dot(run, points[i + 1] - points[i]) >= 0;
      if (onwards && std::abs(cross(run, chord)) <= straight_enough * length(run)) continue;
    }
    shapes.push_back(line(points[start], points[i], width, colour));
    start = i;
  }
}

void draw_dial(Shapes& shapes, Vec2 centre, double radius, double share, double width, Colour colour) {
  constexpr double pieces = 40;  // To a whole circle.
  const auto at = [&](double piece) {
    return centre + math::direction(2 * math::pi * (std::min(piece / pieces, share) - 0.25)) * radius;
  };
  for (int piece = 0; piece < std::min(share, 1.0) * pieces; ++piece)
    shapes.push_back(line(at(piece), at(piece + 1), width, colour));
}

void draw_arrow(Shapes& shapes, Vec2 from, Vec2 to, double width, Colour colour) {
  const double span = length(to - from);
  if (span < width) return;
  const Vec2 back = (from - to) / span * std::min(4 * width, span * 0.6);
  shapes.push_back(line(from, to, width, colour));
  shapes.push_back(line(to, to + back + left_of(back) * 0.55, width, colour));
  shapes.push_back(line(to, to + back - left_of(back) * 0.55, width, colour));
}

double text_width(std::string_view text, double size) {
  double ems = 0;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if ((code & 0xC0U) == 0x80U) continue;  // The rest of a character.
    const bool narrow = std::string_view(" .,:;!'/iljtfr").find(byte) != std::string_view::npos;
    const bool broad = code >= 0x80U || (byte >= 'A' && byte <= 'Z') || byte == 'm' || byte == 'w';
    ems += narrow ? 0.34 : (broad ? 0.76 : 0.62);
  }
  return ems * size;
}

double wrapped_height(std::string_view text, double size, double width) {
  width = std::max(width, size);
  double lines = 1;
  double used = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' ', 1));
    text.remove_prefix(word.size());
    const double wanted = text_width(word, size);
    if (used > 0 && used + wanted > width) {
      ++lines;
      used = 0;
    }
    for (used += wanted; used > width; used -= width) ++lines;
  }
  return lines * leading * size;
}

void shrink_to_fit(Label& label) {
  const auto fits = [&] {
    const double width = label.box.width * 1.04;  // Widths are guessed generously.
    if (text_width(label.text, label.size) <= width) return true;
    return label.wraps &&
           wrapped_height(label.text, label.size, width) / leading * tightest_leading <= label.box.height;
  };
  while (label.size > smallest_text && !fits())
    label.size = std::max(smallest_text, std::ceil(label.size) - 1);
}

}  // namespace baize::ui
