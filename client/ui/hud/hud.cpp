#include "client/ui/hud/hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/arcade/cards.hpp"
#include "client/ui/arcade/hud.hpp"
#include "client/ui/controls/replay_controls.hpp"
#include "client/ui/hud/company.hpp"
#include "client/ui/hud/gauges.hpp"
#include "client/ui/hud/lines.hpp"
#include "client/ui/hud/plates.hpp"
#include "client/ui/table/side_view.hpp"

namespace baize::ui {
namespace {

/// On the cloth, between two pockets.
void draw_network(View& view, const Stage& stage, const Network& network) {
  const auto corrections = [](const client::NetFigures::Corrections& some) {
    return fmt::format("{:.1f}/s, up to {:.0f} mm", some.per_second, some.largest * 1000);
  };
  const client::NetFigures& figures = network.figures;
  const std::array<std::pair<const char*, std::string>, 5> rows{
      {{"Round trip", fmt::format("{:.0f} ms", to_seconds(network.round_trip) * 1000)},
       {"Corrections: you", corrections(figures.own)},
       {"Corrections: others", corrections(figures.others)},
       {"Received", fmt::format("{:.0f} bytes/s", figures.bytes_in_per_second)},
       {"Sent", fmt::format("{:.0f} bytes/s", figures.bytes_out_per_second)}}};
  const double u = stage.layout.unit;
  const Rect& cloth = stage.layout.cloth;
  const double clear = stage.table.spec.corner.mouth * 0.6 * stage.camera().scale;
  const Vec2 corner = stage.camera().turned ? Vec2{cloth.x + clear, cloth.y + 6 * u}
                                            : Vec2{cloth.centre().x - 138 * u, cloth.y + clear};
  const Rect panel{corner.x, corner.y, 276 * u, 97 * u};
  std::erase_if(view.labels, [&](const Label& label) { return panel.overlaps(label.box); });
  view.pieces.shapes.push_back(box(panel, 8 * u, faded(palette::well, 0.62)));
  Rect line{panel.x + 8 * u, panel.y + 6 * u, panel.width - 16 * u, 17 * u};
  for (const auto& [what, figure] : rows) {
    view.labels.push_back({what, line, text_size::small * u, palette::soft});
    view.labels.push_back({figure, line, text_size::small * u, palette::white, Align::right});
    line.y += line.height;
  }
}

void draw_button(Shapes& shapes, const Button& button, bool hovered, double u) {
  const Rect& face = button.label.box;
  const double radius = 10 * u;
  if (button.primary) {
    shapes.push_back(box(face, radius, rgb(0xF5D385), rgb(0xDDAB47)));
  } else if (button.on) {
    shapes.push_back(box(face, radius, rgb(0xFFF8E6), rgb(0xE4DCC6)));
  } else {
    shapes.push_back(box(face, radius, rgb(0x2E3A48), rgb(0x212A35)));
  }
  shapes.push_back(outlined(box(face, radius, faded(palette::white, 0.14), faded(palette::white, 0.04)), 1));
  if (!button.enabled) shapes.push_back(box(face, radius, faded(palette::panel, 0.45)));
  if (hovered && button.enabled) shapes.push_back(box(face, radius, faded(palette::white, 0.12)));
}

void draw_qr_code(Shapes& shapes, const SeatCode& code, const Rect& figure) {
  constexpr double quiet_zone = 4;
  const auto modules = static_cast<double>(code.dark.size());
  const double step = std::max(1.0, std::floor(figure.height / (modules + 2 * quiet_zone)));
  const Rect all{std::round(figure.centre().x - step * modules / 2),
                 std::round(figure.centre().y - step * modules / 2), step * modules, step * modules};
  shapes.push_back(box(all.inset(-quiet_zone * step, -quiet_zone * step), step, palette::white));
  Rect module{all.x, all.y, step, step};
  for (const std::vector<bool>& row : code.dark) {
    for (const bool dark : row) {
      if (dark) shapes.push_back(box(module, 0, palette::black));
      module.x += step;
    }
    module = {all.x, module.bottom(), step, step};
  }
}

void draw_card(View& view, const Stage& stage, const Controls& controls, const Card& card,
               GuideCache& guide) {
  const double u = stage.layout.unit;
  // Text is drawn over all shapes, so what the card hides has to go.
  std::erase_if(view.labels, [&](const Label& label) { return card.box.overlaps(label.box); });
  view.labels.insert(view.labels.end(), card.labels.begin(), card.labels.end());
  Shapes& shapes = view.pieces.shapes;
  shapes.push_back(blurred(box(card.box, 16 * u, faded(palette::black, 0.55)), 20 * u));
  shapes.push_back(box(card.box, 16 * u, palette::panel, palette::room));
  shapes.push_back(outlined(box(card.box, 16 * u, palette::edge), 1));
  if (controls.switches().sheet == Sheet::none && card.figure.height > 0)
    draw_standings(view, stage, card.figure);
  if (controls.switches().sheet == Sheet::spin) {
    const StrokePlaces places = controls.stroke_places();
    const Stroke stroke = controls.cue().stroke();
    draw_spin_ball(shapes, stage, places.spin, controls);
    if (stage.may_raise_cue()) draw_side_view(view, stage, places.angle, stroke, guide.of(stage, stroke));
  }
  if (controls.switches().sheet == Sheet::seat_code)
    draw_qr_code(shapes, *stage.given.seat_code, card.figure);
  if (controls.switches().sheet != Sheet::chat) return;
  view.chat_places.lines = card.list;
  shapes.push_back(box(card.figure, 10 * u, palette::well));
  shapes.push_back(outlined(box(card.figure, 10 * u, palette::brass), 1.5 * u));
  // A phone's browser zooms in on a field whose text is under 16 points.
  view.chat = {true, card.figure.inset(10 * u, 0), std::max(16.0, text_size::body * u), palette::ivory,
               "Say something"};
}

void draw_unread(Shapes& shapes, const Stage& stage, const Controls& controls) {
  const Button* chat = controls.offer().with_verb(Verb::chat);
  const auto unread = [&](const Said& said) {
    return !said.own && said.when > controls.switches().chat_read;
  };
  if (!chat || std::ranges::none_of(stage.given.chat, unread)) return;
  const double u = stage.layout.unit;
  shapes.push_back(
      disc({chat->label.box.right() - 8 * u, chat->label.box.y + 8 * u}, 4.5 * u, palette::brass));
}

}  // namespace

void draw_hud(View& view, const Stage& stage, const Controls& controls, const Commentary& commentary,
              GuideCache& guide, Time now) {
  const Offer& offer = controls.offer();
  view.chat_places = {};
  if (stage.arcade()) {
    draw_arcade_hud(view, stage, controls);
    draw_arcade_message(view, stage, controls, commentary, now);
    draw_spectators(view, stage);
  } else {
    draw_plates(view, stage, offer);
    if (stage.given.seat && !stage.given.replay) draw_gauges(view, stage, controls);
    draw_lines(view, stage, controls, now);
  }
  if (stage.given.replay) draw_seek_bar(view, stage);
  if (controls.switches().network && stage.given.network) draw_network(view, stage, *stage.given.network);
  view.chat = {};
  if (offer.card) draw_card(view, stage, controls, *offer.card, guide);
  view.buttons = offer.buttons;
  const Button* hovered = controls.hovered();
  for (const Button& one : view.buttons)
    draw_button(view.pieces.shapes, one, hovered && one.intent == hovered->intent, stage.layout.unit);
  draw_unread(view.pieces.shapes, stage, controls);
}

}  // namespace baize::ui
