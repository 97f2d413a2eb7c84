#include "tests/sim/nodes.hpp"

#include "common/wire/protocol.hpp"
#include "server/store/pieces.hpp"
#include "tests/support/postgres.hpp"

namespace baize::test {
namespace {

constexpr Time way_to_client = 20ms;
constexpr Time database_patience = 5s;

}  // namespace

Nodes::Nodes(server::Sql& sql, std::uint64_t seed, std::string_view settings) : random{seed}, sql_(sql) {
  sql_.run("TRUNCATE nodes, matches, pieces RESTART IDENTITY");
  for (SimNode& node : nodes) {
    node.address = std::to_string(&node - nodes.data());
    node.clock_drift = random.uniform(-0.05, 0.05);
    start(node);
  }
  run_for(10s);
  on_node(nodes[0], now, [&](Time time) {
    static_cast<void>(nodes[0].rooms->open({code}, *match_request(settings), time));
  });
  run_for(1s);
  for (const char* name : {"Ana", "Ben"}) {
    NodesClient& client =
        clients.emplace_back(NodesClient{client::Session({.name = name}), client::Redial(random.next())});
    client.session.draw_token(0, random.next());
    draw(client);
    run_for(1s);
  }
}

Time Nodes::clock_of(const SimNode& node) const {
  return now + node.clock_offset + std::chrono::duration_cast<Time>(now * node.clock_drift);
}

void Nodes::start(SimNode& node) {
  node.clock_offset = up_to(24h);
  node.rooms.emplace([this] { return random.next(); }, node.quotas);
  renew(node);
  wake(node);
}

void Nodes::kill(SimNode& node, bool seen) {
  ++node.life;
  node.rooms.reset();
  node.lease.give_up();
  node.waiting.clear();
  node.committing = node.taking = false;
  node.frozen_until = {};
  if (seen) cut_lines_to(node);
}

void Nodes::stop(SimNode& node) {
  on_node(node, now, [&](Time time) { node.rooms->shut_down(time); });
  run_for(500ms);  // The longest that it waits for its clients.
  ask(node, [this, term = node.lease.term()] { server::leave_nodes(sql_, term); }, [](bool, Time) {});
  kill(node, true);
}

void Nodes::cut_lines_to(const SimNode& node) {
  for (NodesClient& client : clients) {
    if (client.host == &node) hang_up(client);
  }
}

void Nodes::run_for(Time span) {
  const Time end = now + span;
  while (!events_.empty() && events_.begin()->first <= end) {
    const auto event = events_.extract(events_.begin());
    now = std::max(now, event.key());
    event.mapped()();
  }
  now = end;
}

Time Nodes::run_until(const std::function<bool()>& condition) {
  const Time began = now;
  for (; !condition(); run_for(100ms)) {
    if (now > began + 5min) throw std::runtime_error("the simulation ran out of patience");
  }
  return now - began;
}

SimNode* Nodes::owner() {
  const std::optional<server::Node> named = server::find_live_match(sql_, code).value().owner;
  SimNode* node = named ? &nodes.at(std::stoi(named->address)) : nullptr;
  return node != nullptr && node->lease.term() == named->term ? node : nullptr;
}

bool Nodes::is_playable() {
  const SimNode* host = owner();
  return host != nullptr && std::ranges::all_of(clients, [&](const NodesClient& client) {
           return client.host == host && client.session.presence() == client::Presence::joined;
         });
}

std::string Nodes::log() { return server::read_pieces(sql_, code, 0, UINT32_MAX); }

// The nodes.

void Nodes::on_node(SimNode& node, Time time, std::function<void(Time)> event) {
  at(time, [this, &node, life = node.life, event = std::move(event)] {
    if (!node.rooms || node.life != life) return;
    if (now < node.frozen_until) return on_node(node, node.frozen_until, event);
    const Time own = clock_of(node);
    node.rooms->note_lease(node.lease.holds(own), own);
    event(own);
    carry_out(node);
  });
}

// Across a partition, a request is lost, or arrives once that heals. Either way its sender has given up.
void Nodes::ask(SimNode& node, const std::function<void()>& work,
                const std::function<void(bool, Time)>& done) {
  const auto run = [this, work] {
    set_clock(sql_, std::chrono::floor<std::chrono::milliseconds>(now + database_offset));
    work();
  };
  if (now < node.cut_off_until) {
    if (random.below(2) == 0) at(node.cut_off_until + up_to(2s), run);
    return on_node(node, now + up_to(database_patience), [done](Time time) { done(false, time); });
  }
  const Time arrival = now + up_to(30ms);
  at(arrival, run);
  on_node(node, arrival + up_to(30ms),
          [this, &node, done](Time time) { done(now >= node.cut_off_until, time); });
}

void Nodes::renew(SimNode& node) {
  const auto kept = std::make_shared<server::Term>(node.lease.term());
  const auto work = [this, &node, kept] {
    if (*kept == 0) {
      *kept = server::join_nodes(sql_, "", node.address).term;
    } else if (std::ranges::count(server::renew_lease(sql_, *kept), *kept, &server::Node::term) == 0) {
      *kept = 0;
    }
  };
  ask(node, work, [this, &node, kept, asked = clock_of(node)](bool answered, Time time) {
    if (answered && *kept != 0) node.lease.renewed(*kept, asked);
    if (answered && *kept == 0) {
      node.lease.give_up();
      node.rooms->abandon_all(time);
    }
    on_node(node, now + server::renewal_interval, [this, &node](Time) { renew(node); });
  });
}

void Nodes::wake(SimNode& node) {
  on_node(node, now + 50ms, [this, &node](Time time) {
    node.rooms->wake(time);
    wake(node);
  });
}

void Nodes::carry_out(SimNode& node) {
  server::Outbox out = node.rooms->take_outbox();
  for (const server::Outbox::Send& send : out.sends) {
    to_client(send.to, [this, bytes = std::string(out.frame_of(send))](NodesClient& client) {
      v1::ServerFrame frame;
      frame.ParseFromString(bytes);
      collect_news(frame.snapshot(), told);
      client.holds += frame.hold().error() == "cannot_save" ? 1 : 0;
      client.heard = now;
      client.session.receive(bytes, now);
    });
  }
  for (const server::Outbox::Closing& closing : out.closes)
    to_client(closing.id, [this](NodesClient& client) { hang_up(client); });
  std::ranges::move(out.writes, std::back_inserter(node.waiting));
  if (!node.committing && !node.waiting.empty()) commit(node);
}

void Nodes::commit(SimNode& node) {
  node.committing = true;
  const std::vector<server::LogWrite> group = std::exchange(node.waiting, {});
  const auto outcomes = std::make_shared<std::vector<server::Commit>>();
  const auto work = [this, group, outcomes, term = node.lease.term()] {
    *outcomes = server::append_pieces(sql_, term, group);
    refusals += static_cast<int>(std::ranges::count(*outcomes, server::Commit::refused));
  };
  ask(node, work, [&node, group, outcomes](bool answered, Time time) {
    node.committing = false;
    for (std::size_t i = 0; i < group.size(); ++i)
      node.rooms->committed(code, group[i].epoch, answered ? outcomes->at(i) : server::Commit::failed, time);
  });
}

// A line that is passed on is taken to lead straight to the owner.
void Nodes::route(SimNode& node, NodesClient& client, server::ConnectionId call, bool from_node) {
  const auto refuse = [this, call] { to_client(call, [this](NodesClient& caller) { hang_up(caller); }); };
  if (!node.rooms) return refuse();
  on_node(node, now + way_to_client, [=, this, &node, &client](Time time) {
    if (client.connection != call) return;
    if (!node.lease.holds(time)) return refuse();
    if (node.rooms->find(code) != nullptr) {
      client.host = &node;
      to_client(call, [this](NodesClient& caller) { caller.session.opened(now); });
      return node.rooms->connect(call, code, time);
    }
    const auto named = std::make_shared<std::optional<server::Node>>();
    const auto find = [this, named] { *named = server::find_live_match(sql_, code).value().owner; };
    ask(node, find, [=, this, &node, &client](bool answered, Time) {
      const bool is_elsewhere = answered && *named && (*named)->term != node.lease.term();
      if (!answered || (is_elsewhere && from_node)) return refuse();
      if (is_elsewhere) return route(nodes.at(std::stoi((*named)->address)), client, call, true);
      take_over(node, [=, this, &node, &client](bool go_on) {
        go_on ? route(node, client, call, from_node) : refuse();
      });
    });
  });
}

void Nodes::take_over(SimNode& node, const std::function<void(bool)>& then) {
  if (node.taking || node.rooms->find(code) != nullptr) return then(true);
  node.taking = true;
  const server::Term term = node.lease.term();
  const auto taken = std::make_shared<std::optional<server::TakenMatch>>();
  const auto take = [this, term, taken] { *taken = server::take_match(sql_, term, code); };
  ask(node, take, [=, this, &node](bool answered, Time time) {
    node.taking = false;
    if (!answered || node.lease.term() != term) return then(false);
    if (!*taken) return then(true);
    ++takeovers;
    const server::TakenMatch& match = **taken;
    then(node.rooms->take_over(code, log::resume(match.log).value(), match.seats, match.epoch, time)
             .has_value());
  });
}

// The players.

void Nodes::to_client(server::ConnectionId connection, std::function<void(NodesClient&)> event) {
  at(now + way_to_client, [this, connection, event = std::move(event)] {
    const auto client = std::ranges::find(clients, connection, &NodesClient::connection);
    if (client != clients.end()) event(*client);
  });
}

void Nodes::hang_up(NodesClient& client) {
  const server::ConnectionId connection = std::exchange(client.connection, 0);
  if (SimNode* host = std::exchange(client.host, nullptr))
    on_node(*host, now + way_to_client, [=](Time time) { host->rooms->disconnect(connection, time); });
  client.redial.hung_up(client.session, {"connection_lost", "The line was cut."}, now);
}

void Nodes::draw(NodesClient& client) {
  at(now + 100ms, [this, &client] { draw(client); });
  if (client.connection != 0 && now > client.heard + (client.host != nullptr ? wire::silence_limit : 10s))
    hang_up(client);
  if (client.connection == 0 && client.redial.due(client.session, now)) {
    client.heard = now;
    // The load balancer knows which nodes are down.
    SimNode* entry = &nodes.at(random.below(3));
    for (int tries = 0; tries < 9 && !entry->rooms; ++tries) entry = &nodes.at(random.below(3));
    route(*entry, client, client.connection = ++connections_, false);
  }
  if (const client::Moment* moment = client.session.update(now)) play(client, moment->status);
  for (const std::string& bytes : client.session.take_outgoing()) {
    if (client.host == nullptr) break;
    on_node(*client.host, now + way_to_client,
            [bytes, host = client.host, id = client.connection](Time time) {
              host->rooms->receive(id, bytes, time);
            });
  }
}

void Nodes::play(NodesClient& client, const Status& status) {
  if (client.session.presence() != client::Presence::joined || !client.shoots || random.below(5) != 0) return;
  const SeatStatus& seat = status.seats.at(client.session.seat().value());
  const auto answer = std::ranges::find(seat.options, OptionKind::answer, &Option::kind);
  if (answer != seat.options.end()) return client.session.act(Choose{status.turn, answer->id}, now);
  const Stroke stroke{static_cast<int>(random.below(full_turn_mdeg)), 1500};
  const CallKind call = status.next_shot.callable.empty() ? CallKind::none : CallKind::safety;
  if (seat.may_shoot) client.session.act(Shoot{status.turn, stroke, {call}}, now);
}

}  // namespace baize::test
