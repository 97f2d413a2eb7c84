// A connection to the club's database, through SOCI. A fault of the database is thrown, and `transact`
// catches it. Queries name their arguments :1, :2 and so on, and no text is ever pasted into one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

namespace soci {
class session;  // NOLINT(readability-identifier-naming): the name is SOCI's.
}

namespace baize::club {

class Sql {
 public:
  /// A SQLite file, which is made if need be. Only one thread at a time may use a connection.
  explicit Sql(const std::string& path);
  ~Sql();
  Sql(const Sql&) = delete;
  Sql& operator=(const Sql&) = delete;

  template <class... Arguments>
  void run(const std::string& query, const Arguments&... arguments) {
    execute(query, {to_value(arguments)...}, {}, [] {});
  }

  /// No column may be null.
  template <class... Columns, class... Arguments>
  [[nodiscard]] std::vector<std::tuple<Columns...>> rows(const std::string& query,
                                                         const Arguments&... arguments) {
    std::vector<Value> row{to_value(Columns{})...};
    std::vector<std::tuple<Columns...>> found;
    execute(query, {to_value(arguments)...}, row, [&] {
      auto next = row.begin();
      found.push_back({static_cast<Columns>(std::get<Stored<Columns>>(*next++))...});
    });
    return found;
  }

  template <class... Columns, class... Arguments>
  [[nodiscard]] std::optional<std::tuple<Columns...>> row(const std::string& query,
                                                          const Arguments&... arguments) {
    auto found = rows<Columns...>(query, arguments...);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
  }

  /// The only column of the first row.
  template <class Column, class... Arguments>
  [[nodiscard]] std::optional<Column> value(const std::string& query, const Arguments&... arguments) {
    auto found = row<Column>(query, arguments...);
    return found ? std::optional(std::get<0>(std::move(*found))) : std::nullopt;
  }

  template <class... Arguments>
  [[nodiscard]] bool any(const std::string& query, const Arguments&... arguments) {
    return value<int>(query, arguments...).has_value();
  }

 private:
  using Value = std::variant<long long, double, std::string>;
  template <class T>
  using Stored = std::conditional_t<std::is_integral_v<T>, long long,
                                    std::conditional_t<std::is_floating_point_v<T>, double, std::string>>;

  template <class T>
  static Value to_value(const T& given) {
    return Stored<T>(given);
  }

  void execute(const std::string& query, std::vector<Value> arguments, std::span<Value> row,
               const std::function<void()>& on_row);

  std::unique_ptr<soci::session> session_;
};

}  // namespace baize::club
