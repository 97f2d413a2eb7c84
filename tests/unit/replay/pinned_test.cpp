// The input logs in data/replays must go on giving the hashes in data/replays/hashes.txt. These guard
// determinism alone: after a change that is meant to alter results, run scripts/repin.
#include <openssl/sha.h>

#include <filesystem>
#include <map>
#include <sstream>

#include "common/files/files.hpp"
#include "common/match/state.hpp"
#include "tests/support/matches.hpp"
#include "tests/unit/replay/logs.hpp"

namespace baize::test {
namespace {

const std::string folder = "data/replays/";

std::string final_hash(std::string_view log) {
  return fmt::format("{:016x}", replay::hash_in(replay::last_entry(*replay::read_log(log))));
}

TEST(PinnedLogs, EachReplaysExactlyToItsHash) {
  std::map<std::string, std::string> pinned;
  std::istringstream lines(*files::read(folder + "hashes.txt"));
  for (std::string hash, name; lines >> hash >> name;) pinned[name] = hash;

  std::map<std::string, std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ".jsonl" && path.extension() != ".baize") continue;
    SCOPED_TRACE(path.string());
    Result<std::string> log = files::read(path);
    if (path.extension() == ".jsonl") log = log.and_then(run_lines);
    const Result<replay::Verified> verified = log.and_then(verify_log);
    ASSERT_THAT(verified, Succeeds());
    EXPECT_THAT(verified->other_sim_ids, testing::IsEmpty());
    found[path.filename()] = final_hash(*log);

    const Result<std::string> again =
        replay::read_log(*log).and_then(replay::script_of).and_then(replay::run_script);
    ASSERT_THAT(again, Succeeds());
    EXPECT_EQ(final_hash(*again), final_hash(*log));
  }
  EXPECT_GE(found.size(), 4U);
  EXPECT_EQ(found, pinned);
}

TEST(PinnedLogs, TheSimIdChangesWheneverAPinnedHashDoes) {
  const std::string pins = *files::read("data/physics/hashes.txt") + *files::read(folder + "hashes.txt");
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(pins.data()), pins.size(), digest.data());
  std::uint64_t first_word = 0;
  for (std::size_t i = 0; i < sizeof first_word; ++i) first_word = first_word << 8U | digest[i];
  EXPECT_EQ(sim_id, first_word) << "run scripts/repin";
}

}  // namespace
}  // namespace baize::test
