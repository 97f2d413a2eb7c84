#include "client/drawing/shot_svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace baize::drawing {
namespace {

using physics::Ball;
using physics::Contact;
using physics::ContactKind;

constexpr double picture_px = 900.0;
constexpr double max_table_height_px = 640.0;
/// Enough to read the numbers on a match's balls.
constexpr double max_match_height_px = 900.0;
constexpr double margin_px = 10.0;
constexpr double title_px = 28.0;
constexpr double key_px = 34.0;
/// The marks of more contacts than this would bury the paths.
constexpr std::size_t max_marked_contacts = 6;
/// In metres. A lower hop gets no figure, and no ring where it lands.
constexpr double least_labelled_hop = 0.005;

constexpr std::string_view style = R"(<style>
text { font: 15px sans-serif; fill: #222; }
.title { font-weight: bold; text-anchor: middle; }
.number { text-anchor: middle; }
.key { font-size: 13px; fill: #fff; }
.rolling, .sliding { fill: none; stroke-width: 2; stroke-linejoin: round; }
.sliding { stroke-dasharray: 5 4; }
.flying { fill: none; stroke-width: 5; stroke-linecap: round; stroke-dasharray: 0 8; }
.start { stroke: #10301f; }
.rest { fill-opacity: 0.3; stroke-width: 2; }
.ghost { fill: none; stroke-opacity: 0.6; stroke-dasharray: 2 3; }
.normal { stroke: #ff6b6b; stroke-width: 1.5; }
.tangent { stroke: #7fdcff; stroke-width: 1.5; }
</style>
)";
constexpr std::string_view cloth_colour = "#1d6b45";

std::string_view pale_colour_of(std::size_t ball) {
  constexpr std::array<std::string_view, 7> colours{"#ffd23f", "#9db8ff", "#ff9d8a", "#d7a6ff",
                                                    "#ffb454", "#9be8a8", "#f5a3c7"};
  return ball == 0 ? "#ffffff" : colours[(ball - 1) % colours.size()];
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (c == '<' || c == '>' || c == '&') {
      result += fmt::format("&#{};", static_cast<int>(c));
    } else {
      result += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return result;
}

/// The width of rail that holds the pockets.
double rail_of(const physics::TableSpec& table) {
  if (!table.pockets) return 0.03 * std::max(table.width, table.length);
  return 0.01 + std::max(table.side.shelf + table.side.mouth, table.corner.shelf + table.corner.mouth / 2.0);
}

Vec2 outer_size(const physics::TableSpec& table) {
  return {table.width + 2.0 * rail_of(table), table.length + 2.0 * rail_of(table)};
}

/// Draws one scene, in table coordinates with y up the page.
class Panel {
 public:
  Panel(std::string& svg, Vec2 origin_px, double px_per_metre)
      : svg_(svg), origin_px_(origin_px), scale_(px_per_metre) {}

  void draw(const DrawnShot& shot) {
    looks_ = shot.looks;
    table_ = shot.scene.table;
    draw_table(physics::make_table(shot.scene.table));
    for (std::size_t i = 0; i < shot.run.paths.size(); ++i) draw_path(shot.run.paths[i], colour_of(i));
    for (std::size_t seen = 0; const Contact& contact : shot.run.contacts) {
      if (contact.kind == ContactKind::slate || ++seen > max_marked_contacts) continue;
      if (contact.kind == ContactKind::ball || contact.kind == ContactKind::cushion) draw_contact(contact);
    }
    for (std::size_t i = 0; i < shot.scene.balls.size(); ++i) {
      if (!shot.scene.balls[i].pocketed) draw_ball(i, shot.scene.balls[i], shot.run.balls[i]);
    }
    for (std::size_t i = 0; i < shot.run.paths.size(); ++i) label_hop(shot.run.paths[i], shot.run.balls[i]);
  }

 private:
  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(svg_), format, std::forward<Args>(args)...);
    svg_ += '\n';
  }

  /// Of its path and its marks. A ball's own colour is mixed with white, as the dark ones would not show.
  [[nodiscard]] std::string colour_of(std::size_t ball) const {
    if (ball >= looks_.size()) return std::string(pale_colour_of(ball));
    const std::uint32_t half = looks_[ball].colour >> 1U & 0x7F7F7FU;
    return looks_[ball].pattern == Pattern::dotted ? "#ffffff" : fmt::format("#{:06x}", half + 0x808080U);
  }

  /// A ball that leaves the table is followed only as far as the rail is drawn.
  [[nodiscard]] Vec2 px(Vec2 pos) const {
    const double rail = rail_of(table_);
    return origin_px_ + Vec2{std::clamp(pos.x, -rail, table_.width + rail),
                             -std::clamp(pos.y, -rail, table_.length + rail)} *
                            scale_;
  }
  [[nodiscard]] std::string point(Vec2 pos) const {
    return fmt::format("{:.1f},{:.1f} ", px(pos).x, px(pos).y);
  }

  void circle(std::string_view kind, Vec2 centre, double radius, std::string_view colour) {
    add(R"(<circle class="{0}" cx="{1:.1f}" cy="{2:.1f}" r="{3:.1f}" fill="{4}" stroke="{4}"/>)", kind,
        px(centre).x, px(centre).y, radius * scale_, colour);
  }

  void draw_table(const physics::Table& table) {
    const double rail = rail_of(table.spec);
    const Vec2 corner = px({-rail, table.spec.length + rail});
    const Vec2 size = outer_size(table.spec) * scale_;
    add(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="8" fill="#5b3a22"/>)", corner.x,
        corner.y, size.x, size.y);
    std::string outline;
    for (const physics::Cushion& cushion : table.cushions) outline += point(cushion.from) + point(cushion.to);
    add(R"(<polygon points="{}" fill="{}"/>)", outline, cloth_colour);
    for (const physics::Pocket& pocket : table.pockets)
      circle("hole", pocket.centre, pocket.radius, "#111111");
  }

  void draw_path(std::span<const Waypoint> path, std::string_view colour) {
    for (std::size_t i = 0; i + 1 < path.size();) {
      const auto kind_from = [&](std::size_t at) -> std::string_view {
        if (path[at].height > 0.0 || path[at + 1].height > 0.0) return "flying";
        return path[at].sliding ? "sliding" : "rolling";
      };
      const std::string_view kind = kind_from(i);
      std::string points = point(path[i].pos);
      while (i + 1 < path.size() && kind_from(i) == kind) points += point(path[++i].pos);
      add(R"(<polyline class="{}" points="{}" stroke="{}"/>)", kind, points, colour);
    }
    for (double hop = 0.0; const Waypoint& next : path) {
      if (next.height == 0.0 && hop >= least_labelled_hop) circle("rest", next.pos, 6.0 / scale_, colour);
      hop = next.height == 0.0 ? 0.0 : std::max(hop, next.height);
    }
  }

  /// Writes a ball's greatest height beside the place where it had it.
  void label_hop(std::span<const Waypoint> path, const Ball& ball) {
    const Waypoint& top = *std::ranges::max_element(path, {}, &Waypoint::height);
    if (top.height < least_labelled_hop) return;
    const Vec2 at = px(top.pos + Vec2{1.3 * ball.radius, 0.0});
    add(R"(<text class="key" x="{:.1f}" y="{:.1f}">{:.0f} mm up</text>)", at.x, at.y + 4.5,
        top.height * 1000.0);
  }

  void draw_ball(std::size_t index, const Ball& start, const Ball& rest) {
    if (rest.pos != start.pos) circle("rest", rest.pos, rest.radius, colour_of(index));
    if (index < looks_.size()) return draw_look(start, looks_[index]);
    circle("start", start.pos, start.radius, colour_of(index));
    draw_number(start.pos, 1.3 * start.radius, static_cast<int>(index));
  }

  /// At this size a stripe shows best as a white rim.
  void draw_look(const Ball& ball, const Look& look) {
    const std::string colour = fmt::format("#{:06x}", look.colour);
    const bool is_white = look.pattern == Pattern::dotted || look.pattern == Pattern::stripe;
    circle("start", ball.pos, ball.radius, is_white ? "#ffffff" : colour);
    if (look.pattern == Pattern::stripe) circle("band", ball.pos, 0.78 * ball.radius, colour);
    if (look.number == 0) return;
    circle("disc", ball.pos, 0.5 * ball.radius, "#ffffff");
    draw_number(ball.pos, 0.85 * ball.radius, look.number);
  }

  void draw_number(Vec2 centre, double height, int number) {
    const double size = std::min(15.0, height * scale_);
    add(R"(<text class="number" x="{:.1f}" y="{:.1f}" style="font-size: {:.1f}px">{}</text>)", px(centre).x,
        px(centre).y + 0.36 * size, size, number);
  }

  void draw_contact(const Contact& contact) {
    const Ball& ball = contact.ball_after;
    circle("ghost", ball.pos, ball.radius, colour_of(contact.ball));
    if (contact.kind == ContactKind::ball) {
      circle("ghost", contact.other_after.pos, contact.other_after.radius, colour_of(contact.other));
    }
    const Vec2 at = ball.pos + contact.normal * ball.radius;
    const Vec2 arm = contact.normal * ball.radius;
    const Vec2 wing = left_of(arm) * 2.0;
    add(R"(<polyline class="normal" points="{}{}"/>)", point(at - arm), point(at + arm));
    add(R"(<polyline class="tangent" points="{}{}"/>)", point(at - wing), point(at + wing));
  }

  std::string& svg_;
  Vec2 origin_px_;
  double scale_;
  physics::TableSpec table_;
  std::span<const Look> looks_;
};

std::string draw_key(double width_px, double top_px, bool shows_sliding, bool shows_flying) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> entries{{{"start", "start"},
                                                                                  {"ghost", "contact"},
                                                                                  {"rest", "rest"},
                                                                                  {"sliding", "sliding"},
                                                                                  {"rolling", "rolling"},
                                                                                  {"flying", "flying"},
                                                                                  {"normal", "normal"},
                                                                                  {"tangent", "tangent"}}};
  constexpr std::size_t circles = 3;
  constexpr double entry_px = 92.0;
  const double all_px =
      entry_px * static_cast<double>(entries.size() - (shows_sliding ? 0 : 1) - (shows_flying ? 0 : 1));
  std::string key = fmt::format(R"svg(<g transform="translate({:.1f} {:.1f})" fill="#fff">)svg"
                                R"(<rect width="{}" height="26" rx="6" fill="{}"/>)",
                                (width_px - all_px) / 2.0, top_px, all_px, cloth_colour);
  for (double x = 8.0; const auto& entry : entries) {
    const auto& [kind, label] = entry;
    if ((kind == "sliding" && !shows_sliding) || (kind == "flying" && !shows_flying)) continue;
    key += &entry < &entries[circles]
               ? fmt::format(R"(<circle class="{}" cx="{}" cy="13" r="8" stroke="#fff"/>)", kind, x + 14.0)
               : fmt::format(R"(<path class="{}" d="M{} 13h23" stroke="#fff"/>)", kind, x);
    key += fmt::format("<text class=\"key\" x=\"{}\" y=\"17.5\">{}</text>\n", x + 28.0,
                       kind == "rolling" && !shows_sliding ? "path" : label);
    x += entry_px;
  }
  return key + "</g>\n";
}

}  // namespace

std::string draw_svg(std::span<const DrawnShot> shots) {
  Vec2 largest;
  for (const DrawnShot& shot : shots) {
    const Vec2 size = outer_size(shot.scene.table);
    largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
  }
  const std::size_t columns =
      std::min<std::size_t>(shots.size(), shots.size() == 4 || largest.x > largest.y ? 2 : 3);
  const double column_px = picture_px / static_cast<double>(columns);
  const double height_px = shots.front().looks.empty() ? max_table_height_px : max_match_height_px;
  const double scale = std::min((column_px - 2.0 * margin_px) / largest.x, height_px / largest.y);
  const double row_px = title_px + largest.y * scale + margin_px;

  std::string panels;
  double top_px = 0.0;
  for (std::size_t i = 0; i < shots.size(); ++i) {
    if (i > 0 && i % columns == 0) top_px += row_px;
    const physics::TableSpec& table = shots[i].scene.table;
    const double middle_px = (static_cast<double>(i % columns) + 0.5) * column_px;
    panels += fmt::format("<text class=\"title\" x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", middle_px,
                          top_px + 20.0, escaped(shots[i].scene.name));
    const Vec2 origin_px{middle_px - table.width / 2.0 * scale,
                         top_px + title_px + (table.length + rail_of(table)) * scale};
    Panel(panels, origin_px, scale).draw(shots[i]);
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1:.0f}" viewBox="0 0 {0} {1:.0f}">)"
      "\n{2}<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{3}{4}</svg>\n",
      picture_px, top_px + row_px + key_px, style, panels,
      draw_key(picture_px, top_px + row_px, shots.front().looks.empty(),
               panels.find(R"(<polyline class="flying")") != std::string::npos));
}

}  // namespace baize::drawing
