#include "server/net/steward.hpp"

#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <ctime>

#include "server/club/store/results.hpp"
#include "server/net/run_on.hpp"

namespace baize::server {
namespace {

using asio::awaitable;
using Lane = ClubStore::Lane;

/// After a fault. In a cluster it is also how often a steward looks for chores that other nodes have left.
constexpr auto retry_time = std::chrono::seconds(2);

/// It ends early if the timer is cancelled.
awaitable<void> wait_on(asio::steady_timer& timer, std::chrono::seconds time) {
  timer.expires_after(time);
  co_await cancelled_in_time(timer);
}

/// `saved` is how much of the log is on disk, if its match is being hosted here. Empty if the match is
/// another node's, which reads it when it takes it over and when it scores.
Result<std::optional<club::Scoresheet>> scoresheet_in(const Store& store, const std::string& code,
                                                      std::optional<std::uint64_t> saved) {
  const Result<std::optional<StoredLog>> log = store.open_log(code);
  if (!log && log.error().code != "match_damaged") return fail(log.error());
  club::Scoresheet sheet;
  if (log && *log) {
    if (!saved && (*log)->may_be_elsewhere) return std::nullopt;
    // After a kill, the last bytes may be in the system's cache alone, and a power cut could take them back.
    BAIZE_CHECK((*log)->sync());
    const Result<std::string> bytes = (*log)->read(0, saved.value_or((*log)->size));
    BAIZE_CHECK(bytes);
    sheet = club::scoresheet_of(*bytes).value_or(sheet);
  }
  if (saved && sheet.game.empty()) return fail("cannot_read", "its log is being replaced");
  sheet.final |= !saved;
  return sheet;
}

}  // namespace

Steward::Steward(Services& services, Loops& loops, std::function<Result<>()> may_open, Cluster* cluster)
    : services_(services), loops_(loops), may_open_(std::move(may_open)), cluster_(cluster) {}

void Steward::start() {
  services_.on_score = [this](const std::string& code) {
    asio::post(loops_.home(), [this, code] { read_soon(code); });
  };
  asio::co_spawn(loops_.home(), keep_doing_chores(), asio::detached);
  asio::co_spawn(loops_.home(), keep_reading(), asio::detached);
}

void Steward::look_for_chores() {
  if (!std::exchange(has_chores_, true)) chore_bell_.cancel();
}

void Steward::read_soon(const std::string& code) {
  if (!is_unread_.insert(code).second) return;
  unread_.push_back(code);
  if (unread_.size() == 1) reading_bell_.cancel();
}

void Steward::read_all_soon() {
  must_read_all_ = true;
  reading_bell_.cancel();
}

awaitable<void> Steward::keep_doing_chores() {
  while (!stopped_) {
    has_chores_ = false;
    const Result<> done = co_await do_chores();
    if (!done) has_chores_ = true;
    if (!done || !has_chores_)
      co_await wait_on(chore_bell_, done && cluster_ == nullptr ? std::chrono::hours(1) : retry_time);
  }
}

awaitable<Result<>> Steward::do_chores() {
  std::vector<club::Chore> chores;
  const club::Step list = [&](club::Transaction& tx) {
    chores = club::list_chores(tx);
    return Result<>();
  };
  Result<> all = co_await services_.club.run(Lane::reading, list);
  for (const club::Chore& chore : chores) {
    const Result<bool> is_ours = co_await do_chore(chore);
    if (is_ours && !*is_ours) continue;
    Result<> done = is_ours.map([](bool) {});
    const club::Step note = [&](club::Transaction& tx) {
      club::note_done(tx, chore);
      return Result<>();
    };
    if (done && !stopped_) done = co_await services_.club.run(Lane::changing, note);
    if (!done) all = done;
    if (done) read_soon(chore.code);
    has_chores_ = true;  // To close one table may call another.
  }
  co_return all;
}

awaitable<Result<bool>> Steward::do_chore(const club::Chore& chore) {
  if (cluster_ != nullptr && !chore.wanted) {
    const Result<std::optional<Node>> host = co_await cluster_->host_of(chore.code);
    if (!host || *host) co_return host.map([](const std::optional<Node>&) { return false; });
  }
  awaitable<Result<>> work = chore.wanted ? open_table(chore) : close_table(chore);
  const Result<> done = co_await std::move(work);
  co_return done.map([] { return true; });
}

awaitable<Result<>> Steward::close_table(const club::Chore& chore) {
  Loop& loop = loops_.of(chore.code);
  if (chore.forfeits) {
    const auto expel = [&] {
      loop.with_rooms([&](Rooms& rooms, Time now) { rooms.expel(chore.code, *chore.forfeits, now); });
      return Result<>();
    };
    co_return co_await run_on(loop.context(), expel);
  }
  co_return co_await loop.call_off(chore.code);
}

// Of two nodes that make the same table, the database accepts one. The other finds it made at its next try.
awaitable<Result<>> Steward::open_table(const club::Chore& chore) {
  const auto look = [&]() -> Result<bool> {
    const Result<std::optional<StoredLog>> log = services_.store->open_log(chore.code);
    if (!log && log.error().code == "store_failed") return fail(log.error());
    return !log || log->has_value();
  };
  const Result<bool> is_made = co_await run_on(services_.scorer, look);
  if (!is_made || *is_made) co_return is_made.map([](bool) {});
  if (Result<> open = may_open_(); !open) co_return open;
  const log::Hosting hosting{chore.code, static_cast<std::uint64_t>(std::time(nullptr))};
  co_return co_await loops_.of(chore.code).open(hosting, *chore.wanted);
}

awaitable<Result<>> Steward::list_watched() {
  std::vector<std::string> watched;
  const club::Step list = [&](club::Transaction& tx) {
    watched = club::watched_matches(tx);
    return Result<>();
  };
  must_read_all_ = false;
  Result<> listed = co_await services_.club.run(Lane::reading, list);
  if (!listed) must_read_all_ = true;
  for (const std::string& code : watched) read_soon(code);
  co_return listed;
}

awaitable<void> Steward::keep_reading() {
  asio::steady_timer pause(loops_.home());
  for (std::size_t failures = 0; !stopped_;) {
    if (must_read_all_) {
      const Result<> listed = co_await list_watched();
      if (!listed) co_await wait_on(pause, retry_time);
      continue;
    }
    if (unread_.empty()) co_await wait_on(reading_bell_, std::chrono::hours(1));
    if (unread_.empty()) continue;
    const std::string code = std::move(unread_.front());
    unread_.pop_front();
    is_unread_.erase(code);
    const Result<> read = co_await read_results(code);
    if (read) continue;
    read_soon(code);
    // One log that cannot be read holds up no other.
    if (++failures < unread_.size() && read.error().code != "club_unavailable") continue;
    failures = 0;
    co_await wait_on(pause, retry_time);
  }
}

awaitable<Result<>> Steward::read_results(std::string code) {
  bool is_watched = false;
  const club::Step ask = [&](club::Transaction& tx) {
    is_watched = club::is_watched(tx, code);
    return Result<>();
  };
  Result<> asked = co_await services_.club.run(Lane::reading, ask);
  if (!asked || !is_watched) co_return asked;

  const std::optional<std::uint64_t> saved = co_await loops_.of(code).save(code);
  if (stopped_) co_return fail(shutting_down());
  const auto read = [&] { return scoresheet_in(*services_.store, code, saved); };
  const Result<std::optional<club::Scoresheet>> sheet = co_await run_on(services_.scorer, read);
  if (!sheet) co_return fail(sheet.error());
  if (!*sheet) co_return Result<>();
  const club::Step take = [&](club::Transaction& tx) {
    club::take_scoresheet(tx, code, **sheet);
    return Result<>();
  };
  Result<> taken = co_await services_.club.run(Lane::changing, take);
  if (taken) look_for_chores();
  co_return taken;
}

}  // namespace baize::server
