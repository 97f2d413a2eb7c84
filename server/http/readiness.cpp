#include "server/http/readiness.hpp"

#include <boost/asio/post.hpp>

#include "server/net/run_on.hpp"

namespace baize::server {
namespace {

/// However often readiness is asked for, the disk is tested no more often than this.
constexpr Time probe_interval = std::chrono::seconds(1);

}  // namespace

Result<> Readiness::keeps_up() const {
  if (loops_.all_overloaded())
    return fail("overloaded", "The server has no CPU to spare for another match. Try again in a moment.");
  if (services_.waiting_writes.used() >= max_waiting_writes)
    return fail("overloaded", "The server's disk cannot keep up with another match. Try again in a moment.");
  if (services_.waiting_bots.used() >= max_waiting_bots)
    return fail("overloaded", "The server's bots cannot keep up with another match. Try again in a moment.");
  return {};
}

Result<> Readiness::takes_matches() const {
  if (draining_) return fail("draining", "The server is about to be shut down, so it takes no new matches.");
  if (!services_.has_lease(steady_now())) return fail(database_away());
  if (services_.quotas.matches.used() >= services_.quotas.matches.most()) return fail(server_full());
  // The last tenth of the connections is for the players of the matches that are open.
  if (connections_.used() > connections_.most() - connections_.most() / 10)
    return fail("server_full", "The server has no connections to spare for another match. Try again later.");
  return keeps_up();
}

asio::awaitable<Result<>> Readiness::check() {
  if (const Result<> open = takes_matches(); !open) co_return open;
  if (!probe_.running && steady_now() >= probe_.started + probe_interval) start_probe();
  for (bool in_time = true; in_time && probe_.running;) in_time = co_await cancelled_in_time(probe_done_);
  if (!probe_.outcome) co_return probe_.outcome;
  if (const long held = services_.quotas.unsaved_matches.used(); held > 0)
    co_return fail(
        services_.cannot_save(fmt::format("{} {} cannot be saved", held, held == 1 ? "match" : "matches")));
  co_return Result<>();
}

void Readiness::start_probe() {
  probe_ = {.started = steady_now(),
            .running = true,
            .outcome = fail(services_.cannot_save(services_.folder == nullptr ? "it does not answer"
                                                                              : "the disk does not answer"))};
  probe_done_.expires_after(max_write_time);
  asio::post(services_.writers, [this] {
    asio::post(loops_.home(), [this, probed = services_.store->probe()] {
      probe_.running = false;
      probe_.outcome = probed ? probed : fail(services_.cannot_save(probed.error().message));
      probe_done_.cancel();
    });
  });
}

}  // namespace baize::server
