// A connection to SQLite or PostgreSQL. A fault of the database is thrown, and `guarded` catches it.
// Queries name their arguments :1, :2 and so on, and no text is ever pasted into one.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "common/base/result.hpp"

namespace baize::server {

/// A value that is not text.
struct Bytes : std::string {
  Bytes() = default;
  explicit Bytes(std::string bytes) : std::string(std::move(bytes)) {}
};

/// Transactions that change something take turns. One that reads sees a single moment, and waits for none.
enum class Use { reading, changing };

/// Only one thread at a time may use a connection.
class Sql {
 public:
  using Value = std::variant<long long, double, std::string, Bytes>;

  Sql() = default;
  virtual ~Sql() = default;
  Sql(const Sql&) = delete;
  Sql& operator=(const Sql&) = delete;

  /// For each row, it fills `row`, whose values give the columns' types, and calls `on_row`.
  virtual void execute(const std::string& query, std::vector<Value> arguments, std::span<Value> row,
                       const std::function<void()>& on_row) = 0;
  /// Statements with semicolons between, and no arguments.
  virtual void run_script(std::string_view script) = 0;
  virtual void begin(Use use) = 0;
  /// False once the other end is known to have gone. It does not wait.
  [[nodiscard]] virtual bool is_open() = 0;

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

  /// The only column of every row.
  template <class Column, class... Arguments>
  [[nodiscard]] std::vector<Column> values(const std::string& query, const Arguments&... arguments) {
    std::vector<Column> found;
    for (auto& [cell] : rows<Column>(query, arguments...)) found.push_back(std::move(cell));
    return found;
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
  template <class T>
  using Stored = std::conditional_t<
      std::is_integral_v<T>, long long,
      std::conditional_t<std::is_floating_point_v<T>, double,
                         std::conditional_t<std::is_same_v<T, Bytes>, Bytes, std::string>>>;

  template <class T>
  static Value to_value(const T& given) {
    return Stored<T>(given);
  }
};

/// A fault of the database becomes "store_failed", in the database's own words.
[[nodiscard]] Result<> guarded(const std::function<Result<>()>& work);

/// As `guarded`, and work that fails changes nothing.
[[nodiscard]] Result<> in_transaction(Sql& sql, Use use, const std::function<Result<>()>& work);

/// Runs the scripts that the table `versions` does not list yet, and lists them. So a script that has been
/// released is never changed. It refuses a database of a later release. Call it in a transaction.
[[nodiscard]] Result<> migrate(Sql& sql, std::string_view versions,
                               std::span<const std::string_view> scripts);

}  // namespace baize::server
