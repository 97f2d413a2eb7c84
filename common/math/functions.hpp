// Functions that give the same bits on every platform, which the C library's do not.
#pragma once

#include "vec.hpp"

namespace baize::math {

inline constexpr double pi = 3.14159265358979323846;

constexpr double radians(double degrees) { return degrees * (pi / 180.0); }
constexpr double degrees(double radians) { return radians * (180.0 / pi); }

[[nodiscard]] double sin(double radians);
[[nodiscard]] double cos(double radians);
[[nodiscard]] double exp(double x);

/// The unit vector at an angle anticlockwise from +x.
[[nodiscard]] Vec2 direction(double radians);
/// The angle of `v` anticlockwise from +x, from -pi to pi. The zero vector's is 0.
[[nodiscard]] double angle_of(Vec2 v);

}  // namespace baize::math
