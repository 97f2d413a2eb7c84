#include "common/rules/game.hpp"

#include <algorithm>
#include <utility>

namespace baize::rules {
namespace {

Hit to_hit(const physics::Contact& contact) {
  const Vec2 friction{contact.friction_impulse.x, contact.friction_impulse.y};
  const physics::Ball& ball = contact.ball_after;
  const bool left = contact.kind == physics::ContactKind::off_table;
  return {.fraction = contact.time / physics::tick_seconds,
          .kind = contact.kind,
          .ball = contact.ball,
          .other = contact.other,
          .at = ball.pos,
          .normal = contact.normal,
          .normal_impulse = left ? ball.mass * length(ball.vel) : contact.normal_impulse,
          .tangent_impulse = dot(friction, left_of(contact.normal)),
          .height = ball.height,
          .normal_rise = contact.normal_rise};
}

}  // namespace

void announce_ruling(Play& play, Ruling ruling, Events& events) {
  play.ruling = {ruling.sentence, ruling.kind};
  events.push_back({play.tick, std::move(ruling)});
}

void announce_contacts(const Play& play, std::span<const physics::Contact> contacts, Events& events) {
  for (const physics::Contact& contact : contacts) events.push_back({play.tick, to_hit(contact)});
}

std::vector<physics::Contact> play_stroke(Play& play, int ball, const Stroke& stroke, Events& events) {
  std::vector<physics::Contact> contacts;
  play.world.strike(ball, to_physics(stroke), contacts);
  announce_contacts(play, contacts, events);
  return contacts;
}

Result<> check_turn(const Play& play, std::uint32_t turn) {
  if (turn == play.turn) return {};
  if (turn == 0) return fail("wrong_turn", "No turn is named; this is turn {}.", play.turn);
  if (turn < play.turn)
    return fail("wrong_turn", "Turn {} has been played; this is turn {}.", turn, play.turn);
  return fail("wrong_turn", "Turn {} has not come; this is turn {}.", turn, play.turn);
}

Result<> refuse_kind(const Action& action) {
  if (std::holds_alternative<Steer>(action)) return fail("not_driving", "Balls are not driven in this game.");
  if (std::holds_alternative<Dash>(action)) return fail("not_in_this_game", "There is no dash in this game.");
  return fail("not_in_this_game", "There is no cue and no ball in hand in this game.");
}

Result<> check_offered(const std::vector<Option>& offered, const Choose& choice) {
  if (std::ranges::find(offered, choice.option, &Option::id) != offered.end()) return {};
  return fail("not_on_offer", "\"{}\" is not one of your options now.", choice.option);
}

}  // namespace baize::rules
