// Prints the lines of tests/data/replays/hashes.txt. Usage: log_hashes FILE...
#include <filesystem>
#include <span>

#include "common/files/files.hpp"
#include "tests/support/log_digest.hpp"

int main(int argc, char** argv) {
  for (const std::filesystem::path path : std::span(argv + 1, argv + argc)) {
    const baize::Result<std::string> digest =
        baize::files::read(path).and_then(baize::test::digest_of_commands);
    if (!digest) {
      fmt::print(stderr, "{}: {}\n", path.string(), digest.error().message);
      return 1;
    }
    fmt::print("{} {}\n", *digest, path.filename().string());
  }
}
