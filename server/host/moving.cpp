#include "server/host/moving.hpp"

#include <fcntl.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "common/files/files.hpp"
#include "server/club/store/copy.hpp"
#include "server/club/store/schema.hpp"
#include "server/sql/postgres.hpp"
#include "server/sql/sqlite.hpp"
#include "server/store/archive.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"
#include "server/store/folder_layout.hpp"

namespace baize::server {
namespace {

namespace fs = std::filesystem;

constexpr std::array moved_notes{"admin-key", "create-key", "new-match", "secret"};

/// What has been done, and what was in the way.
struct Account {
  int copied = 0;
  int present = 0;
  int players = 0;
  int left_out = 0;

  void leave_out(std::string_view what, std::string_view why) {
    fmt::print(stderr, "{} was not copied: {}.\n", what, why);
    ++left_out;
  }

  [[nodiscard]] Result<> report() const {
    fmt::print("Logs copied: {}. Logs that were there already: {}. Players of the club: {}.\n", copied,
               present, players);
    if (left_out == 0) return {};
    return fail("in_the_way",
                "not all was copied, as that would lose what is there. Copy to an empty place.");
  }
};

/// A log only grows, so of two copies the one that begins with the other has all that both have.
void copy_logs(const Archive& from, Archive& to, Account& account) {
  for (const std::string& code : from.codes()) {
    const std::optional<WholeLog> log = from.get(code);
    const std::optional<WholeLog> there = to.get(code);
    if (!log) continue;
    if (there && there->bytes.starts_with(log->bytes)) {
      ++account.present;
    } else if (there && !log->bytes.starts_with(there->bytes)) {
      account.leave_out(code, "another log with that code is there");
    } else if (to.put(code, *log)) {
      ++account.copied;
    } else {
      account.leave_out(code, "a node is hosting an earlier copy of it");
    }
  }
}

Result<> copy_club(Sql& from, Sql& to, Account& account) {
  Result<> done = in_transaction(to, Use::changing, [&] {
    return club::copy_club(from, to).map([&](int players) { account.players = players; });
  });
  if (done || done.error().code != "in_the_way") return done;
  account.leave_out("The club", done.error().message);
  return {};
}

/// Merely to open a SQLite file changes its folder, so a copy is opened.
class ScratchCopy {
 public:
  explicit ScratchCopy(const fs::path& file) {
    std::string name = fs::temp_directory_path() / "baize-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name + ". Set TMPDIR");
    path_ = fs::path(name) / file.filename();
    for (const std::string ending : {"", "-wal"}) {
      if (!fs::exists(file.string() + ending)) continue;
      fs::copy_file(file.string() + ending, path_.string() + ending);
      fs::permissions(path_.string() + ending, fs::perms::owner_read | fs::perms::owner_write);
    }
  }
  ~ScratchCopy() {
    std::error_code ignored;
    fs::remove_all(path_.parent_path(), ignored);
  }
  ScratchCopy(const ScratchCopy&) = delete;
  ScratchCopy& operator=(const ScratchCopy&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

/// A copy holds its transaction open for as long as the disk takes.
std::unique_ptr<Sql> open_patiently(const std::string& url) {
  std::unique_ptr<Sql> sql = open_postgres(url);
  sql->run("SET idle_in_transaction_session_timeout = 0");
  return sql;
}

Result<> copy_to_folder(Sql& sql, const std::string& folder) {
  if (!sql.any("SELECT 1 WHERE to_regclass('versions') IS NOT NULL"))
    return fail("bad_database", "that database has nothing of Baize's in it");
  if (sql.value<std::size_t>("SELECT MAX(version) FROM versions") != club::migrations().size())
    return fail("bad_database", "that database is of another release. Use that release's baize-server");
  const Result<DataFolder> target = DataFolder::open(folder);
  BAIZE_CHECK(target);
  for (const char* note : moved_notes) {
    const std::optional<Bytes> bytes = sql.value<Bytes>("SELECT bytes FROM notes WHERE name = :1", note);
    if (!bytes || bytes->empty()) continue;
    if (target->read_note(note) == "") BAIZE_CHECK(target->write_note(note, *bytes));
    if (target->read_note(note) != *bytes) fmt::print("The folder keeps its own {}.\n", note);
  }
  Account account;
  copy_logs(*database_archive(sql), *folder_archive(folder), account);
  const std::unique_ptr<Sql> club = open_sqlite(target->path_of(club_file_name));
  BAIZE_CHECK(club::migrate(*club));
  BAIZE_CHECK(copy_club(sql, *club, account));
  return account.report();
}

}  // namespace

Result<> copy_in(const std::string& folder, const std::string& url) {
  const fs::path root = folder;
  if (!fs::is_directory(root / "live"))
    return fail("bad_data_folder", "{} is not a data folder, as it has no live/. Name one with --data.",
                folder);
  const Result<Descriptor> lock = Descriptor::open(root / "lock", O_RDONLY);
  if (lock && lock->lock() == false)
    return fail("data_folder_in_use", "the data folder {} is in use. Stop its server first.", folder);
  const Result<std::unique_ptr<Database>> database = Database::open(url);
  BAIZE_CHECK(database);

  for (const char* note : moved_notes) {
    if (!fs::exists(root / note)) continue;
    const Result<std::string> own = files::read(root / note);
    BAIZE_CHECK(own);
    const Result<std::string> kept = (*database)->offer_note(note, *own);
    BAIZE_CHECK(kept);
    if (!own->empty() && *kept != *own) fmt::print("The database keeps its own {}.\n", note);
  }
  Account account;
  BAIZE_CHECK(guarded([&] {
    const std::unique_ptr<Sql> sql = open_patiently(url);
    // The logs go first: a club that watches a match with no log takes it for lost.
    copy_logs(*folder_archive(root), *database_archive(*sql), account);
    const ScratchCopy copy(root / club_file_name);
    const std::unique_ptr<Sql> club = open_sqlite(copy.path());
    return club::migrate(*club).and_then([&] { return club::migrate(*sql); }).and_then([&] {
      return copy_club(*club, *sql, account);
    });
  }));
  return account.report();
}

Result<> copy_out(const std::string& url, const std::string& folder) {
  BAIZE_CHECK(check_database_url(url));
  return guarded([&] {
    const std::unique_ptr<Sql> sql = open_patiently(url);
    // One transaction sees the logs and the club at one moment, even if nodes are running.
    return in_transaction(*sql, Use::reading, [&] { return copy_to_folder(*sql, folder); });
  });
}

}  // namespace baize::server
