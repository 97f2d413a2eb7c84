// Dear ImGui's widgets in the game's colours. `u` is what a length of 1 in a form measures.
#pragma once

#include <string>
#include <vector>

#include "client/desktop/text.hpp"

namespace baize::desktop {

void set_form_style(float u);

[[nodiscard]] bool button(const char* label, ImVec2 size, ui::Colour face, ui::Colour ink);
void paragraph(const std::string& words, ui::Colour colour, ImFont* font = nullptr);
/// The next widget takes the rest of the row.
void row_label(const char* label, float u);

struct Choice {
  const char* label;
  const char* word = "";  ///< What the match's settings call it,
  int number = 0;         ///< or count it as.
};

/// A row of buttons, one of which is on.
class Picker {
 public:
  Picker(const char* label, std::vector<Choice> choices) : label_(label), choices_(std::move(choices)) {}

  void draw(float u);
  [[nodiscard]] std::string word() const { return choices_[chosen_].word; }
  [[nodiscard]] int number() const { return choices_[chosen_].number; }

 private:
  const char* label_;
  std::vector<Choice> choices_;
  std::size_t chosen_ = 0;
};

}  // namespace baize::desktop
