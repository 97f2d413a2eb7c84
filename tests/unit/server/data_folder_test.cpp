#include "server/store/data_folder.hpp"

#include <sys/stat.h>

#include <cstdlib>
#include <fstream>
#include <thread>

#include "common/files/files.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using server::DataFolder;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string one = "a-1111-1111";
const std::string two = "a-2222-2222";

class Folder : public testing::Test {
 protected:
  ~Folder() override { fs::remove_all(path); }

  static fs::path scratch() {
    std::string name = fs::temp_directory_path() / "baize-XXXXXX";
    return mkdtemp(name.data());
  }

  std::vector<std::string> recover() {
    std::vector<std::string> found;
    troubles =
        folder
            .recover([&](const std::string& code, std::string_view log, std::string_view seats) -> Result<> {
              if (log == "deadly") throw std::runtime_error("as good as a crash");
              if (log == "spoilt") return fail("damaged_log", "byte 3 is wrong");
              found.push_back(fmt::format("{} {} {}", code, log, seats));
              return {};
            })
            .troubles;
    return found;
  }

  Result<std::optional<std::string>> read_log(const std::string& code) const {
    return folder.open_log(code).map([](const std::optional<server::StoredLog>& log) {
      return log ? std::optional(log->read(0, 100).value()) : std::nullopt;
    });
  }

  fs::path path = scratch();
  std::vector<std::string> reports;
  DataFolder folder = *DataFolder::open(path, [this](const std::string& told) { reports.push_back(told); });
  std::vector<std::string> troubles;
};

TEST_F(Folder, IsForOneServerAtATime) {
  EXPECT_THAT(DataFolder::open(path), FailsWith("data_folder_in_use", "another baize-server"));
}

TEST_F(Folder, GivesBackUnfinishedMatchesAloneWithTheirSeats) {
  ASSERT_THAT(folder.write({.code = one, .bytes = "ab"}), Succeeds());
  ASSERT_THAT(folder.write({.code = one, .offset = 2, .bytes = "cd", .seats = "hashes"}), Succeeds());
  ASSERT_THAT(folder.write({.code = two, .bytes = "ab", .seats = "hashes"}), Succeeds());
  const server::LogWrite last{.code = two, .offset = 2, .bytes = "!", .last = true};
  ASSERT_THAT(folder.write(last), Succeeds());
  ASSERT_THAT(folder.write(last), Succeeds());
  ASSERT_THAT(files::write(path / "live/notes.baize", "the host's own"), Succeeds());

  EXPECT_THAT(recover(), ElementsAre("a-1111-1111 abcd hashes"));
  EXPECT_EQ(read_log(two).value(), "ab!");
  EXPECT_FALSE(fs::exists(path / "live/a-2222-2222.seats"));
  EXPECT_EQ(fs::status(path / "live/a-1111-1111.seats").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Folder, CutsOffATornTailButNeverWritesOverAnotherMatch) {
  ASSERT_THAT(folder.write({.code = one, .bytes = "ab, and a torn tail"}), Succeeds());
  ASSERT_THAT(folder.write({.code = one, .offset = 2, .bytes = "cd", .resumes = true}), Succeeds());
  EXPECT_FALSE(folder.write({.code = one, .bytes = "new"}));
  EXPECT_EQ(read_log(one).value(), "abcd");
}

TEST_F(Folder, ForgetsAMatchThatWasStillBeingMadeAtACrash) {
  // A write that saves the seats waits at this pipe, half way through.
  const fs::path pipe = path / "live/a-1111-1111.seats.new";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  std::jthread writer([&] { EXPECT_FALSE(folder.write({.code = one, .bytes = "ab", .seats = "hashes"})); });
  while (std::distance(fs::directory_iterator(path / "live"), {}) < 2) std::this_thread::yield();

  EXPECT_THAT(recover(), testing::IsEmpty());
  EXPECT_THAT(troubles, testing::IsEmpty());
  EXPECT_EQ(read_log(one).value(), std::nullopt);
  std::ifstream(pipe).get();
}

TEST_F(Folder, ClearsAwayTheSeatsOfAMatchThatWasNeverMade) {
  ASSERT_THAT(files::write(path / "live/a-1111-1111.draft", "a"), Succeeds());
  ASSERT_THAT(files::write(path / "live/a-1111-1111.seats", "hashes"), Succeeds());
  EXPECT_THAT(recover(), testing::IsEmpty());
  EXPECT_THAT(reports, testing::IsEmpty());
  EXPECT_TRUE(fs::is_empty(path / "live"));
}

TEST_F(Folder, SetsADamagedLogAsideWholeAndResumesTheRest) {
  ASSERT_THAT(folder.write({.code = one, .bytes = "spoilt"}), Succeeds());
  ASSERT_THAT(folder.write({.code = two, .bytes = "sound"}), Succeeds());
  EXPECT_THAT(recover(), ElementsAre("a-2222-2222 sound "));
  EXPECT_THAT(troubles, ElementsAre(HasSubstr("byte 3 is wrong")));
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.baize").value(), "spoilt");
  EXPECT_THAT(read_log(one), FailsWith("match_damaged", one));
  recover();
  EXPECT_THAT(troubles, testing::IsEmpty());
}

TEST_F(Folder, SetsAsideALogThatKillsTheServerThreeTimes) {
  ASSERT_THAT(folder.write({.code = two, .bytes = "deadly"}), Succeeds());
  ASSERT_THAT(folder.write({.code = one, .bytes = "sound"}), Succeeds());
  for (int start = 0; start < 3; ++start) EXPECT_ANY_THROW(recover());
  EXPECT_THAT(recover(), ElementsAre("a-1111-1111 sound "));
  EXPECT_THAT(troubles, ElementsAre(HasSubstr("died 3 times")));
}

TEST_F(Folder, SetsASecondDamagedLogOfAMatchBesideTheFirst) {
  for (const char* seats : {"first", "second"}) {
    ASSERT_THAT(folder.write({.code = one, .bytes = "spoilt", .seats = seats}), Succeeds());
    recover();
  }
  EXPECT_TRUE(fs::is_empty(path / "live"));
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.seats").value(), "first");
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.2.seats").value(), "second");
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.2.baize").value(), "spoilt");
}

TEST_F(Folder, MakesFinishedAgainForAMatchThatCloses) {
  ASSERT_THAT(folder.write({.code = one, .bytes = "ab"}), Succeeds());
  fs::remove(path / "finished");
  EXPECT_THAT(folder.write({.code = one, .offset = 2, .bytes = "!", .last = true}), Succeeds());
  EXPECT_EQ(files::read(path / "finished/a-1111-1111.baize").value(), "ab!");
  EXPECT_THAT(reports, ElementsAre(HasSubstr("finished had gone")));
}

TEST_F(Folder, IsMadeAndLockedAgainIfItIsRemovedWhole) {
  fs::remove_all(path);
  EXPECT_THAT(folder.write({.code = one, .bytes = "ab"}), Succeeds());
  EXPECT_THAT(DataFolder::open(path), FailsWith("data_folder_in_use", "another baize-server"));
}

TEST_F(Folder, IsNotWrittenToWhileAnotherServerHasTakenIt) {
  fs::remove(path / "lock");
  {
    const Result<DataFolder> other = DataFolder::open(path);
    EXPECT_THAT(folder.write({.code = one, .bytes = "ab"}), FailsWith("data_folder_in_use", "another"));
    EXPECT_THAT(folder.probe(), FailsWith("data_folder_in_use", "another server"));
  }
  EXPECT_THAT(folder.probe(), Succeeds());
}

TEST_F(Folder, SaysWhichPartItCannotMendAndGoesOnWithTheRest) {
  fs::remove(path / "finished");
  ASSERT_THAT(files::write(path / "finished", "in the way"), Succeeds());
  EXPECT_EQ(folder.probe().error().message, "finished/ takes no files");
  EXPECT_THAT(reports, ElementsAre(HasSubstr("cannot make")));
  EXPECT_THAT(folder.write({.code = one, .bytes = "ab"}), Succeeds());
}

TEST_F(Folder, NoticesALogThatIsNotAsItWasLeftAndDoesNotWriteToIt) {
  const server::LogWrite next{.code = one, .offset = 4, .bytes = "ef", .follows = "cd"};
  const fs::path log = path / "live/a-1111-1111.baize";
  EXPECT_THAT(folder.write(next), FailsWith("log_lost", "deleted"));
  ASSERT_THAT(files::write(log, "ab"), Succeeds());
  EXPECT_THAT(folder.write(next), FailsWith("log_lost", "older copy"));
  EXPECT_EQ(files::read(log).value(), "ab");
  ASSERT_THAT(files::write(log, "another match"), Succeeds());
  EXPECT_THAT(folder.write(next), FailsWith("log_lost", "another file"));
  EXPECT_EQ(files::read(log).value(), "another match");

  ASSERT_THAT(files::write(log, "abcd, and what someone added"), Succeeds());
  EXPECT_THAT(folder.write(next), FailsWith("log_lost", "added to"));
  EXPECT_EQ(files::read(log).value(), "abcd, and what someone added");
}

TEST_F(Folder, AnOlderCopyInFinishedDoesNotPassForTheWholeLog) {
  ASSERT_THAT(files::write(path / "finished/a-1111-1111.baize", "ab"), Succeeds());
  EXPECT_THAT(folder.write({.code = one, .offset = 4, .bytes = "!", .last = true}),
              FailsWith("log_lost", "moved"));
  EXPECT_THAT(folder.write({.code = one, .bytes = "new!", .last = true, .replaces = true}), Succeeds());
  EXPECT_EQ(read_log(one).value(), "new!");
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.replaced.baize").value(), "ab");
}

TEST_F(Folder, KeepsEachFileThatANewLogReplaces) {
  for (const char* found : {"first", "second"}) {
    ASSERT_THAT(files::write(path / "live/a-1111-1111.baize", found), Succeeds());
    ASSERT_THAT(folder.write({.code = one, .bytes = "new", .replaces = true}), Succeeds());
  }
  EXPECT_EQ(read_log(one).value(), "new");
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.replaced.baize").value(), "first");
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.replaced.2.baize").value(), "second");
}

TEST_F(Folder, ANewLogCanBeTriedAgainAfterItsSeatsCouldNotBeSaved) {
  const server::LogWrite first{.code = one, .bytes = "ab", .seats = "hashes"};
  fs::create_directory(path / "live/a-1111-1111.seats.new");
  EXPECT_FALSE(folder.write(first));
  fs::remove(path / "live/a-1111-1111.seats.new");
  EXPECT_THAT(folder.write(first), Succeeds());
}

TEST_F(Folder, TellsAtStartUpOfAMatchWhoseLogHasGone) {
  ASSERT_THAT(folder.write({.code = one, .bytes = "ab", .seats = "hashes"}), Succeeds());
  fs::remove(path / "live/a-1111-1111.baize");
  recover();
  EXPECT_THAT(reports, ElementsAre(HasSubstr("a-1111-1111: it cannot be resumed")));
}

TEST_F(Folder, RetentionDeletesOldFinishedLogsAlone) {
  const std::string open = "a-3333-3333";
  for (const std::string& code : {one, two, open})
    ASSERT_THAT(folder.write({.code = code, .bytes = "log", .last = code != open}), Succeeds());
  fs::last_write_time(path / "finished/a-1111-1111.baize", fs::file_time_type::clock::now() - 25h);
  fs::last_write_time(path / "live/a-3333-3333.baize", fs::file_time_type::clock::now() - 25h);

  EXPECT_EQ(folder.delete_finished(24h), 1);
  EXPECT_EQ(read_log(one).value(), std::nullopt);
  EXPECT_EQ(read_log(two).value(), "log");
  EXPECT_EQ(read_log(open).value(), "log");
}

TEST_F(Folder, AKeptKeyIsWrittenAgainWithTheFolder) {
  ASSERT_THAT(folder.write_note("create-key", "sesame"), Succeeds());
  fs::remove_all(path);
  ASSERT_THAT(folder.probe(), Succeeds());

  EXPECT_EQ(folder.read_note("create-key"), "sesame");
}

}  // namespace
}  // namespace baize::test
