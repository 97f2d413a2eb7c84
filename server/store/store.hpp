// Where a server keeps its logs: a data folder, or a database. Every call blocks, and any thread may make it.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "common/log/recording.hpp"
#include "server/core/outbox.hpp"

namespace baize::server {

/// A log as it was when it was opened.
struct StoredLog {
  std::uint64_t size = 0;
  log::ReadPart read;
  /// Makes sure that a power cut cannot take any of it back.
  std::function<Result<>()> sync = [] { return Result<>(); };
  bool may_be_elsewhere = false;  ///< It is not closed, and another node may be hosting it.
};

inline Error match_damaged(const std::string& code) {
  return {"match_damaged",
          fmt::format("The log of match {} was damaged, so it cannot go on. Tell the server's host.", code)};
}

class Store {
 public:
  /// Is given a sentence, on any thread, for each thing that was found amiss and got round.
  using Report = std::function<void(const std::string& sentence)>;

  virtual ~Store() = default;

  /// As in "the server cannot write to its data folder".
  [[nodiscard]] virtual std::string_view name() const = 0;

  /// Returns once the bytes are on disk. It is safe to repeat after a failure. "log_lost" if the log is gone,
  /// or is not the one that the write goes on from.
  [[nodiscard]] virtual Result<> write(const LogWrite& write) const = 0;
  /// Whether it would take a write just now. One call at a time. Anyone may be told the error's message.
  [[nodiscard]] virtual Result<> probe() const = 0;

  /// Empty if there is no such match. "match_damaged" if its log was set aside.
  [[nodiscard]] virtual Result<std::optional<StoredLog>> open_log(const std::string& code) const = 0;
  /// Of a match that is closed or was set aside. False if there is none.
  [[nodiscard]] virtual Result<bool> delete_log(const std::string& code) const = 0;
  /// Deletes the logs of matches that were closed longer ago than `age`, and says how many.
  [[nodiscard]] virtual int delete_finished(std::chrono::seconds age) const = 0;

  /// A note is a few bytes that one start of the server leaves for the next. It is empty if there is none.
  [[nodiscard]] virtual Result<std::string> read_note(std::string_view name) const = 0;
  [[nodiscard]] virtual Result<> write_note(std::string_view name, std::string_view bytes) const = 0;
  /// Writes it unless another node has just done so, and returns what it holds then.
  [[nodiscard]] virtual Result<std::string> offer_note(std::string_view name,
                                                       std::string_view bytes) const = 0;
  /// For a host who wants to look at one.
  [[nodiscard]] virtual std::string place_of_note(std::string_view name) const = 0;

 protected:
  Store() = default;
  Store(Store&&) = default;
};

}  // namespace baize::server
