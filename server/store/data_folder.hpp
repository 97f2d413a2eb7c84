// The data folder: `live/CODE.baize` while a match is open, `finished/CODE.baize` after. Every call blocks.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "server/core/outbox.hpp"

namespace baize::server {

class DataFolder {
 public:
  /// Makes the folder if need be, and proves that it can be written to.
  [[nodiscard]] static Result<DataFolder> open(const std::filesystem::path& path);

  /// Returns once the bytes are on disk. It is safe to repeat after a failure.
  [[nodiscard]] Result<> write(const LogWrite& write) const;

  /// Empty if the folder has no such match.
  [[nodiscard]] Result<std::optional<std::string>> read_log(const std::string& code) const;

 private:
  explicit DataFolder(const std::filesystem::path& path)
      : live_(path / "live"), finished_(path / "finished") {}

  std::filesystem::path live_;
  std::filesystem::path finished_;
};

}  // namespace baize::server
