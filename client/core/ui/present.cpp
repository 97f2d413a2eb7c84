#include "client/core/ui/present.hpp"

#include "client/core/ui/wording.hpp"

namespace baize::ui {
namespace {

Situation situation_of(const client::Moment& moment, const Settings& settings) {
  return {.moment = moment, .table = settings.table, .tuning = settings.tuning, .guide = settings.guide};
}

/// Takes the requests that are the shell's to carry out.
void hand_to_shell(const Request& request, Frame& frame) {
  if (const auto* copy = std::get_if<Copy>(&request)) frame.copy = copy->text;
  if (std::holds_alternative<Exit>(request)) frame.exit = true;
}

std::optional<Notice> notice_of(const client::Session& session, const client::Link& link, bool arrived) {
  const std::string trouble = as_sentence(session.trouble().message);
  if (session.presence() == client::Presence::ended) {
    return Notice{"Disconnected", trouble + " Choose Leave to join again or to start a new match."};
  }
  if (session.presence() == client::Presence::reconnecting) {
    return Notice{"Reconnecting",
                  trouble + (session.seat() ? " Your seat is kept." : "") + " Wait here, or choose Leave."};
  }
  if (!arrived) return Notice{"Connecting", "Calling " + link.server.authority() + "…"};
  return std::nullopt;
}

}  // namespace

Frame present(Ui& ui, client::Session& session, const client::Link& link, Vec2 size, Time now) {
  Frame frame;
  for (const Request& request : ui.take_requests()) {
    if (const auto* action = std::get_if<Action>(&request)) session.act(*action, now);
    hand_to_shell(request, frame);
  }
  if (const std::optional<Stroke> stroke = ui.aim()) session.aim(*stroke);
  const client::Moment* moment = session.update(now);
  if (const std::optional<Error> refusal = session.take_refusal()) ui.refused(*refusal, now);

  Situation situation;
  if (moment) {
    situation = situation_of(*moment, session.settings());
    situation.seat = session.seat();
    situation.invitation = link.text();
    const bool arriving = ui.stage().status().seats.empty();
    if (arriving && !session.seat() && !session.identity().spectate) {
      ui.remark("Every seat is taken, so you are watching. Choose Leave to start a match of your own.", now);
    }
  }
  const bool played_out = moment && moment->status.state == MatchState::finished;
  if (!played_out) situation.notice = notice_of(session, link, moment != nullptr);
  frame.view = &ui.update(std::move(situation), size, now);
  return frame;
}

Frame present(Ui& ui, client::Replay& replay, Vec2 size, Time now) {
  Frame frame;
  for (const Request& request : ui.take_requests()) {
    if (const auto* seek = std::get_if<Seek>(&request)) replay.seek(seek->seconds);
    if (const auto* pause = std::get_if<SetPaused>(&request)) replay.set_paused(pause->paused);
    if (const auto* speed = std::get_if<SetSpeed>(&request)) replay.set_speed(speed->speed);
    hand_to_shell(request, frame);
  }
  if (replay.fault() && !ui.stage().situation.playback) {
    ui.remark(as_sentence(replay.fault()->message) + " The replay stops there.", now);
  }
  Situation situation = situation_of(replay.update(now), replay.settings());
  situation.playback = {replay.seconds(), replay.duration(), replay.speed(), replay.paused(),
                        replay.shot_times()};
  frame.view = &ui.update(std::move(situation), size, now);
  return frame;
}

Frame LiveVisit::frame(Vec2 size, Time now) { return present(ui(), session_, link_, size, now); }

Frame ReplayVisit::frame(Vec2 size, Time now) { return present(ui(), replay_, size, now); }

}  // namespace baize::ui
