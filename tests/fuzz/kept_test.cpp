// Files that are kept for good: what each release stored and sent, and what the fuzzers have found.
#include <filesystem>

#include "client/core/replay.hpp"
#include "common/files/files.hpp"
#include "common/match/state.hpp"
#include "common/replay/report.hpp"
#include "common/replay/resume.hpp"
#include "common/replay/verify.hpp"
#include "common/wire/exact_state.hpp"
#include "common/wire/settings.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

namespace fs = std::filesystem;

/// Calls `check` on each file under `root` whose path has `part` in it, and expects at least one.
void for_each_file(const fs::path& root, std::string_view part,
                   const std::function<void(const fs::path&, const std::string&)>& check) {
  int count = 0;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(root)) {
    if (!file.is_regular_file() || file.path().string().find(part) == std::string::npos) continue;
    SCOPED_TRACE(file.path().string());
    check(file.path(), *files::read(file.path()));
    ++count;
  }
  EXPECT_GT(count, 0);
}

/// A tape holds three shots, or one round of the arcade.
void expect_all_played(const fs::path& path, const Outcome& outcome) {
  const bool arcade = path.stem() == "arcade";
  EXPECT_EQ(outcome.shots, arcade ? 0U : 3U);
  EXPECT_EQ(outcome.rounds, arcade ? 1U : 0U);
  EXPECT_THAT(outcome.refusals, testing::IsEmpty());
  EXPECT_EQ(outcome.mismatches, 0);
}

TEST(Compat, TheClientOfEveryReleaseCanPlayOnThisServer) {
  for_each_file("data/compat", "/server/", [](const fs::path& path, const std::string& tape) {
    expect_all_played(path, feed_server(tape));
  });
}

TEST(Compat, ThisClientCanFollowTheServerOfEveryRelease) {
  for_each_file("data/compat", "/client/", [](const fs::path& path, const std::string& tape) {
    expect_all_played(path, feed_client(tape));
  });
}

TEST(Compat, EveryLogViewsWholeAndCanBeResumed) {
  for_each_file("data/compat", ".baize", [](const fs::path&, const std::string& log) {
    Result<client::Replay> replay = client::Replay::open(log);
    ASSERT_THAT(replay, Succeeds());
    EXPECT_FALSE(replay->fault());
    const replay::Recording recording = *replay::read_log(log);
    const Status& last = replay::last_status(recording);
    EXPECT_EQ(replay->shots().size(), last.shots);
    replay->seek(replay->duration());
    EXPECT_EQ(replay->update({}).status.ruling, last.ruling);

    const Result<replay::Resumption> resumed = replay::resume(log);
    ASSERT_THAT(resumed, Succeeds());
    EXPECT_EQ(status_of(resumed->match).turn, last.turn);
    EXPECT_EQ(status_of(resumed->match).shooter, last.shooter);
  });
}

TEST(Compat, EveryLogIsReproduced) {
  for_each_file("data/compat", ".baize", [](const fs::path&, const std::string& log) {
    const Result<replay::Verified> verified = replay::read_log(log).and_then(replay::verify);
    ASSERT_THAT(verified, Succeeds());
    EXPECT_FALSE(verified->unreproduced);
    EXPECT_FALSE(replay::resume(log).value().unreproduced);
  });
}

TEST(Compat, WeCanStillSaveAndHashAMatchAsTheClientsOf01Expect) {
  for_each_file("data/compat/0.1", ".baize", [](const fs::path&, const std::string& log) {
    const replay::Recording recording = *replay::read_log(log);
    for (const replay::Segment& segment : recording.segments) {
      ASSERT_EQ(segment.header.sim_id(), sim_id_of_0_1);
      for (const replay::Entry& entry : segment.entries) {
        const auto* keyframe = std::get_if<wire::Keyframe>(&entry);
        if (keyframe == nullptr) continue;
        const Match match =
            wire::load_match(*wire::parse_settings(segment.header.settings()), keyframe->state).value();
        ASSERT_EQ(hash_as_0_1(match), keyframe->hash);
        ASSERT_EQ(wire::save_match(match), keyframe->state);
      }
    }
  });
}

// A file's folder names the target that it once broke.
TEST(Fuzz, NothingThatWasFoundBreaksItsTargetAgain) {
  for_each_file("data/fuzz", "", [](const fs::path& path, const std::string& bytes) {
    EXPECT_NO_THROW(fuzz_targets.at(path.parent_path().filename())(bytes));
  });
}

}  // namespace
}  // namespace baize::test
