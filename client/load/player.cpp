#include "client/load/player.hpp"

#include <algorithm>
#include <utility>

#include "common/base/text.hpp"
#include "common/match/state.hpp"
#include "common/wire/code.hpp"
#include "common/wire/command.hpp"
#include "common/wire/protocol.hpp"
#include "common/wire/stack_message.hpp"
#include "common/wire/status.hpp"

namespace baize::load {
namespace {

using namespace std::chrono_literals;

// As docs/protocol.md asks.
constexpr Time ack_interval = 500ms;

/// One ping may be slow, and would make every snapshot look late until the next.
constexpr int first_pings = 4;
constexpr Time first_ping_interval = 150ms;
/// Older ones are forgotten, since two machines' clocks drift apart.
constexpr std::size_t pongs_kept = 8;

constexpr Time pause_after_refusal = 1s;

Error error_in(const auto& message) {
  return {printable(message.error()), wire::parse_sentence(message.message())};
}

}  // namespace

void MatchClock::add_pong(Time sent, Time arrived_in_match) {
  if (bounds_.size() == pongs_kept) bounds_.erase(bounds_.begin());
  bounds_.push_back(sent - arrived_in_match);
}

std::optional<Time> MatchClock::start_of(Tick tick) const {
  if (bounds_.empty()) return std::nullopt;
  return std::ranges::max(bounds_) + wire::start_of(tick);
}

Player::Player(Workload workload, Clients kind, bool checks_hashes, std::uint64_t seed, Tally& tally,
               Time now)
    : workload_(workload),
      kind_(kind),
      tally_(tally),
      random_{seed},
      checker_(checks_hashes ? std::make_unique<client::Session>(client::Identity{}) : nullptr),
      counted_(now) {
  math::Random bits{~seed};
  const std::uint64_t high = bits.next();
  token_ = wire::token_of(high, bits.next());
  greet(now);
}

void Player::greet(Time now) {
  heard_ = woken_ = next_ack_ = next_ping_ = now;
  v1::ClientFrame frame;
  frame.mutable_hello()->set_sim_id(sim_id);  // The server picks a name.
  frame.mutable_hello()->set_token(token_);
  send(frame);
}

void Player::hang_up(Time now) {
  count_time(now);
  shots_told_ = std::max(shots_told_, status_.shots);
  if (checker_) checker_ = std::make_unique<client::Session>(client::Identity{});
  outgoing_.clear();
  failure_.reset();
  unconfirmed_.reset();
  planned_.reset();
  stream_ = {};
  status_ = {};
  clock_ = {};
  received_ = acknowledged_ = 0;
  pings_ = 0;
  may_return_ = resyncing_ = was_held_ = asked_for_bundles_ = false;
}

std::vector<std::string> Player::take_outgoing() { return std::exchange(outgoing_, {}); }

void Player::count_time(Time now) {
  const Time elapsed = now - std::exchange(counted_, now);
  if (seated()) (status_.moving ? tally_.traffic.moving : tally_.traffic.resting) += elapsed;
}

void Player::count_awaited(Time now) {
  if (unconfirmed_ && unconfirmed_->is_shot) tally_.traffic.confirmation.add(now - unconfirmed_->sent);
  if (!seated() || !status_.moving) return;
  for (Tick tick = tick_ + wire::ticks_per_snapshot; *clock_.start_of(tick) < now;
       tick += wire::ticks_per_snapshot)
    tally_.traffic.lateness.add(now - *clock_.start_of(tick));
}

void Player::receive(std::string_view frame, Time now) {
  if (failure_) return;
  count_time(now);
  heard_ = now;
  const bool rested = seated() && !status_.moving;
  wire::StackMessage<v1::ServerFrame> on_stack;
  v1::ServerFrame& message = *on_stack;
  const Result<> handled = message.ParseFromArray(frame.data(), static_cast<int>(frame.size()))
                               ? handle(message, now)
                               : fail("bad_frame", "The server sent something that is not Baize's protocol.");
  if (!handled) {
    failure_ = handled.error();
    return;
  }
  tally_.traffic.bytes += frame.size();
  if (rested && !status_.moving && message.snapshot().commands().empty())
    tally_.traffic.resting_bytes += frame.size();
  if (checker_) check_hash(message, frame, now);
  wake(now);
}

Result<> Player::handle(const v1::ServerFrame& frame, Time now) {
  if (frame.has_snapshot()) return on_snapshot(frame.snapshot(), now);
  if (frame.has_keyframe()) return on_keyframe(frame.keyframe());
  if (frame.has_goodbye()) {
    may_return_ = frame.goodbye().may_return();
    return fail(error_in(frame.goodbye()));
  }
  if (frame.has_welcome()) {
    if (!frame.welcome().has_seat()) return fail("table_full", "Somebody else has taken a seat.");
    if (seat_ && std::cmp_not_equal(*seat_, frame.welcome().seat()))
      return fail("seat_lost", "A player came back to another seat.");
    seat_ = frame.welcome().seat();
    same_simulation_ = reproduces(frame.welcome().sim_id());
    bundles_ = kind_ == Clients::simulating && frame.welcome().sim_id() == sim_id;
  } else if (frame.has_pong()) {
    const v1::Pong& pong = frame.pong();
    if (std::cmp_greater(pong.client_time_us(), now.count()) ||
        std::cmp_greater(pong.match_time_us(), wire::start_of(UINT32_MAX).count())) {
      return fail("bad_frame", "A pong has a time that cannot be.");
    }
    clock_.add_pong(Time(pong.client_time_us()), Time(pong.match_time_us()));
  } else if (frame.has_refusal()) {
    if (!was_held_ || frame.refusal().error() != "cannot_save") tally_.note(error_in(frame.refusal()));
    if (frame.refusal().input_id() == inputs_) unconfirmed_.reset();
    next_move_ = now + pause_after_refusal;
  } else if (frame.has_hold() && !frame.hold().error().empty()) {
    ++tally_.holds;
    was_held_ = tally_.expects_holds;
    if (!tally_.expects_holds) tally_.note(error_in(frame.hold()));
  }
  return {};
}

Result<> Player::on_keyframe(const v1::Keyframe& message) {
  Result<wire::Keyframe> keyframe = stream_.read(message);
  BAIZE_CHECK(keyframe);
  if (!seat_ || *seat_ < 0 || *seat_ >= std::ssize(keyframe->status.seats))
    return fail("bad_frame", "A keyframe does not have our seat.");
  if (received_++ > 0 && !resyncing_ && !was_held_)
    tally_.note({"fell_behind", "The server skipped snapshots that a client was too slow for."});
  if (keyframe->status.shots < std::exchange(shots_told_, 0))
    tally_.note({"shot_lost", "A match went on without a shot that a player had been told of."});
  tick_ = keyframe->tick;
  status_ = std::move(keyframe->status);
  positions_ = std::move(keyframe->positions);
  unconfirmed_.reset();  // Its confirmation may have been skipped.
  return {};
}

Result<> Player::on_snapshot(const v1::Snapshot& message, Time now) {
  Result<wire::Snapshot> snapshot = stream_.read(message);
  BAIZE_CHECK(snapshot);
  ++received_;
  if (status_.moving && snapshot->tick > tick_ && seated()) {
    ++tally_.traffic.snapshots;
    const Time lateness = now - *clock_.start_of(snapshot->tick);
    tally_.traffic.lateness.add(lateness);
    if (snapshot->status && !snapshot->status->moving) tally_.traffic.ruling.add(lateness);
  }
  tick_ = snapshot->tick;
  positions_ = std::move(snapshot->positions);
  if (snapshot->status) {
    if (std::ssize(snapshot->status->seats) <= seat_) return fail("bad_frame", "A status lacks our seat.");
    status_ = std::move(*snapshot->status);
  }
  for (const Command& command : snapshot->commands) on_command(command, now);
  if (status_.is_break) racked_ = true;
  return {};
}

void Player::on_command(const Command& command, Time now) {
  if (action_in<Shoot>(command) != nullptr) {
    racked_ = false;
    shot_due_ = now + draw_shot_gap(workload_, random_);
  }
  if (action_in<Choose>(command) != nullptr && workload_ == Workload::breaks) racked_ = true;
  if (!unconfirmed_ || command.seat != seat_ || command.input_id != inputs_) return;
  if (unconfirmed_->is_shot) {
    ++tally_.traffic.shots;
    tally_.traffic.confirmation.add(now - unconfirmed_->sent);
  }
  unconfirmed_.reset();
}

void Player::check_hash(const v1::ServerFrame& frame, std::string_view bytes, Time now) {
  const int mismatches = checker_->mismatches();
  checker_->receive(bytes, now);
  static_cast<void>(checker_->take_outgoing());  // It only listens.
  const bool simulates = checker_->table().confirmed().has_value();
  if (frame.has_keyframe()) {
    resyncing_ = false;
    if (!same_simulation_) return;
    ++tally_.hashes;
    if (!simulates) ++tally_.mismatches;
  } else if (frame.has_snapshot() && simulates && !resyncing_) {
    ++tally_.hashes;
    if (checker_->mismatches() == mismatches) return;
    ++tally_.mismatches;
    resyncing_ = true;
    v1::ClientFrame request;
    request.mutable_resync();
    asked_for_bundles_ = false;  // That withdraws them.
    send(request);
  }
}

void Player::wake(Time now) {
  if (failure_) return;
  count_time(now);
  woken_ = now;
  if (now - (unconfirmed_ ? unconfirmed_->sent : heard_) >= wire::silence_limit) {
    failure_ = {"no_answer",
                fmt::format("The server did not answer for {} s.", to_seconds(wire::silence_limit))};
    may_return_ = true;
    return;
  }
  keep_in_touch(now);
  if (seated() && !status_.moving && !unconfirmed_) play(now);
}

// Once it has asked for bundles, its pings do the acknowledging.
bool Player::owes_ack() const { return received_ != acknowledged_ && !asked_for_bundles_; }

void Player::keep_in_touch(Time now) {
  if (owes_ack() && now >= next_ack_) {
    v1::ClientFrame frame;
    frame.mutable_ack()->set_received(acknowledged_ = received_);
    frame.mutable_ack()->set_bundles(asked_for_bundles_ = bundles_);
    send(frame);
    next_ack_ = now + ack_interval;
  }
  if (now >= next_ping_) {
    v1::ClientFrame frame;
    frame.mutable_ping()->set_client_time_us(now.count());
    if (bundles_) frame.mutable_ping()->set_received(received_);
    send(frame);
    const Time usual = bundles_ ? wire::ping_interval_with_bundles : wire::ping_interval;
    next_ping_ = now + (++pings_ < first_pings ? first_ping_interval : usual);
  }
}

void Player::play(Time now) {
  if (leaving_ || (planned_ && planned_->turn != status_.turn)) planned_.reset();
  if (planned_) return line_up(now);
  if (now < next_move_) return;
  if (leaving_) {
    // It falls to the seat at the table, so that it cannot cross with a shot.
    if (!has_left() && status_.shooter == seat_) act(Choose{status_.turn, rules::concede_option}, now);
    return;
  }
  if (!std::ranges::all_of(status_.seats, &SeatStatus::connected)) return;

  const std::optional<Action> action =
      next_action(workload_, {status_, positions_, racked_}, *seat_, random_);
  if (!action) return;
  if (!std::holds_alternative<Shoot>(*action)) return act(*action, now);
  planned_ = std::get<Shoot>(*action);
  shot_due_ = std::max(shot_due_, now + aim_time(workload_));
  next_move_ = shot_due_ - aim_time(workload_);
  line_up(now);
}

void Player::line_up(Time now) {
  if (now >= shot_due_) return act(*std::exchange(planned_, std::nullopt), now);
  if (now < next_move_) return;
  // The cue swings in on the line of the shot, at a degree in each tenth of a second.
  Stroke stroke = planned_->stroke;
  stroke.aim_mdeg = static_cast<int>((stroke.aim_mdeg + (shot_due_ - now) / 100us) % full_turn_mdeg);
  v1::ClientFrame frame;
  *frame.mutable_aim()->mutable_stroke() = wire::to_message(stroke);
  send(frame);
  next_move_ = std::min(now + wire::aim_interval, shot_due_);
}

void Player::act(const Action& action, Time now) {
  v1::ClientFrame frame;
  *frame.mutable_input() = wire::to_message(action);
  frame.mutable_input()->set_id(++inputs_);
  send(frame);
  unconfirmed_ = {now, std::holds_alternative<Shoot>(action)};
  if (unconfirmed_->is_shot) ++tally_.shots_sent;
}

void Player::send(const v1::ClientFrame& frame) { outgoing_.push_back(frame.SerializeAsString()); }

Time Player::deadline() const {
  Time soonest = next_ping_;
  if (owes_ack()) soonest = std::min(soonest, next_ack_);
  if (next_move_ > woken_) soonest = std::min(soonest, next_move_);
  return soonest;
}

// Nothing ends a sandbox. The server closes it once it has stood empty for a while.
bool Player::has_left() const {
  return leaving_ &&
         (workload_ == Workload::breaks || (status_.state == MatchState::finished && !unconfirmed_));
}

}  // namespace baize::load
