// The files under data/physics. Asking for what is not there throws, which fails the test.
#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <utility>
#include <vector>

#include "common/math/vec.hpp"

namespace baize::test {

class Json {
 public:
  static Json read(const std::string& name);

  [[nodiscard]] Json operator[](const std::string& key) const;
  /// Never empty, so that a loop over it always tests something.
  [[nodiscard]] std::vector<Json> list() const;
  [[nodiscard]] bool empty() const;
  /// Whether an object has that field, and it is not null.
  [[nodiscard]] bool has(const std::string& key) const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] std::vector<double> numbers() const;
  [[nodiscard]] Vec2 vec2() const;
  [[nodiscard]] Vec3 vec3() const;
  [[nodiscard]] std::string string() const;
  [[nodiscard]] std::string text() const;

 private:
  explicit Json(boost::json::value value) : value_(std::move(value)) {}

  boost::json::value value_;
};

}  // namespace baize::test
