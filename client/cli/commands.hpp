// The subcommands of the `baize` program. Flags are parsed in main.cpp alone, as CLI11 is slow to compile.
#pragma once

#include <string>
#include <vector>

#include "common/base/result.hpp"

namespace baize::cli {

struct ShotOptions {
  std::string file;  ///< "-" is standard input.
  std::string svg;   ///< Where to draw the scenes, if anywhere.
  int repeat = 1;
};
[[nodiscard]] Result<> run_shot(const ShotOptions& options);

}  // namespace baize::cli
