// What the page can call; src/core.ts is the other side. One instance of the module holds one visit.
//
// Numbers pass as they are, and times are milliseconds. The page writes text and bytes into `argument`s
// before a call. A function that returns a size has left that many bytes at `answer`.
#include <memory>

#include "client/core/session/redial.hpp"
#include "client/ui/hud/wording.hpp"
#include "client/ui/poster.hpp"
#include "client/ui/sounds.hpp"
#include "client/ui/visit.hpp"
#include "client/web/wasm/embedded.hpp"
#include "client/web/wasm/keys.hpp"
#include "client/web/wasm/view_json.hpp"
#include "common/wire/command.hpp"
#include "common/wire/names.hpp"
#include "common/wire/protocol.hpp"
#include "common/wire/status.hpp"

#ifdef __wasm__
#define BAIZE_EXPORT(name) __attribute__((export_name(#name))) name
#else
#define BAIZE_EXPORT(name) name
#endif

namespace baize::web {
namespace {

std::array<std::string, 4> arguments;
std::string answer_bytes;

std::unique_ptr<ui::Visit> visit;
// The visit, as whichever kind it is.
ui::LiveVisit* live_visit = nullptr;
ui::ReplayVisit* replay_visit = nullptr;
client::Session* session = nullptr;  // Of the visit, if it is live.
std::optional<client::Redial> redial;
std::vector<std::string> outgoing;
const ui::View* last_view = nullptr;
ui::View poster_view;

std::size_t reply(std::string bytes) {
  answer_bytes = std::move(bytes);
  return answer_bytes.size();
}

/// Nothing, if all went well.
std::size_t complaint(const auto& result) {
  return reply(result ? "" : ui::as_sentence(result.error().message));
}

Time at(double ms) { return Time(static_cast<Time::rep>(ms * 1000)); }

std::vector<std::string> lines_in(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

Object speaker_json(const ui::Speaker& speaker) {
  return Object().text("name", speaker.name).flag("watching", speaker.watching);
}

std::string live_json(Time now) {
  const Status& status = session->table().latest_status();
  const bool seat_free = std::ranges::find(status.seats, "", &SeatStatus::name) != status.seats.end();
  return Object()
      .flag("arrived", session->table().started())
      .flag("ended", session->presence() == client::Presence::ended)
      .text("trouble", ui::as_sentence(session->trouble().message))
      .flag("dial", redial->due(*session, now))
      .text("token", session->identity().token)
      .flag("seated", session->seat().has_value())
      .text("name", live_visit->ui().stage().seat(session->seat()).name)
      .flag("seatGone", live_visit->seat_gone())
      .flag("freePlay", !status.refereed && !status.round)
      .number("chatRevision", live_visit->chat().revision())
      .flag("seatFree", seat_free)
      .flag("finished", status.state == MatchState::finished)
      .flag("predicting", session->table().confirmed().has_value())
      .number("mismatches", session->mismatches())
      .close();
}

}  // namespace

char* BAIZE_EXPORT(argument)(std::size_t index, std::size_t size) {
  arguments.at(index).resize(size);
  return arguments.at(index).data();
}

const char* BAIZE_EXPORT(answer)() { return answer_bytes.data(); }

// What needs no visit.

std::size_t BAIZE_EXPORT(paint_names)() { return reply(list(ui::paint_names, quoted)); }

/// Takes a file's name.
std::size_t BAIZE_EXPORT(shader)() { return reply(std::string(embedded(arguments[0]))); }

/// Answers with 32-bit floats.
std::size_t BAIZE_EXPORT(synthesise)(std::size_t kind, int sample_rate) {
  const std::vector<float> samples = ui::synthesise(ui::all_sound_kinds.at(kind), sample_rate);
  return reply({reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(float)});
}

/// Takes a name, and those that are taken, one a line.
std::size_t BAIZE_EXPORT(check_name)() {
  return complaint(wire::parse_typed_name(arguments[0], lines_in(arguments[1])));
}

double BAIZE_EXPORT(silence_limit)() { return to_seconds(wire::silence_limit) * 1000; }

std::size_t BAIZE_EXPORT(poster)(double width, double height) {
  poster_view = ui::poster({width, height});
  return reply(frame_json({.view = &poster_view}));
}

// Starting a visit.

/// Takes a link, a name, a token and a player's key. The last three numbers are random.
std::size_t BAIZE_EXPORT(join)(bool spectate, bool returning, bool rated, std::uint64_t high,
                               std::uint64_t low, std::uint64_t seed) {
  const Result<client::Link> link = client::parse_link(arguments[0]);
  if (link) {
    auto live = std::make_unique<ui::LiveVisit>(
        *link, client::Identity{arguments[1], arguments[2], spectate, returning, arguments[3], rated});
    live->leave_chat_to_shell();
    live_visit = live.get();
    session = &live->session();
    session->draw_token(high, low);
    redial.emplace(seed);
    visit = std::move(live);
  }
  return complaint(link);
}

/// Takes a log.
std::size_t BAIZE_EXPORT(open_log)() {
  Result<client::Replay> replay = client::Replay::open(std::exchange(arguments[0], {}));
  if (replay) {
    auto opened = std::make_unique<ui::ReplayVisit>(std::move(*replay));
    replay_visit = opened.get();
    visit = std::move(opened);
  }
  return complaint(replay);
}

std::size_t BAIZE_EXPORT(shot_number)() { return replay_visit->shot_number(); }

void BAIZE_EXPORT(go_to_shot)(std::size_t number) { replay_visit->go_to_shot(number); }

// The chat of a live visit.

std::size_t BAIZE_EXPORT(chat)() {
  const auto line_json = [](const ui::Said& said) {
    return speaker_json(said.speaker()).text("text", said.text).flag("own", said.own).close();
  };
  const auto silenced_json = [](const ui::Speaker& speaker) { return speaker_json(speaker).close(); };
  const ui::ChatLog& log = live_visit->chat();
  return reply(Object()
                   .json("lines", list(log.lines(SIZE_MAX), line_json))
                   .json("silenced", list(log.silenced(), silenced_json))
                   .close());
}

/// Takes a name and a line, from before the page was reloaded.
void BAIZE_EXPORT(recall_line)(bool watching, bool own) {
  constexpr Time long_ago = -std::chrono::hours(1);
  live_visit->chat().add({arguments[0], arguments[1], long_ago, own, watching});
}

/// Takes a name.
void BAIZE_EXPORT(silence)(bool watching) { live_visit->chat().toggle_silenced({arguments[0], watching}); }

// The line of a live visit.

void BAIZE_EXPORT(opened)(double now) {
  outgoing.clear();
  session->opened(at(now));
}

/// Takes a frame.
void BAIZE_EXPORT(receive)(double now) { session->receive(arguments[0], at(now)); }

/// Takes an error's word and its message.
void BAIZE_EXPORT(hung_up)(double now) {
  redial->hung_up(*session, {arguments[0], wire::parse_sentence(arguments[1])}, at(now));
}

/// Nothing, once all have been taken.
std::size_t BAIZE_EXPORT(next_outgoing)() {
  if (outgoing.empty()) outgoing = session->take_outgoing();
  if (outgoing.empty()) return reply("");
  reply(std::move(outgoing.front()));
  outgoing.erase(outgoing.begin());
  return answer_bytes.size();
}

std::size_t BAIZE_EXPORT(live)(double now) { return reply(live_json(at(now))); }

// Input.

/// `change` is 1 for a press, -1 for a release and 0 for a move.
void BAIZE_EXPORT(pointer)(int change, double x, double y, bool secondary, bool touch, double now) {
  const auto button = secondary ? ui::PointerButton::secondary : ui::PointerButton::primary;
  const auto kind = touch ? ui::PointerKind::touch : ui::PointerKind::mouse;
  if (change > 0) visit->input(ui::PointerDown{{x, y}, button, kind}, at(now));
  if (change < 0) visit->input(ui::PointerUp{{x, y}, button, kind}, at(now));
  if (change == 0) visit->input(ui::PointerMove{{x, y}, kind}, at(now));
}

void BAIZE_EXPORT(touch)(int change, int finger, double x, double y, double now) {
  using enum ui::Touch::Phase;
  visit->input(ui::Touch{finger, change > 0 ? down : (change < 0 ? up : move), {x, y}}, at(now));
}

void BAIZE_EXPORT(wheel)(double x, double y, double notches, double now) {
  visit->input(ui::Wheel{{x, y}, notches}, at(now));
}

void BAIZE_EXPORT(gamepad)(double x, double y, bool pressed, double now) {
  visit->input(ui::Gamepad{{x, y}, pressed}, at(now));
}

/// Takes a KeyboardEvent's code. `change` is as above, and 0 only asks. Returns whether the key has a
/// meaning.
bool BAIZE_EXPORT(key)(int change, char32_t typed, double now) {
  const std::optional<ui::Key> meaning = to_key(arguments[0], typed);
  if (meaning && change > 0) visit->input(ui::KeyDown{*meaning}, at(now));
  if (meaning && change < 0) visit->input(ui::KeyUp{*meaning}, at(now));
  return meaning.has_value();
}

void BAIZE_EXPORT(focus_lost)(double now) { visit->input(ui::FocusLost{}, at(now)); }

/// Takes a button's id.
void BAIZE_EXPORT(press)(double now) { visit->input(ui::Press{arguments[0]}, at(now)); }

/// Takes a line of chat.
void BAIZE_EXPORT(say)(double now) { visit->input(ui::Say{arguments[0]}, at(now)); }

/// Takes a sentence.
void BAIZE_EXPORT(remark)(double now) { visit->ui().remark(arguments[0], at(now)); }

/// Takes an id, which a later frame has as pressed if the player agrees.
void BAIZE_EXPORT(ask_to_leave)(double now) { visit->ui().ask_to_leave_for(arguments[0], at(now)); }

/// Takes labels, one a line. Each is also its button's id.
void BAIZE_EXPORT(offer)() {
  std::vector<ui::ShellButton> buttons;
  for (const std::string& label : lines_in(arguments[0])) buttons.push_back({label, label});
  visit->set_shell_buttons(std::move(buttons));
}

// Output.

std::size_t BAIZE_EXPORT(frame)(double width, double height, double now) {
  const ui::Frame next = visit->frame({width, height}, at(now));
  last_view = next.view;
  return reply(frame_json(next));
}

/// Of the latest frame.
std::size_t BAIZE_EXPORT(lettering)() { return reply(lettering_json(*last_view)); }

}  // namespace baize::web
