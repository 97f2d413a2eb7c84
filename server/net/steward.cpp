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

/// After a fault.
constexpr auto retry_time = std::chrono::seconds(2);

/// It ends early if the timer is cancelled.
awaitable<void> wait_on(asio::steady_timer& timer, std::chrono::seconds time) {
  timer.expires_after(time);
  co_await cancelled_in_time(timer);
}

/// `saved` is how much of the log is on disk, if its match is being hosted.
Result<club::Scoresheet> scoresheet_in(const DataFolder& folder, const std::string& code,
                                       std::optional<std::uint64_t> saved) {
  const Result<std::optional<Descriptor>> log = folder.open_log(code);
  if (!log && log.error().code != "match_damaged") return fail(log.error());
  club::Scoresheet sheet;
  if (log && *log) {
    // After a kill, the last bytes may be in the system's cache alone, and a power cut could take them back.
    BAIZE_CHECK((*log)->sync());
    const Result<std::string> bytes =
        (*log)->size().and_then([&](std::uint64_t size) { return (*log)->read_at(0, saved.value_or(size)); });
    BAIZE_CHECK(bytes);
    sheet = club::scoresheet_of(*bytes).value_or(sheet);
  }
  if (saved && sheet.game.empty()) return fail("cannot_read", "its log is being replaced");
  sheet.final |= !saved;
  return sheet;
}

}  // namespace

Steward::Steward(Services& services, Loops& loops, std::function<Result<>()> may_open)
    : services_(services), loops_(loops), may_open_(std::move(may_open)) {}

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

awaitable<void> Steward::keep_doing_chores() {
  while (!stopped_) {
    has_chores_ = false;
    const Result<> done = co_await do_chores();
    if (!done) has_chores_ = true;
    if (!done || !has_chores_) co_await wait_on(chore_bell_, done ? std::chrono::hours(1) : retry_time);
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
    Result<> done = co_await do_chore(chore);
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

awaitable<Result<>> Steward::do_chore(const club::Chore& chore) {
  Loop& loop = loops_.of(chore.code);
  if (chore.forfeits) {
    const auto expel = [&] {
      loop.with_rooms([&](Rooms& rooms, Time now) { rooms.expel(chore.code, *chore.forfeits, now); });
      return Result<>();
    };
    co_return co_await run_on(loop.context(), expel);
  }
  if (!chore.wanted) co_return co_await loop.call_off(chore.code);
  const auto look = [&] {
    const Result<std::optional<Descriptor>> log = services_.folder.open_log(chore.code);
    return !log || log->has_value();
  };
  const bool is_made = co_await run_on(services_.scorer, look);
  if (is_made) co_return Result<>();
  if (Result<> open = may_open_(); !open) co_return open;
  const log::Hosting hosting{chore.code, static_cast<std::uint64_t>(std::time(nullptr))};
  co_return co_await loop.open(hosting, *chore.wanted);
}

awaitable<void> Steward::keep_reading() {
  std::vector<std::string> watched;
  const club::Step list = [&](club::Transaction& tx) {
    watched = club::watched_matches(tx);
    return Result<>();
  };
  asio::steady_timer pause(loops_.home());
  for (Result<> listed = co_await services_.club.run(Lane::reading, list); !listed && !stopped_;) {
    co_await wait_on(pause, retry_time);
    listed = co_await services_.club.run(Lane::reading, list);
  }
  for (const std::string& code : watched) read_soon(code);

  for (std::size_t failures = 0; !stopped_;) {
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
  const auto read = [&] { return scoresheet_in(services_.folder, code, saved); };
  const Result<club::Scoresheet> sheet = co_await run_on(services_.scorer, read);
  if (!sheet) co_return fail(sheet.error());
  const club::Step take = [&](club::Transaction& tx) {
    club::take_scoresheet(tx, code, *sheet);
    return Result<>();
  };
  Result<> taken = co_await services_.club.run(Lane::changing, take);
  if (taken) look_for_chores();
  co_return taken;
}

}  // namespace baize::server
