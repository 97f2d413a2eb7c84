#include "tests/unit/physics/json_file.hpp"

#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

#include <stdexcept>

#include "common/files/files.hpp"

namespace baize::test {

Json Json::read(const std::string& name) {
  const auto file = files::read("data/physics/" + name);
  if (!file) throw std::runtime_error(file.error().message);
  auto value = std::make_shared<google::protobuf::Value>();
  const auto status = google::protobuf::util::JsonStringToMessage(*file, value.get());
  if (!status.ok()) throw std::runtime_error(status.ToString());
  return Json(value);
}

Json Json::operator[](const std::string& key) const {
  const auto& fields = value_->struct_value().fields();
  if (!fields.contains(key)) throw std::runtime_error("no field named " + key);
  return Json({value_, &fields.at(key)});
}

std::vector<Json> Json::list() const {
  if (empty()) throw std::runtime_error("expected a list with something in it: " + text());
  std::vector<Json> items;
  for (const auto& item : value_->list_value().values()) items.push_back(Json({value_, &item}));
  return items;
}

bool Json::empty() const { return value_->list_value().values().empty(); }

double Json::number() const {
  if (!value_->has_number_value()) throw std::runtime_error("expected a number: " + text());
  return value_->number_value();
}

std::vector<double> Json::numbers() const {
  std::vector<double> numbers;
  for (const Json& item : list()) numbers.push_back(item.number());
  return numbers;
}

Vec2 Json::vec2() const { return {numbers().at(0), numbers().at(1)}; }
Vec3 Json::vec3() const { return {numbers().at(0), numbers().at(1), numbers().at(2)}; }
std::string Json::string() const { return value_->string_value(); }

std::string Json::text() const {
  std::string text;
  const auto status = google::protobuf::util::MessageToJsonString(*value_, &text);
  return status.ok() ? text : status.ToString();
}

}  // namespace baize::test
