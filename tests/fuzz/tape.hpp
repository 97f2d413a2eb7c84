// A tape: frames with their timing, in a form that stays readable when a fuzzer changes any of its bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/time.hpp"

namespace baize::test {

struct TapeEntry {
  static constexpr std::string_view separator = "\xF0TAP";
  static constexpr Time pause_unit = std::chrono::milliseconds(20);

  unsigned char line = 0;   ///< Which connection it is on.
  unsigned char pause = 0;  ///< Before it.
  std::string bytes;
};

inline std::string write_tape(const std::vector<TapeEntry>& entries) {
  std::string tape;
  for (const TapeEntry& entry : entries) {
    tape += {static_cast<char>(entry.line), static_cast<char>(entry.pause)};
    tape.append(entry.bytes).append(TapeEntry::separator);
  }
  return tape;
}

inline std::vector<TapeEntry> read_tape(std::string_view tape) {
  std::vector<TapeEntry> entries;
  while (tape.size() >= 2) {
    const std::size_t end = std::min(tape.find(TapeEntry::separator, 2), tape.size());
    entries.push_back({static_cast<unsigned char>(tape[0]), static_cast<unsigned char>(tape[1]),
                       std::string(tape.substr(2, end - 2))});
    tape.remove_prefix(std::min(end + TapeEntry::separator.size(), tape.size()));
  }
  return entries;
}

}  // namespace baize::test
