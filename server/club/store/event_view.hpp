// An event as its page and a spreadsheet get it.
#pragma once

#include <list>
#include <string>

#include "server/club/store/event.hpp"

namespace baize::club {

struct EventQuery {
  std::string viewer;       ///< The player who asks, if any.
  std::uint32_t after = 0;  ///< The revision that they have.
  int round = 0;            ///< Of a large round robin. 0 is the first that is not over.
};

/// It keeps the events last asked for, since a whole room asks for each revision. Only one thread may use it.
class EventViews {
 public:
  [[nodiscard]] Result<v1::ClubEvent> view(Transaction& tx, const std::string& id,
                                           const EventQuery& query = {});

 private:
  std::list<StoredEvent> kept_;  ///< The latest first.
};

/// A row for each match that has a result. `url` is what links start with.
[[nodiscard]] std::string results_csv(const StoredEvent& event, const std::string& url);

}  // namespace baize::club
