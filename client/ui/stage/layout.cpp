#include "client/ui/stage/layout.hpp"

#include <algorithm>

namespace baize::ui {
namespace {

constexpr double caption_room = 20;  // The room for a word above or below a control.

/// In eighths, so that text keeps its size while a window is dragged a little.
void set_unit(Layout& layout, double ratio, double least) {
  layout.unit = std::clamp(std::round(ratio * 8) / 8, least, 3.0);
  layout.button = std::max(finger, 38 * layout.unit);
}

void place_table(Layout& layout, const physics::Table& table, const Rect& room) {
  layout.camera = fit_camera(table, room);
  layout.table = layout.camera.box(table.spec, border_width(table));
  layout.cloth = layout.camera.box(table.spec, 0);
}

/// A column as tall as the table, or taller if the table is too flat for the controls to fit.
Rect column_at(const Layout& layout, double middle, double least_height) {
  const double height = std::max(layout.table.height, least_height);
  return {middle - layout.button / 2, layout.table.centre().y - height / 2, layout.button, height};
}

/// Cuts a piece off the top of a column, and `gap` more.
Rect take(Rect& column, double height, double gap) {
  const Rect piece{column.x, column.y, column.width, std::min(height, column.height)};
  const double used = std::min(height + gap, column.height);
  column.y += used;
  column.height -= used;
  return piece;
}

Rect narrowed(const Rect& rect, double width) { return rect.inset((rect.width - width) / 2, 0); }

void lay_out_wide(Layout& layout, const physics::Table& table, Needs needs) {
  const Vec2 size = layout.size;
  const double u = layout.unit;
  const double above = 78 * u;
  const double below = 46 * u + layout.button;
  const Rect room{72 * u, above, size.x - 144 * u, size.y - above - below};
  place_table(layout, table, room);
  const double least_height = std::min(380 * u, room.height);
  Rect before = column_at(layout, layout.table.x - 36 * u, least_height);
  Rect after = column_at(layout, layout.table.right() + 36 * u, least_height);

  // The bars keep close to the table, and to its width unless that would crowd them.
  const double width = std::min(size.x - 24 * u, std::max(layout.table.width, 1120 * u));
  const double left = (size.x - width) / 2;
  layout.seats = {left, after.y - 67 * u, width, 56 * u};
  layout.headline = narrowed(layout.seats, width * 0.3);
  layout.message = {left, after.bottom() + 5 * u, width, 30 * u};
  const double row = layout.message.bottom() + 3 * u;
  const double tools_width = (needs.replay ? 270 : 340) * u;
  layout.tools = {left + width - tools_width, row, tools_width, layout.button};
  layout.options = {left, row, needs.replay ? 440 * u : width - tools_width - 16 * u, layout.button};

  if (needs.replay) {
    const double start = layout.options.right() + 16 * u;
    layout.seek = {start, row, layout.tools.x - 8 * u - start, layout.button};
  } else {
    take(before, 0, (caption_room + 10) * u);
    layout.power = take(before, before.height * 0.58, (2 * caption_room + 16) * u);
    layout.wheel = take(before, before.height - 12 * u, 0);
    take(after, 0, (caption_room + 10) * u);
    layout.spin = narrowed(take(after, 54 * u, 18 * u), 54 * u);
    if (needs.angle) {
      take(after, 0, 12 * u);
      layout.angle = narrowed(take(after, 54 * u, 12 * u), 54 * u);
    }
  }
  layout.tray = narrowed(after.inset(0, 6 * u), 34 * u);
}

void lay_out_low(Layout& layout, const physics::Table& table, Needs needs) {
  constexpr double buttons_width = 72;
  const Vec2 size = layout.size;
  const double side = buttons_width + 12 + (needs.replay ? 0 : finger + 4);
  const double below = 24 + (needs.replay ? finger : 0);
  const Rect room{side, 53, size.x - 2 * side, size.y - 53 - below};
  place_table(layout, table, room);
  const double least_height = std::min(320.0, room.height);
  Rect before = column_at(layout, layout.table.x - 4 - finger / 2, least_height);
  Rect after = column_at(layout, layout.table.right() + 4 + finger / 2, least_height);

  const double left = layout.table.x - side + 6;
  const double width = std::min(size.x - 12, std::max(size.x - 2 * left, 800.0));
  layout.seats = {(size.x - width) / 2, after.y - 50, width, 46};
  layout.headline = narrowed(layout.seats, width * 0.31);
  layout.message = {layout.seats.x, after.bottom() + 1, width, 21};
  layout.options = {left, after.y, buttons_width, after.height};
  Rect outer{size.x - left - buttons_width, after.y, buttons_width, after.height};
  layout.tools = take(outer, 2 * finger + 6, 8);

  if (needs.replay) {
    layout.seek = {layout.seats.x, layout.message.bottom(), width, finger};
    // The table has left too little height for the column of buttons, which takes the bar's corner.
    layout.options.height = layout.seek.bottom() - 4 - layout.options.y;
    for (Rect* bar : {&layout.message, &layout.seek})
      *bar = narrowed(*bar, size.x - 2 * (layout.options.right() + 6));
  } else {
    layout.power = before.inset(0, caption_room);
    take(after, 0, caption_room);
    layout.spin = take(after, finger, caption_room + 10);
    layout.wheel = take(after, after.height - caption_room, 0);
  }
  layout.tray = narrowed(outer, 30);
}

/// The tools share one column with the spin and the wheel.
void lay_out_compact_low(Layout& layout, const physics::Table& table, Needs needs) {
  constexpr double buttons_width = 62;
  constexpr double tools_width = 50;
  const Vec2 size = layout.size;
  layout.seats = {4, 3, size.x - 8, 54};
  layout.headline = narrowed(layout.seats, layout.seats.width * 0.36);
  layout.message = {4, size.y - 29, size.x - 8, 28};
  const double top = layout.seats.bottom() + 3;
  const double height = layout.message.y - top;
  layout.options = {4, top, buttons_width, height};
  layout.power = Rect{layout.options.right() + 3, top, finger, height}.inset(0, caption_room);
  Rect column{size.x - 4 - tools_width, top, tools_width, height};
  const double tray_width = needs.tray ? 26 : 0;
  if (needs.tray) layout.tray = {column.x - tray_width - 2, top, tray_width, height};
  const double left = layout.power.right() + 2;
  place_table(layout, table, {left, top, column.x - tray_width - 4 - left, height});
  layout.tools = take(column, 2 * finger + 6, caption_room + 1);
  layout.spin = narrowed(take(column, finger, caption_room + 1), finger);
  layout.wheel = narrowed(column, finger);
}

void lay_out_tall(Layout& layout, const physics::Table& table, Needs needs) {
  const Vec2 size = layout.size;
  const double u = layout.unit;
  const double left = 6 * u;
  const double width = size.x - 2 * left;
  const bool compact = layout.compact;
  layout.seats = compact ? Rect{left, 3, width, 54} : Rect{left, 6 * u, width, 66 * u};
  layout.headline = {left, layout.seats.bottom() + 2 * u, width, (compact ? 19 : 44) * u};

  const Rect row{left, size.y - layout.button - (compact ? 4 : 8) * u, width, layout.button};
  const double tools_width = (needs.replay ? 58 : (size.x < 360 ? 100 : 118)) * u;
  const double tools_y = needs.replay ? row.y - row.height - 4 * u : row.y;
  layout.tools = {row.right() - tools_width, tools_y, tools_width, row.height};
  const Rect beside_tools{left, tools_y, width - tools_width - 6 * u, row.height};
  layout.options = needs.replay ? row : beside_tools;
  layout.message =
      compact ? Rect{left, layout.headline.bottom(), width, 30} : Rect{left, tools_y - 42 * u, width, 40 * u};

  const double top = compact ? layout.message.bottom() : layout.headline.bottom() + 2 * u;
  const double bottom = compact ? tools_y - 3 : layout.message.y;
  const double tray_width = needs.tray ? 26 * u : 0;
  const double column_width = needs.replay ? 0 : layout.button + 8 * u;
  const Rect room{4 * u + tray_width, top, size.x - 8 * u - tray_width - column_width, bottom - top};
  place_table(layout, table, room);
  Rect column =
      column_at(layout, layout.table.right() + 6 * u + layout.button / 2, std::min(480 * u, room.height));
  if (needs.tray) layout.tray = {layout.table.x - tray_width - 2 * u, column.y, tray_width, column.height};
  if (needs.replay) {
    layout.seek = beside_tools;
    return;
  }
  take(column, 0, caption_room * u);
  layout.spin = take(column, column.width, (caption_room + 8) * u);
  layout.wheel = take(column, column.height * 0.28, (caption_room + 8) * u);
  layout.power = take(column, std::max(0.0, column.height - caption_room * u), 0);
}

Rect square(Vec2 centre, double side) { return {centre.x - side / 2, centre.y - side / 2, side, side}; }

/// The stick and the button stand either side of the table, each in the middle of a margin this wide.
void place_thumbs(Layout& layout, double margin, double bottom) {
  const double side = std::min(margin - 12 * layout.unit, 132 * layout.unit);
  layout.stick = square({margin / 2, bottom - side / 2}, side);
  layout.dash = square({layout.size.x - margin / 2, bottom - side / 2}, side * 0.82);
}

void lay_out_wide_arcade(Layout& layout, const physics::Table& table, Needs needs) {
  const Vec2 size = layout.size;
  const double u = layout.unit;
  const double side = (needs.thumbs ? 150 : 16) * u;
  place_table(layout, table, {side, 72 * u, size.x - 2 * side, size.y - 92 * u - layout.button});
  const double width = std::min(size.x - 24 * u, std::max(layout.table.width, 1120 * u));
  layout.seats = {(size.x - width) / 2, layout.table.y - 62 * u, width, 52 * u};
  const Rect row{layout.seats.x, layout.table.bottom() + 10 * u, width, layout.button};
  layout.dash = layout.options = {row.x, row.y, 150 * u, row.height};
  layout.tools = {row.right() - 340 * u, row.y, 340 * u, row.height};
  layout.message = {row.x + 162 * u, row.y, width - 514 * u, row.height};
  if (needs.thumbs) place_thumbs(layout, layout.table.x, layout.table.bottom());
}

void lay_out_low_arcade(Layout& layout, const physics::Table& table, Needs needs) {
  constexpr double buttons_width = 72;
  const Vec2 size = layout.size;
  const double side = needs.thumbs ? 116 : buttons_width + 12;
  place_table(layout, table, {side, 43, size.x - 2 * side, size.y - 43 - 24});
  layout.seats = {6, layout.table.y - 40, size.x - 12, 37};
  layout.message = {layout.table.x, layout.table.bottom() + 2, layout.table.width, 20};
  const double margin = layout.table.x;
  layout.options = {(margin - buttons_width) / 2, layout.table.y + 4, buttons_width, 2 * finger + 6};
  layout.tools = layout.options;
  layout.tools.x = size.x - layout.options.right();
  layout.dash = square({layout.tools.centre().x, layout.table.bottom() - buttons_width / 2}, buttons_width);
  if (needs.thumbs) place_thumbs(layout, margin, size.y - 28);
}

/// Under the table: the stick, the clock over the tools, and the button.
void lay_out_tall_arcade(Layout& layout, const physics::Table& table) {
  const Vec2 size = layout.size;
  const double u = layout.unit;
  layout.seats = {6 * u, 5 * u, size.x - 12 * u, 56 * u};
  const double side = std::min(size.x * 0.3, 132 * u);
  const double height = std::max(side, layout.button + 50 * u);
  const Rect foot{8 * u, size.y - height - 10 * u, size.x - 16 * u, height};
  layout.stick = square({foot.x + side / 2, foot.centre().y}, side);
  layout.dash = square({foot.right() - side * 0.41, foot.centre().y}, side * 0.82);
  layout.options = {foot.x, foot.bottom() - layout.button, side, layout.button};
  const double start = layout.stick.right() + 12 * u;
  layout.tools = {start, layout.options.y, layout.dash.x - 12 * u - start, layout.button};
  layout.headline = {start, foot.y, layout.tools.width, height - layout.button - 4 * u};
  layout.message = {layout.seats.x, foot.y - 34 * u, layout.seats.width, 34 * u};
  const double top = layout.seats.bottom() + 5 * u;
  place_table(layout, table, {4 * u, top, size.x - 8 * u, layout.message.y - top});
}

}  // namespace

Layout make_layout(Vec2 size, const physics::Table& table, Needs needs) {
  Layout layout{.size = size};
  const bool driving = needs.arcade && !needs.replay;
  if (size.y > size.x || size.x < 540) {
    layout.form = Form::tall;
    set_unit(layout, std::min(size.x / 560, size.y / 1000), 1);
    layout.compact = !needs.arcade && size.y < 780;
    driving ? lay_out_tall_arcade(layout, table) : lay_out_tall(layout, table, needs);
    return layout;
  }
  if (size.x < 940 || size.y < 560) {
    layout.form = Form::low;
    layout.compact = !needs.arcade && !needs.replay && size.x < 760;
    (driving ? lay_out_low_arcade : (layout.compact ? lay_out_compact_low : lay_out_low))(layout, table,
                                                                                          needs);
  } else {
    set_unit(layout, std::min(size.x / 1280, size.y / 780), 0.875);
    (driving ? lay_out_wide_arcade : lay_out_wide)(layout, table, needs);
  }
  if (needs.arcade)
    layout.headline = narrowed(layout.seats, layout.form == Form::low ? 84 : 140 * layout.unit);
  return layout;
}

Rect power_track(const Layout& layout) {
  Rect track = layout.power.inset(0, std::min(16 * layout.unit, layout.power.height / 2));
  track.height = std::max(track.height, 1.0);
  return track;
}

StrokePlaces places_on_card(const Layout& layout, const Rect& figure, bool with_angle) {
  if (!with_angle) return {.spin = figure};
  const double gap = 10 * layout.unit;
  if (layout.form == Form::low) {
    const double side = std::min(figure.height, figure.width * 0.42);
    const Rect both = figure.inset(0, (figure.height - side) / 2);
    return {{both.x, both.y, side, side}, {both.x + side + gap, both.y, both.width - side - gap, side}};
  }
  Rect rest = figure;
  const Rect spin = take(rest, figure.height - card_angle_height * layout.unit - gap, gap);
  return {spin, rest};
}

Vec2 side_view_origin(const Rect& box) {
  // The cue has the left, and the flight whatever room there is on the right.
  const double room = box.width > box.height ? std::min(box.height, box.width / 2) : box.width;
  return {box.x + 0.76 * room, box.y + 0.88 * box.height};
}

Rect chip_box(const Layout& layout, std::size_t seat, std::size_t seats) {
  const double gap = (layout.form == Form::wide ? 6 : 3) * layout.unit;
  const Rect& bar = layout.seats;
  const std::size_t across = layout.form == Form::tall && seats <= 4 ? seats : (seats + 1) / 2;
  const auto columns = static_cast<double>(across);
  const auto column = static_cast<double>(seat % across);
  if (layout.form == Form::tall) {
    const Vec2 step{(bar.width + gap) / columns, (bar.height + gap) / (across < seats ? 2 : 1)};
    return {bar.x + step.x * column, bar.y + (seat < across ? 0 : step.y), step.x - gap, step.y - gap};
  }
  const double step = std::min(170 * layout.unit, (layout.headline.x - bar.x + gap) / columns);
  const double start = seat < across ? layout.headline.x + gap - step * columns : layout.headline.right();
  return {start + step * column, bar.y, step - gap, bar.height};
}

Rect seat_box(const Layout& layout, std::size_t seat, std::size_t seats) {
  const double gap = 6 * layout.unit;
  const double middle = layout.form == Form::tall ? gap : layout.headline.width;
  const std::size_t on_each_side = (seats + 1) / 2;
  const double side = (layout.seats.width - middle) / 2;
  const double step = (side + gap) / static_cast<double>(on_each_side);
  const double x = layout.seats.x + (seat < on_each_side ? 0 : side + middle);
  return {x + step * static_cast<double>(seat % on_each_side), layout.seats.y, step - gap,
          layout.seats.height};
}

}  // namespace baize::ui
