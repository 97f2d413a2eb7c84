#include "server/net/cluster.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>

#include "common/log/log_file.hpp"
#include "common/match/state.hpp"

namespace baize::server {
namespace {

using asio::awaitable;

/// Most matches are taken over as their players dial. The rest are adopted, so that they are listed,
/// forfeited and closed in time.
constexpr auto adoption_interval = std::chrono::seconds(5);
constexpr int adoptions_at_once = 200;

/// A log is set aside once this many nodes in a row have died between taking its match and hosting it.
constexpr int max_takers = 5;

struct Takeover {
  log::Resumption from;
  std::string seats;
  Epoch epoch = 0;
};

/// In a rolling upgrade, a node may come by a log that it cannot load and others can.
bool is_of_another_release(std::string_view bytes) {
  const Result<log::RawLog> raw = log::split_records(bytes);
  if (!raw) return raw.error().code == "unknown_log_version";
  return std::ranges::any_of(raw->records, [](const log::RawRecord& record) {
    v1::LogRecord decoded;
    return decoded.ParseFromString(std::string(record.payload)) && decoded.has_header() &&
           !reproduces(decoded.header().sim_id());
  });
}

/// Empty if another node was quicker, or the log is not for this one.
std::optional<Takeover> take_and_read(Sql& sql, Term term, const std::string& code, Metrics& metrics) {
  std::optional<TakenMatch> taken = take_match(sql, term, code);
  if (!taken) return std::nullopt;
  const bool is_deadly = taken->takers > max_takers;
  Result<log::Resumption> from = fail("damaged_log", "{} nodes died while reading it", max_takers);
  if (!is_deadly) from = log::resume(taken->log);
  if (from) return Takeover{std::move(*from), std::move(taken->seats), taken->epoch};
  if (!is_deadly && is_of_another_release(taken->log)) {
    give_match_back(sql, code, taken->epoch);
    spdlog::warn("{}: it is left to a node of a later release: {}", code, from.error().message);
    return std::nullopt;
  }
  set_match_aside(sql, code, taken->epoch);
  spdlog::error("{}: it cannot be resumed: {}. Its log is kept, as damaged.", code, from.error().message);
  metrics.set_aside(1);
  return std::nullopt;
}

}  // namespace

Cluster::Cluster(Services& services, Loops& loops, std::string key)
    : services_(services),
      loops_(loops),
      peers_(std::move(key)),
      membership_(*services.database, services.metrics, loops, peers_) {}

Result<> Cluster::join(const std::string& id, const std::string& address, Listener listener) {
  listener_ = std::move(listener);
  BAIZE_CHECK(membership_.join(id, address, listener_.node_departed));
  services_.on_drop = [this](const std::string& code) {
    asio::post(loops_.home(), [this, code] { unsettled_.insert(code); });
  };
  asio::co_spawn(loops_.home(), keep_adopting(), asio::detached);
  return {};
}

void Cluster::leave() {
  membership_.leave();
  lookups_.stop();
  lookups_.join();
}

awaitable<bool> Cluster::is_hosted_here(const std::string& code) {
  Loop& loop = loops_.of(code);
  const auto look = [&] { return loop.rooms().find(code) != nullptr; };
  co_return co_await run_on(loop.context(), look);
}

awaitable<Result<std::optional<Node>>> Cluster::host_of(std::string code) {
  const auto find = [&](Sql& sql) { return find_live_match(sql, code); };
  for (int tries = 0; tries < 3; ++tries) {
    if (!services_.has_lease(steady_now())) co_return fail(database_away());
    const bool is_here = co_await is_hosted_here(code);
    if (is_here) co_return std::nullopt;
    const Result<std::optional<LiveMatch>> live = co_await look_up(find);
    if (!live) co_return fail(live.error());
    if (!*live) co_return std::nullopt;
    if (const std::optional<Node>& owner = (*live)->owner; owner && owner->term != self().term)
      co_return owner;
    const Result<> taken = co_await take_over(code);
    if (!taken) co_return fail(taken.error());
  }
  co_return fail(node_unavailable());
}

awaitable<Result<>> Cluster::take_over(const std::string& code) {
  if (stopped_) co_return fail(shutting_down());
  const auto [taking, is_first] = taking_.try_emplace(code, loops_.home(), max_write_time);
  if (!is_first) {
    co_await cancelled_in_time(taking->second);
    co_return Result<>();
  }
  Result<> done;
  const bool is_here = co_await is_hosted_here(code);  // Another caller may just have done it.
  if (!is_here) done = co_await resume_here(code);
  if (!done) unsettled_.insert(code);
  taking_.erase(code);
  co_return done;
}

awaitable<Result<>> Cluster::resume_here(const std::string& code) {
  const Term term = services_.database->lease.term();
  const auto take = [&](Sql& sql) { return take_and_read(sql, term, code, services_.metrics); };
  Result<std::optional<Takeover>> taken = co_await look_up(take);
  if (!taken) co_return fail(taken.error());
  if (!*taken) co_return Result<>();
  // If the term ends after this, the loop hears of that after it has the match.
  if (services_.database->lease.term() != term) co_return fail(database_away());

  Loop& loop = loops_.of(code);
  const auto host = [&, &match = **taken] {
    Result<> hosted;
    loop.with_rooms([&](Rooms& rooms, Time now) {
      hosted = rooms.take_over(code, std::move(match.from), match.seats, match.epoch, now);
    });
    return hosted;
  };
  Result<> hosted = co_await run_on(loop.context(), host);
  if (!hosted) co_return hosted;
  spdlog::info("{}: taken over", code);
  services_.metrics.took_over();
  listener_.took_over(code);
  co_return hosted;
}

awaitable<void> Cluster::keep_adopting() {
  asio::steady_timer timer(loops_.home());
  const auto list = [](Sql& sql) { return ownerless_matches(sql, adoptions_at_once); };
  while (!stopped_) {
    timer.expires_after(adoption_interval);
    co_await cancelled_in_time(timer);
    Result<std::vector<std::string>> codes = co_await look_up(list);
    if (!codes) continue;
    const std::set<std::string> again = std::exchange(unsettled_, {});
    for (const std::string& code : again) static_cast<void>(co_await take_over(code));
    for (const std::string& code : *codes) {
      if (listener_.wants_matches()) static_cast<void>(co_await take_over(code));
    }
  }
}

}  // namespace baize::server
