#include "common/games/sandbox/sandbox.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/base/overloaded.hpp"
#include "common/games/eight_ball/eight_ball.hpp"
#include "common/games/nine_ball/nine_ball.hpp"
#include "common/games/pool/bot/bot.hpp"
#include "common/games/pool/rack.hpp"
#include "common/physics/flight.hpp"
#include "common/rules/stop.hpp"
#include "common/rules/words.hpp"

namespace baize::rules {
namespace {

using physics::Ball;

constexpr int ticks_until_white_returns = 45;  // Long enough to see it drop.

constexpr const char* pass_option = "pass";
constexpr const char* undo_option = "undo";
constexpr const char* take_turn_option = "take_turn";
constexpr const char* drive_mixed_option = "drive_mixed";

struct RackOption {
  Rack layout;
  const char* id;
  const char* label;
};
constexpr std::array rack_options{
    RackOption{Rack::eight_ball, "rack_eight_ball", "8-ball"},
    RackOption{Rack::nine_ball, "rack_nine_ball", "9-ball"},
    RackOption{Rack::mixed, "rack_mixed", "Mixed sizes"},
    RackOption{Rack::scene, "rack_scene", "Scene"},
};

/// Nine balls from a quarter of the white's mass to over four times it.
std::vector<Ball> mixed_rack(const physics::TableSpec& table, math::Random& random) {
  constexpr double smallest = 0.018;
  constexpr double largest = 0.047;  // It still fits a corner pocket.
  pool::Spacing spacing = pool::splayed;
  spacing.pitch = 2.1 * largest;
  std::vector<Ball> balls = pool::lay_out_diamond(table, pool::shuffled_numbers(9, random), spacing,
                                                  pool::RackSpot::middle, random);
  for (int number = 1; number <= 9; ++number) {
    balls[number].radius = smallest + (largest - smallest) * (number - 1) / 8.0;
    balls[number].mass = physics::mass_for_radius(balls[number].radius);
  }
  return balls;
}

/// At an empty table the turn waits at the first seat, which the next to come will take.
int taken_or_first(const Play& play, int seat) { return play.seats[seat].name.empty() ? 0 : seat; }

bool white_is_down(const Play& play) { return play.world.balls()[cue_ball].pocketed; }

void put_down(Play& play, int index, Vec2 at) {
  const Ball& ball = play.world.balls()[index];
  play.world.set_ball(index, {.pos = at, .radius = ball.radius, .mass = ball.mass});
}

std::string deed_of(const std::vector<int>& potted, const std::vector<int>& off_table) {
  std::string pots = "potted " + list_balls(potted);
  if (off_table.empty()) return pots;
  return potted.empty() ? drove_off(off_table) : pots + ", and " + drove_off(off_table);
}

void return_white(Play& play) {
  put_down(play, cue_ball, free_place_near(play.world, cue_ball, head_spot(play.world.table().spec)));
}

}  // namespace

Result<> Sandbox::Settings::check(const physics::World& /*world*/) const {
  if (layout != Rack::scene || !scene.empty()) return {};
  return fail("out_of_range", "sandbox.layout is \"scene\", but sandbox.balls is empty");
}

Sandbox Sandbox::Settings::start(Play& play) const {
  play.seats.resize(seats);
  Sandbox game;
  game.rack(*this, layout, play);
  return game;
}

Result<> Sandbox::act(const Settings& settings, Play& play, int seat, const Action& action, Events& events) {
  return std::visit(Overloaded{
                        [&](const Shoot& shot) { return shoot(play, seat, shot, events); },
                        [&](const Place& where) { return place(settings, play, seat, where); },
                        [&](const Steer& keys) { return steer(settings, play, seat, keys); },
                        [&](const Choose& choice) { return choose(settings, play, seat, choice, events); },
                        [&](const auto& /*other*/) { return refuse_kind(action); },
                    },
                    action);
}

Result<> Sandbox::check_at_table(const Play& play, int seat) const {
  if (seat == shooter_) return {};
  return fail("not_your_turn", "It is not your turn: {} is at the table.", play.seats[shooter_].name);
}

bool Sandbox::settled(const Play& play) const { return play.world.at_rest() && !busy(play); }

Result<> Sandbox::check_table_ready(const Play& play, int seat) const {
  BAIZE_CHECK(check_at_table(play, seat));
  if (!settled(play)) return fail("balls_moving", "Wait until the balls have stopped.");
  return {};
}

Result<> Sandbox::shoot(Play& play, int seat, const Shoot& shot, Events& events) {
  BAIZE_CHECK(check_turn(play, shot.turn));
  BAIZE_CHECK(check_table_ready(play, seat));
  if (shot.call != Call{}) return fail("bad_call", "Nothing is called in the sandbox.");
  remember(position(play));
  play_stroke(play, cue_ball, shot.stroke, events);
  ++play.shots;
  ++play.turn;
  enter(Phase::shot, play);
  return {};
}

Result<> Sandbox::place(const Settings& settings, Play& play, int seat, const Place& place) {
  BAIZE_CHECK(check_table_ready(play, seat));
  BAIZE_CHECK(check_place(play.world.table(), play.world.balls(), place.ball, to_metres(place.at)));
  remember_move(settings, play);
  put_down(play, place.ball, to_metres(place.at));
  return {};
}

Result<> Sandbox::steer(const Settings& settings, Play& play, int seat, Steer keys) {
  BAIZE_CHECK(check_at_table(play, seat));
  if (phase_ != Phase::driving) return fail("not_driving", "Choose \"{}\" before you steer.", drive_option);
  if (keys != Steer{} && settled(play)) remember_move(settings, play);
  play.seats[seat].keys = keys;
  return {};
}

std::vector<Option> Sandbox::options(const Settings& settings, const Play& play, int seat) const {
  std::vector<Option> offered;
  const bool still = settled(play);
  if (seat == shooter_) {
    const bool driving = phase_ == Phase::driving;
    if (driving) offered.push_back({.id = cue_option, .label = "Use the cue", .role = OptionRole::cue});
    if (!driving && still)
      offered.push_back({.id = drive_option, .label = "Drive", .role = OptionRole::drive});
    if ((driving || still) && next_shooter(play) != seat) offered.push_back({pass_option, "Pass"});
    for (const RackOption& rack : rack_options) {
      if (still && (rack.layout != Rack::scene || !settings.scene.empty())) {
        offered.push_back({rack.id, rack.label, "Re-rack"});
      }
    }
    // It clears the table without asking, so it is only for where that can be undone.
    if (still && play.turn == 1 && settings.layout != Rack::scene &&
        settings.undoes == Settings::Undoes::everything) {
      offered.push_back({.id = drive_mixed_option,
                         .label = "Drive the white with the arrow keys",
                         .role = OptionRole::first_step});
    }
  } else if (still && !play.seats[shooter_].connected) {
    offered.push_back({take_turn_option, "Take the turn"});
  }
  if (const Before* last = undoable();
      still && last != nullptr && (seat == shooter_ || seat == last->shooter))
    offered.push_back({undo_option, "Undo"});
  if (!still && (seat == shooter_ || !play.seats[shooter_].connected || !play.seats[shooter_].bot.empty()))
    offered.push_back({stop_option, "Stop the balls"});
  return offered;
}

Result<> Sandbox::choose(const Settings& settings, Play& play, int seat, const Choose& choice,
                         Events& events) {
  BAIZE_CHECK(check_turn(play, choice.turn));
  const std::string& id = choice.option;
  if (Result<> offered = check_offered(options(settings, play, seat), choice); !offered) {
    BAIZE_CHECK(check_table_ready(play, seat));
    return offered;
  }

  if (id == stop_option) {
    stop_balls(play, events);
    return {};
  }
  ++play.turn;
  enter(id == drive_option || id == drive_mixed_option ? Phase::driving : Phase::aiming, play);
  std::string deed;
  if (id == pass_option) {
    shooter_ = next_shooter(play);
    deed = "passed";
  } else if (id == take_turn_option) {
    deed = fmt::format("took the turn while {} is away", play.seats[shooter_].name);
    shooter_ = seat;
  } else if (id == undo_option) {
    deed = fmt::format("took back the last {}", undo(settings, play));
  } else if (id == drive_mixed_option) {
    rack_again(settings, Rack::mixed, play);
    deed = "racked balls of mixed masses";
  }
  for (const RackOption& option : rack_options) {
    if (id != option.id) continue;
    rack_again(settings, option.layout, play);
    deed = "racked the balls";
  }
  if (deed.empty()) return {};
  announce_ruling(play,
                  {.sentence = fmt::format("{} {}.", play.seats[seat].name, deed),
                   .kind = RulingKind::choice,
                   .next_shooter = shooter_},
                  events);
  return {};
}

void Sandbox::stop_balls(Play& play, Events& events) {
  std::vector<Ball> balls(play.world.balls().begin(), play.world.balls().end());
  for (Ball& ball : balls) {
    ball.vel = {};
    ball.spin = {};
    ground(ball);
  }
  play.world.set_balls(std::move(balls));
  if (phase_ == Phase::shot && play.world.at_rest()) end_shot(play, events);
}

void Sandbox::seat_freed(const Settings& /*settings*/, Play& play, int seat) {
  scores_[seat] = 0;
  // An undo would hand the turn to a seat that is empty.
  history_.clear();
  racks_.value.history.clear();
  if (seat != shooter_ || phase_ == Phase::shot) return;  // A shot rolls on, and is ruled on.
  shooter_ = taken_or_first(play, next_shooter(play));
  enter(Phase::aiming, play);
}

void Sandbox::enter(Phase phase, Play& play) {
  phase_ = phase;
  for (Seat& seat : play.seats) seat.keys = {};
}

void Sandbox::rack(const Settings& settings, Rack layout, Play& play) {
  const physics::TableSpec& table = play.world.table().spec;
  play.world.set_balls(layout == Rack::eight_ball  ? EightBall::variant.rack({}, play.world, play.random)
                       : layout == Rack::nine_ball ? NineBall::variant.rack({}, play.world, play.random)
                       : layout == Rack::mixed || settings.scene.empty() ? mixed_rack(table, play.random)
                                                                         : settings.scene);
  scores_.assign(play.seats.size(), 0);
  history_.clear();
}

int Sandbox::next_shooter(const Play& play) const {
  const int next = (shooter_ + 1) % static_cast<int>(play.seats.size());
  return play.seats[next].name.empty() ? shooter_ : next;
}

void Sandbox::drive(const Play& play, std::vector<physics::Drive>& drives) const {
  if (phase_ != Phase::driving) return;
  const Steer keys = play.seats[shooter_].keys;
  drives.push_back({.ball = cue_ball, .push = Vec2{1.0 * keys.x, 1.0 * keys.y} / full_steer});
}

void Sandbox::after_tick(const Settings& /*settings*/, Play& play, std::span<const physics::Contact> contacts,
                         Events& events) {
  for (const physics::Contact& contact : contacts) {
    if (contact.kind == physics::ContactKind::off_table && phase_ == Phase::shot)
      off_table_.value.push_back(contact.ball);
    if (contact.kind != physics::ContactKind::pocket) continue;
    if (contact.ball != cue_ball) ++scores_[shooter_];
    if (phase_ == Phase::shot) potted_.push_back(contact.ball);
  }
  if (phase_ == Phase::shot) {
    if (play.world.at_rest()) end_shot(play, events);
  } else if (white_is_down(play) && ++ticks_in_pocket_ >= ticks_until_white_returns) {
    ticks_in_pocket_ = 0;
    return_white(play);
  }
}

void Sandbox::end_shot(Play& play, Events& events) {
  const std::string& name = play.seats[shooter_].name;
  if (name.empty()) scores_[shooter_] = 0;  // They gave up the seat while the balls rolled.
  shooter_ = taken_or_first(play, next_shooter(play));
  const std::vector<int> off_table = std::exchange(off_table_.value, {});
  announce_ruling(
      play,
      {.sentence = fmt::format("{} {}.", name.empty() ? "The shot" : name, deed_of(potted_, off_table)),
       .kind = RulingKind::shot,
       .next_shooter = shooter_,
       .stopped = places_in(play.world),
       .off_table = off_table},
      events);
  if (white_is_down(play)) return_white(play);
  potted_.clear();
  enter(Phase::aiming, play);
}

bool Sandbox::busy(const Play& play) const {
  return phase_ == Phase::shot || white_is_down(play) || play.seats[shooter_].keys != Steer{};
}

void Sandbox::describe(const Settings& settings, const Play& play, Status& status) const {
  for (int seat = 0; seat < std::ssize(play.seats); ++seat) status.seats[seat].score = scores_[seat];
  status.leaving_frees_seat = !play.closed;
  const bool has_shooter = !play.seats[shooter_].name.empty();
  // A shot may roll on after its player has given up the seat.
  if (play.closed || (!has_shooter && settled(play))) return;
  for (int seat = 0; seat < std::ssize(play.seats); ++seat) {
    if (!play.seats[seat].name.empty()) status.seats[seat].options = options(settings, play, seat);
  }
  if (!has_shooter) return;

  status.shooter = shooter_;
  SeatStatus& shooter = status.seats[shooter_];
  shooter.may_shoot = settled(play);
  shooter.hand = shooter.may_shoot ? Hand::any_ball : Hand::none;
  if (phase_ == Phase::driving) shooter.steers = cue_ball;
}

std::vector<Action> Sandbox::bot(const Settings& /*settings*/, const BotView& view) const {
  pool::BotPosition position{.world = view.play.world,
                             .situation = {.shooter = view.seat},
                             .budget = &view.budget,
                             .cue = view.status.cue};
  for (const BallAt& up : places_in(position.world)) {
    if (up.ball != cue_ball) position.situation.balls.push_back(up.ball);
  }
  return pool::play_pool(position, {}, view);
}

bool Sandbox::valid(const Play& play) const {
  const auto is_seat = [&](int seat) { return seat >= 0 && seat < std::ssize(play.seats); };
  const auto fits_seats = [&](const Before& before) {
    return is_seat(before.shooter) && before.scores.size() == play.seats.size();
  };
  const auto fits = [&](const Before& before) {
    return fits_seats(before) && before.places.size() == play.world.balls().size();
  };
  return is_seat(shooter_) && phase_ >= Phase::aiming && phase_ <= Phase::driving &&
         scores_.size() == play.seats.size() && std::all_of(history_.begin(), history_.end(), fits) &&
         std::ranges::all_of(racks_.value.history, fits_seats);
}

}  // namespace baize::rules
