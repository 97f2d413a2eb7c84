#include "client/core/bot_player.hpp"

#include "common/bots/simple_bot.hpp"

namespace baize::client {
namespace {

/// Long enough for a person to see where the cue points.
constexpr Time aiming_time = std::chrono::milliseconds(500);

}  // namespace

BotPlayer::BotPlayer(Session& session, std::uint64_t seed, int shots)
    : session_(session), random_{seed}, shots_wanted_(shots) {}

bool BotPlayer::finished() const {
  return (shots_wanted_ > 0 && shots_stopped_ >= shots_wanted_) ||
         session_.table().latest_status().state == MatchState::finished;
}

void BotPlayer::count_shots() {
  const Status& latest = session_.table().latest_status();
  if (!shot_running_ || latest.shots < *shot_running_) return;
  if (latest.shots == *shot_running_ && latest.moving) return;
  ++shots_stopped_;
  shot_running_.reset();
}

void BotPlayer::update(Time now) {
  const Moment* moment = session_.update(now);
  count_shots();
  if (moment == nullptr || !session_.seat() || session_.presence() != Presence::joined || finished()) return;

  // The drawing offers a shot again if ours was refused, or lost with a connection.
  const Status& status = moment->status;
  if (status.state != MatchState::playing || !status.seats[*session_.seat()].may_shoot ||
      status.turn != session_.table().latest_status().turn || session_.table().latest_status().moving) {
    plan_.reset();
    return;
  }

  if (!plan_ || plan_->shot.turn != status.turn) {
    const physics::World world(session_.settings().table, session_.settings().tuning, moment->balls);
    plan_ = Plan{{status.turn, bots::choose_stroke(world, random_)}, now + aiming_time};
    session_.aim(plan_->shot.stroke);
  } else if (now >= plan_->when) {
    session_.act(plan_->shot, now);
    shot_running_ = status.shots + 1;
    plan_.reset();
  }
}

}  // namespace baize::client
