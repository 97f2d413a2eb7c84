#include "client/ui/ui.hpp"

#include <utility>

#include "client/ui/arcade/marks.hpp"
#include "client/ui/hud/hud.hpp"
#include "client/ui/hud/lines.hpp"
#include "client/ui/hud/wording.hpp"
#include "client/ui/sounds.hpp"
#include "client/ui/table/magnifier.hpp"
#include "client/ui/table/scenery.hpp"
#include "client/ui/table/side_view.hpp"

namespace baize::ui {

std::optional<Stroke> Ui::aim() const {
  return controls_.cue().lining_up() ? std::optional{controls_.cue().stroke()} : std::nullopt;
}

const View& Ui::update(FrameInput given, Vec2 size, Time now) {
  const std::optional<int> shooter_before = stage_.status().shooter;
  set_stage(std::move(given), size);
  balls_.update(stage_, now);
  controls_.update(now);
  cue_.update(stage_, aim(), controls_.cue().aiming().drawn_back(), now);
  marks_.update(stage_);
  lens_.update(stage_.given.moment);

  view_.sounds = sounds_of(stage_);
  commentary_.update(stage_, view_.sounds);
  const std::optional<int> shooter = stage_.status().shooter;
  if (shooter_before && shooter != shooter_before && shooter && shooter == stage_.given.seat) {
    view_.sounds.push_back({SoundKind::turn, 0.16});
  }
  if (controls_.switches().muted) view_.sounds.clear();
  view_.title = headline(stage_) + (stage_.given.replay ? " · Replay · Baize" : " · Baize");
  view_.cursor = controls_.cursor();

  const Shapes shapes = std::exchange(view_.pieces.shapes, {});
  const std::vector<Label> labels = std::exchange(view_.labels, {});
  const std::vector<Button> buttons = std::exchange(view_.buttons, {});
  const TextField chat = view_.chat;
  const ChatPlaces chat_places = view_.chat_places;
  stage_.arcade() ? draw_arcade(now) : draw_cue_game(now);
  draw_hud(view_, stage_, controls_, commentary_, guide_, now);
  for (Label& label : view_.labels) shrink_to_fit(label);
  for (Button& one : view_.buttons) shrink_to_fit(one.label);
  if (shapes != view_.pieces.shapes || labels != view_.labels || buttons != view_.buttons ||
      chat != view_.chat || chat_places != view_.chat_places)
    ++view_.pieces.revision;
  return view_;
}

void Ui::set_stage(FrameInput given, Vec2 size) {
  const bool new_table = stage_.table.cushions.empty() || given.table != stage_.table.spec;
  if (new_table) stage_.table = physics::make_table(given.table);
  stage_.given = std::move(given);
  const bool replay = stage_.given.replay.has_value();
  if (!stage_.given.rules.empty()) stage_.rules = stage_.given.rules;
  if (!stage_.status().rules.empty() && !stage_.arcade()) stage_.rules = stage_.status().rules;
  Layout layout = make_layout(size, stage_.table,
                              {.replay = replay,
                               .tray = !replay && !stage_.status().refereed,
                               .arcade = stage_.arcade(),
                               .thumbs = controls_.switches().touch(),
                               .angle = stage_.may_raise_cue()});
  layout.camera = controls_.zoom().camera_for(layout);
  Markings markings = markings_of(stage_.status(), stage_.table.spec);
  if (new_table || layout != stage_.layout || markings != markings_)
    set_scenery(view_, size, stage_.table, layout.camera, markings);
  markings_ = std::move(markings);
  stage_.layout = layout;
}

void Ui::draw_cue_game(Time now) {
  Shapes& shapes = view_.pieces.shapes;
  marks_.draw(view_, stage_, controls_);
  const std::optional<Stroke> stroke = aim();
  if (stroke) draw_guide(shapes, stage_, guide_.of(stage_, *stroke), controls_.cue().call());
  if (stroke) draw_obstacle(shapes, stage_, *stroke);
  balls_.draw_on_table(view_, stage_, controls_.cue().placing().held(), now);
  cue_.draw(shapes, stage_.camera());
  if (controls_.switches().lens) lens_.draw(view_, stage_);
  if (controls_.zoom().zoomed()) draw_zoom_frame(view_, stage_.layout);
  if (stroke && !controls_.offer().card) {
    std::vector<Vec2> busy = buttons_on_cloth(stage_, controls_);
    add_outline(busy, note_place(stage_, controls_));
    const Rect side_view = draw_side_view_on_cloth(view_, stage_, *stroke, guide_.of(stage_, *stroke), busy);
    add_outline(busy, side_view);
    draw_magnifier(shapes, stage_, guide_.of(stage_, *stroke), std::move(busy), side_view);
  }
  balls_.draw_tray(shapes, stage_, controls_.cue().placing().held(), now);
}

void Ui::draw_arcade(Time now) {
  draw_under_arcade_balls(view_, stage_);
  balls_.draw_on_table(view_, stage_, std::nullopt, now);
  draw_over_arcade_balls(view_, stage_);
  if (controls_.switches().lens) lens_.draw(view_, stage_);
  commentary_.draw_points(view_, stage_);
}

}  // namespace baize::ui
