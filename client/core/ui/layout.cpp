#include "client/core/ui/layout.hpp"

#include <algorithm>

namespace baize::ui {
namespace {

constexpr double button_height = 34;

/// In eighths, so that text keeps its size while a window is dragged a little.
double unit_for(double ratio) { return std::clamp(std::round(ratio * 8) / 8, 0.75, 3.0); }

void place_table(Layout& layout, const physics::Table& table, const Rect& room) {
  layout.camera = fit_camera(table, room);
  layout.table = layout.camera.box(table.spec, border_width(table));
}

/// A column as tall as the table, or taller if the table is too flat for the controls to fit.
Rect column_at(const Layout& layout, double middle, double least_height) {
  const double height = std::max(layout.table.height, least_height);
  const double width = 34 * layout.unit;
  return {middle - width / 2, layout.table.centre().y - height / 2, width, height};
}

Rect spin_atop(const Rect& column, double u) {
  return {column.centre().x - 27 * u, column.y + 12 * u, 54 * u, 54 * u};
}

void lay_out_landscape(Layout& layout, const physics::Table& table, bool replay) {
  const Vec2 size = layout.size;
  const double u = layout.unit = unit_for(std::min(size.x / 1280, size.y / 760));
  const double above = 76 * u;
  const double below = 82 * u;
  const Rect room{72 * u, above, size.x - 144 * u, size.y - above - below};
  place_table(layout, table, room);
  const double least_height = std::min(320 * u, room.height);
  const Rect before = column_at(layout, layout.table.x - 36 * u, least_height);
  const Rect after = column_at(layout, layout.table.right() + 36 * u, least_height);
  layout.tray = {after.x, after.y + 104 * u, after.width, after.height - 116 * u};

  // The bars keep close to the table, and to its width unless that would crowd them.
  const double width = std::min(size.x - 24 * u, std::max(layout.table.width, 1040 * u));
  const double left = (size.x - width) / 2;
  layout.seats = {left, after.y - 64 * u, width, 52 * u};
  const double headline_width = std::min(300 * u, width * 0.28);
  layout.headline = layout.seats.inset((width - headline_width) / 2, 0);
  layout.message = {left, after.bottom() + 4 * u, width, 30 * u};

  const double row = layout.message.bottom() + 3 * u;
  const double tools_width = std::min(290 * u, width * 0.36);
  layout.tools = {left + width - tools_width, row, tools_width, button_height * u};
  layout.options = {left, row, replay ? tools_width : width - tools_width - 16 * u, button_height * u};

  if (replay) {
    layout.seek = {layout.options.right() + 16 * u, row, width - 2 * tools_width - 32 * u, button_height * u};
  } else {
    layout.spin = spin_atop(after, u);
    layout.power = before.inset(0, before.height * 0.17);
  }
}

void lay_out_portrait(Layout& layout, const physics::Table& table, bool replay) {
  const Vec2 size = layout.size;
  const double u = layout.unit = unit_for(std::min(size.x / 480, size.y / 960));
  const double left = 10 * u;
  const double width = size.x - 2 * left;
  layout.seats = {left, 8 * u, width, 52 * u};
  layout.headline = {left, layout.seats.bottom() + 2 * u, width, 52 * u};

  layout.tools = {left, size.y - (button_height + 8) * u, width, button_height * u};
  layout.options = {left, layout.tools.y - (button_height + 6) * u, width, button_height * u};
  layout.message = {left, layout.options.y - 44 * u, width, 42 * u};

  const double top = layout.headline.bottom();
  const Rect room{6 * u, top + 4 * u, size.x - 74 * u, layout.message.y - top - 4 * u};
  place_table(layout, table, room);
  const Rect column = column_at(layout, layout.table.right() + 34 * u, std::min(480 * u, room.height));
  const double share = std::max(0.0, column.height - 160 * u) / 2;
  layout.tray = {column.x, column.bottom() - share, column.width, share};
  if (replay) {
    layout.options.width = width * 0.56;
    layout.seek = {layout.options.right() + 12 * u, layout.options.y, width * 0.44 - 12 * u,
                   button_height * u};
  } else {
    layout.spin = spin_atop(column, u);
    layout.power = {column.x, column.y + 124 * u, column.width, share};
  }
}

}  // namespace

Layout make_layout(Vec2 size, const physics::Table& table, bool replay) {
  Layout layout{.size = size, .portrait = size.y > size.x};
  if (layout.portrait) {
    lay_out_portrait(layout, table, replay);
  } else {
    lay_out_landscape(layout, table, replay);
  }
  return layout;
}

}  // namespace baize::ui
