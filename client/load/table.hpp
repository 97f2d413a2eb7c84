// One match of a load test: its two players, each with a socket and a timer.
#pragma once

#include <array>
#include <boost/asio/steady_timer.hpp>

#include "client/core/session/redial.hpp"
#include "client/load/player.hpp"
#include "client/net/socket.hpp"

namespace baize::load {

class Table : public std::enable_shared_from_this<Table> {
 public:
  struct Setup {
    Workload workload = Workload::breaks;
    Clients clients = Clients::light;
    bool checks_hashes = false;  ///< One of its players does.
    std::uint64_t seed = 0;
    Time redial{};                         ///< How long a player whose line has gone keeps dialling.
    std::function<void()> seated;          ///< Both are.
    std::function<void(int change)> away;  ///< In the number of its players who are dialling again.
    /// Both have left, or one has failed. It must let go of the table.
    std::function<void(const Result<>&)> ended;
  };

  Table(boost::asio::io_context& context, Setup setup, Tally& tally);

  void join(const client::Link& link);
  /// Counts the players' time up to `now`, and what they still wait for.
  void end_window(Time now);
  /// Concedes the match if the game allows it, and hangs up.
  void leave();

 private:
  struct Client {
    boost::asio::steady_timer timer;
    std::uint64_t seed = 0;
    client::Backoff backoff{seed};
    Time alarm = Time::max();
    std::optional<client::Socket> socket;
    std::optional<Player> player;
    bool open = false;
    std::optional<Time> away_since;
    Error why_away;
  };

  void dial(Client& client);
  void on_open(Client& client);
  /// Dials again in a while, if that may help.
  void on_loss(Client& client, const Error& why, bool may_return);
  /// In place of its alarm.
  void after(Client& client, Time wait, std::function<void()> job);
  void attend_to(Client& client);
  void set_alarm(Client& client, Time time);
  /// Starts the wait for both players to be seated, or to have left.
  void allow(const Error& otherwise);
  void end(const Result<>& outcome);

  boost::asio::io_context& context_;
  Setup setup_;
  client::Link link_;
  Tally& tally_;
  std::array<Client, 2> clients_;
  boost::asio::steady_timer patience_;
  bool seated_ = false;
  bool leaving_ = false;
};

}  // namespace baize::load
