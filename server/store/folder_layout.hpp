// How a data folder names its files.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "common/wire/code.hpp"

namespace baize::server {

inline constexpr std::string_view club_file_name = "club.sqlite";

[[nodiscard]] inline std::string log_name(const std::string& code) { return code + ".baize"; }
[[nodiscard]] inline std::string seats_name(const std::string& code) { return code + ".seats"; }
/// A log's name until its first bytes are on disk.
[[nodiscard]] inline std::string draft_name(const std::string& code) { return code + ".draft"; }

/// The codes of the logs in a folder, or of the files that `name_of` names, in order. Other files are not
/// ours, and are left alone.
[[nodiscard]] inline std::vector<std::string> codes_in(
    const std::filesystem::path& folder, std::string (*name_of)(const std::string&) = log_name) {
  std::vector<std::string> codes;
  std::error_code error;
  for (std::filesystem::directory_iterator file(folder, error); !error && file != end(file);
       file.increment(error)) {
    const std::string code = file->path().stem();
    if (file->path().filename() == name_of(code) && wire::parse_code(code) == code) codes.push_back(code);
  }
  std::ranges::sort(codes);
  return codes;
}

}  // namespace baize::server
