#include "server/net/loop.hpp"

#include <openssl/rand.h>
#include <spdlog/spdlog.h>

#include <boost/asio/post.hpp>
#include <stdexcept>

namespace baize::server {
namespace {

/// How long a shutdown waits for clients to answer its goodbye.
constexpr auto farewell_time = std::chrono::milliseconds(500);

}  // namespace

Time steady_now() { return to_time(std::chrono::steady_clock::now()); }

std::uint64_t secure_random() {
  std::uint64_t bits = 0;
  if (RAND_bytes(reinterpret_cast<unsigned char*>(&bits), sizeof bits) != 1) {
    throw std::runtime_error("the system has no random numbers to give");
  }
  return bits;
}

Loop::Loop(Services& services) : services_(services) {}

void Loop::run() {
  const auto work = asio::make_work_guard(context_);
  context_.run();
}

void Loop::with_lobby(const std::function<void(Lobby&, Time)>& change) {
  change(lobby_, steady_now());
  carry_out();
}

ConnectionId Loop::connect(const std::string& code, Peer peer) {
  const ConnectionId id = ++last_id_;
  peers_[id] = std::move(peer);
  with_lobby([&](Lobby& lobby, Time now) { lobby.connect(id, code, now); });
  return id;
}

void Loop::disconnect(ConnectionId id) {
  peers_.erase(id);
  with_lobby([&](Lobby& lobby, Time now) { lobby.disconnect(id, now); });
}

void Loop::shut_down() {
  shutting_down_ = true;
  farewell_timer_.expires_after(farewell_time);
  farewell_timer_.async_wait([this](boost::system::error_code) {
    farewell_over_ = true;
    stop_if_finished();
  });
  with_lobby([](Lobby& lobby, Time now) { lobby.shut_down(now); });
}

void Loop::carry_out() {
  Outbox out = lobby_.take_outbox();
  for (Outbox::Send& send : out.sends) {
    if (const auto peer = peers_.find(send.to); peer != peers_.end())
      peer->second.send(std::make_shared<const std::string>(out.frame_of(send)));
  }
  for (const ConnectionId id : out.closes) {
    if (const auto peer = peers_.find(id); peer != peers_.end()) peer->second.close();
  }
  for (LogWrite& log_write : out.writes) write(std::move(log_write));
  for (BotJob& job : out.bot_jobs) think(std::move(job));
  for (const std::string& note : out.notes) spdlog::info("{}", note);
  for (const std::string& reason : out.refusals) count_refusal(reason);
  if (out.resyncs > 0) services_.metrics.resynced(out.resyncs);
  set_timer();
  stop_if_finished();
}

void Loop::write(LogWrite write) {
  asio::post(services_.writers, [this, write = std::move(write), asked = steady_now()] {
    const Result<> written = services_.folder.write(write);
    services_.metrics.synced(steady_now() - asked, written.has_value());
    if (!written) spdlog::error("{}: {}", write.code, written.error().message);
    asio::post(context_, [this, code = write.code, succeeded = written.has_value()] {
      with_lobby([&](Lobby& lobby, Time now) { lobby.written(code, succeeded, now); });
    });
  });
}

void Loop::think(BotJob job) {
  asio::post(services_.bots, [this, job = std::move(job)] {
    asio::post(context_, [this, code = job.code, seat = job.seat,
                          actions = bots::decide(job.match, job.seat, job.level, job.seed)] {
      with_lobby([&](Lobby& lobby, Time now) { lobby.decided(code, seat, actions, now); });
    });
  });
}

void Loop::set_timer() {
  const std::optional<Time> deadline = lobby_.deadline();
  if (!deadline || (timer_set_for_ && *timer_set_for_ <= *deadline)) return;  // Waking early is harmless.
  timer_set_for_ = deadline;
  timer_.expires_at(std::chrono::steady_clock::time_point(*deadline));
  timer_.async_wait([this](boost::system::error_code cancelled) {
    if (cancelled) return;
    timer_set_for_.reset();
    with_lobby([this](Lobby& lobby, Time now) {
      if (const std::optional<Time> due = lobby.deadline(); due && *due <= now)
        services_.metrics.woke_late(now - *due);
      lobby.wake(now);
    });
  });
}

void Loop::stop_if_finished() {
  if (shutting_down_ && lobby_.empty() && (peers_.empty() || farewell_over_)) context_.stop();
}

}  // namespace baize::server
