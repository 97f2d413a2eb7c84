#include "client/load/table.hpp"

#include <algorithm>

#include "client/net/connection.hpp"
#include "client/net/transport.hpp"
#include "common/wire/errors.hpp"

namespace baize::load {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using client::Socket;
using client::steady_now;

/// To take the seats; or to concede, which waits for a shot to stop.
constexpr Time patience = std::chrono::seconds(30);

/// Alarms that ring together wake the generator once. Shots are timed from when they are really sent.
using Slots = std::chrono::milliseconds;

}  // namespace

Table::Table(asio::io_context& context, Setup setup, Tally& tally)
    : context_(context),
      setup_(std::move(setup)),
      tally_(tally),
      clients_{Client{asio::steady_timer(context), setup_.seed},
               Client{asio::steady_timer(context), setup_.seed + 1}},
      patience_(context) {}

void Table::join(const client::Link& link) {
  allow({"not_seated", "A match's players did not get their seats in time."});
  link_ = link;
  for (Client& client : clients_) dial(client);
}

void Table::dial(Client& client) {
  const auto received = [this, &client](std::string_view frame) {
    client.player->receive(frame, steady_now());
    attend_to(client);
  };
  const auto ended = [this, &client](const Error& why) {
    const wire::ErrorKind kind = wire::error_kind(why.code);
    on_loss(client, why, kind.may_return && kind.status != 429);
  };
  link_.token = client.player ? client.player->token() : "";
  client.socket.emplace(context_, link_, Socket::Silence::is_ignored,  // The player keeps watch.
                        Socket::Listener{[this, &client] { on_open(client); }, received, ended});
  if (client.player)
    after(client, client::answer_time, [this, &client] { on_loss(client, client.why_away, true); });
}

void Table::on_open(Client& client) {
  client.open = true;
  if (client.player) {
    client.player->greet(steady_now());
  } else {
    client.player.emplace(setup_.workload, setup_.clients, setup_.checks_hashes && &client == clients_.data(),
                          client.seed, tally_, steady_now());
  }
  if (leaving_) client.player->leave();
  attend_to(client);
}

void Table::on_loss(Client& client, const Error& why, bool may_return) {
  if (!may_return || !client.player || setup_.redial == Time()) return end(fail(why));
  const Time now = steady_now();
  if (!client.away_since) {
    client.away_since = now;
    client.why_away = why;
    client.backoff.start_again();
    setup_.away(1);
  }
  if (now > *client.away_since + setup_.redial) return end(fail(client.why_away));
  client.open = false;
  client.socket.reset();
  client.player->hang_up(now);
  after(client, client.backoff.next_pause(), [this, &client] { dial(client); });
}

void Table::after(Client& client, Time wait, std::function<void()> job) {
  client.alarm = Time::max();
  client.timer.expires_after(wait);
  client.timer.async_wait([weak = weak_from_this(), &client, job = std::move(job)](error_code cancelled) {
    if (const std::shared_ptr<Table> self = weak.lock(); self && !cancelled && !client.open) job();
  });
}

void Table::end_window(Time now) {
  for (Client& client : clients_) {
    if (!client.player) continue;
    client.player->count_time(now);
    client.player->count_awaited(now);
  }
}

void Table::leave() {
  if (std::exchange(leaving_, true)) return;
  allow({"not_conceded", "A match could not be conceded in time."});
  for (Client& client : clients_) {
    if (!client.player) continue;
    client.player->leave();
    if (client.open) set_alarm(client, steady_now());
  }
}

void Table::attend_to(Client& client) {
  if (const std::optional<Error> failure = client.player->failure())
    return on_loss(client, *failure, client.player->may_return());
  if (client.away_since && client.player->seated()) {
    tally_.outages.add(steady_now() - *std::exchange(client.away_since, std::nullopt));
    setup_.away(-1);
  }
  for (std::string& frame : client.player->take_outgoing()) client.socket->send(std::move(frame));
  set_alarm(client, client.player->deadline());

  const auto both = [&](bool (Player::*test)() const) {
    return std::ranges::all_of(clients_,
                               [&](const Client& one) { return one.player && (*one.player.*test)(); });
  };
  if (leaving_) {
    if (both(&Player::has_left)) end({});
  } else if (!seated_ && both(&Player::seated)) {
    seated_ = true;
    patience_.cancel();
    setup_.seated();
  }
}

// An alarm that is too early is left to ring, which is cheaper than to move it with every frame.
void Table::set_alarm(Client& client, Time time) {
  if (time >= client.alarm) return;
  time = std::chrono::ceil<Slots>(time);
  if (time == client.alarm) return;
  client.alarm = time;
  client.timer.expires_at(std::chrono::steady_clock::time_point(time));
  client.timer.async_wait([weak = weak_from_this(), &client](error_code cancelled) {
    const std::shared_ptr<Table> self = weak.lock();
    if (cancelled || !self || !client.open || client.alarm == Time::max()) return;
    const Time now = steady_now();
    self->tally_.traffic.own_lateness.add(now - std::exchange(client.alarm, Time::max()));
    client.player->wake(now);
    self->attend_to(client);
  });
}

void Table::allow(const Error& otherwise) {
  patience_.expires_after(patience);
  patience_.async_wait([weak = weak_from_this(), otherwise](error_code cancelled) {
    if (const std::shared_ptr<Table> self = weak.lock(); self && !cancelled) self->end(fail(otherwise));
  });
}

void Table::end(const Result<>& outcome) {
  const std::shared_ptr<Table> alive = shared_from_this();
  end_window(steady_now());
  // In this order, so that nobody takes those who gave up for back.
  setup_.ended(outcome);
  for (const Client& client : clients_) {
    if (client.away_since) setup_.away(-1);
  }
}

}  // namespace baize::load
