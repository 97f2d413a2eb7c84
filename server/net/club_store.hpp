// Runs the club's steps on threads of their own, so that no event loop waits for the database.
#pragma once

#include <sys/types.h>

#include <utility>  // Boost 1.81's awaitable.hpp needs it, and does not include it.
//
#include <array>
#include <atomic>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/thread_pool.hpp>
#include <filesystem>
#include <functional>
#include <memory>

#include "common/base/time.hpp"
#include "server/club/store/transaction.hpp"
#include "server/core/limits/quota.hpp"

namespace baize::server {

namespace asio = boost::asio;

/// Any thread may call its members. A fault of the store is logged, and comes back as "club_unavailable".
class ClubStore {
 public:
  /// Each has a thread and a connection. Newcomers at a table wait for no page, and no page waits for a
  /// change.
  enum class Lane { door, reading, changing };

  /// One of the two.
  struct Place {
    std::filesystem::path file;  ///< For SQLite.
    std::string url;             ///< For PostgreSQL.
  };

  /// It makes or migrates the store. If that fails, each step tries again.
  explicit ClubStore(Place place);
  /// With which the codes of the club's matches start. Call it before any step.
  void set_node(std::string id) { node_ = std::move(id); }

  [[nodiscard]] asio::awaitable<Result<>> run(Lane lane, const club::Step& step);
  /// Calls `done` on another thread.
  void identify(NameCheck check, std::function<void(Identification)> done);
  /// Writes a whole copy of a SQLite file while the steps go on. It blocks.
  [[nodiscard]] Result<> back_up(const std::filesystem::path& copy) const;

  /// Fails the steps that have not begun, and waits for the others.
  void finish();

 private:
  struct Worker {
    std::unique_ptr<Sql> sql;
    ino_t inode = 0;
    asio::thread_pool thread{1};
  };

  [[nodiscard]] Result<> connect(Worker& worker) const;
  [[nodiscard]] club::Moment now_for(Sql& sql) const;
  [[nodiscard]] Result<> take_step(Worker& worker, club::Use use, const club::Step& step, Time asked);

  Place place_;
  std::string node_ = "a";
  Quota waiting_;
  std::atomic<bool> finishing_ = false;
  std::atomic<Time> next_complaint_{Time::min()};
  std::array<Worker, 3> workers_;
};

}  // namespace baize::server
