#include "server/store/archive.hpp"

#include <array>
#include <set>
#include <stdexcept>

#include "common/files/files.hpp"
#include "server/store/durable.hpp"
#include "server/store/folder_layout.hpp"
#include "server/store/pieces.hpp"

namespace baize::server {
namespace {

namespace fs = std::filesystem;
using std::chrono::file_clock;
using std::chrono::milliseconds;

/// Each is a folder's name. A code that is in two counts as in the first, as it does for a server.
constexpr std::array log_states{"live", "finished", "damaged"};

template <class T>
Result<T> or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return result;
}

class FolderArchive final : public Archive {
 public:
  explicit FolderArchive(fs::path root) : root_(std::move(root)) {}

  [[nodiscard]] std::vector<std::string> codes() const override {
    std::set<std::string> all;
    for (const char* state : log_states) {
      if (!fs::exists(root_ / state)) continue;
      static_cast<void>(fs::directory_iterator(root_ / state));  // One that cannot be read is not empty.
      for (std::string& code : codes_in(root_ / state)) all.insert(std::move(code));
    }
    return {all.begin(), all.end()};
  }

  [[nodiscard]] std::optional<WholeLog> get(const std::string& code) const override {
    for (const char* state : log_states) {
      const fs::path log = root_ / state / log_name(code);
      const fs::path seats = root_ / state / seats_name(code);
      if (!fs::exists(log)) continue;
      const auto written = file_clock::to_sys(fs::last_write_time(log)).time_since_epoch();
      return WholeLog{state, *or_throw(files::read(log)),
                      fs::exists(seats) ? *or_throw(files::read(seats)) : "",
                      std::chrono::floor<milliseconds>(written).count()};
    }
    return std::nullopt;
  }

  bool put(const std::string& code, const WholeLog& log) override {
    const fs::path folder = root_ / log.state;
    fs::create_directories(folder);
    if (!log.seats.empty())
      static_cast<void>(or_throw(replace_secret_file(folder / seats_name(code), log.seats)));
    static_cast<void>(or_throw(replace_secret_file(folder / log_name(code), log.bytes)));
    if (log.state == "finished") {
      fs::last_write_time(folder / log_name(code),
                          file_clock::from_sys(std::chrono::sys_time(milliseconds(log.closed_ms))));
    }
    for (const char* other : log_states) {
      if (other == log.state) continue;
      fs::remove(root_ / other / seats_name(code));
      fs::remove(root_ / other / log_name(code));
    }
    return true;
  }

 private:
  fs::path root_;
};

class DatabaseArchive final : public Archive {
 public:
  explicit DatabaseArchive(Sql& sql) : sql_(sql) {}

  [[nodiscard]] std::vector<std::string> codes() const override {
    return sql_.values<std::string>("SELECT code FROM matches ORDER BY code");
  }

  [[nodiscard]] std::optional<WholeLog> get(const std::string& code) const override {
    const auto row = sql_.row<std::string, std::uint64_t, Bytes, long long>(
        "SELECT state, size, seats, closed FROM matches WHERE code = :1", code);
    if (!row) return std::nullopt;
    const auto& [state, size, seats, closed] = *row;
    return WholeLog{state, read_pieces(sql_, code, 0, size), seats, closed};
  }

  bool put(const std::string& code, const WholeLog& log) override {
    constexpr std::size_t piece_size = 1U << 16U;  // A summary reads a piece at each end.
    bool is_free = false;
    static_cast<void>(or_throw(in_transaction(sql_, Use::changing, [&] {
      is_free = sql_.any(
          "INSERT INTO matches AS old (code, state, size, seats, closed) VALUES (:1, :2, :3, :4, :5) "
          "ON CONFLICT (code) DO UPDATE SET state = :2, size = :3, seats = :4, closed = :5, owner = 0, "
          "takers = 0, "
          "epoch = old.epoch + 1 "
          "WHERE old.state <> 'live' OR old.owner NOT IN (SELECT term FROM nodes WHERE lease_end > now_ms()) "
          "RETURNING 1",
          code, log.state, log.bytes.size(), Bytes(log.seats), log.closed_ms);
      if (is_free) sql_.run("DELETE FROM pieces WHERE code = :1", code);
      for (std::size_t start = 0; is_free && start < log.bytes.size(); start += piece_size)
        sql_.run("INSERT INTO pieces VALUES (:1, :2, :3)", code, start,
                 Bytes(log.bytes.substr(start, piece_size)));
      return Result<>();
    })));
    return is_free;
  }

 private:
  Sql& sql_;
};

}  // namespace

std::unique_ptr<Archive> folder_archive(const fs::path& folder) {
  return std::make_unique<FolderArchive>(folder);
}

std::unique_ptr<Archive> database_archive(Sql& sql) { return std::make_unique<DatabaseArchive>(sql); }

}  // namespace baize::server
