#include "client/core/ui/hud.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/core/ui/lens.hpp"
#include "client/core/ui/transport.hpp"
#include "client/core/ui/wording.hpp"

namespace baize::ui {
namespace {

// The sizes of text, in the layout's units.
constexpr double small_text = 12;
constexpr double body_text = 14;
constexpr double name_text = 17;
constexpr double large_text = 23;

/// The first character of some UTF-8.
std::string initial(const std::string& name) {
  return {name.begin(), std::find_if(name.begin() + 1, name.end(), starts_character)};
}

void draw_free_seat(View& view, const Stage& stage, std::size_t seat, const Rect& plate) {
  const double u = stage.layout.unit;
  view.pieces.shapes.push_back(box(plate, 12 * u, faded(palette::well, 0.7)));
  view.pieces.shapes.push_back(outlined(box(plate, 12 * u, palette::edge), 1));
  const bool inviting = inviting_seat(stage) == seat;
  const Rect text{plate.x + 16 * u, plate.y + 7 * u, plate.width - (inviting ? 122 : 32) * u, 21 * u};
  const char* title = inviting && !stage.layout.portrait ? "Invite a friend" : "Free seat";
  view.labels.push_back(
      {title, text, name_text * u, inviting ? palette::ivory : palette::muted, Align::left, true});
  view.labels.push_back({inviting ? stage.situation.invitation : "Nobody yet",
                         {text.x, text.bottom(), text.width, 17 * u},
                         small_text * u,
                         palette::muted});
}

/// The player at the table has the only light plate, which reads in greyscale too.
void draw_seat(View& view, const Stage& stage, int seat, const Rect& plate) {
  const SeatStatus& player = stage.status().seats[seat];
  const double u = stage.layout.unit;
  const bool active = stage.status().shooter == seat && stage.status().state != MatchState::finished;
  Shapes& shapes = view.pieces.shapes;
  if (active) {
    shapes.push_back(blurred(box(plate, 12 * u, faded(palette::brass, 0.35)), 9 * u));
    shapes.push_back(box(plate, 12 * u, rgb(0xFFF8E6), rgb(0xEBD6A2)));
  } else {
    shapes.push_back(box(plate, 12 * u, palette::raised, palette::panel));
    shapes.push_back(
        outlined(box(plate, 12 * u, faded(palette::white, 0.09), faded(palette::white, 0.03)), 1));
  }
  const Colour ink = active ? palette::ink : (player.connected ? palette::ivory : palette::muted);

  // The scores face each other across the headline.
  const bool mirrored = plate.x > stage.layout.size.x / 2;
  const auto part = [&](double from, double width, double top, double height) {
    return Rect{mirrored ? plate.right() - from - width : plate.x + from, plate.y + top * u, width,
                height * u};
  };
  double start = 14 * u;
  if (plate.width > 260 * u) {
    const Vec2 centre = part(10 * u, 36 * u, 8, 36).centre();
    shapes.push_back(disc(centre, 18 * u, active ? rgb(0x12704B) : palette::edge));
    view.labels.push_back({initial(player.name), part(10 * u, 36 * u, 8, 36), name_text * u, palette::ivory,
                           Align::centre, true});
    start = 56 * u;
  }
  const Rect score = part(plate.width - 56 * u, 49 * u, 7, 38);
  shapes.push_back(box(score, 8 * u, faded(palette::well, active ? 0.92 : 0.6)));
  view.labels.push_back({std::to_string(player.score), score, large_text * u,
                         active ? palette::brass : palette::ivory, Align::centre, true});
  const double width = plate.width - start - 62 * u;
  const Align align = mirrored ? Align::right : Align::left;
  view.labels.push_back({player.name, part(start, width, 7, 21), name_text * u, ink, align, true});
  view.labels.push_back({seat_caption(stage, seat), part(start, width, 28, 17), small_text * u,
                         active ? rgb(0x594A24) : palette::muted, align});
}

void draw_top(View& view, const Stage& stage, const Controls& controls) {
  const Layout& layout = stage.layout;
  const double u = layout.unit;
  const std::vector<SeatStatus>& seats = stage.status().seats;
  for (int seat = 0; seat < std::ssize(seats); ++seat) {
    const Rect plate = seat_box(layout, seat, seats.size());
    if (seats[seat].name.empty()) {
      draw_free_seat(view, stage, seat, plate);
    } else {
      draw_seat(view, stage, seat, plate);
    }
  }
  const bool mine = stage.me().may_shoot || stage.me().steers;
  const std::string advice = hint(stage, controls);
  Rect title = layout.headline.inset(8 * u, 0);
  if (!advice.empty()) {
    title.height -= 19 * u;
    view.labels.push_back({advice,
                           {title.x, title.bottom() - u, title.width, 18 * u},
                           small_text * u,
                           palette::muted,
                           Align::centre});
  }
  view.labels.push_back({.text = headline(stage),
                         .box = title,
                         .size = large_text * u,
                         .colour = mine ? palette::brass : palette::ivory,
                         .align = Align::centre,
                         .bold = true,
                         .announced = true});
}

void draw_power(View& view, const Stage& stage, const Controls& controls) {
  const Rect& slot = stage.layout.power;
  const double u = stage.layout.unit;
  const double opacity = controls.lining_up() ? 1.0 : 0.25;
  const double power = controls.aiming().power();
  Shapes& shapes = view.pieces.shapes;
  shapes.push_back(box(slot, slot.width / 2, faded(palette::well, 0.75)));
  shapes.push_back(outlined(box(slot, slot.width / 2, palette::raised), 1));

  constexpr int bars = 28;
  const Rect track = slot.inset(0, 16 * u);
  for (int i = 0; i < bars; ++i) {
    const double share = (i + 0.5) / bars;
    const Colour heat{1.0F, static_cast<float>(0.90 - 0.62 * share), static_cast<float>(0.50 - 0.32 * share)};
    const Vec2 middle{track.centre().x, track.y + track.height * share};
    const Vec2 half{(3.5 + 5.5 * share) * u, 0};
    shapes.push_back(
        line(middle - half, middle + half, std::min(4 * u, track.height / bars * 0.55),
             share <= power ? faded(heat, opacity) : faded(palette::raised, 0.4 + 0.6 * opacity)));
  }
  const Vec2 knob{track.centre().x, track.y + track.height * power};
  if (controls.lining_up()) {
    shapes.push_back(blurred(
        line(knob - Vec2{16 * u, -2 * u}, knob + Vec2{16 * u, 2 * u}, 8 * u, faded(palette::black, 0.6)),
        3 * u));
    shapes.push_back(line(knob - Vec2{16 * u, 0}, knob + Vec2{16 * u, 0}, 7 * u, palette::ivory));
  }
  const Rect caption{slot.centre().x - 32 * u, slot.y - 24 * u, 64 * u, 18 * u};
  view.labels.push_back({"Power", caption, small_text * u, palette::muted, Align::centre});
  if (!controls.lining_up()) return;
  view.labels.push_back({fmt::format("{:.1f} m/s", controls.aiming().stroke().speed_mm_s / 1000.0),
                         {caption.x, slot.bottom() + 6 * u, caption.width, caption.height},
                         small_text * u,
                         palette::ivory,
                         Align::centre});
}

void draw_spin(View& view, const Stage& stage, const Controls& controls) {
  const Rect& place = stage.layout.spin;
  const double u = stage.layout.unit;
  const double radius = place.width / 2;
  const Vec2 centre = place.centre();
  Shapes& shapes = view.pieces.shapes;
  shapes.push_back(disc(centre, radius + 3 * u, palette::well));
  Shape ball = ball_shape(cue_ball, centre, radius);
  ball.colour = rgb(0xFAF6E8);  // No spots, to be mistaken for the tip.
  ball.second[2] = controls.lining_up() ? 0.0F : 0.7F;
  shapes.push_back(ball);
  view.labels.push_back({"Spin",
                         {centre.x - 32 * u, place.bottom() + 6 * u, 64 * u, 18 * u},
                         small_text * u,
                         palette::muted,
                         Align::centre});
  if (!controls.lining_up()) return;
  const Colour faint = faded(palette::black, 0.16);
  shapes.push_back(outlined(disc(centre, radius * physics::max_tip_offset, faint), 1));
  shapes.push_back(line(centre - Vec2{radius * 0.85, 0}, centre + Vec2{radius * 0.85, 0}, 1, faint));
  shapes.push_back(line(centre - Vec2{0, radius * 0.85}, centre + Vec2{0, radius * 0.85}, 1, faint));
  const Vec2 tip = controls.aiming().tip();
  shapes.push_back(disc(centre + Vec2{tip.x, -tip.y} * radius, 5 * u, rgb(0xD42A22)));
}

void draw_message(View& view, const Stage& stage, const Controls& controls) {
  const Layout& layout = stage.layout;
  const std::optional<Remark>& remark = controls.latest_remark();
  if (!remark && controls.switches().lens) return Lens::draw_legend(view, layout.message, layout.unit);
  const Colour colour = remark && remark->warning ? palette::warning : palette::ivory;
  view.labels.push_back({.text = remark ? as_sentence(remark->text) : stage.status().ruling,
                         .box = layout.message,
                         .size = body_text * layout.unit,
                         .colour = colour,
                         .align = Align::centre,
                         .wraps = layout.portrait,
                         .announced = true});
}

void draw_buttons(View& view, const Stage& stage, const Controls& controls) {
  const std::string hovered = controls.hovered();
  const double radius = 9 * stage.layout.unit;
  view.buttons = offer_buttons(stage, controls.switches());
  for (const Button& button : view.buttons) {
    const Rect& face = button.label.box;
    view.pieces.shapes.push_back(button.on ? box(face, radius, rgb(0xF5D385), rgb(0xDDAB47))
                                           : box(face, radius, palette::raised, palette::panel));
    view.pieces.shapes.push_back(
        outlined(box(face, radius, faded(palette::white, 0.12), faded(palette::white, 0.03)), 1));
    if (button.id == hovered) view.pieces.shapes.push_back(box(face, radius, faded(palette::white, 0.12)));
  }
}

/// Draws a card over the middle of the table, and returns the room inside it.
Rect draw_card(View& view, const Layout& layout, Vec2 size) {
  const double u = layout.unit;
  size = {std::min(size.x * u, layout.size.x - 12 * u), size.y * u};
  const Vec2 corner = layout.table.centre() - size / 2;
  const Rect card{corner.x, corner.y, size.x, size.y};
  // Text is drawn over all shapes, so what the card hides has to go.
  std::erase_if(view.labels, [&](const Label& label) { return card.contains(label.box.centre()); });
  view.pieces.shapes.push_back(blurred(box(card, 16 * u, faded(palette::black, 0.55)), 20 * u));
  view.pieces.shapes.push_back(box(card, 16 * u, palette::panel, palette::room));
  view.pieces.shapes.push_back(outlined(box(card, 16 * u, palette::edge), 1));
  return card.inset(24 * u, 18 * u);
}

void draw_notice(View& view, const Layout& layout, const Notice& notice) {
  const double u = layout.unit;
  const Rect room = draw_card(view, layout, {460, 150});
  view.labels.push_back({notice.headline,
                         {room.x, room.y, room.width, 34 * u},
                         large_text * u,
                         palette::ivory,
                         Align::centre,
                         true});
  view.labels.push_back({.text = notice.text,
                         .box = {room.x, room.y + 36 * u, room.width, room.height - 36 * u},
                         .size = body_text * u,
                         .colour = palette::muted,
                         .align = Align::centre,
                         .wraps = true,
                         .announced = true});
}

void draw_help(View& view, const Stage& stage) {
  const double u = stage.layout.unit;
  const std::span<const HelpRow> rows = help_rows(stage.situation.playback.has_value());
  const double pitch = stage.layout.portrait ? 42 : 31;
  const Rect room = draw_card(view, stage.layout, {680, 36 + pitch * static_cast<double>(rows.size() + 1)});
  double y = room.y;
  const auto draw_row = [&](const HelpRow& row, Colour first, Colour rest, bool bold) {
    const auto cell = [&](const char* text, double from, double to, Colour colour, bool heavy) {
      view.labels.push_back({text,
                             {room.x + room.width * from, y, room.width * (to - from) - 6 * u, pitch * u},
                             body_text * u,
                             colour,
                             Align::left,
                             heavy,
                             true});
    };
    cell(row.what, 0, 0.24, first, true);
    cell(row.mouse, 0.24, 0.62, rest, bold);
    cell(row.keys, 0.62, 1, rest, bold);
    y += pitch * u;
  };
  draw_row({"Controls", "Mouse", "Keyboard"}, palette::brass, palette::brass, true);
  for (const HelpRow& row : rows) {
    view.pieces.shapes.push_back(line({room.x, y}, {room.right(), y}, 1, faded(palette::white, 0.07)));
    draw_row(row, palette::ivory, rgb(0xC3CBD4), false);
  }
}

}  // namespace

void draw_hud(View& view, const Stage& stage, const Controls& controls) {
  draw_top(view, stage, controls);
  if (stage.situation.playback) {
    draw_seek_bar(view, stage);
  } else if (stage.situation.seat) {
    draw_power(view, stage, controls);
    draw_spin(view, stage, controls);
  }
  draw_message(view, stage, controls);
  draw_buttons(view, stage, controls);
  if (controls.switches().help) {
    draw_help(view, stage);
  } else if (stage.situation.notice) {
    draw_notice(view, stage.layout, *stage.situation.notice);
  }
}

}  // namespace baize::ui
