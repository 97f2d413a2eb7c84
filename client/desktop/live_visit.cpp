#include "client/desktop/live_visit.hpp"

#include <qrcodegen.hpp>

namespace baize::desktop {
namespace {

constexpr const char* replay_button = "replay";

SeatFile::Claim claim_of(const Player& player) {
  if (player.spectate) return SeatFile::Claim::none;
  return player.any_seat ? SeatFile::Claim::any : SeatFile::Claim::of_this_name;
}

ui::SeatCode seat_code_for(const std::string& private_link) {
  ui::SeatCode code{private_link};
  try {
    const auto qr = qrcodegen::QrCode::encodeText(private_link.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    code.dark.resize(qr.getSize());
    for (int y = 0; y < qr.getSize(); ++y) {
      for (int x = 0; x < qr.getSize(); ++x) code.dark[y].push_back(qr.getModule(x, y));
    }
  } catch (const qrcodegen::data_too_long&) {
    code.dark.clear();  // The link can still be copied.
  }
  return code;
}

/// "Ann with Bob, Cat".
std::string players_at(const Status& status, int own_seat) {
  std::string others;
  for (const SeatStatus& seat : status.seats) {
    if (!seat.name.empty() && &seat != &status.seats[own_seat])
      others += (others.empty() ? " with " : ", ") + seat.name;
  }
  return status.seats[own_seat].name + others;
}

}  // namespace

LiveVisit::LiveVisit(const client::Link& link, const Player& player)
    : link_(link),
      seat_file_(link, player.name, claim_of(player)),
      table_(link, {player.name, seat_file_.seat().token, player.spectate && link.token.empty(),
                    !link.token.empty() || !seat_file_.seat().players.empty(), player.key, player.rated}),
      connection_(link, table_.session(), player.lag) {}

Result<Step> LiveVisit::step(Vec2 size) {
  connection_.pump();
  Step step{table_.frame(size, client::steady_now())};
  connection_.pump();
  keep_seat();
  const client::Session& session = table_.session();
  live_ = session.presence() != client::Presence::ended;
  if (!live_ && session.joins() == 0) {
    if (session.trouble().code == "match_finished") return Step{.frame = {.exit = true}, .finished = link_};
    return advise(session.trouble(), "You can also create a match of your own.");
  }
  offer_buttons();
  log_saver_.follow(step.frame, link_, ui());
  if (step.frame.pressed == replay_button) step.next.emplace(ReplayLink{link_});
  return step;
}

void LiveVisit::keep_seat() {
  const client::Session& session = table_.session();
  const std::string& trouble = session.trouble().code;
  const bool watching = session.joins() > 0 ? !session.seat() : session.identity().spectate;
  if (watching || table_.seat_gone() || trouble == "match_finished" || trouble == "unknown_match")
    return seat_file_.forget();
  // The token is kept from the moment that it is offered, as the answer that grants the seat may be lost.
  if (!session.ever_opened()) return;
  KeptSeat seat{session.identity().token, link_.text(), seat_file_.seat().players};
  if (session.seat()) {
    const Status& status = session.table().latest_status();
    if (*session.seat() < std::ssize(status.seats)) seat.players = players_at(status, *session.seat());
  }
  seat_file_.keep(seat);
  if (std::exchange(coded_token_, seat.token) != seat.token)
    table_.set_seat_code(seat_code_for(link_.text_for_seat(seat.token)));
}

void LiveVisit::offer_buttons() {
  const Status& status = ui().stage().status();
  const bool free_play = !status.seats.empty() && !status.refereed && !status.round;
  std::vector<ui::ShellButton> buttons;
  if (free_play || status.state == MatchState::finished)
    buttons = {{replay_button, "Watch the replay"}, LogSaver::button()};
  table_.set_shell_buttons(std::move(buttons));
}

}  // namespace baize::desktop
