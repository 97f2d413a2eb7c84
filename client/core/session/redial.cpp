#include "client/core/session/redial.hpp"

#include <algorithm>
#include <utility>

#include "common/wire/errors.hpp"

namespace baize::client {
namespace {

constexpr Time longest_pause = std::chrono::seconds(4);

/// Long enough for the server's machine to come back from a power cut.
constexpr Time patience = std::chrono::minutes(30);

}  // namespace

Time Backoff::next_pause() {
  const Time pause = std::exchange(pause_, std::min(2 * pause_, longest_pause));
  return std::chrono::duration_cast<Time>(pause * random_.uniform(0.5, 1.0));
}

bool Redial::due(const Session& session, Time now) const {
  return session.presence() != Presence::ended && now >= next_call_;
}

void Redial::hung_up(Session& session, const Error& reason, Time now) {
  if (!down_since_ || joins_seen_ != session.joins()) {
    joins_seen_ = session.joins();
    down_since_ = now;
    backoff_.start_again();
  }
  // Only Baize's own word counts: a proxy may say anything while the server behind it restarts.
  const bool may_return = wire::error_kind(reason.code).may_return;
  // A link that has never worked is more likely wrong than down for a moment.
  if (!session.ever_opened() || !may_return || now > *down_since_ + patience) {
    return session.give_up(reason);
  }
  session.closed(reason);
  next_call_ = now + backoff_.next_pause();
}

}  // namespace baize::client
