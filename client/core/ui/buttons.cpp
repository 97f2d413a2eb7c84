#include "client/core/ui/buttons.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/core/ui/shapes.hpp"

namespace baize::ui {
namespace {

using Buttons = std::vector<Button>;

constexpr double text_size = 14;

Button button(std::string id, std::string text, std::string key, bool on = false) {
  return {std::move(id), {.text = std::move(text), .align = Align::centre, .bold = true}, std::move(key), on};
}

Buttons option_buttons(const SeatStatus& me, const Switches& switches) {
  Buttons row;
  for (const Option& option : me.options) {
    const std::string& menu = menu_of(option);
    const bool shown = menu == switches.menu;
    if (!shown && !switches.menu.empty()) continue;
    const std::string id = shown ? std::string(option_prefix) + option.id : std::string(menu_prefix) + menu;
    if (std::ranges::find(row, id, &Button::id) != row.end()) continue;
    const std::string digit = row.size() < 9 ? std::to_string(row.size() + 1) : "";
    row.push_back(button(id, shown ? option.label : menu + "…", digit));
  }
  if (!switches.menu.empty()) {
    row.insert(row.begin(), button(std::string(menu_prefix), "Back", "Esc"));
  } else if (me.hand != Hand::none) {
    row.push_back(button("move", "Move balls", "B", switches.moving_balls));
  }
  return row;
}

Buttons replay_buttons(const Playback& playback) {
  return {button("pause", playback.paused ? "Play" : "Pause", "Space"), button("previous", "‹ Shot", "P"),
          button("next", "Shot ›", "N"), button("speed", fmt::format("{:g}×", playback.speed), "Up or Down")};
}

/// Sets a row into its room. Buttons share it evenly if `even`, else take what their text needs, less if
/// they must.
void place_row(Buttons& all, Buttons row, const Rect& room, double u, bool even) {
  const double gap = 6 * u;
  const auto wanted = [&](const Button& b) {
    return even ? 1.0 : text_width(b.label.text, text_size * u) + 24 * u;
  };
  double total = 0;
  for (const Button& b : row) total += wanted(b);
  const double available = std::max(0.0, room.width - gap * (static_cast<double>(row.size()) - 1));
  const double share = even ? available / total : std::min(1.0, available / total);
  double x = room.x;
  for (Button& b : row) {
    b.label.box = {x, room.y, wanted(b) * share, room.height};
    b.label.size = (!even && share < 0.8 ? 12 : text_size) * u;
    b.label.colour = b.on ? palette::ink : palette::ivory;
    x = b.label.box.right() + gap;
    all.push_back(std::move(b));
  }
}

}  // namespace

const std::string& menu_of(const Option& option) {
  return option.kind == OptionKind::grave && option.menu.empty() ? option.label : option.menu;
}

Rect seat_box(const Layout& layout, std::size_t seat, std::size_t seats) {
  const double gap = 6 * layout.unit;
  const double middle = layout.portrait ? gap : layout.headline.width;
  const std::size_t on_each_side = (seats + 1) / 2;
  const double side = (layout.seats.width - middle) / 2;
  const double step = (side + gap) / static_cast<double>(on_each_side);
  const double x = layout.seats.x + (seat < on_each_side ? 0 : side + middle);
  return {x + step * static_cast<double>(seat % on_each_side), layout.seats.y, step - gap,
          layout.seats.height};
}

std::optional<std::size_t> inviting_seat(const Stage& stage) {
  const std::vector<SeatStatus>& seats = stage.status().seats;
  const auto free = std::ranges::find(seats, "", &SeatStatus::name);
  if (free == seats.end() || stage.situation.invitation.empty() ||
      stage.status().state == MatchState::finished) {
    return std::nullopt;
  }
  return free - seats.begin();
}

Buttons offer_buttons(const Stage& stage, const Switches& switches) {
  const Layout& layout = stage.layout;
  const double u = layout.unit;
  const std::optional<Playback>& playback = stage.situation.playback;
  Buttons all;
  place_row(all, playback ? replay_buttons(*playback) : option_buttons(stage.me(), switches), layout.options,
            u, playback.has_value());
  place_row(all,
            {button("lens", "Lens", "L", switches.lens), button("mute", "Mute", "M", switches.muted),
             button("help", "Help", "H", switches.help), button("leave", "Leave", "")},
            layout.tools, u, true);
  if (const auto seat = inviting_seat(stage)) {
    const Rect plate = seat_box(layout, *seat, stage.status().seats.size()).inset(9 * u, 9 * u);
    const double width = std::min(92 * u, plate.width);
    place_row(all, {button("invite", "Copy link", "I", true)},
              {plate.right() - width, plate.y, width, plate.height}, u, true);
  }
  return all;
}

}  // namespace baize::ui
