#include "tests/sim/simulation.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "common/match/state.hpp"
#include "common/replay/verify.hpp"
#include "common/wire/code.hpp"

namespace baize::test {
namespace {

constexpr Time frame_time = 16'667us;
constexpr Time bot_thinking_time = 50ms;

}  // namespace

long SimClient::count(v1::ServerFrame::FrameCase kind) const {
  return std::count_if(received.begin(), received.end(),
                       [&](const v1::ServerFrame& frame) { return frame.frame_case() == kind; });
}

Simulation::Simulation(Network network, std::uint64_t seed)
    : lobby([this] { return random_.next(); }), network_(network), random_{seed} {}

std::string Simulation::open(const server::Booking& booking) {
  std::string code = wire::make_code("a", random_.next());
  EXPECT_TRUE(lobby.open({.code = code}, booking, now_));
  carry_out();
  return code;
}

SimClient& Simulation::join(const std::string& code, client::Identity identity) {
  SimClient& client = clients_.emplace_back(std::move(identity));
  client.code = code;
  client.clock_offset = Time(random_.below(1'000'000'000));
  dial(client);
  at(now_ + Time(random_.below(frame_time.count())), [this, &client] { draw(client); });
  run_until([&] { return client.moment || client.session.presence() == client::Presence::ended; });
  return client;
}

void Simulation::dial(SimClient& client) {
  client.connection = ++connections_;
  lobby.connect(client.connection, client.code, now_);
  client.session.opened(now_ + client.clock_offset);
  flush(client);
  carry_out();
}

void Simulation::cut(SimClient& client, bool server_notices) {
  const server::ConnectionId connection = std::exchange(client.connection, 0);
  client.session.closed({"connection_lost", "The line was cut."});
  if (server_notices)
    travel(client.up_busy_until, [this, connection] { lobby.disconnect(connection, now_); });
}

void Simulation::act(SimClient& client, const Action& action) {
  client.session.act(action, now_ + client.clock_offset);
  flush(client);
}

void Simulation::shoot(SimClient& client, const Stroke& stroke) {
  act(client, Shoot{client.status().turn, stroke});
}

void Simulation::choose(SimClient& client, const std::string& option) {
  act(client, Choose{client.status().turn, option});
}

void Simulation::send(SimClient& client, const std::string& bytes) {
  travel(client.up_busy_until,
         [this, connection = client.connection, bytes] { lobby.receive(connection, bytes, now_); });
}

void Simulation::run_for(Time span) {
  for (const Time end = now_ + span; now_ < end;) run_next(end);
}

void Simulation::run_until(const std::function<bool()>& condition, Time patience) {
  for (const Time end = now_ + patience; !condition(); run_next(end)) {
    if (now_ >= end) throw std::runtime_error("the simulation ran out of patience");
  }
}

void Simulation::next_frame(SimClient& client) {
  bool drawn = false;
  const auto watcher = client.on_frame;
  client.on_frame = [&](const client::Moment& moment) {
    if (watcher) watcher(moment);
    drawn = true;
  };
  run_until([&] { return drawn; });
  client.on_frame = watcher;
}

void Simulation::settle(const std::string& code) {
  const auto moves_on = [&](const SimClient& client) {
    return client.code == code && client.connection != 0 && client.reading && client.status().moving;
  };
  // An input can wait a second for its tick, and its way there and back can stall, so the quiet must last.
  const Time quiet = 1200ms + network_.round_trip + 2 * (network_.jitter + network_.stall);
  Time last_motion = now_;
  run_until([&] {
    if (!idle(match(code)) || std::ranges::any_of(clients_, moves_on)) last_motion = now_;
    return now_ >= last_motion + quiet;
  });
}

bool Simulation::agrees(const SimClient& client) const {
  const Match& truth = match(client.code);
  std::optional<Match> own = client.session.table().confirmed();
  if (!own) return false;
  Match server_copy = truth;  // At rest, each has skipped ticks as far as it had reason to.
  Events none;
  advance_to(*own, server_copy.tick(), none);
  advance_to(server_copy, own->tick(), none);
  return hash_of(*own) == hash_of(server_copy) && std::ranges::equal(client.moment->balls, truth.balls()) &&
         client.status() == status_of(truth);
}

void Simulation::at(Time time, std::function<void()> event) { events_.emplace(time, std::move(event)); }

void Simulation::run_next(Time limit) {
  const Time event_time = events_.empty() ? limit : std::min(limit, events_.begin()->first);
  const Time wake_time = lobby.deadline().value_or(Time::max());
  now_ = std::max(now_, std::min(event_time, wake_time));
  if (wake_time <= now_) {
    lobby.wake(now_);
  } else if (!events_.empty() && events_.begin()->first <= now_) {
    events_.extract(events_.begin()).mapped()();
  }
  carry_out();
}

void Simulation::travel(Time& busy_until, std::function<void()> arrive) {
  Time delay = network_.round_trip / 2 + Time(random_.next() % (network_.jitter.count() + 1));
  if (random_.uniform(0.0, 1.0) < network_.stall_chance) delay += network_.stall;
  busy_until = std::max(busy_until, now_ + delay);
  at(busy_until, std::move(arrive));
}

SimClient* Simulation::client_on(server::ConnectionId connection) {
  const auto found = std::ranges::find(clients_, connection, &SimClient::connection);
  return found == clients_.end() ? nullptr : &*found;
}

void Simulation::carry_out() {
  const server::Outbox out = lobby.take_outbox();
  for (const server::Outbox::Send& send : out.sends) {
    if (SimClient* client = client_on(send.to)) {
      travel(client->down_busy_until, [this, client, send] {
        if (client->connection == send.to) client->unread.push_back(*send.frame);
        flush(*client);
      });
    }
  }
  for (const server::ConnectionId connection : out.closes) {
    if (SimClient* client = client_on(connection)) {
      travel(client->down_busy_until, [this, client, connection] {
        if (client->connection == connection) cut(*client);
      });
    }
  }
  for (const server::LogWrite& write : out.writes) {
    at(now_ + disk_delay, [this, write] {
      if (!disk_fails) logs[write.code].replace(write.offset, std::string::npos, write.bytes);
      lobby.written(write.code, !disk_fails, now_);
    });
  }
  for (const server::BotJob& job : out.bot_jobs) {
    at(now_ + bot_thinking_time, [this, job] {
      lobby.decided(job.code, job.seat, bots::decide(job.match, job.seat, job.level, job.seed), now_);
    });
  }
}

void Simulation::deliver(SimClient& client, const std::string& bytes) {
  v1::ServerFrame& frame = client.received.emplace_back();
  EXPECT_TRUE(frame.ParseFromString(bytes));
  if (client.tamper) client.tamper(frame);
  client.session.receive(frame.SerializeAsString(), now_ + client.clock_offset);
}

void Simulation::flush(SimClient& client) {
  if (!client.reading) return;
  for (const std::string& bytes : std::exchange(client.unread, {})) deliver(client, bytes);
  for (const std::string& bytes : client.session.take_outgoing()) {
    if (client.connection != 0) send(client, bytes);
  }
}

void Simulation::draw(SimClient& client) {
  if (client.session.presence() == client::Presence::ended) return;
  at(now_ + frame_time, [this, &client] { draw(client); });
  if (!client.reading) return;
  flush(client);
  if (const client::Moment* moment = client.session.update(now_ + client.clock_offset)) {
    client.moment = *moment;
    if (const auto watcher = client.on_frame) watcher(*moment);
  }
  flush(client);
}

Result<> Table::verify_log() const {
  return replay::read_log(sim.logs.at(code))
      .and_then(replay::verify)
      .map([](const replay::Verified& verified) {
        EXPECT_GT(verified.snapshots, 0);
        EXPECT_TRUE(verified.other_sim_ids.empty());
      });
}

}  // namespace baize::test
