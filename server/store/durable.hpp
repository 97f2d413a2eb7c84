// Changes to files that survive a power cut. The error word is "disk_full", "no_such_file" or "file_error".
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "common/base/result.hpp"

namespace baize::server {

/// An open file.
class Descriptor {
 public:
  /// `flags` are those of open(2).
  [[nodiscard]] static Result<Descriptor> open(std::string path, int flags, int mode = 0644);
  Descriptor(Descriptor&& other) noexcept
      : path_(std::move(other.path_)), number_(std::exchange(other.number_, -1)) {}
  ~Descriptor();

  [[nodiscard]] Result<std::uint64_t> size() const;
  /// Fewer than `count` bytes if the file ends.
  [[nodiscard]] Result<std::string> read_at(std::uint64_t offset, std::size_t count) const;
  /// Whether the path by which it was opened still leads to it.
  [[nodiscard]] bool is_in_place() const;

  /// These return once the change is on disk.
  [[nodiscard]] Result<> write_at(std::uint64_t offset, std::string_view bytes) const;
  [[nodiscard]] Result<> cut_at(std::uint64_t size) const;
  [[nodiscard]] Result<> sync() const;

  /// Takes the file for this process alone, until it is closed. False if another has it.
  [[nodiscard]] Result<bool> lock() const;

 private:
  Descriptor(std::string path, int number) : path_(std::move(path)), number_(number) {}

  std::string path_;
  int number_;
};

/// A new, renamed or deleted file stays so only once its folder is synced too.
[[nodiscard]] Result<> sync_folder(const std::filesystem::path& path);

[[nodiscard]] Result<> move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// After a crash the file has its old bytes or the new ones, whole. Only its owner can read it.
[[nodiscard]] Result<> replace_secret_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace baize::server
