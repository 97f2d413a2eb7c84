// What tests/data/replays/hashes.txt pins of a log or an input log.
#pragma once

#include "common/replay/log_file.hpp"
#include "common/replay/script_json.hpp"
#include "tests/support/match_digest.hpp"

namespace baize::test {

/// Runs the file's commands, and digests every snapshot that comes of them.
inline Result<std::string> digest_of_commands(std::string_view file) {
  const Result<replay::Script> script = replay::looks_like_log(file)
                                            ? replay::read_log(file).and_then(replay::script_of)
                                            : replay::parse_script(file);
  const Result<replay::Recording> recording = script.and_then(replay::run_script).and_then(replay::read_log);
  BAIZE_CHECK(recording);
  MatchDigest digest;
  for (const replay::Entry& entry : recording->segments.front().entries) {
    if (const auto* snapshot = std::get_if<wire::Snapshot>(&entry))
      digest.add_step(snapshot->hash, snapshot->events);
  }
  return fmt::format("{:016x}", digest.value);
}

}  // namespace baize::test
