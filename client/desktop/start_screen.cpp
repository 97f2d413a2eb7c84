#include "client/desktop/start_screen.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <span>

#include "client/core/ui/poster.hpp"
#include "client/core/ui/shapes.hpp"
#include "client/core/ui/wording.hpp"
#include "client/desktop/memory.hpp"
#include "client/net/api.hpp"
#include "common/wire/command.hpp"

namespace baize::desktop {
namespace {

namespace palette = ui::palette;

struct Choice {
  const char* label;
  const char* value;
};
constexpr std::array<Choice, 3> layouts{
    {{"8-ball", "eight-ball"}, {"9-ball", "nine-ball"}, {"Mixed", "mixed"}}};
constexpr std::array<Choice, 2> seat_counts{{{"Two", "2"}, {"Just me", "1"}}};
constexpr std::array<Choice, 3> guides{{{"Lines", "lines"}, {"Ghost ball", "ghost-ball"}, {"Off", "off"}}};
constexpr std::array<Choice, 2> contact_models{{{"Impulse", "impulse"}, {"Projection", "projection"}}};

// In the form's units.
constexpr float title_text = 46;
constexpr float heading_text = 17;
constexpr float body_text = 14;
constexpr float form_width = 460;
constexpr float form_height = 620;
constexpr float label_width = 92;

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

void set_style(float u) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowBorderSize = 0;
  style.WindowPadding = {40 * u, 20 * u};
  style.FramePadding = {12 * u, 9 * u};
  style.ItemSpacing = {6 * u, 8 * u};
  style.FrameRounding = 8 * u;
  style.Colors[ImGuiCol_WindowBg] = to_imgui(palette::room);
  style.Colors[ImGuiCol_Text] = to_imgui(palette::ivory);
  style.Colors[ImGuiCol_TextDisabled] = to_imgui(faded(palette::muted, 0.8));
  style.Colors[ImGuiCol_TextSelectedBg] = to_imgui(faded(palette::brass, 0.35));
  style.Colors[ImGuiCol_NavHighlight] = to_imgui(palette::brass);
  style.Colors[ImGuiCol_FrameBg] = to_imgui(palette::raised);
}

bool button(const char* label, ImVec2 size, ui::Colour face, ui::Colour ink) {
  const ImVec4 lit{face.r + 0.07F, face.g + 0.07F, face.b + 0.07F, 1};
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(face));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, lit);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, lit);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(ink));
  const bool pressed = ImGui::Button(label, size);
  ImGui::PopStyleColor(4);
  return pressed;
}

void paragraph(const std::string& words, ui::Colour colour, ImFont* font = nullptr) {
  ImGui::PushFont(font ? font : ImGui::GetFont());
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
  ImGui::TextWrapped("%s", words.c_str());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void heading(const Text& text, const char* words, float u) {
  ImGui::Dummy({0, 8 * u});
  paragraph(words, palette::ivory, text.font(heading_text * u, true));
}

void row_label(const char* label, float u) {
  ImGui::AlignTextToFramePadding();
  paragraph(label, palette::muted);
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + label_width * u);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void choice_row(const char* label, std::span<const Choice> choices, int& chosen, float u) {
  row_label(label, u);
  const auto count = static_cast<float>(choices.size());
  const float width =
      (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x * (count - 1)) / count;
  for (int i = 0; i < std::ssize(choices); ++i) {
    if (i > 0) ImGui::SameLine();
    const bool on = i == chosen;
    if (button(choices[i].label, {width, 0}, on ? palette::ivory : palette::panel,
               on ? palette::ink : palette::muted))
      chosen = i;
  }
}

}  // namespace

StartScreen::StartScreen(std::string name) : name_(std::move(name)), server_(recall("server")) {
  if (server_.empty()) server_ = "localhost:8147";
}

std::string StartScreen::name() const { return trimmed(name_); }

std::optional<std::string> StartScreen::show(Window& window) {
  collect_match();
  const Vec2 size = window.size();
  if (poster_.size != size) {
    poster_ = ui::poster(size);
    window.change_source();
  }
  const auto u = static_cast<float>(
      std::clamp(std::floor(std::min(size.x / form_width, size.y / 760) * 8) / 8, 0.75, 3.0));
  Text& text = window.text();
  text.want(title_text * u, true);
  text.want(heading_text * u, true);
  text.want(body_text * u, false, name_ + server_ + target_ + problem_);
  window.show(poster_, [&] { draw_form(text, size, u); });
  return std::exchange(chosen_, std::nullopt);
}

bool StartScreen::check_name() {
  const Result<std::string> checked = wire::parse_name(name_);
  problem_ = !checked ? checked.error().message : (checked->empty() ? "Type your name first." : "");
  return problem_.empty();
}

void StartScreen::draw_form(const Text& text, Vec2 size, float u) {
  set_style(u);
  const auto height = static_cast<float>(size.y);
  const auto width = static_cast<float>(size.x);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({width < 1.4F * form_width * u ? width : form_width * u, height});
  ImGui::PushFont(text.font(body_text * u, false));
  ImGui::Begin("Start", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::SetCursorPosY(std::max(12 * u, (height - form_height * u) / 2));
  paragraph("Baize", palette::brass, text.font(title_text * u, true));
  paragraph(problem_.empty() ? "Pool with a friend, one link away." : problem_,
            problem_.empty() ? palette::muted : palette::warning);
  ImGui::Dummy({0, 10 * u});
  row_label("Your name", u);
  ImGui::InputText("##name", &name_, ImGuiInputTextFlags_AutoSelectAll);
  ImGui::BeginDisabled(busy());
  draw_new_match(text, u);
  draw_join(text, u);
  ImGui::EndDisabled();
  ImGui::End();
  ImGui::PopFont();
}

void StartScreen::draw_new_match(const Text& text, float u) {
  heading(text, "New match", u);
  row_label("Server", u);
  const bool entered = ImGui::InputText("##server", &server_, ImGuiInputTextFlags_EnterReturnsTrue);
  choice_row("Balls", layouts, layout_, u);
  choice_row("Players", seat_counts, seats_, u);
  choice_row("Guide", guides, guide_, u);
  choice_row("Contacts", contact_models, contact_model_, u);
  ImGui::Dummy({0, 0});
  ImGui::PushFont(text.font(heading_text * u, true));
  if (button(busy() ? "Calling the server…" : "Create match", {-FLT_MIN, 44 * u}, palette::brass,
             palette::ink) ||
      entered) {
    create_match();
  }
  ImGui::PopFont();
}

void StartScreen::draw_join(const Text& text, float u) {
  heading(text, "Join a match, or watch a replay", u);
  const float side = 66 * u;
  ImGui::SetNextItemWidth(-2 * (side + ImGui::GetStyle().ItemSpacing.x));
  bool go =
      ImGui::InputTextWithHint("##target", "A link, or the path of a log", &target_,
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (button("Paste", {side, 0}, palette::panel, palette::ivory))
    target_ = trimmed(ImGui::GetClipboardText());
  ImGui::SameLine();
  go |= button("Open", {side, 0}, palette::ivory, palette::ink);
  paragraph("You can also drop a log on this window.", palette::muted);
  if (!go || !check_name()) return;
  if (trimmed(target_).empty()) {
    problem_ = "Paste the link that you were sent, or type the path of a log.";
  } else {
    chosen_ = trimmed(target_);
  }
}

void StartScreen::create_match() {
  if (!check_name()) return;
  const Result<client::ServerUrl> server = client::parse_server_url(trimmed(server_));
  problem_ = server
                 ? ""
                 : ui::as_sentence(server.error().message) + " A server’s address looks like localhost:8147.";
  if (!server) return;
  v1::Settings settings;
  settings.set_game("sandbox");
  settings.set_guide(guides[guide_].value);
  settings.mutable_tuning()->set_contact_model(contact_models[contact_model_].value);
  settings.mutable_sandbox()->set_layout(layouts[layout_].value);
  settings.mutable_sandbox()->set_seats(std::stoi(seat_counts[seats_].value));
  creating_ = std::async(std::launch::async, client::create_match, *server, settings);
}

void StartScreen::collect_match() {
  if (!busy() || creating_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  const Result<std::string> link = creating_.get();
  if (!link) {
    problem_ = ui::as_sentence(link.error().message) +
               " Check the address, or run baize-server to host a match yourself.";
    return;
  }
  remember("server", trimmed(server_));
  chosen_ = *link;
}

}  // namespace baize::desktop
