// The shaders and fonts that were built into the program, so that it needs no files beside it.
#pragma once

#include <string_view>

namespace baize::desktop {

/// By file name, such as "ball.frag". Empty if there is none.
[[nodiscard]] std::string_view embedded(std::string_view name);

}  // namespace baize::desktop
