#include "server/sql/postgres.hpp"

#include <libpq-fe.h>
#include <poll.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "common/base/text.hpp"

namespace baize::server {
namespace {

using Answer = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// A node that freezes in a transaction must not keep the others waiting for its lock. A commit that is not
/// on disk would break the promise about announced shots; a stricter setting, as for a replica, is kept.
constexpr std::string_view session_settings = R"(
  SET search_path = baize;
  SET default_transaction_isolation = 'read committed';
  SET idle_in_transaction_session_timeout = '4s';
  SET extra_float_digits = 3;
  SELECT set_config('synchronous_commit', 'on', FALSE) WHERE current_setting('synchronous_commit') = 'off'
)";

/// libpq's advice comes on lines of its own.
[[noreturn]] void throw_first_line(std::string_view words) {
  throw std::runtime_error(std::string(words.substr(0, words.find('\n'))));
}

std::string with_dollars(std::string query) {
  for (std::size_t at = 0; at + 1 < query.size(); ++at) {
    if (query[at] == ':' && query[at + 1] >= '1' && query[at + 1] <= '9') query[at] = '$';
  }
  return query;
}

struct Argument {
  Oid type;  ///< As in the catalogue pg_type.
  std::string text;
  bool is_binary = false;
};

Argument argument_from(long long number) { return {20, std::to_string(number)}; }
Argument argument_from(double number) { return {701, fmt::format("{}", number)}; }
Argument argument_from(Bytes bytes) { return {17, std::move(bytes), true}; }
/// An id in a request may be any bytes. It is to find no row, and not to be a fault.
Argument argument_from(std::string text) {
  std::ranges::replace(text, '\0', '\xFF');
  return {25, utf8::replace_invalid(text)};
}

void read_cell(const char* text, long long& cell) { cell = std::stoll(text); }
void read_cell(const char* text, double& cell) { cell = std::stod(text); }
void read_cell(const char* text, std::string& cell) { cell = text; }
void read_cell(const char* text, Bytes& cell) {
  std::size_t size = 0;
  const std::unique_ptr<unsigned char, decltype(&PQfreemem)> bytes(
      PQunescapeBytea(reinterpret_cast<const unsigned char*>(text), &size), PQfreemem);
  if (!bytes) throw std::bad_alloc();
  cell.assign(reinterpret_cast<const char*>(bytes.get()), size);
}

/// What the URL gives wins over what stands before it. A database that has gone silent is given up in 5 s.
PGconn* dial_database(const std::string& url) {
  const std::array<const char*, 10> names{"connect_timeout",      "tcp_user_timeout",
                                          "keepalives_idle",      "keepalives_interval",
                                          "keepalives_count",     "fallback_application_name",
                                          "target_session_attrs", "dbname",
                                          "client_encoding",      nullptr};
  const std::array<const char*, 10> values{"3",     "5000",       "2",         "1",    "3",
                                           "baize", "read-write", url.c_str(), "UTF8", nullptr};
  return PQconnectdbParams(names.data(), values.data(), 1);
}

class Postgres final : public Sql {
 public:
  explicit Postgres(const std::string& url) : line_(dial_database(url), PQfinish) {
    if (PQstatus(line_.get()) != CONNECTION_OK) throw_first_line(PQerrorMessage(line_.get()));
    PQsetNoticeProcessor(line_.get(), [](void*, const char*) {}, nullptr);
  }

  void execute(const std::string& query, std::vector<Value> arguments, std::span<Value> row,
               const std::function<void()>& on_row) override {
    const Answer answer = ask(with_dollars(query), std::move(arguments));
    for (int line = 0; !row.empty() && line < PQntuples(answer.get()); ++line) {
      for (int column = 0; column < std::ssize(row); ++column)
        std::visit([&](auto& cell) { read_cell(PQgetvalue(answer.get(), line, column), cell); }, row[column]);
      on_row();
    }
  }

  void run_script(std::string_view script) override {
    static_cast<void>(checked(PQexec(line_.get(), std::string(script).c_str())));
  }

  // The lock's number is "baize" in ASCII.
  void begin(Use use) override {
    run_script(use == Use::changing ? "BEGIN; SELECT pg_advisory_xact_lock(422541097573)"
                                    : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  }

  // All that comes unasked is the database's last words.
  bool is_open() override {
    pollfd socket{PQsocket(line_.get()), POLLIN, 0};
    return PQstatus(line_.get()) == CONNECTION_OK && poll(&socket, 1, 0) == 0;
  }

 private:
  Answer ask(const std::string& query, std::vector<Value> given) {
    std::vector<Argument> arguments;
    arguments.reserve(given.size());
    std::vector<Oid> types;
    std::vector<const char*> starts;
    std::vector<int> sizes;
    std::vector<int> formats;
    for (Value& value : given) {
      const Argument& argument =
          arguments.emplace_back(std::visit([](auto& one) { return argument_from(std::move(one)); }, value));
      types.push_back(argument.type);
      starts.push_back(argument.text.c_str());
      sizes.push_back(static_cast<int>(argument.text.size()));
      formats.push_back(argument.is_binary ? 1 : 0);
    }
    return checked(PQexecParams(line_.get(), query.c_str(), static_cast<int>(types.size()), types.data(),
                                starts.data(), sizes.data(), formats.data(), 0));
  }

  Answer checked(PGresult* result) {
    Answer answer(result, PQclear);
    const ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return answer;
    const char* cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    throw_first_line(cause != nullptr ? cause : PQerrorMessage(line_.get()));
  }

  std::unique_ptr<PGconn, decltype(&PQfinish)> line_;
};

}  // namespace

Result<> check_database_url(const std::string& url) {
  const auto refusal =
      fail("bad_database",
           "expected a URL such as postgresql://USER:PASSWORD@HOST:5432/NAME. In a password, "
           "write %25 for %, %26 for &, %2F for /, %3F for ? and %40 for @");
  if (!url.starts_with("postgresql://") && !url.starts_with("postgres://")) return refusal;
  const std::string_view rest = std::string_view(url).substr(url.find("//") + 2);
  const std::size_t at = rest.find('@');
  if (at != rest.rfind('@') || (at != std::string_view::npos && rest.find_first_of("/?") < at))
    return refusal;

  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!options) return refusal;
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    const std::string_view value = option->val == nullptr ? "" : option->val;
    const std::string_view name = option->keyword;
    if (name == "port" && value.find_first_not_of("0123456789,") != std::string_view::npos) return refusal;
    if (name == "dbname" && value.find('=') != std::string_view::npos) return refusal;  // An & for the ?.
  }
  return {};
}

std::unique_ptr<Sql> open_postgres(const std::string& url) {
  std::unique_ptr<Sql> sql = std::make_unique<Postgres>(url);
  sql->run_script(session_settings);
  return sql;
}

}  // namespace baize::server
