#include "server/net/loop.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <algorithm>
#include <boost/asio/post.hpp>
#include <ctime>
#include <tuple>
#include <utility>

#include "server/net/framing.hpp"
#include "server/net/run_on.hpp"

namespace baize::server {
namespace {

/// How long a shutdown waits for clients to answer its goodbye.
constexpr auto farewell_time = std::chrono::milliseconds(500);

/// A crowded loop reads the frames that have come, up to so many, before it answers any. A send costs less
/// straight after another.
constexpr int most_unanswered = 32;

/// One long wait is a machine that was paused, and no sign of load.
constexpr Time longest_wait_counted = std::chrono::milliseconds(100);

Time cpu_time_of_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) +
         std::chrono::duration_cast<Time>(std::chrono::nanoseconds(time.tv_nsec));
}

/// On Linux, a priority is the calling thread's own.
void give_way_to_loops() {
  constexpr int niceness = 10;  // A ninth of a loop's weight.
  thread_local bool done = false;
  if (!std::exchange(done, true)) setpriority(PRIO_PROCESS, 0, niceness);
}

}  // namespace

Loop::Loop(Services& services, double max_load) : services_(services), max_load_(max_load) {}

void Loop::serve(const auto& change, bool answers) {
  const Time now = steady_now();
  // While a match is overdue, the loop is short of time, whatever has taken it: sockets or another program.
  const Time began = std::clamp(timer_set_for_.value_or(now), now - longest_wait_counted, now);
  change(rooms_time(now));
  if (answers) carry_out();
  const Time ended = steady_now();
  services_.metrics.worked(load_.worked(began, ended));
  if (load_.share(ended) > max_load_) overloaded_until_ = ended + overload_pause;
}

void Loop::run() {
  const auto work = asio::make_work_guard(context_);
  while (const std::size_t events = context_.run_one()) {
    const std::size_t more = crowding_.crowded() ? context_.poll() : 0;
    if (unanswered_ > 0) serve([](Time) {});
    const Time now = steady_now();
    crowding_.count(events + more, now);
    if (crowding_.crowded() && more > 0) nap_.take_until(crowding_.end_of_slot(now));
  }
}

Time Loop::rooms_time(Time steady) {
  const Time now = time_.read(steady);
  rooms_.note_lease(services_.has_lease(steady), now);
  return now;
}

void Loop::with_rooms(const std::function<void(Rooms&, Time)>& change) {
  change(rooms_, rooms_time(steady_now()));
  carry_out();
}

asio::awaitable<std::optional<std::uint64_t>> Loop::save(std::string code) {
  return asio::co_spawn(context_, save_on_own_thread(std::move(code)), asio::use_awaitable);
}

asio::awaitable<std::optional<std::uint64_t>> Loop::save_on_own_thread(std::string code) {
  with_rooms([&](Rooms& rooms, Time now) { rooms.check_log(code, now); });
  const Room* room = rooms_.find(code);
  const std::uint64_t wanted = room == nullptr ? 0 : room->log_bytes();
  bool in_time = true;
  // A log that was lost meanwhile has been replaced by a shorter one.
  const auto waits = [&] {
    return room->checks_log() || room->saved_bytes() < std::min(wanted, room->log_bytes());
  };
  while (in_time && room != nullptr && waits() && !room->cannot_save()) {
    asio::steady_timer& timer = awaited_writes_.try_emplace(code, context_, max_write_time).first->second;
    in_time = co_await cancelled_in_time(timer);
    room = rooms_.find(code);
  }
  if (room == nullptr) co_return std::nullopt;
  co_return room->saved_bytes();
}

asio::awaitable<Result<>> Loop::open(const log::Hosting& hosting, const MatchRequest& wanted) {
  const auto make = [&] {
    Result<> made;
    with_rooms([&](Rooms& rooms, Time now) { made = rooms.open(hosting, wanted, now); });
    return made;
  };
  Result<> opened = co_await run_on(context_, make);
  if (!opened) co_return opened;
  const std::optional<std::uint64_t> saved = co_await save(hosting.code);
  co_return saved.value_or(0) > 0 ? opened : fail(services_.cannot_save());
}

asio::awaitable<Result<>> Loop::call_off(const std::string& code) {
  const auto close = [&] {
    with_rooms([&](Rooms& rooms, Time now) { rooms.call_off(code, now); });
    return !shutting_down_;
  };
  const bool closed = co_await run_on(context_, close);
  if (!closed) co_return fail(shutting_down());
  // A closed match goes once its log is whole.
  const std::optional<std::uint64_t> lingers = co_await save(code);
  co_return lingers ? fail(services_.cannot_save()) : Result<>();
}

ConnectionId Loop::connect(const std::string& code, Peer& peer, const Arrival& arrival) {
  const ConnectionId id = ++last_id_;
  peers_[id] = &peer;
  with_rooms([&](Rooms& rooms, Time now) { rooms.connect(id, code, now, arrival); });
  return id;
}

void Loop::receive(ConnectionId id, std::string_view frame) {
  const bool answers = !crowding_.crowded() || ++unanswered_ >= most_unanswered;
  serve([&](Time now) { rooms_.receive(id, frame, now); }, answers);
}

void Loop::disconnect(ConnectionId id) {
  peers_.erase(id);
  with_rooms([&](Rooms& rooms, Time now) { rooms.disconnect(id, now); });
}

void Loop::shut_down() {
  shutting_down_ = true;
  farewell_timer_.expires_after(farewell_time);
  farewell_timer_.async_wait([this](boost::system::error_code) {
    farewell_over_ = true;
    stop_if_finished();
  });
  with_rooms([](Rooms& rooms, Time now) { rooms.shut_down(now); });
}

void Loop::carry_out() {
  unanswered_ = 0;
  out_ = rooms_.take_outbox(std::move(out_));
  // The disk starts first, and works while the frames are sent.
  for (LogWrite& log_write : out_.writes)
    services_.commits ? commit(std::move(log_write)) : write(std::move(log_write));
  send_frames();
  for (const auto& [id, reason] : out_.closes) {
    if (const auto peer = peers_.find(id); peer != peers_.end()) peer->second->close(reason);
  }
  for (BotJob& job : out_.bot_jobs) {
    asio::thread_pool& pool = job.apart ? services_.spare : services_.bots;
    start(std::move(job), pool, services_.waiting_bots.insist());
  }
  for (StepJob& job : out_.step_jobs) start(std::move(job), services_.spare);
  for (NameCheck& check : out_.name_checks) {
    const ConnectionId id = check.id;
    services_.club.identify(std::move(check), [this, id](Identification who) {
      asio::post(context_, [this, id, who = std::move(who)] {
        with_rooms([&](Rooms& rooms, Time now) { rooms.identified(id, who, now); });
      });
    });
  }
  for (const std::string& code : out_.scored) services_.on_score(code);
  for (const std::string& note : out_.notes) spdlog::info("{}", note);
  for (const std::string& warning : out_.warnings) spdlog::warn("{}", warning);
  for (const std::string& reason : out_.refusals) count_refusal(reason);
  if (out_.resyncs > 0) services_.metrics.resynced(out_.resyncs);
  set_timer();
  stop_if_finished();
}

/// One write for each peer, however many frames it has coming.
void Loop::send_frames() {
  std::ranges::sort(out_.sends, {}, [](const Outbox::Send& send) { return std::tuple(send.to, send.start); });
  for (auto send = out_.sends.begin(); send != out_.sends.end();) {
    const ConnectionId to = send->to;
    messages_.clear();
    for (; send != out_.sends.end() && send->to == to; ++send)
      append_message(messages_, out_.frame_of(*send));
    if (const auto peer = peers_.find(to); peer != peers_.end()) peer->second->write(messages_);
  }
}

void Loop::write(LogWrite write) {
  asio::post(services_.writers, [this, write = std::move(write), asked = steady_now(),
                                 counted = services_.waiting_writes.insist()] {
    const Result<> written = services_.store->write(write);
    const bool lost = !written && written.error().code == "log_lost";
    if (!write.bytes.empty() || !written) services_.metrics.synced(steady_now() - asked, written.has_value());
    if (lost) services_.metrics.set_aside(1);
    if (!written) spdlog::error("{}: {}", write.code, written.error().message);
    asio::post(context_, [this, code = write.code, succeeded = written.has_value(), lost] {
      serve([&](Time now) { lost ? rooms_.log_lost(code, now) : rooms_.written(code, succeeded, now); });
      awaited_writes_.erase(code);
    });
    nap_.cut_short();  // A player is waiting to hear.
  });
}

void Loop::commit(LogWrite write) {
  auto done = [this, code = write.code, epoch = write.epoch, asked = steady_now(),
               counted = std::shared_ptr<Quota>(services_.waiting_writes.insist())](Commit outcome) {
    services_.metrics.synced(steady_now() - asked, outcome == Commit::done);
    asio::post(context_, [this, code, epoch, outcome] {
      serve([&](Time now) { rooms_.committed(code, epoch, outcome, now); });
      if (outcome != Commit::done && rooms_.find(code) == nullptr) services_.on_drop(code);
      awaited_writes_.erase(code);
    });
    nap_.cut_short();
  };
  services_.commits->add(std::move(write), std::move(done));
}

template <class Job>
void Loop::start(Job job, asio::thread_pool& pool, Quota::Ticket counted) {
  asio::post(pool, [this, &pool, job = std::move(job), counted = std::move(counted)]() mutable {
    if (&pool == &services_.spare) give_way_to_loops();
    const Time before = cpu_time_of_thread();
    job.run();
    asio::post(context_, [this, job = std::move(job), cost = cpu_time_of_thread() - before]() mutable {
      serve([&](Time now) { rooms_.finished(std::move(job), cost, now); });
    });
  });
}

void Loop::set_timer() {
  // With nobody connected, no player's clock runs.
  const std::optional<Time> deadline = time_.next_reading(rooms_.deadline(), !peers_.empty());
  if (!deadline) return;
  const Time slot = crowding_.end_of_slot(*deadline);
  if (timer_set_for_ && *timer_set_for_ <= slot) return;  // Waking early is harmless.
  timer_set_for_ = slot;
  timer_.expires_at(std::chrono::steady_clock::time_point(slot));
  timer_.async_wait([this](boost::system::error_code cancelled) {
    if (cancelled) return;
    serve([this](Time now) {
      timer_set_for_.reset();
      if (const std::optional<Time> due = rooms_.deadline(); due && *due <= now)
        services_.metrics.woke_late(now - *due);
      rooms_.wake(now);
    });
  });
}

void Loop::stop_if_finished() {
  if (shutting_down_ && rooms_.empty() && (peers_.empty() || farewell_over_)) context_.stop();
}

}  // namespace baize::server
