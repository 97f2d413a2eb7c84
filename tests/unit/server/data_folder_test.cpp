#include "server/store/data_folder.hpp"

#include <cstdlib>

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

  fs::path path = scratch();
  DataFolder folder = *DataFolder::open(path);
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
  EXPECT_EQ(folder.read_log(two).value(), "ab!");
  EXPECT_FALSE(fs::exists(path / "live/a-2222-2222.seats"));
  EXPECT_EQ(fs::status(path / "live/a-1111-1111.seats").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Folder, CutsOffATornTailButNeverWritesOverAnotherMatch) {
  ASSERT_THAT(folder.write({.code = one, .bytes = "ab, and a torn tail"}), Succeeds());
  ASSERT_THAT(folder.write({.code = one, .offset = 2, .bytes = "cd", .resumes = true}), Succeeds());
  EXPECT_FALSE(folder.write({.code = one, .bytes = "new"}));
  EXPECT_EQ(folder.read_log(one).value(), "abcd");
}

TEST_F(Folder, SetsADamagedLogAsideWholeAndResumesTheRest) {
  ASSERT_THAT(folder.write({.code = one, .bytes = "spoilt"}), Succeeds());
  ASSERT_THAT(folder.write({.code = two, .bytes = "sound"}), Succeeds());
  EXPECT_THAT(recover(), ElementsAre("a-2222-2222 sound "));
  EXPECT_THAT(troubles, ElementsAre(HasSubstr("byte 3 is wrong")));
  EXPECT_EQ(files::read(path / "damaged/a-1111-1111.baize").value(), "spoilt");
  EXPECT_THAT(folder.read_log(one), FailsWith("match_damaged", one));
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

TEST_F(Folder, RetentionDeletesOldFinishedLogsAlone) {
  const std::string open = "a-3333-3333";
  for (const std::string& code : {one, two, open})
    ASSERT_THAT(folder.write({.code = code, .bytes = "log", .last = code != open}), Succeeds());
  fs::last_write_time(path / "finished/a-1111-1111.baize", fs::file_time_type::clock::now() - 25h);
  fs::last_write_time(path / "live/a-3333-3333.baize", fs::file_time_type::clock::now() - 25h);

  EXPECT_EQ(folder.delete_finished(24h), 1);
  EXPECT_EQ(folder.read_log(one).value(), std::nullopt);
  EXPECT_EQ(folder.read_log(two).value(), "log");
  EXPECT_EQ(folder.read_log(open).value(), "log");
}

}  // namespace
}  // namespace baize::test
