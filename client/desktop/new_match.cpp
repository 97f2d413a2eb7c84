#include "client/desktop/new_match.hpp"

#include <imgui_stdlib.h>

#include <cfloat>
#include <cstdlib>
#include <utility>

#include "client/desktop/match_rows.hpp"
#include "client/desktop/storage.hpp"
#include "client/desktop/target.hpp"
#include "client/desktop/widgets.hpp"
#include "client/net/api.hpp"
#include "client/ui/stage/shapes.hpp"
#include "common/base/text.hpp"
#include "common/wire/catalogue.hpp"

namespace baize::desktop {
namespace {

constexpr float create_height = 44;
constexpr float create_room = create_height + 12;
constexpr float least_rows = 4;

std::string key_for(const client::ServerUrl& server, std::string_view typed) {
  if (!trimmed(typed).empty()) return std::string(trimmed(typed));
  const char* given = std::getenv("BAIZE_CREATE_KEY");
  return given && *given ? std::string(trimmed(given)) : recall(key_name_for(server));
}

std::string_view next_step_after(const Error& refusal) {
  if (refusal.code == "key_required") return "Type it below.";
  if (refusal.code == "out_of_range") return "Change that setting.";
  return "Check the address, or run baize-server to host a match yourself.";
}

}  // namespace

NewMatch::NewMatch()
    : server_(recall("server")),
      form_(wire::catalogue()),
      form_words_(words_in_match_rows(form_.catalogue())),
      height_(heading_height + row_height * static_cast<float>(1 + most_match_rows(form_.catalogue())) +
              create_room) {
  if (server_.empty()) server_ = "localhost:8147";
}

bool NewMatch::draw(const Text& text, float u, bool has_own_column) {
  heading(text, "New match", u);
  row_label("Server", u);
  bool asked = ImGui::InputText("##server", &server_, ImGuiInputTextFlags_EnterReturnsTrue);
  if (key_wanted_) {
    row_label("Its key", u);
    if (std::exchange(key_refused_, false)) ImGui::SetKeyboardFocusHere();
    asked |= ImGui::InputText("##key", &key_,
                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_Password |
                                  ImGuiInputTextFlags_AutoSelectAll);
  }
  // In a low window the rows scroll, and the button stays in sight. A shared column scrolls as a whole.
  const float room = std::max(ImGui::GetContentRegionAvail().y / u - create_room, least_rows * row_height);
  if (!has_own_column || room >= row_height * static_cast<float>(most_match_rows(form_.catalogue()))) {
    draw_match_rows(form_, u);
  } else {
    scrolling("rows", {0, room * u}, [&] { draw_match_rows(form_, u); });
  }
  ImGui::Dummy({0, 0});
  ImGui::PushFont(text.font(heading_text * u, true));
  asked |= button(busy() ? "Calling the server…" : "Create match", {-FLT_MIN, create_height * u},
                  ui::palette::brass, ui::palette::ink);
  ImGui::PopFont();
  return asked;
}

Result<> NewMatch::create() {
  const Result<client::ServerUrl> server = client::parse_server_url(server_);
  if (!server) return advise(server.error(), "A server’s address looks like localhost:8147.");
  if (const std::optional<std::string> correction = form_.take_correction())
    return fail("out_of_range", "{} Choose Create match if that will do.", *correction);
  const Result<v1::Settings> settings = form_.settings();
  if (!settings) return advise(settings.error(), "Change that setting.");
  creating_.start([server, settings, key = key_for(*server, key_)](const std::stop_token& /*stop*/) {
    return client::create_match(*server, *settings, key);
  });
  return {};
}

std::optional<Result<std::string>> NewMatch::collect() {
  std::optional<Result<std::string>> link = creating_.take();
  if (link && *link) remember_server();
  if (!link || *link) return link;
  const Error& refusal = link->error();
  // An older server knows nothing of what the form suggests, such as a toss.
  if (refusal.code == "bad_json" && form_.drop_suggestions() && create()) return std::nullopt;
  if (refusal.code == "key_required") key_wanted_ = key_refused_ = true;
  return advise(refusal, next_step_after(refusal));
}

void NewMatch::remember_server() {
  remember("server", std::string(trimmed(server_)));
  const std::string key(trimmed(std::exchange(key_, {})));
  const Result<client::ServerUrl> server = client::parse_server_url(server_);
  if (server && !key.empty()) remember(key_name_for(*server), key);
  key_wanted_ = false;
}

}  // namespace baize::desktop
