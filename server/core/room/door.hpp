// Who may come in and speak: newcomers whose names are being checked, and those whom the host has put out or
// muted.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "baize/v1/wire.pb.h"
#include "common/base/time.hpp"
#include "server/core/room/seating.hpp"

namespace baize::server {

enum class Sanction { mute, unmute, remove };

class Door {
 public:
  struct Newcomer {
    v1::Hello hello;
    Time due{};
    std::vector<std::string> frames;  ///< That have come since.
  };

  void hold(ConnectionId id, const v1::Hello& hello, Time now);
  [[nodiscard]] bool holds(ConnectionId id) const { return newcomers_.contains(id); }
  /// Keeps a frame of someone who is held. False if they have sent too many.
  [[nodiscard]] bool keep(ConnectionId id, std::string_view frame);
  /// Empty if they are not held.
  std::optional<Newcomer> release(ConnectionId id);
  /// Someone who has been held for `name_check_time`.
  [[nodiscard]] std::optional<ConnectionId> overdue(Time now) const;
  [[nodiscard]] std::optional<Time> deadline() const;

  /// A guest has nothing else to be known by, so a sanction follows their name onto a new connection. To mute
  /// a watcher does not mute a player of the same name.
  void impose(Sanction sanction, const Visitor& visitor);
  [[nodiscard]] bool is_muted(const Visitor& visitor) const;
  [[nodiscard]] bool is_barred(std::string_view name) const;

 private:
  std::map<ConnectionId, Newcomer> newcomers_;
  std::set<ConnectionId> muted_;
  std::set<std::pair<std::u32string, bool>> muted_names_;  ///< Each with whether they have a seat.
  std::set<std::u32string> barred_names_;
};

}  // namespace baize::server
