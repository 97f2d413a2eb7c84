#include "tests/unit/physics/json_file.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <stdexcept>

#include "common/files/files.hpp"

namespace baize::test {

Json Json::read(const std::string& name) {
  const auto file = files::read("data/physics/" + name);
  if (!file) throw std::runtime_error(file.error().message);
  return Json(boost::json::parse(*file));
}

Json Json::operator[](const std::string& key) const {
  if (!value_.as_object().contains(key)) throw std::runtime_error("no field named " + key);
  return Json(value_.at(key));
}

std::vector<Json> Json::list() const {
  if (empty()) throw std::runtime_error("expected a list with something in it: " + text());
  std::vector<Json> items;
  for (const boost::json::value& item : value_.as_array()) items.push_back(Json(item));
  return items;
}

bool Json::empty() const { return value_.as_array().empty(); }
bool Json::has(const std::string& key) const {
  return value_.as_object().contains(key) && !value_.at(key).is_null();
}
std::size_t Json::size() const {
  return value_.is_object() ? value_.as_object().size() : value_.as_array().size();
}
double Json::number() const { return value_.to_number<double>(); }

std::vector<double> Json::numbers() const {
  std::vector<double> numbers;
  for (const Json& item : list()) numbers.push_back(item.number());
  return numbers;
}

Vec2 Json::vec2() const { return {numbers().at(0), numbers().at(1)}; }
Vec3 Json::vec3() const { return {numbers().at(0), numbers().at(1), numbers().at(2)}; }
std::string Json::string() const { return std::string(value_.as_string()); }
std::string Json::text() const { return boost::json::serialize(value_); }

}  // namespace baize::test
