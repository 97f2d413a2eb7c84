#include "server/club/store/copy.hpp"

#include <fmt/ranges.h>

#include <map>

#include "server/club/store/schema.hpp"
#include "server/sql/sqlite.hpp"

namespace baize::club {
namespace {

using Row = std::vector<Sql::Value>;

/// Each table's name, with a row that has its columns' types.
std::map<std::string, Row> tables_of_a_club() {
  const std::unique_ptr<Sql> sql = server::open_sqlite(":memory:");
  for (const std::string_view script : migrations()) sql->run_script(script);
  std::map<std::string, Row> tables;
  for (const auto& [table, type] : sql->rows<std::string, std::string>(
           "SELECT t.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' "
           "ORDER BY c.cid")) {
    Sql::Value& cell = tables[table].emplace_back();
    if (type == "DOUBLE PRECISION") cell.emplace<double>();
    if (type == "TEXT") cell.emplace<std::string>();
  }
  return tables;
}

/// The same for the same rows, in any order.
std::size_t digest_of(Sql& sql) {
  std::size_t sum = 0;
  for (auto& table : tables_of_a_club()) {
    sql.execute("SELECT * FROM " + table.first, {}, table.second, [&] {
      std::string line = table.first;
      for (const Sql::Value& value : table.second) {
        if (const auto* text = std::get_if<std::string>(&value)) line += fmt::format("\n{}", *text);
        if (const auto* number = std::get_if<long long>(&value)) line += fmt::format("\n{}", *number);
        if (const auto* number = std::get_if<double>(&value)) line += fmt::format("\n{}", *number);
      }
      sum += std::hash<std::string>{}(line);
    });
  }
  return sum;
}

void copy_table(Sql& from, Sql& to, const std::string& table, Row row) {
  std::vector<std::string> places;
  for (std::size_t column = 1; column <= row.size(); ++column) places.push_back(fmt::format(":{}", column));
  const std::string insert = fmt::format("INSERT INTO {} VALUES ({})", table, fmt::join(places, ", "));
  from.execute("SELECT * FROM " + table, {}, row, [&] { to.execute(insert, row, {}, [] {}); });
}

}  // namespace

Result<int> copy_club(Sql& from, Sql& to) {
  // All else in a club hangs on its players.
  const int players = *from.value<int>("SELECT COUNT(*) FROM players");
  if (players == 0) return 0;
  if (!to.any("SELECT 1 FROM players LIMIT 1")) {
    for (const auto& [table, row] : tables_of_a_club()) copy_table(from, to, table, row);
  } else if (digest_of(from) != digest_of(to)) {
    return fail("in_the_way", "another club is there, or this one as it was at another time");
  }
  return players;
}

}  // namespace baize::club
