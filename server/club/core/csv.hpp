// Rows for a spreadsheet (RFC 4180), in which text stays text.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "common/base/appearance.hpp"

namespace baize::club {

/// Without it, Excel reads the file in the system's old code page.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

/// A cell that a spreadsheet would run as a formula gets an apostrophe in front.
inline void add_csv_row(std::string& file, std::initializer_list<std::string_view> cells) {
  for (const std::string_view& cell : cells) {
    file += &cell == cells.begin() ? "\"" : ",\"";
    if (appearance(cell).find_first_of(U"=+-@") == 0) file += '\'';
    for (const char letter : cell) file.append(letter == '"' ? 2 : 1, letter);
    file += '"';
  }
  file += "\r\n";
}

}  // namespace baize::club
