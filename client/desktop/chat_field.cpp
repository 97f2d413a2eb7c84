#include "client/desktop/chat_field.hpp"

#include <imgui_stdlib.h>

#include <cfloat>

#include "common/wire/command.hpp"

namespace baize::desktop {
namespace {

/// Cuts off what the server would refuse as too long.
int keep_short(ImGuiInputTextCallbackData* edit) {
  std::size_t characters = 0;
  for (int at = 0; at < edit->BufTextLen; ++at) {
    const bool begins_character = (static_cast<unsigned char>(edit->Buf[at]) & 0xC0U) != 0x80U;
    if (begins_character && ++characters > wire::max_chat_characters)
      edit->DeleteChars(at, edit->BufTextLen - at);
  }
  return 0;
}

}  // namespace

void ChatField::follow(const ui::TextField& field, Text& text) {
  if (!field.open) *this = {};
  if (!field_.open) opened_at_ = ImGui::GetFrameCount();
  field_ = field;
  if (field.open) text.want(field.size, false, line_ + field.placeholder);
}

std::optional<std::string> ChatField::draw(const Text& text) {
  const auto width = static_cast<float>(field_.box.width);
  const auto height = static_cast<float>(field_.box.height);
  ImGui::PushFont(text.font(field_.size, false));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (height - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(field_.colour));
  ImGui::PushStyleColor(ImGuiCol_FrameBg, ImVec4{});
  ImGui::PushStyleColor(ImGuiCol_NavHighlight, ImVec4{});
  ImGui::SetNextWindowPos({static_cast<float>(field_.box.x), static_cast<float>(field_.box.y)});
  ImGui::SetNextWindowSize({width, height});
  ImGui::Begin("Chat", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
  ImGui::PushID(opened_at_);
  if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool entered = ImGui::InputTextWithHint(
      "##line", field_.placeholder.c_str(), &line_,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackEdit, keep_short);
  had_keyboard_ = had_keyboard_ || ImGui::IsItemActive();
  ImGui::PopID();
  ImGui::End();
  ImGui::PopStyleColor(3);
  ImGui::PopStyleVar(2);
  ImGui::PopFont();
  return entered ? std::optional(line_) : std::nullopt;
}

}  // namespace baize::desktop
