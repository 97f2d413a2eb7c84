#include "client/desktop/start_screen.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "client/desktop/storage.hpp"
#include "client/desktop/target.hpp"
#include "client/desktop/widgets.hpp"
#include "client/net/api.hpp"
#include "client/ui/poster.hpp"
#include "client/ui/stage/shapes.hpp"
#include "common/base/text.hpp"
#include "common/wire/names.hpp"

namespace baize::desktop {
namespace {

namespace palette = ui::palette;

// In the form's units.
constexpr float title_text = 46;
constexpr float form_width = 560;
constexpr float side_width = 400;  // What a second column adds.
constexpr float column_gap = 30;
constexpr float header_height = 140;  // With the margins above and below the form.
constexpr float join_height = heading_height + row_height + 24;
constexpr float small_button = 66;

constexpr float least_unit = 0.75;         // Any less, and the text is hard to read.
constexpr std::size_t seats_in_sight = 3;  // The rest scroll.

/// "Ann won, 3 to 1", with the scores from the highest down.
std::string headline_of(const v1::MatchSummary& summary) {
  if (summary.winner().empty()) return fmt::format("Match {} is over", printable(summary.code()));
  std::string headline = printable(summary.winner()) + " won";
  if (summary.scores_size() != 2) return headline;
  const auto [low, high] = std::ranges::minmax(summary.scores());
  return high > low ? fmt::format("{}, {} to {}", headline, high, low) : headline;
}

}  // namespace

StartScreen::StartScreen(std::string name) : name_(std::move(name)), seats_(kept_seats()) {}

std::string StartScreen::name() const { return std::string(trimmed(name_)); }

void StartScreen::refresh() {
  seats_ = kept_seats();
  problem_.clear();
  outcome_.reset();
}

void StartScreen::show_outcome(const client::Link& link) {
  outcome_ = {link, fmt::format("Match {} is over", link.code)};
  summary_.start([link](const std::stop_token& stop) { return client::fetch_summary(link, stop); });
}

std::optional<std::string> StartScreen::show(Window& window) {
  collect_answers();
  const Vec2 size = window.size();
  if (poster_.size != size) {
    poster_ = ui::poster(size);
    window.change_source();
  }
  poster_.title = outcome_ ? outcome_->headline + " · Baize" : "Baize";
  const Layout layout = layout_for(size);
  Text& text = window.text();
  text.want(title_text * layout.u, true);
  text.want(heading_text * layout.u, true, words());
  text.want(body_text * layout.u, false);
  window.expose();
  window.show(poster_, [&] { draw_form(text, size, layout); });
  return std::exchange(chosen_, std::nullopt);
}

StartScreen::Layout StartScreen::layout_for(Vec2 size) const {
  const auto unit_for = [&](float width, float height) {
    return static_cast<float>(std::min(3.0, std::floor(std::min(size.x / width, size.y / height) * 8) / 8));
  };
  const float rest = row_height + seats_height() + join_height;
  const float tall = header_height + rest + new_match_.height();
  const float low = header_height + std::max(rest, new_match_.height());
  if (unit_for(form_width, tall) >= least_unit || size.x < (form_width + side_width) * least_unit)
    return {std::max(least_unit, unit_for(form_width, tall)), false, tall};
  return {std::max(least_unit, unit_for(form_width + side_width, low)), true, low};
}

float StartScreen::seats_height() const {
  return seats_.empty()
             ? 0
             : heading_height + row_height * static_cast<float>(std::min(seats_.size(), seats_in_sight));
}

std::string StartScreen::words() const {
  std::string words = name_ + target_ + problem_ + poster_.title + new_match_.words();
  for (const KeptSeat& seat : seats_) words += seat.players;
  return words;
}

void StartScreen::collect_answers() {
  if (const auto summary = summary_.take(); summary && *summary && outcome_)
    outcome_->headline = headline_of(**summary);
  const std::optional<Result<std::string>> link = new_match_.collect();
  if (link && *link) chosen_ = **link;
  if (link && !*link) complain(link->error());
}

void StartScreen::complain(const Error& error) {
  fmt::print(stderr, "baize-client: {}\n", error.message);
  problem_ = error.message;
}

bool StartScreen::accept_name() {
  Result<std::string> checked = wire::parse_typed_name(name_);
  if (checked && checked->empty()) checked = fail("bad_name", "Type your name first.");
  problem_.clear();
  checked ? remember("name", *checked) : complain(checked.error());
  return checked.has_value();
}

void StartScreen::draw_form(const Text& text, Vec2 size, const Layout& layout) {
  const float u = layout.u;
  set_form_style(u);
  const auto height = static_cast<float>(size.y);
  const auto width = static_cast<float>(size.x);
  const float wanted = (form_width + (layout.two_columns ? side_width : 0)) * u;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({width < wanted + 0.4F * form_width * u ? width : wanted, height});
  ImGui::PushFont(text.font(body_text * u, false));
  ImGui::Begin("Start", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  ImGui::SetCursorPosY(20 * u + std::max(0.0F, (height - layout.height * u) / 2));
  ImGui::BeginDisabled(new_match_.busy());
  draw_header(text, u);
  scrolling("first", {layout.two_columns ? (side_width - column_gap) * u : 0, 0}, [&] {
    draw_player(text, u);
    if (!layout.two_columns) draw_new_match(text, layout);
    draw_join(text, u);
  });
  if (layout.two_columns) {
    ImGui::SameLine(0, column_gap * u);
    scrolling("second", {}, [&] { draw_new_match(text, layout); });
  }
  ImGui::EndDisabled();
  ImGui::End();
  ImGui::PopFont();
}

// It never scrolls, so a problem is in sight wherever it arose.
void StartScreen::draw_header(const Text& text, float u) {
  paragraph("Baize", palette::brass, text.font(title_text * u, true));
  if (!problem_.empty()) {
    paragraph(problem_, palette::warning);
  } else if (outcome_) {
    if (button("Watch the replay", {}, palette::brass, palette::ink))
      chosen_ = ReplayLink{outcome_->link}.text();
    ImGui::SameLine(0, 12 * u);
    paragraph(outcome_->headline + ". You can also create a new match.", palette::ivory);
  } else {
    paragraph("Pool with a friend, one link away.", palette::muted);
  }
}

void StartScreen::draw_player(const Text& text, float u) {
  ImGui::Dummy({0, 8 * u});
  row_label("Your name", u);
  ImGui::InputText("##name", &name_, ImGuiInputTextFlags_AutoSelectAll);
  if (seats_.empty()) return;
  heading(text, "Your matches", u);
  scrolling("seats", {0, (seats_height() - heading_height) * u - ImGui::GetStyle().ItemSpacing.y + 2}, [&] {
    for (const KeptSeat& seat : seats_) draw_seat(seat, u);
  });
}

void StartScreen::draw_seat(const KeptSeat& seat, float u) {
  const Result<client::Link> link = client::parse_link(seat.link);
  if (!link) return;
  ImGui::PushID(&seat);
  if (button("Return", {0, 0}, palette::brass, palette::ink)) chosen_ = link->text_for_seat(seat.token);
  ImGui::SameLine(0, 12 * u);
  ImGui::TextUnformatted(seat.players.c_str());
  ImGui::SameLine();
  ImGui::TextDisabled("%s", link->code.c_str());
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", seat.link.c_str());
  ImGui::PopID();
}

void StartScreen::draw_new_match(const Text& text, const Layout& layout) {
  if (!new_match_.draw(text, layout.u, layout.two_columns) || !accept_name()) return;
  if (const Result<> asked = new_match_.create(); !asked) complain(asked.error());
}

void StartScreen::draw_join(const Text& text, float u) {
  heading(text, "Join a match, or watch a replay", u);
  const float side = small_button * u;
  ImGui::SetNextItemWidth(-2 * (side + ImGui::GetStyle().ItemSpacing.x));
  bool go =
      ImGui::InputTextWithHint("##target", "A link, or the path of a log", &target_,
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (button("Paste", {side, 0}, palette::panel, palette::ivory)) {
    target_ = trimmed(ImGui::GetClipboardText());
    std::ranges::replace(target_, '\n', ' ');
  }
  ImGui::SameLine();
  go |= button("Open", {side, 0}, palette::ivory, palette::ink);
  paragraph("You can also drop a log on this window.", palette::muted);
  ImGui::Dummy({0, 0});  // Or the edge of the area would cut off the line's descenders.
  if (!go || !accept_name()) return;
  if (trimmed(target_).empty()) {
    problem_ = "Paste the link that you were sent, or type the path of a log.";
  } else {
    chosen_ = trimmed(target_);
  }
}

}  // namespace baize::desktop
