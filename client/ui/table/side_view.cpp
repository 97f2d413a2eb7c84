#include "client/ui/table/side_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/ui/table/balls.hpp"
#include "common/math/functions.hpp"
#include "common/physics/flight.hpp"

namespace baize::ui {
namespace {

constexpr Colour cloth_green = rgb(0x1E8A5E);
constexpr Colour maple = rgb(0xE9C88E);
constexpr Colour rail_wood = rgb(0x6B4428);

/// Where clearance is required nearly every stroke is raised a little, which is no news.
constexpr int noticeable_mdeg = 5'000;
/// In metres: the least of the line of aim that is shown, and the most.
constexpr double least_span = 0.4;
constexpr double most_span = 1.3;
/// In metres. A higher flight runs out of the picture, or the balls would be specks.
constexpr double most_height = 0.25;

/// From metres along the line of aim, and above the cloth, to the screen.
struct Side {
  Rect place;
  Vec2 origin;
  double scale = 1.0;

  [[nodiscard]] Vec2 at(double along, double up) const { return origin + Vec2{along, -up} * scale; }
  [[nodiscard]] bool shows(Vec2 point, double margin) const {
    return point.x > place.x + margin && point.x < place.right() - margin && point.y > place.y;
  }
};

void draw_backdrop(Shapes& shapes, const Rect& place, double floor, double opacity) {
  const double corner = std::min(10.0, place.height / 6);
  shapes.push_back(box(place, corner, faded(palette::well, 0.85)));
  shapes.push_back(outlined(box(place, corner, palette::raised), 1));
  shapes.push_back(line({place.x + corner / 2, floor + 1}, {place.right() - corner / 2, floor + 1}, 2,
                        faded(cloth_green, opacity)));
}

/// It reaches as far as the place allows. `ball` and `radius` are on the screen.
void draw_stick(Shapes& shapes, const Rect& place, Vec2 ball, double radius, const Stroke& stroke,
                double opacity) {
  const physics::Stroke cue = to_physics(stroke);
  const Vec2 back = -math::direction(cue.elevation);
  const Vec2 axis = ball + left_of(back) * (cue.tip.y * radius);
  const Vec2 tip = axis + back * (radius * 1.15);
  const double reach = std::max(std::min(axis.x - place.x, axis.y - place.y) - 4, radius * 1.5);
  const double width = std::clamp(radius * 0.45, 2.5, 5.0);
  shapes.push_back(line(tip, axis + back * reach, width, faded(maple, opacity)));
  shapes.push_back(disc(tip, width / 2, faded(rgb(0x4080C7), opacity)));
}

/// What the stroke has been raised over, if it is no higher than it must be.
std::optional<physics::Clearance> obstacle_under(const Stage& stage, Stroke stroke) {
  const int elevation_mdeg = std::exchange(stroke.elevation_mdeg, 0);
  if (elevation_mdeg == 0 || elevation_mdeg > stage.cueing().raised(stroke).elevation_mdeg)
    return std::nullopt;
  return stage.cueing().clearance(stroke);
}

std::string words_for(const Stage& stage, const Stroke& stroke) {
  if (stroke.elevation_mdeg == 0) return "Drag the cue up to swerve or jump";
  const std::optional<physics::Clearance> under = obstacle_under(stage, stroke);
  if (!under) return angle_text(stroke) + (stage.cueing().is_forbidden_jump(stroke) ? ": no jumps" : "");
  return fmt::format("{} to clear {}", angle_text(stroke),
                     under->ball ? stage.name(*under->ball) : "the rail");
}

/// The scale at which the first hop fits.
double scale_for(const Rect& place, Vec2 origin, const GuidePath& seen, double radius) {
  const Vec2 end = seen.landings.empty() ? seen.approach.back() : seen.landings.front();
  const bool flies = !seen.landings.empty() || seen.heights.back() > 0;
  const double hop = flies ? length(end - seen.approach.front()) : 0;
  const double span = std::clamp(1.15 * hop + radius, least_span, most_span);
  const double height = std::min(std::ranges::max(seen.heights), most_height) + 2 * radius;
  return std::min((place.right() - origin.x) / span, 0.72 * (origin.y - place.y) / height);
}

void draw_what_is_in_line(Shapes& shapes, const Stage& stage, const Side& side, Vec2 aim) {
  const physics::Ball& white = stage.balls()[stage.struck_ball()];
  for (const double way : {-1.0, 1.0}) {
    const double nose = way * std::max(0.0, steps_to_rail(stage.given.table, white.pos, aim * way));
    const Vec2 top = side.at(nose, physics::top_height(white));
    const double back =
        std::clamp(side.at(nose + way * physics::rail_width, 0).x, side.place.x + 2, side.place.right() - 2);
    if (side.shows(top, 4))
      shapes.push_back(
          box({std::min(top.x, back), top.y, std::abs(back - top.x), side.origin.y - top.y}, 1, rail_wood));
  }
  for (int i = 0; stage.has_ball(i); ++i) {
    const physics::Ball& ball = stage.balls()[i];
    const Vec2 centre = side.at(dot(aim, ball.pos - white.pos), ball.radius);
    const bool in_line = std::abs(cross(aim, ball.pos - white.pos)) < ball.radius + white.radius;
    if (!ball.pocketed && in_line && side.shows(centre, ball.radius * side.scale))
      shapes.push_back(ball_shape(stage.look(i), centre, ball.radius * side.scale));
  }
}

}  // namespace

std::string angle_text(const Stroke& stroke) {
  return fmt::format("{:.0f}°", std::max(1.0, stroke.elevation_mdeg / 1000.0));
}

void draw_angle_gauge(Shapes& shapes, const Rect& place, const std::optional<Stroke>& stroke) {
  const double opacity = stroke ? 1.0 : 0.3;
  const double radius = place.height * 0.13;
  const Vec2 origin = side_view_origin(place);
  draw_backdrop(shapes, place, origin.y, opacity);
  shapes.push_back(disc(origin - Vec2{0, radius}, radius, faded(palette::ivory, opacity)));
  draw_stick(shapes, place, origin - Vec2{0, radius}, radius, stroke.value_or(Stroke{}), opacity);
}

void draw_side_view(View& view, const Stage& stage, const Rect& place, const Stroke& stroke,
                    const GuidePath& seen) {
  const double u = stage.layout.unit;
  const physics::Ball& white = stage.balls()[stage.struck_ball()];
  const Vec2 aim = math::direction(to_physics(stroke).aim);
  const bool guided = stage.given.guide != Guide::off;
  const Vec2 origin = side_view_origin(place);
  const Side side{place, origin,
                  scale_for(place, origin, guided ? seen : GuidePath{{white.pos}, {0.0}}, white.radius)};
  Shapes& shapes = view.pieces.shapes;
  draw_backdrop(shapes, place, origin.y, 1);
  draw_what_is_in_line(shapes, stage, side, aim);

  // The line is that of the ball's lowest point, which is what has to clear another.
  std::vector<Vec2> flight;
  for (std::size_t i = 0; guided && i < seen.approach.size(); ++i) {
    const Vec2 point = side.at(dot(aim, seen.approach[i] - white.pos), seen.heights[i]);
    if (!side.shows(point, 3)) break;
    flight.push_back(point);
  }
  const bool forbidden = stage.cueing().is_forbidden_jump(stroke);
  if (stroke.elevation_mdeg > 0)
    draw_path(shapes, flight, 1.5 * u, forbidden ? palette::warning : flight_colour);
  draw_stick(shapes, place, side.at(0, white.radius), white.radius * side.scale, stroke, 1);
  const Colour colour =
      forbidden ? palette::warning : (stroke.elevation_mdeg > 0 ? palette::brass : palette::soft);
  view.labels.push_back({words_for(stage, stroke),
                         {place.x + 6 * u, place.y + 3 * u, place.width - 12 * u, 16 * u},
                         text_size::small * u,
                         colour,
                         Align::right});
}

Rect draw_side_view_on_cloth(View& view, const Stage& stage, const Stroke& stroke, const GuidePath& seen,
                             std::vector<Vec2> busy) {
  if (stroke.elevation_mdeg == 0 ||
      (stroke.elevation_mdeg < noticeable_mdeg && obstacle_under(stage, stroke)))
    return {};
  for (const std::vector<Vec2>* path : {&seen.approach, &seen.object_departure})
    for (const Vec2 point : *path) busy.push_back(stage.camera().to_screen(point));
  const double width = std::clamp(stage.layout.cloth.width * 0.24, 150.0, 250 * stage.layout.unit);
  const Rect place = stage.quiet_place({width, width * 0.42}, std::move(busy));
  draw_side_view(view, stage, place, stroke, seen);
  return place;
}

void draw_obstacle(Shapes& shapes, const Stage& stage, const Stroke& stroke) {
  const std::optional<physics::Clearance> under = obstacle_under(stage, stroke);
  if (!under) return;
  const Camera& camera = stage.camera();
  const double u = stage.layout.unit;
  const physics::Ball& ball = stage.balls()[under->ball.value_or(stage.struck_ball())];
  const Vec2 at =
      under->ball ? ball.pos : ball.pos - math::direction(to_physics(stroke).aim) * under->distance;
  shapes.push_back(
      outlined(disc(camera.to_screen(at), ball.radius * camera.scale + 4 * u, palette::brass), 1.5 * u));
}

}  // namespace baize::ui
