// An event loop with a thread of its own. It carries out what its Rooms asks.
// A match and its connections all live on one loop, so they need no lock.
#pragma once

#include <utility>  // Boost 1.81's awaitable.hpp needs it, and does not include it.
//
#include <atomic>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <map>

#include "server/core/limits/crowding.hpp"
#include "server/core/limits/load_average.hpp"
#include "server/core/rooms.hpp"
#include "server/core/running_time.hpp"
#include "server/net/nap.hpp"
#include "server/net/services.hpp"

namespace baize::server {

/// The sending side of a WebSocket.
class Peer {
 public:
  virtual ~Peer() = default;
  /// Whole messages, with their headers.
  virtual void write(std::string_view messages) = 0;
  virtual void close(std::string_view reason) = 0;
};

/// Only a loop's own thread may call its members, apart from `context`, `run`, `overloaded` and those
/// that are awaited.
class Loop {
 public:
  /// The loop is overloaded while its LoadAverage is above `max_load`.
  Loop(Services& services, double max_load);

  [[nodiscard]] asio::io_context& context() { return context_; }
  /// Returns once the loop has shut down.
  void run();
  /// Whether one more match could cost those that it has their rate.
  [[nodiscard]] bool overloaded() const { return steady_now() < overloaded_until_.load(); }

  /// Calls `change` with the rooms and the time, and carries out what follows.
  void with_rooms(const std::function<void(Rooms&, Time)>& change);
  [[nodiscard]] const Rooms& rooms() const { return rooms_; }
  /// Writes all of a match's log so far, and returns how many bytes are on disk once that is done or has
  /// failed. Empty if the match is not on this loop.
  [[nodiscard]] asio::awaitable<std::optional<std::uint64_t>> save(std::string code);
  /// Each returns once what it did is on disk. There may be no such match to call off.
  [[nodiscard]] asio::awaitable<Result<>> open(const log::Hosting& hosting, const MatchRequest& wanted);
  [[nodiscard]] asio::awaitable<Result<>> call_off(const std::string& code);

  /// `peer` must last until `disconnect`.
  [[nodiscard]] ConnectionId connect(const std::string& code, Peer& peer, const Arrival& arrival = {});
  void receive(ConnectionId id, std::string_view frame);
  void disconnect(ConnectionId id);
  void count_refusal(const std::string& reason) { services_.metrics.refused(reason); }

  /// Saves every match and tells its clients. Those that do not answer in time are cut off.
  void shut_down();

 private:
  /// As `with_rooms`, and its time counts as load. Making and joining matches use `with_rooms`: they come in
  /// bursts that pass, so their time counts only where it makes a running match late.
  /// Unless it `answers`, what follows stays in the outbox for the next call.
  void serve(const auto& change, bool answers = true);
  [[nodiscard]] asio::awaitable<std::optional<std::uint64_t>> save_on_own_thread(std::string code);
  void carry_out();
  void send_frames();
  /// The time by which the rooms go. They first hear whether the node still has its lease.
  [[nodiscard]] Time rooms_time(Time steady);
  void write(LogWrite write);
  void commit(LogWrite write);
  template <class Job>
  void start(Job job, asio::thread_pool& pool, Quota::Ticket counted = {});
  void set_timer();
  void stop_if_finished();

  Services& services_;
  double max_load_;
  asio::io_context context_{1};
  asio::steady_timer timer_{context_};
  asio::steady_timer farewell_timer_{context_};
  std::optional<Time> timer_set_for_;  ///< By the steady clock.
  RunningTime time_;                   ///< What the rooms go by.
  Rooms rooms_{secure_random, services_.quotas, true};
  Outbox out_;
  std::string messages_;  ///< For one peer. Kept, like `out_`, for its memory.
  boost::unordered_flat_map<ConnectionId, Peer*> peers_;
  /// By match code. `save` waits on the timer, which is destroyed when the disk answers.
  std::map<std::string, asio::steady_timer> awaited_writes_;
  Crowding crowding_;
  int unanswered_ = 0;  ///< Frames, since the outbox was last carried out.
  Nap nap_;
  LoadAverage load_;
  std::atomic<Time> overloaded_until_{Time::min()};
  ConnectionId last_id_ = 0;
  bool shutting_down_ = false;
  bool farewell_over_ = false;
};

}  // namespace baize::server
