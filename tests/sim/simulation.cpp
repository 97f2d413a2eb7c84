#include "tests/sim/simulation.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "common/json/json.hpp"
#include "common/log/verify.hpp"
#include "common/match/state.hpp"
#include "common/wire/code.hpp"

namespace baize::test {
namespace {

constexpr Time bot_thinking_time = 50ms;
constexpr std::uint64_t work_a_microsecond = 100;

}  // namespace

long SimClient::count(v1::ServerFrame::FrameCase kind) const {
  return std::count_if(received.begin(), received.end(),
                       [&](const v1::ServerFrame& frame) { return frame.frame_case() == kind; });
}

Simulation::Simulation(Network network, std::uint64_t seed, bool checks_names)
    : network_(network), checks_names_(checks_names), random_{seed} {
  start_server();
}

void Simulation::start_server() {
  server_offset_ =
      Time(random_.below(2'000'000'000)) - now_;  // A steady clock starts again with its machine.
  rooms.emplace([this] { return random_.next(); }, quotas, checks_names_);
  for (const auto& [code, file] : disk.files) {
    if (file.finished) continue;
    const Result<> resumed = rooms->resume(code, file.bytes, file.seats, server_now());
    if (!resumed) throw std::runtime_error(resumed.error().message);
  }
  carry_out();
}

void Simulation::stop_simulating(SimClient& client) {
  client.tamper = [](v1::ServerFrame& frame) {
    if (frame.has_welcome()) frame.mutable_welcome()->set_sim_id(1);
  };
  cut(client);
  dial(client);
}

void Simulation::kill_server() {
  rooms.reset();
  ++deaths_;
  for (SimClient& client : clients_) {
    travel(client.down_busy_until, [this, &client, connection = client.connection] {
      if (connection != 0 && client.connection == connection)
        hang_up(client, {"connection_lost", "It was reset."});
    });
  }
}

void Simulation::cut_power() {
  kill_server();
  disk.cut_power(random_);
}

std::function<void()> Simulation::on_server(std::function<void()> event) {
  return [this, deaths = deaths_, event = std::move(event)] {
    if (rooms && deaths == deaths_) event();
  };
}

std::string Simulation::open(const server::MatchRequest& wanted) {
  std::string code = wire::make_code("a", random_.next());
  EXPECT_TRUE(rooms->open({.code = code}, wanted, server_now()));
  carry_out();
  return code;
}

SimClient& Simulation::join(const std::string& code, client::Identity identity) {
  SimClient& client = clients_.emplace_back(std::move(identity));
  client.code = code;
  client.session.draw_token(0, random_.next());
  client.clock_offset = Time(random_.below(1'000'000'000));
  dial(client);
  at(now_ + Time(random_.below(static_cast<std::uint32_t>(frame_time.count()))),
     [this, &client] { draw(client); });
  run_until([&] { return client.moment || client.session.presence() == client::Presence::ended; });
  return client;
}

void Simulation::dial(SimClient& client) {
  if (!rooms) return hang_up(client, {"unreachable", "The server is down."});
  client.connection = ++connections_;
  client.unread.clear();
  client.up_busy_until = client.down_busy_until = now_;  // A new connection may overtake the old.
  rooms->connect(client.connection, client.code, server_now());
  client.session.opened(client.clock(now_));
  if (v1::ClientFrame hello;
      !client.names_its_sim_id && hello.ParseFromString(client.session.take_outgoing().at(0))) {
    hello.mutable_hello()->clear_sim_id();
    hello.mutable_hello()->clear_revision();
    send(client, hello.SerializeAsString());
  }
  flush(client);
  carry_out();
}

void Simulation::cut(SimClient& client, Time until_server_notices) {
  const std::function<void()> notice =
      on_server([this, connection = client.connection] { rooms->disconnect(connection, server_now()); });
  travel(client.up_busy_until, [=, this] { at(now_ + until_server_notices, notice); });
  hang_up(client, {"connection_lost", "The line was cut."});
}

void Simulation::hang_up(SimClient& client, const Error& reason) {
  client.connection = 0;
  client.unread.clear();
  client.redial ? client.redial->hung_up(client.session, reason, client.clock(now_))
                : client.session.closed(reason);
}

void Simulation::act(SimClient& client, const Action& action) {
  client.session.act(action, client.clock(now_));
  flush(client);
}

void Simulation::shoot(SimClient& client, const Stroke& stroke) {
  act(client, Shoot{client.status().turn, stroke});
}

void Simulation::choose(SimClient& client, const std::string& option) {
  act(client, Choose{client.status().turn, option});
}

void Simulation::send(SimClient& client, const std::string& bytes) {
  travel(client.up_busy_until, on_server([this, connection = client.connection, bytes] {
           if (wiretap) wiretap(connection, true, bytes);
           rooms->receive(connection, bytes, server_now());
         }));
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
  const Time wake_time = rooms && rooms->deadline() ? *rooms->deadline() - server_offset_ : Time::max();
  now_ = std::max(now_, std::min(event_time, wake_time));
  if (wake_time <= now_) {
    rooms->wake(server_now());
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
  if (!rooms) return;
  const server::Outbox out = rooms->take_outbox();
  if (on_outbox) on_outbox(out);
  for (const server::Outbox::Send& send : out.sends) {
    if (SimClient* client = client_on(send.to)) {
      travel(client->down_busy_until, [this, client, send, frame = std::string(out.frame_of(send))] {
        if (client->connection == send.to) client->unread.push_back(frame);
        flush(*client);
      });
    }
  }
  for (const server::Outbox::Closing& closing : out.closes) {
    const server::ConnectionId connection = closing.id;
    if (SimClient* client = client_on(connection)) {
      travel(client->down_busy_until, [this, client, connection] {
        if (client->connection == connection) cut(*client);
      });
    }
  }
  warnings.insert(warnings.end(), out.warnings.begin(), out.warnings.end());
  for (const server::LogWrite& write : out.writes) {
    // A write that fails may have got some of its bytes out.
    at(now_ + disk_delay / 2, on_server([this, write] { disk.begin(write); }));
    at(now_ + disk_delay, on_server([this, write] {
         if (disk.has_lost(write)) return rooms->log_lost(write.code, server_now());
         if (!disk_fails) disk.sync(write);
         rooms->written(write.code, !disk_fails, server_now());
       }));
  }
  for (server::BotJob job : out.bot_jobs) {
    at(now_ + bot_thinking_time, on_server([this, job = std::move(job)]() mutable {
         job.run();
         rooms->finished(job, bot_thinking_time, server_now());
       }));
  }
  for (server::StepJob job : out.step_jobs) {
    const std::uint64_t work_before = job.recorder.match().play.world.work();
    job.run();
    const Time cost(1 + (job.recorder.match().play.world.work() - work_before) / work_a_microsecond);
    time_on_spare_threads += cost;
    at(now_ + cost,
       on_server([this, cost, job = std::move(job)] { rooms->finished(job, cost, server_now()); }));
  }
}

void Simulation::deliver(SimClient& client, const std::string& bytes) {
  if (wiretap) wiretap(client.connection, false, bytes);
  v1::ServerFrame& frame = client.received.emplace_back();
  EXPECT_TRUE(frame.ParseFromString(bytes));
  if (client.tamper) client.tamper(frame);
  client.session.receive(frame.SerializeAsString(), client.clock(now_));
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
  if (client.redial && client.connection == 0 && client.redial->due(client.session, client.clock(now_)))
    dial(client);
  flush(client);
  if (const client::Moment* moment = client.session.update(client.clock(now_))) {
    client.moment = *moment;
    if (const auto watcher = client.on_frame) watcher(*moment);
  }
  flush(client);
}

Result<server::MatchRequest> match_request(std::string_view json) {
  v1::Settings message;
  return wire::parse_json(json, message).and_then([&] {
    return server::parse_match_request(message, std::nullopt);
  });
}

Result<> Table::verify_log() const {
  return log::read_log(sim.disk.log(code)).and_then(log::verify).map([](const log::Verified& verified) {
    EXPECT_GT(verified.snapshots, 0);
    EXPECT_TRUE(verified.other_sim_ids.empty());
  });
}

}  // namespace baize::test
