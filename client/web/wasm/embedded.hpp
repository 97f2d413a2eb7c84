// The shaders that were built into the module.
#pragma once

#include <string_view>

namespace baize::web {

/// By file name, such as "ball.frag". Empty if there is none.
[[nodiscard]] std::string_view embedded(std::string_view name);

}  // namespace baize::web
