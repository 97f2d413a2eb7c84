// The line of chat that is being typed.
#pragma once

#include <optional>
#include <string>

#include "client/desktop/text.hpp"

namespace baize::desktop {

class ChatField {
 public:
  /// Call it with each view, before the frame is drawn. A field that closes forgets its text.
  void follow(const ui::TextField& field, Text& text);
  /// Within an ImGui frame. Returns the line, once Enter is pressed.
  [[nodiscard]] std::optional<std::string> draw(const Text& text);

  [[nodiscard]] bool open() const { return field_.open; }
  /// ImGui takes a few frames to give the field the keyboard, and drops what is typed meanwhile.
  [[nodiscard]] bool opening() const { return field_.open && !had_keyboard_; }
  [[nodiscard]] const std::string& line() const { return line_; }

 private:
  ui::TextField field_;
  std::string line_;
  int opened_at_ = 0;  ///< An ImGui frame. It names the field, or ImGui would keep the last line's scrolling.
  bool had_keyboard_ = false;
};

}  // namespace baize::desktop
