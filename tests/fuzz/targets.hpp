// What the fuzzers feed. Each takes any bytes, and throws if something that must always hold does not.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace baize::test {

/// What came of a tape.
struct Outcome {
  std::uint32_t shots = 0;
  std::uint32_t rounds = 0;  ///< That were played to their end.
  std::vector<std::string> refusals;
  int mismatches = 0;  ///< Between a client's simulation and the server's.
};

/// A tape of a match's settings as JSON and then clients' frames, into the server's core.
Outcome feed_server(std::string_view tape);
/// A tape of a server's frames, into a client's core and its interface.
Outcome feed_client(std::string_view tape);
/// A log, a tape of a log's records, or an input log, into all that reads logs.
void feed_log(std::string_view bytes);
/// A file of scenes.
void feed_scenes(std::string_view bytes);

inline const std::map<std::string, std::function<void(std::string_view)>> fuzz_targets{
    {"server", feed_server}, {"client", feed_client}, {"log", feed_log}, {"scenes", feed_scenes}};

}  // namespace baize::test
