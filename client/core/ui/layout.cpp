#include "client/core/ui/layout.hpp"

#include <algorithm>

namespace baize::ui {
namespace {

constexpr double caption = 20;  // The room for a word above or below a control.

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
  set_unit(layout, std::min(size.x / 1280, size.y / 780), 0.875);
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
    take(before, 0, (caption + 10) * u);
    layout.power = take(before, before.height * 0.58, (2 * caption + 16) * u);
    layout.wheel = take(before, before.height - 12 * u, 0);
    take(after, 0, (caption + 10) * u);
    layout.spin = narrowed(take(after, 54 * u, 18 * u), 54 * u);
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
    layout.power = before.inset(0, caption);
    take(after, 0, caption);
    layout.spin = take(after, finger, caption + 10);
    layout.wheel = take(after, after.height - caption, 0);
  }
  layout.tray = narrowed(outer, 30);
}

void lay_out_tall(Layout& layout, const physics::Table& table, Needs needs) {
  const Vec2 size = layout.size;
  set_unit(layout, std::min(size.x / 560, size.y / 1000), 1);
  const double u = layout.unit;
  const double left = 6 * u;
  const double width = size.x - 2 * left;
  layout.seats = {left, 6 * u, width, 66 * u};
  layout.headline = {left, layout.seats.bottom() + 2 * u, width, 44 * u};

  const Rect row{left, size.y - layout.button - 8 * u, width, layout.button};
  const double tools_width = (needs.replay ? 58 : 118) * u;
  const double tools_y = needs.replay ? row.y - row.height - 4 * u : row.y;
  layout.tools = {row.right() - tools_width, tools_y, tools_width, row.height};
  const Rect beside_tools{left, tools_y, width - tools_width - 6 * u, row.height};
  layout.options = needs.replay ? row : beside_tools;
  layout.message = {left, tools_y - 42 * u, width, 40 * u};

  const double top = layout.headline.bottom() + 2 * u;
  const double tray_width = needs.tray ? 26 * u : 0;
  const double column_width = needs.replay ? 0 : layout.button + 8 * u;
  const Rect room{4 * u + tray_width, top, size.x - 8 * u - tray_width - column_width,
                  layout.message.y - top};
  place_table(layout, table, room);
  Rect column =
      column_at(layout, layout.table.right() + 6 * u + layout.button / 2, std::min(480 * u, room.height));
  if (needs.tray) layout.tray = {layout.table.x - tray_width - 2 * u, column.y, tray_width, column.height};
  if (needs.replay) {
    layout.seek = beside_tools;
    return;
  }
  take(column, 0, caption * u);
  layout.spin = take(column, column.width, (caption + 8) * u);
  layout.wheel = take(column, column.height * 0.28, (caption + 8) * u);
  layout.power = take(column, std::max(0.0, column.height - caption * u), 0);
}

}  // namespace

Layout make_layout(Vec2 size, const physics::Table& table, Needs needs) {
  Layout layout{.size = size};
  if (size.y > size.x || size.x < 540) {
    layout.form = Form::tall;
    lay_out_tall(layout, table, needs);
  } else if (size.x < 940 || size.y < 560) {
    layout.form = Form::low;
    lay_out_low(layout, table, needs);
  } else {
    lay_out_wide(layout, table, needs);
  }
  return layout;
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
