// A server and its clients in one thread, on a virtual clock, over a seeded network and disk.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "client/core/session/redial.hpp"
#include "common/math/random.hpp"
#include "server/core/rooms.hpp"
#include "tests/sim/disk.hpp"

namespace baize::test {

using namespace std::chrono_literals;

/// TCP never reorders or loses bytes. A lost packet shows as a stall of everything behind it.
struct Network {
  Time round_trip{};
  Time jitter{};
  double stall_chance = 0.0;  ///< For each frame.
  Time stall = 300ms;
};

struct SimClient {
  explicit SimClient(client::Identity identity) : session(std::move(identity)) {}

  client::Session session;
  std::optional<client::Redial> redial;  ///< With it, the client dials again by itself.
  std::string code;
  server::ConnectionId connection = 0;  ///< 0 while the line is down.
  Time clock_offset{};                  ///< No two machines' clocks agree.
  double clock_drift = 0.0;             ///< Seconds gained a second.
  Time up_busy_until{};
  Time down_busy_until{};

  std::optional<client::Moment> moment;                 ///< The latest frame drawn.
  std::function<void(const client::Moment&)> on_frame;  ///< Called for each.
  std::function<void(v1::ServerFrame&)> tamper;         ///< Changes frames on their way in.
  std::vector<v1::ServerFrame> received;
  bool names_its_sim_id = true;  ///< A client of release 0.1 does not.
  bool reading = true;
  std::vector<std::string> unread;

  [[nodiscard]] Time clock(Time now) const {
    return now + clock_offset + std::chrono::duration_cast<Time>(now * clock_drift);
  }
  [[nodiscard]] const Status& status() const { return moment->status; }
  [[nodiscard]] const SeatStatus& own_seat() const { return status().seats[*session.seat()]; }
  [[nodiscard]] long count(v1::ServerFrame::FrameCase kind) const;
};

class Simulation {
 public:
  explicit Simulation(Network network = {}, std::uint64_t seed = 1, bool checks_names = false);

  /// Returns the match's code.
  std::string open(const server::MatchRequest& wanted);
  /// Returns once the client has drawn the table, or been sent away.
  SimClient& join(const std::string& code, client::Identity identity);
  void dial(SimClient& client);
  /// The client sees its line drop. Until the server does, the connection is half open.
  void cut(SimClient& client, Time until_server_notices = {});
  /// The client dials again, and is told that the server has another simulation. So it asks for no bundles.
  void stop_simulating(SimClient& client);

  /// As kill -9 does: the system keeps what it was given, synced or not.
  void kill_server();
  void cut_power();
  /// Resumes every unfinished match that the disk holds.
  void start_server();
  /// As when the server's machine is suspended: its clock jumps on.
  void jump_server_clock(Time span) { server_offset_ += span; }

  void act(SimClient& client, const Action& action);
  void shoot(SimClient& client, const Stroke& stroke);
  void choose(SimClient& client, const std::string& option);
  /// Sends bytes that no Session would.
  void send(SimClient& client, const std::string& bytes);

  /// The event is lost if the server has died by then.
  void on_server_after(Time delay, std::function<void()> event) {
    at(now_ + delay, on_server(std::move(event)));
  }

  void run_for(Time span);
  /// Fails the test if the condition has not come within `patience` of virtual time.
  void run_until(const std::function<bool()>& condition, Time patience = 120s);
  void next_frame(SimClient& client);
  /// Runs until the table is still on the server and on every screen, and all frames have arrived.
  void settle(const std::string& code);

  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] Time server_now() const { return now_ + server_offset_; }
  [[nodiscard]] const Match& match(const std::string& code) const { return rooms->find(code)->match(); }
  /// Whether the client's own simulation has the server's hash, and its screen the server's balls.
  [[nodiscard]] bool agrees(const SimClient& client) const;

  server::Quotas quotas;
  std::optional<server::Rooms> rooms;  ///< Empty while the server is down.
  Disk disk;
  Time disk_delay = 4ms;
  bool disk_fails = false;
  std::vector<std::string> warnings;  ///< All that the server has logged.
  Time time_on_spare_threads{};       ///< What all StepJobs have cost, going by their work.
  Time frame_time = 16'667us;
  /// If set, it sees each frame as that arrives.
  std::function<void(server::ConnectionId, bool from_client, const std::string& bytes)> wiretap;
  /// If set, it sees each outbox, for what only a club deals with.
  std::function<void(const server::Outbox&)> on_outbox;

 private:
  void at(Time time, std::function<void()> event);
  /// The event is lost if the server has died by then.
  [[nodiscard]] std::function<void()> on_server(std::function<void()> event);
  void hang_up(SimClient& client, const Error& reason);
  void run_next(Time limit);
  void travel(Time& busy_until, std::function<void()> arrive);
  void carry_out();
  void deliver(SimClient& client, const std::string& bytes);
  void flush(SimClient& client);
  void draw(SimClient& client);
  [[nodiscard]] SimClient* client_on(server::ConnectionId connection);

  Network network_;
  bool checks_names_;
  math::Random random_;
  Time now_ = 1000s;
  Time server_offset_{};
  int deaths_ = 0;
  std::multimap<Time, std::function<void()>> events_;
  std::deque<SimClient> clients_;
  server::ConnectionId connections_ = 0;
};

inline std::string first_frame(const server::Outbox& out) {
  return std::string(out.frame_of(out.sends.at(0)));
}

/// What POST /v1/matches makes of a body.
Result<server::MatchRequest> match_request(std::string_view json);

/// Ana and Ben at a table, in that order of seats.
struct Table {
  explicit Table(const Settings& settings, Network network = {}, std::uint64_t seed = 1)
      : sim(network, seed),
        code(sim.open({settings})),
        ana(sim.join(code, {.name = "Ana"})),
        ben(sim.join(code, {.name = "Ben"})) {
    sim.settle(code);
  }

  [[nodiscard]] const Match& match() const { return sim.match(code); }
  [[nodiscard]] SimClient& shooter() const { return status_of(match()).shooter == 0 ? ana : ben; }
  void settle() { sim.settle(code); }
  /// Whether the disk holds a log that replays exactly.
  [[nodiscard]] Result<> verify_log() const;

  Simulation sim;
  std::string code;
  SimClient& ana;
  SimClient& ben;
};

}  // namespace baize::test
