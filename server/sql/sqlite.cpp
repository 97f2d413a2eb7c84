#include "server/sql/sqlite.hpp"

#include <fmt/format.h>
#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>

#include "common/base/text.hpp"

namespace baize::server {
namespace {

template <class T>
T& for_soci(T& value) {
  return value;
}
std::string& for_soci(Bytes& value) { return value; }

class Sqlite final : public Sql {
 public:
  // `timeout` is the seconds that a second writer waits. No option here may read the file: if that fails,
  // SOCI never closes it.
  explicit Sqlite(const std::string& path)
      : session_(*soci::factory_sqlite3(), fmt::format(R"(db="{}" timeout=5)", path)) {}

  void execute(const std::string& query, std::vector<Value> arguments, std::span<Value> row,
               const std::function<void()>& on_row) override try {
    soci::statement statement(session_);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      std::visit([&](auto& given) { statement.exchange(soci::use(for_soci(given), std::to_string(i + 1))); },
                 arguments[i]);
    }
    for (Value& column : row)
      std::visit([&](auto& cell) { statement.exchange(soci::into(for_soci(cell))); }, column);
    statement.alloc();
    statement.prepare(query);
    statement.define_and_bind();
    for (bool found = statement.execute(true); found && !row.empty(); found = statement.fetch()) on_row();
  } catch (const soci::soci_error& error) {
    throw std::runtime_error(
        error.get_error_message());  // what() quotes the arguments, which are not for a log.
  }

  void run_script(std::string_view script) override {
    while (!trimmed(script).empty()) {
      const std::string_view statement = script.substr(0, script.find(';'));
      run(std::string(statement));
      script.remove_prefix(std::min(script.size(), statement.size() + 1));
    }
  }

  void begin(Use use) override { run(use == Use::changing ? "BEGIN IMMEDIATE" : "BEGIN"); }
  bool is_open() override { return true; }

 private:
  soci::session session_;
};

}  // namespace

std::unique_ptr<Sql> open_sqlite(const std::string& path) {
  std::unique_ptr<Sql> sql = std::make_unique<Sqlite>(path);
  sql->run("PRAGMA synchronous = FULL");
  static_cast<void>(sql->value<std::string>("PRAGMA journal_mode = WAL"));  // No reader waits for the writer.
  sql->run("PRAGMA cache_size = -32768");  // In KiB, at most: the upper levels of a million results' indexes.
  return sql;
}

}  // namespace baize::server
