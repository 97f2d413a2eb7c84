// Logs for tests to read and spoil.
#pragma once

#include <functional>

#include "common/replay/log_file.hpp"
#include "common/replay/script_json.hpp"
#include "common/replay/verify.hpp"

namespace baize::test {

inline Result<std::string> run_lines(std::string_view json_lines) {
  return replay::parse_script(json_lines).and_then(replay::run_script);
}

inline Result<replay::Verified> verify_log(std::string_view log) {
  return replay::read_log(log).and_then(replay::verify);
}

/// The log with each record passed through `change`, and its checksums made good again.
inline std::string rewritten(std::string_view log, const std::function<void(v1::LogRecord&)>& change) {
  std::string result = replay::log_preamble();
  const replay::RawLog raw_log = *replay::split_records(log);
  for (const replay::RawRecord& raw : raw_log.records) {
    v1::LogRecord record;
    record.ParseFromString(std::string(raw.payload));
    change(record);
    replay::append_record(result, record.SerializeAsString(), result.size(), result.size());
  }
  return result;
}

}  // namespace baize::test
