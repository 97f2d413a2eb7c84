#include "server/club/store/transaction.hpp"

#include <stdexcept>

#include "common/json/json.hpp"

namespace baize::club {
namespace {

Result<> guarded(const std::function<Result<>()>& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    // SOCI goes on to quote the query's arguments, which are not for a log.
    const std::string_view words = error.what();
    return fail("store_failed", "{}", words.substr(0, words.find(" while ")));
  }
}

}  // namespace

void read_stored(const std::string& json, google::protobuf::Message& message) {
  if (const Result<> read = wire::parse_json(json, message); !read)
    throw std::runtime_error(read.error().message);
}

Result<> transact(Transaction& transaction, Use use, const Step& step) {
  Sql& sql = transaction.sql;
  Result<> done = guarded([&] {
    sql.run(use == Use::changing ? "BEGIN IMMEDIATE" : "BEGIN");
    return step(transaction).map([&] { sql.run("COMMIT"); });
  });
  if (done) return done;
  // After some faults, the database has rolled back by itself.
  static_cast<void>(guarded([&] {
    sql.run("ROLLBACK");
    return Result<>();
  }));
  return done;
}

}  // namespace baize::club
