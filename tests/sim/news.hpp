// Whether all that clients were told of is in a log.
#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "baize/v1/log.pb.h"
#include "common/log/log_file.hpp"
#include "common/log/verify.hpp"

namespace baize::test {

/// Shots and rulings, as bytes.
using News = std::set<std::string>;

inline void collect_news(const v1::Snapshot& snapshot, News& news) {
  for (const v1::Command& command : snapshot.commands()) {
    if (command.has_shoot()) news.insert(command.SerializeAsString());
  }
  for (const v1::Event& event : snapshot.events()) {
    if (event.has_ruling()) news.insert(event.SerializeAsString());
  }
}

/// Fails unless the log verifies, and has it all.
inline Result<> check_logged(const News& told, const std::string& log) {
  BAIZE_CHECK(log::read_log(log).and_then(log::verify));
  News logged;
  const log::RawLog raw = *log::split_records(log);
  for (const log::RawRecord& record : raw.records) {
    v1::LogRecord decoded;
    decoded.ParseFromString(std::string(record.payload));
    collect_news(decoded.snapshot(), logged);
  }
  if (std::ranges::includes(logged, told)) return {};
  return fail("lost", "a shot or a ruling that a client was told of is not in the log");
}

}  // namespace baize::test
