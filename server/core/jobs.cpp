#include "server/core/jobs.hpp"

#include "server/core/limits/limits.hpp"

namespace baize::server {

void BotJob::run() {
  if (wanted.expired()) return;
  rules::Budget budget([this] { return wanted.expired(); });
  actions = bots::decide(match, seat, level, seed, budget);
}

void StepJob::run() {
  // To tell of dear ticks can be as dear, as they are run again for clients of release 0.1.
  if (recorder.advance_to(until, max_work_at_once)) recorder.tell_all();
}

}  // namespace baize::server
