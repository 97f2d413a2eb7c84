#include "client/desktop/match_form.hpp"

namespace baize::desktop {

void MatchForm::draw(float u) {
  game_.draw(u);
  if (arcade()) {
    for (Picker* row : {&players_, &fill_, &round_, &table_}) row->draw(u);
    return;
  }
  if (sandbox()) {
    for (Picker* row : {&layout_, &seats_, &contacts_}) row->draw(u);
  } else {
    opponent_.draw(u);
    rules_.draw(u);
    if (has_three_ball_rule()) three_balls_.draw(u);
    race_.draw(u);
    if (race_.number() > 1) breaks_.draw(u);
    clock_.draw(u);
  }
  table_.draw(u);
  guide_.draw(u);
}

v1::Settings MatchForm::settings() const {
  v1::Settings settings;
  settings.set_game(game_.word());
  settings.set_table_feet(table_.number());
  if (arcade()) {
    settings.mutable_arcade()->set_seats(players_.number());
    settings.mutable_arcade()->set_fill(fill_.word());
    settings.mutable_arcade()->set_seconds(round_.number());
    return settings;
  }
  settings.set_guide(guide_.word());
  if (sandbox()) {
    settings.mutable_sandbox()->set_layout(layout_.word());
    settings.mutable_sandbox()->set_seats(seats_.number());
    settings.mutable_tuning()->set_contact_model(contacts_.word());
    return settings;
  }
  if (!opponent_.word().empty()) settings.add_bots(opponent_.word());
  v1::PoolSettings& pool = *settings.mutable_pool();
  pool.set_rules(rules_.word());
  pool.set_three_ball_rule(has_three_ball_rule() && three_balls_.number() != 0);
  pool.set_race_to(race_.number());
  pool.set_breaks(breaks_.word());
  pool.set_shot_clock(clock_.number());
  return settings;
}

}  // namespace baize::desktop
