// What a data folder and a database must both do.
#include <cstdlib>

#include "server/store/archive.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"
#include "server/store/roster.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/postgres.hpp"

namespace baize::test {
namespace {

using namespace std::chrono_literals;

const std::string first_code = "a-1111-1111";
const std::string second_code = "b-2222-2222";

class EitherStore : public testing::TestWithParam<std::string> {
 protected:
  EitherStore() {
    if (GetParam() == "folder") {
      store = std::make_unique<server::DataFolder>(*server::DataFolder::open(path));
      archive = server::folder_archive(path);
      return;
    }
    std::unique_ptr<server::Database> database = *server::Database::open(new_database());
    sql = server::open_postgres(database->url());
    term = server::join_nodes(*sql, "", "here:1").term;
    database->lease.renewed(term, {});
    store = std::move(database);
    archive = server::database_archive(*sql);
  }
  ~EitherStore() override { std::filesystem::remove_all(path); }

  /// As after a restart. Returns the epoch with which to write.
  server::Epoch take_up(const std::string& code) {
    return sql ? server::take_match(*sql, term, code)->epoch : 0;
  }

  std::string log_of(const std::string& code) const {
    const std::optional<server::StoredLog> log = store->open_log(code).value();
    return log ? log->read(0, log->size).value() : "none";
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / fmt::format("baize-store-{}", getpid());
  std::unique_ptr<server::Sql> sql;
  server::Term term = 0;
  std::unique_ptr<server::Store> store;
  std::unique_ptr<server::Archive> archive;
};

INSTANTIATE_TEST_SUITE_P(, EitherStore, testing::Values("folder", "database"),
                         [](const auto& kind) { return kind.param; });

TEST_P(EitherStore, GivesBackAnyPartOfWhatWasWritten) {
  math::Random random{7};
  std::string whole;
  for (int piece = 0; piece < 30; ++piece) {
    std::string bytes(1 + random.below(300), '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.next());
    ASSERT_THAT(store->write({.code = first_code, .offset = whole.size(), .bytes = bytes}), Succeeds());
    whole += bytes;
  }
  const server::StoredLog log = *store->open_log(first_code).value();
  EXPECT_EQ(log.size, whole.size());
  for (int trial = 0; trial < 200; ++trial) {
    const std::size_t offset = random.below(static_cast<std::uint32_t>(whole.size()) + 1);
    const std::size_t count = random.below(900);
    ASSERT_EQ(log.read(offset, count), whole.substr(offset, count)) << offset << " " << count;
  }
  EXPECT_EQ(log_of(second_code), "none");
}

TEST_P(EitherStore, TakesAWriteAgainWithTheSameBytesOrMore) {
  ASSERT_THAT(store->write({.code = first_code, .bytes = "ab"}), Succeeds());
  for (const char* bytes : {"cd", "cd", "cdef"})
    ASSERT_THAT(store->write({.code = first_code, .offset = 2, .bytes = bytes}), Succeeds());
  for (int tries = 0; tries < 2; ++tries)
    ASSERT_THAT(store->write({.code = first_code, .offset = 6, .bytes = "!", .last = true}), Succeeds());
  EXPECT_EQ(log_of(first_code), "abcdef!");
}

TEST_P(EitherStore, KeepsTheLatestSeatsUntilTheMatchIsClosed) {
  ASSERT_THAT(store->write({.code = first_code, .bytes = "a", .seats = "one"}), Succeeds());
  ASSERT_THAT(store->write({.code = first_code, .offset = 1, .bytes = "b", .seats = "two"}), Succeeds());
  ASSERT_THAT(store->write({.code = first_code, .offset = 2, .bytes = "c"}), Succeeds());
  EXPECT_THAT(*archive->get(first_code), testing::FieldsAre("live", "abc", "two", testing::_));
  ASSERT_THAT(store->write({.code = first_code, .offset = 3, .bytes = "!", .seats = "two", .last = true}),
              Succeeds());
  EXPECT_THAT(*archive->get(first_code), testing::FieldsAre("finished", "abc!", "", testing::_));
}

TEST_P(EitherStore, CutsOffATornTailButNeverWritesOverAnotherMatch) {
  ASSERT_TRUE(archive->put(first_code, {"live", "ab, and a torn tail"}));
  const server::Epoch epoch = take_up(first_code);
  ASSERT_THAT(store->write({.code = first_code, .offset = 2, .bytes = "cd", .resumes = true, .epoch = epoch}),
              Succeeds());
  EXPECT_FALSE(store->write({.code = first_code, .bytes = "new", .epoch = epoch}));
  EXPECT_EQ(log_of(first_code), "abcd");
}

TEST_P(EitherStore, LeavesNoHoleInALogThatIsShorterThanItWas) {
  EXPECT_THAT(store->write({.code = first_code, .offset = 4, .bytes = "ef"}),
              FailsWith("log_lost", "its log"));
  ASSERT_THAT(store->write({.code = first_code, .bytes = "ab"}), Succeeds());
  EXPECT_THAT(store->write({.code = first_code, .offset = 4, .bytes = "ef"}),
              FailsWith("log_lost", "its log"));
  EXPECT_EQ(log_of(first_code), "ab");
}

TEST_P(EitherStore, DeletesNoMatchThatIsOpen) {
  ASSERT_TRUE(archive->put(first_code, {"live", "ab"}));
  ASSERT_TRUE(archive->put(second_code, {"damaged", "ab"}));
  EXPECT_THAT(store->open_log(second_code).map([](const auto&) {}), FailsWith("match_damaged", second_code));
  EXPECT_EQ(store->delete_log(first_code), false);
  EXPECT_EQ(store->delete_log(second_code), true);
  EXPECT_THAT(archive->codes(), testing::ElementsAre(first_code));
}

TEST_P(EitherStore, RetentionDeletesOldFinishedLogsAlone) {
  const auto long_ago = std::chrono::system_clock::now().time_since_epoch() - 25h;
  for (int number = 0; number < 120; ++number)
    ASSERT_TRUE(archive->put(fmt::format("c-0000-{:04}", number), {"finished", "old", "", long_ago / 1ms}));
  ASSERT_TRUE(archive->put(first_code, {"live", "open", "", long_ago / 1ms}));
  ASSERT_THAT(store->write({.code = second_code, .bytes = "new", .last = true}), Succeeds());

  EXPECT_EQ(store->delete_finished(24h), 120);
  EXPECT_THAT(archive->codes(), testing::ElementsAre(first_code, second_code));
  if (!sql) return;
  EXPECT_EQ(sql->value<int>("SELECT COUNT(*) FROM pieces"), 2);
}

TEST_P(EitherStore, KeepsNotesOfAnyBytes) {
  const std::string bytes("\0\xFF'; --", 6);
  EXPECT_EQ(store->read_note("create-key"), "");
  ASSERT_THAT(store->write_note("create-key", "first"), Succeeds());
  ASSERT_THAT(store->write_note("create-key", bytes), Succeeds());
  EXPECT_EQ(store->read_note("create-key"), bytes);
  EXPECT_THAT(store->probe(), Succeeds());
}

}  // namespace
}  // namespace baize::test
