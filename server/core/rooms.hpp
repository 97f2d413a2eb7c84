// All the matches of one event loop. Bytes and the time go in; an outbox and a deadline come out.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "baize/v1/http.pb.h"
#include "server/core/match_request.hpp"
#include "server/core/room/room.hpp"
#include "server/core/summary.hpp"

namespace baize::server {

inline Error server_full() {
  return {"server_full", "The server has all the matches it can hold. Try again later."};
}

inline Error database_away() {
  return {"cannot_save", "The server cannot reach its database. Play goes on as soon as it can."};
}

class Rooms {
 public:
  /// `quotas` must outlive it.
  Rooms(Entropy entropy, Quotas& quotas, bool checks_names = false);
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;

  /// Fails if the server is full, the code is taken, or `shut_down` was called. The match is gone again if
  /// its first write fails.
  [[nodiscard]] Result<> open(log::Hosting hosting, const MatchRequest& wanted, Time now);
  /// Takes up a match from what the disk holds of it. It fails only if the log is damaged.
  [[nodiscard]] Result<> resume(const std::string& code, std::string_view log, std::string_view seats,
                                Time now);
  /// The same, for a match that this node has just taken. It fails if the node is in no state to host it.
  [[nodiscard]] Result<> take_over(const std::string& code, log::Resumption from, std::string_view seats,
                                   Epoch epoch, Time now);

  /// A connection to a match that is not here is sent away. So is one that gets no seat, unless it may watch.
  void connect(ConnectionId id, const std::string& code, Time now, const Arrival& arrival = {});
  void receive(ConnectionId id, std::string_view bytes, Time now);
  void disconnect(ConnectionId id, Time now);
  /// Answers a NameCheck.
  void identified(ConnectionId id, const Identification& who, Time now);
  /// Answers a LogWrite.
  void written(const std::string& code, bool succeeded, Time now);
  /// Answers a LogWrite that found its log deleted or replaced. The match goes on in a new one.
  void log_lost(const std::string& code, Time now);
  /// Answers a LogWrite to a database. The room that asked may have gone, and another have its code.
  void committed(const std::string& code, Epoch epoch, Commit outcome, Time now);
  /// Each takes back a job that has been run, with the CPU time that it took.
  void finished(const BotJob& job, Time cost, Time now);
  void finished(StepJob job, Time cost, Time now);
  void call_off(const std::string& code, Time now);
  void expel(const std::string& code, int seat, Time now);
  [[nodiscard]] Result<> impose(const std::string& code, Sanction sanction, ConnectionId id, Time now);
  void flush(const std::string& code, Time now);
  void check_log(const std::string& code, Time now);
  void wake(Time now);
  /// Saves every match and sends everyone away. That is done once `empty` is true.
  void shut_down(Time now);
  /// Says whether the node's lease holds. Call it before all else, whenever time has passed.
  void note_lease(bool holds, Time now);
  /// The node has lost its lease, and with it every match.
  void abandon_all(Time now);

  /// When `wake` is next needed.
  [[nodiscard]] std::optional<Time> deadline() const;
  /// `spent` is the last outbox taken, whose memory is used again.
  [[nodiscard]] Outbox take_outbox(Outbox spent = {});

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const Room* find(const std::string& code) const;
  [[nodiscard]] std::optional<v1::MatchSummary> summary(const std::string& code) const;
  /// Up to `max_listed_matches` of the public ones, but for those whose players are all away.
  [[nodiscard]] std::vector<v1::MatchSummary> listed() const;
  /// For the host: the first `most` matches whose codes come after `after`.
  [[nodiscard]] std::vector<v1::HostedMatches::Match> hosted(const std::string& after,
                                                             std::size_t most) const;

 private:
  struct Entry;
  using Entries = std::map<std::string, Entry>;
  using Deadlines = std::multimap<Time, Entries::iterator>;

  struct Entry {
    std::unique_ptr<Room> room;
    Quota::Ticket ticket;
    std::optional<Deadlines::iterator> deadline;
    std::vector<ConnectionId> connections;  ///< Its keys in `room_of_`.
  };

  /// Calls `change` on a room, if there is one, and then `refile`.
  template <class Change>
  void with_room(const std::string& code, Change change);
  template <class Change>
  void with_each_room(Change change);
  /// Files a room's new deadline, or lets the room go.
  void refile(Entries::iterator room, Time earliest = Time::min());

  RoomContext context_;
  Entries entries_;
  boost::unordered_flat_map<ConnectionId, Entries::iterator> room_of_;
  Deadlines deadlines_;
  Epoch last_first_epoch_ = 0;  ///< No two new matches share one, even if they have the same code.
  bool shut_ = false;
  bool in_doubt_ = false;
  bool has_abandoned_ = false;
};

}  // namespace baize::server
