#include "client/web/wasm/keys.hpp"

#include <utility>

#include "common/base/text.hpp"

namespace baize::web {
namespace {

using ui::Key;

constexpr std::pair<std::string_view, Key> named_keys[]{
    {"ArrowLeft", Key::left},    {"ArrowRight", Key::right}, {"ArrowUp", Key::up},  {"ArrowDown", Key::down},
    {"ShiftLeft", Key::shift},   {"ShiftRight", Key::shift}, {"Space", Key::space}, {"Enter", Key::enter},
    {"NumpadEnter", Key::enter}, {"Escape", Key::escape},    {"Home", Key::home},   {"F1", Key::help}};

}  // namespace

std::optional<Key> to_key(std::string_view code, char32_t typed) {
  for (const auto& [name, key] : named_keys) {
    if (name == code) return key;
  }
  // As in "KeyW" and "Digit1".
  const bool character = code.starts_with("Key") || code.starts_with("Digit");
  return ui::character_key(character ? static_cast<char32_t>(lower_case(code).back()) : 0, typed);
}

}  // namespace baize::web
