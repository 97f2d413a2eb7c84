// The nodes that share a database, and which of them has each match. A fault of the database is thrown.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/core/lease.hpp"
#include "server/core/outbox.hpp"
#include "server/sql/sql.hpp"

namespace baize::server {

struct Node {
  Term term = 0;
  std::string id;
  std::string address;  ///< HOST:PORT
};

/// Begins a term. With no `id`, it takes the first that is free.
[[nodiscard]] Node join_nodes(Sql& sql, const std::string& id, const std::string& address);
/// Strikes off the nodes whose leases have ended, and returns the rest. This one may not be among them.
[[nodiscard]] std::vector<Node> renew_lease(Sql& sql, Term term);
/// Its matches are anyone's at once.
void leave_nodes(Sql& sql, Term term);
/// Whether another term with a lease has this node's address.
[[nodiscard]] bool has_twin(Sql& sql, const Node& node);
[[nodiscard]] std::vector<Node> list_nodes(Sql& sql);

struct LiveMatch {
  std::optional<Node> owner;
  std::string seats;
};
/// Empty if there is no such match, or it is closed or damaged.
[[nodiscard]] std::optional<LiveMatch> find_live_match(Sql& sql, const std::string& code);
/// For a code that was typed without its id: the same, but with the id of a match that there is, if any.
[[nodiscard]] std::string complete_code(Sql& sql, const std::string& code);
/// Some of the live matches that have no owner.
[[nodiscard]] std::vector<std::string> ownerless_matches(Sql& sql, int most);

struct TakenMatch {
  Epoch epoch = 0;
  std::string log;
  std::string seats;
  int takers = 0;  ///< Counting this one, how many in a row have taken it and not got as far as hosting it.
};
/// From now on no earlier epoch can write to it. Empty unless it is live, and nobody's or this term's.
[[nodiscard]] std::optional<TakenMatch> take_match(Sql& sql, Term term, const std::string& code);
/// For another node to take.
void give_match_back(Sql& sql, const std::string& code, Epoch epoch);
/// Its log stays as it is.
void set_match_aside(Sql& sql, const std::string& code, Epoch epoch);

}  // namespace baize::server
