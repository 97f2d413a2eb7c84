#include "common/wire/status.hpp"

#include <cmath>

#include "common/wire/check.hpp"
#include "common/wire/command.hpp"

namespace baize::wire {
namespace {

constexpr std::size_t max_sentence_characters = 400;

Result<SeatStatus> parse_seat(const v1::SeatStatus& message, int balls) {
  SeatStatus seat{.name = printable(message.name()),
                  .connected = message.connected(),
                  .score = message.score(),
                  .may_shoot = message.may_shoot()};
  if (message.has_steers()) {
    BAIZE_CHECK(check_range("steers", message.steers(), 0, balls - 1));
    seat.steers = static_cast<int>(message.steers());
  }
  if (v1::SeatStatus::Hand_IsValid(message.hand())) seat.hand = static_cast<Hand>(message.hand());
  for (const v1::Option& option : message.options()) {
    seat.options.push_back({option.id(), printable(option.label()), printable(option.menu())});
  }
  return seat;
}

void write_seat(const SeatStatus& seat, v1::SeatStatus& message) {
  message.set_name(seat.name);
  message.set_connected(seat.connected);
  message.set_score(seat.score);
  message.set_may_shoot(seat.may_shoot);
  if (seat.steers) message.set_steers(*seat.steers);
  message.set_hand(static_cast<v1::SeatStatus::Hand>(seat.hand));
  for (const Option& option : seat.options) {
    v1::Option& offer = *message.add_options();
    offer.set_id(option.id);
    offer.set_label(option.label);
    offer.set_menu(option.menu);
  }
}

}  // namespace

std::string parse_sentence(std::string_view sentence) { return printable(sentence, max_sentence_characters); }

Result<Status> parse_status(const v1::Status& message) {
  BAIZE_CHECK(check_range("the number of seats", message.seats_size(), 1, max_seats));
  BAIZE_CHECK(check_range("the number of balls", message.balls_size(), 1, physics::max_balls));
  Status status{.state = v1::Status::State_IsValid(message.state()) ? static_cast<MatchState>(message.state())
                                                                    : MatchState::playing,
                .turn = message.turn(),
                .shots = message.shots(),
                .moving = message.moving(),
                .ruling = parse_sentence(message.ruling())};
  if (message.has_shooter()) {
    BAIZE_CHECK(check_range("shooter", message.shooter(), 0, message.seats_size() - 1));
    status.shooter = static_cast<int>(message.shooter());
  }
  for (const v1::SeatStatus& seat_message : message.seats()) {
    Result<SeatStatus> seat = parse_seat(seat_message, message.balls_size());
    BAIZE_CHECK(seat);
    status.seats.push_back(std::move(*seat));
  }
  for (const v1::BallStatus& ball : message.balls()) {
    BAIZE_CHECK(check_range("radius_um", ball.radius_um(), 1'000, 10'000'000));
    BAIZE_CHECK(check_range("mass_g", ball.mass_g(), 1, 1'000'000));
    status.balls.push_back({ball.radius_um() / 1e6, ball.mass_g() / 1e3, ball.pocketed()});
  }
  return status;
}

v1::Status to_message(const Status& status) {
  v1::Status message;
  message.set_state(static_cast<v1::Status::State>(status.state));
  message.set_turn(status.turn);
  if (status.shooter) message.set_shooter(*status.shooter);
  message.set_shots(status.shots);
  message.set_moving(status.moving);
  for (const SeatStatus& seat : status.seats) write_seat(seat, *message.add_seats());
  for (const BallStatus& ball : status.balls) {
    v1::BallStatus& ball_message = *message.add_balls();
    ball_message.set_radius_um(static_cast<std::uint32_t>(std::lround(ball.radius * 1e6)));
    ball_message.set_mass_g(static_cast<std::uint32_t>(std::lround(ball.mass * 1e3)));
    ball_message.set_pocketed(ball.pocketed);
  }
  message.set_ruling(status.ruling);
  return message;
}

}  // namespace baize::wire
