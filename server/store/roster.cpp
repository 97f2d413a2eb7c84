#include "server/store/roster.hpp"

#include "server/store/pieces.hpp"

namespace baize::server {
namespace {

constexpr long long lease_ms = lease_time / std::chrono::milliseconds(1);

std::vector<Node> select_nodes(Sql& sql, const std::string& source, const auto&... arguments) {
  std::vector<Node> nodes;
  for (auto& [term, id, address] :
       sql.rows<Term, std::string, std::string>("SELECT term, id, address FROM " + source, arguments...))
    nodes.push_back({term, std::move(id), std::move(address)});
  return nodes;
}

}  // namespace

Node join_nodes(Sql& sql, const std::string& id, const std::string& address) {
  return select_nodes(sql, "join_nodes(:1, :2, :3)", id, address, lease_ms).at(0);
}

std::vector<Node> renew_lease(Sql& sql, Term term) {
  return select_nodes(sql, "renew_lease(:1, :2)", term, lease_ms);
}

void leave_nodes(Sql& sql, Term term) { sql.run("DELETE FROM nodes WHERE term = :1", term); }

bool has_twin(Sql& sql, const Node& node) {
  return sql.any("SELECT 1 FROM nodes WHERE address = :1 AND term <> :2 AND lease_end > now_ms()",
                 node.address, node.term);
}

std::vector<Node> list_nodes(Sql& sql) { return select_nodes(sql, "nodes ORDER BY term"); }

std::optional<LiveMatch> find_live_match(Sql& sql, const std::string& code) {
  const auto row = sql.row<Term, std::string, std::string, Bytes>(
      "SELECT COALESCE(term, 0), COALESCE(id, ''), COALESCE(address, ''), seats "
      "FROM matches LEFT JOIN nodes ON term = owner WHERE code = :1 AND state = 'live'",
      code);
  if (!row) return std::nullopt;
  const auto& [term, id, address, seats] = *row;
  return LiveMatch{term == 0 ? std::nullopt : std::optional(Node{term, id, address}), seats};
}

std::string complete_code(Sql& sql, const std::string& code) {
  return sql.value<std::string>("SELECT code FROM matches WHERE RIGHT(code, 9) = RIGHT(:1, 9) LIMIT 1", code)
      .value_or(code);
}

// At random, so that the nodes which look at the same moment share them out.
std::vector<std::string> ownerless_matches(Sql& sql, int most) {
  return sql.values<std::string>(
      "SELECT code FROM matches WHERE state = 'live' AND owner NOT IN (SELECT term FROM nodes) "
      "ORDER BY random() LIMIT :1",
      most);
}

std::optional<TakenMatch> take_match(Sql& sql, Term term, const std::string& code) {
  const auto row = sql.row<Epoch, std::uint64_t, Bytes, int>(
      "UPDATE matches SET owner = :1, epoch = epoch + 1, takers = takers + CAST(owner <> :1 AS INTEGER) "
      "WHERE code = :2 AND state = 'live' AND :1 IN (SELECT term FROM nodes) "
      "AND (owner = :1 OR owner NOT IN (SELECT term FROM nodes)) RETURNING epoch, size, seats, takers",
      term, code);
  if (!row) return std::nullopt;
  const auto& [epoch, size, seats, takers] = *row;
  return TakenMatch{epoch, read_pieces(sql, code, 0, size), seats, takers};
}

void give_match_back(Sql& sql, const std::string& code, Epoch epoch) {
  sql.run("UPDATE matches SET owner = 0, takers = 0 WHERE code = :1 AND epoch = :2", code, epoch);
}

void set_match_aside(Sql& sql, const std::string& code, Epoch epoch) {
  sql.run("UPDATE matches SET state = 'damaged' WHERE code = :1 AND epoch = :2", code, epoch);
}

}  // namespace baize::server
