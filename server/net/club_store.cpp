#include "server/net/club_store.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <sys/stat.h>

#include <boost/asio/post.hpp>

#include "server/club/store/players.hpp"
#include "server/club/store/schema.hpp"
#include "server/net/loop.hpp"
#include "server/net/run_on.hpp"
#include "server/sql/postgres.hpp"
#include "server/sql/sqlite.hpp"

namespace baize::server {
namespace {

/// Each request would otherwise log the same fault.
constexpr Time complaint_interval = std::chrono::minutes(1);

tl::unexpected<Error> unavailable(std::string_view state) {
  return fail("club_unavailable", "The club's records {}. Matches go on. Try again in a moment.", state);
}

/// 0 if there is no such file. It is not opened, since to close it would drop SQLite's locks.
ino_t inode_of(const std::filesystem::path& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 ? status.st_ino : 0;
}

}  // namespace

ClubStore::ClubStore(Place place) : place_(std::move(place)), waiting_(max_waiting_club_steps) {
  const club::Step nothing = [](club::Transaction&) { return Result<>(); };
  for (Worker& worker : workers_) {
    if (!take_step(worker, club::Use::reading, nothing, steady_now())) break;
  }
}

Result<> ClubStore::connect(Worker& worker) const {
  if (worker.sql && worker.sql->is_open()) {
    if (inode_of(place_.file) == worker.inode) return {};
    // SQLite would go on writing to a file that nobody can find.
    return fail("store_failed", "it was removed or replaced while in use. Start the server again");
  }
  const bool is_first = !worker.sql;
  BAIZE_CHECK(guarded([&] {
    worker.sql = place_.url.empty() ? open_sqlite(place_.file) : open_postgres(place_.url);
    return Result<>();
  }));
  worker.inode = inode_of(place_.file);
  // In a rolling upgrade, a node that is yet to be replaced goes on with the later release's tables.
  if (!is_first) return {};
  Result<> migrated = club::migrate(*worker.sql);
  if (!migrated) worker.sql.reset();
  return migrated;
}

// The nodes of a database may not agree on the time.
club::Moment ClubStore::now_for(Sql& sql) const {
  if (!place_.url.empty()) return club::Moment(*sql.value<long long>("SELECT now_ms()"));
  return std::chrono::floor<club::Moment>(std::chrono::system_clock::now().time_since_epoch());
}

Result<> ClubStore::take_step(Worker& worker, club::Use use, const club::Step& step, Time asked) {
  if (finishing_) return fail(shutting_down());
  if (steady_now() > asked + max_club_wait) return unavailable("are busy");
  Result<> done = connect(worker).and_then([&] {
    return in_transaction(*worker.sql, use, [&] {
      club::Transaction transaction{*worker.sql, now_for(*worker.sql), secure_random, node_};
      return step(transaction);
    });
  });
  if (done || done.error().code != "store_failed") return done;
  if (steady_now() >= next_complaint_.load()) {
    next_complaint_ = steady_now() + complaint_interval;
    spdlog::error("the club's store {} cannot be used: {}",
                  place_.url.empty() ? place_.file.string() : "in the database", done.error().message);
  }
  return unavailable("cannot be used just now");
}

asio::awaitable<Result<>> ClubStore::run(Lane lane, const club::Step& step) {
  const Quota::Ticket ticket = waiting_.take();
  if (!ticket) co_return unavailable("are busy");
  Worker& worker = workers_[static_cast<std::size_t>(lane)];
  const club::Use use = lane == Lane::changing ? club::Use::changing : club::Use::reading;
  const auto work = [&, asked = steady_now()] { return take_step(worker, use, step, asked); };
  co_return co_await run_on(worker.thread, work);
}

void ClubStore::identify(NameCheck check, std::function<void(Identification)> done) {
  Worker& worker = workers_[static_cast<std::size_t>(Lane::door)];
  asio::post(
      worker.thread, [this, &worker, check = std::move(check), done = std::move(done), asked = steady_now()] {
        Identification who;
        const club::Step step = [&](club::Transaction& tx) {
          who = club::identify(tx, check);
          return Result<>();
        };
        const club::Use use = check.player_key.empty() ? club::Use::reading : club::Use::changing;
        done(take_step(worker, use, step, asked) ? who : Identification{Identification::Is::unchecked});
      });
}

Result<> ClubStore::back_up(const std::filesystem::path& copy) const {
  const std::filesystem::path draft = copy.string() + ".part";
  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
  try {
    if (inode_of(place_.file) == 0) return fail("cannot_save", "There is no store to copy.");
    open_sqlite(place_.file)->run("VACUUM INTO :1", draft.string());
  } catch (const std::exception& error) {
    std::filesystem::remove(draft, ignored);
    return fail("cannot_save", "The store could not be copied: {}", error.what());
  }
  return Descriptor::open(draft, O_RDONLY)
      .and_then(&Descriptor::sync)
      .and_then([&] { return move_file(draft, copy); })
      .map_error([](const Error& error) { return Error{"cannot_save", error.message}; });
}

void ClubStore::finish() {
  finishing_ = true;
  for (Worker& worker : workers_) worker.thread.join();
}

}  // namespace baize::server
