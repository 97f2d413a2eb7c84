// Whole logs in and out of a data folder or a database, to move from one to the other.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/sql/sql.hpp"

namespace baize::server {

struct WholeLog {
  std::string state;  ///< "live", "finished" or "damaged".
  std::string bytes;
  std::string seats;
  long long closed_ms = 0;  ///< Since 1970. Retention goes by it.
};

/// A fault is thrown. To read changes nothing.
class Archive {
 public:
  virtual ~Archive() = default;

  [[nodiscard]] virtual std::vector<std::string> codes() const = 0;
  [[nodiscard]] virtual std::optional<WholeLog> get(const std::string& code) const = 0;
  /// All of it or nothing, in place of any log with that code. False if a node is hosting that match.
  [[nodiscard]] virtual bool put(const std::string& code, const WholeLog& log) = 0;
};

[[nodiscard]] std::unique_ptr<Archive> folder_archive(const std::filesystem::path& folder);
[[nodiscard]] std::unique_ptr<Archive> database_archive(Sql& sql);

}  // namespace baize::server
