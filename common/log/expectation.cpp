#include "common/log/expectation.hpp"

#include <fmt/ranges.h>
#include <google/protobuf/util/message_differencer.h>

#include <algorithm>
#include <cmath>

#include "common/base/text.hpp"
#include "common/json/json.hpp"
#include "common/rules/action.hpp"

namespace baize::log {
namespace {

using Shot = v1::MatchReport::Shot;

wire::JsonValue member(const wire::JsonObject& object, const std::string& key) {
  if (const auto found = object.fields().find(key); found != object.fields().end()) return found->second;
  wire::JsonValue absent;
  absent.set_null_value({});
  return absent;
}

std::string shown(const wire::JsonValue& value) { return wire::spaced(wire::to_json(value)); }

/// Each ball that is listed must have stopped there, to the 0.1 mm that a report gives. Others may be
/// anywhere.
void add_misplaced(const Expectation& expectation, const Shot& shot, std::vector<std::string>& lines) {
  Shot expected;
  static_cast<void>(wire::parse_json(wire::to_json(expectation.fields), expected));  // It was read as one.
  const auto on_grid = [](const v1::PlacedBall& ball) { return to_grid({ball.pos(0), ball.pos(1)}); };
  for (const v1::PlacedBall& ball : expected.positions()) {
    const auto got = std::ranges::find(shot.positions(), ball.number(), &v1::PlacedBall::number);
    const bool is_up = got != shot.positions().end();
    if (is_up && on_grid(*got) == on_grid(ball)) continue;
    lines.push_back(
        fmt::format("{}: shot {}: positions: expected ball {} at [{}], got {}", expectation.place,
                    expectation.shot, ball.number(), fmt::join(ball.pos(), ", "),
                    is_up ? fmt::format("[{}]", fmt::join(got->pos(), ", ")) : "no such ball up"));
  }
}

Result<> check_positions(const Shot& shot) {
  constexpr double far = 1000.0;  // In metres. It only keeps the arithmetic finite.
  for (const v1::PlacedBall& ball : shot.positions()) {
    if (!ball.has_number() || ball.pos_size() != 2 || std::abs(ball.pos(0)) + std::abs(ball.pos(1)) > far)
      return fail("bad_json", "each of positions needs a number, and a pos of [x, y] in metres");
  }
  return {};
}

}  // namespace

Result<wire::JsonObject> parse_expected(const wire::JsonValue& given) {
  const wire::JsonObject& object = given.struct_value();
  if (object.fields().empty())
    return fail("bad_json", R"(it must be an object with fields of a shot's report, such as {{"foul": ""}})");
  Shot typed;
  BAIZE_CHECK(wire::parse_json(wire::to_json(object), typed));
  BAIZE_CHECK(check_positions(typed));

  const wire::JsonObject printed = wire::as_object(typed);
  wire::JsonObject fields;
  for (const auto& [key, value] : object.fields()) {
    const google::protobuf::FieldDescriptor* field = Shot::descriptor()->FindFieldByName(key);
    if (field == nullptr) field = Shot::descriptor()->FindFieldByCamelcaseName(key);
    if (field == nullptr) return fail("bad_json", "unknown field \"{}\"", printable(key));
    if (field->name() == "positions" && typed.positions().empty())
      return fail("bad_json", "positions must list a ball");
    (*fields.mutable_fields())[field->name()] = member(printed, field->name());
  }
  return fields;
}

std::vector<std::string> misses(const Expectation& expectation, const Shot& shot) {
  const wire::JsonObject got = wire::as_object(shot);
  std::vector<std::string> lines;
  for (const auto& [key, expected] : expectation.fields.fields()) {
    if (key == "positions") {
      add_misplaced(expectation, shot, lines);
    } else if (!google::protobuf::util::MessageDifferencer::Equals(expected, member(got, key))) {
      lines.push_back(fmt::format("{}: shot {}: {}: expected {}, got {}", expectation.place, expectation.shot,
                                  key, shown(expected), shown(member(got, key))));
    }
  }
  std::ranges::sort(lines);  // Protobuf's maps have no order.
  return lines;
}

std::string facts_as_json(const Shot& shot) {
  const wire::JsonObject printed = wire::as_object(shot);
  std::vector<std::string> members;
  for (const char* key : {"kind", "foul", "ending", "first_hit", "potted", "pockets", "next_shooter"})
    members.push_back(fmt::format("\"{}\": {}", key, shown(member(printed, key))));
  if (!shot.off_table().empty()) members.push_back("\"off_table\": " + shown(member(printed, "off_table")));
  return fmt::format("{{{}}}", fmt::join(members, ", "));
}

}  // namespace baize::log
