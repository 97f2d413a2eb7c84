#include "client/ui/visit.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/hud/wording.hpp"

namespace baize::ui {
namespace {

/// More than any card has room for.
constexpr std::size_t chat_lines_shown = 12;
/// How long a player who leaves waits for the server to free their seat.
constexpr Time vacating_time = std::chrono::seconds(2);

FrameInput frame_input_of(const client::Moment& moment, const Settings& settings) {
  return {.moment = moment, .table = settings.table, .tuning = settings.tuning, .guide = settings.guide};
}

std::optional<Notice> notice_of(const client::Session& session, const client::Link& link, bool arrived) {
  const std::string trouble = as_sentence(session.trouble().message);
  if (session.presence() == client::Presence::ended) {
    const bool is_barred = session.trouble().code == "banned" || session.trouble().code == "removed";
    return Notice{"Disconnected",
                  trouble + (is_barred ? "" : " Choose Leave to join again or to start a new match.")};
  }
  if (session.presence() == client::Presence::reconnecting) {
    return Notice{"Reconnecting",
                  trouble + (session.seat() ? " Your seat is kept." : "") + " Wait here, or choose Leave."};
  }
  if (!arrived) return Notice{"Connecting", "Calling " + link.server.authority() + "…"};
  return std::nullopt;
}

/// Whether nothing can follow, not even a rematch, so that a lost line no longer matters.
bool played_out(const Status& status) {
  return status.state == MatchState::finished &&
         std::ranges::all_of(status.seats, [](const SeatStatus& seat) { return seat.options.empty(); });
}

/// Practice is free play, which knows nothing of how the replay's game marks its balls and its cloth.
void keep_looks(const Status& shown, Status& practice) {
  practice.markings = shown.markings;
  for (std::size_t ball = 0; ball < std::min(shown.balls.size(), practice.balls.size()); ++ball) {
    practice.balls[ball].look = shown.balls[ball].look;
    practice.balls[ball].name = shown.balls[ball].name;
  }
}

}  // namespace

Frame Visit::frame(Vec2 size, Time now) {
  Frame frame;
  for (const Request& request : ui_.take_requests()) {
    if (const auto* copy = std::get_if<Copy>(&request)) frame.copy = copy->text;
    if (const auto* press = std::get_if<ShellPress>(&request)) frame.pressed = press->id;
    if (std::holds_alternative<Exit>(request)) exit_requested_ = now;
    carry_out(request, now);
  }
  frame.exit = exit_requested_ && may_exit(*exit_requested_, now);
  if (frame.exit) exit_requested_.reset();
  FrameInput given = look(now);
  given.shell_buttons = shell_buttons_;
  frame.view = &ui_.update(std::move(given), size, now);
  return frame;
}

void LiveVisit::carry_out(const Request& request, Time now) {
  if (const auto* action = std::get_if<Action>(&request)) session_.act(*action, now);
  if (const auto* say = std::get_if<Say>(&request)) session_.say(say->text);
  if (const auto* bot = std::get_if<SeatBot>(&request)) session_.seat_bot(bot->level);
  if (std::holds_alternative<Sit>(request)) session_.sit();
  if (const auto* away = std::get_if<SendAway>(&request)) session_.vacate(away->seat);
  if (const auto* silence = std::get_if<Silence>(&request)) chat_.toggle_silenced(silence->speaker);
  if (std::holds_alternative<Exit>(request)) {
    vacating_ = session_.presence() == client::Presence::joined && session_.seat() &&
                session_.table().latest_status().leaving_frees_seat;
    if (vacating_) session_.vacate(*session_.seat());
  }
}

bool LiveVisit::may_exit(Time requested, Time now) const {
  return !vacating_ || session_.presence() != client::Presence::joined || now >= requested + vacating_time;
}

bool LiveVisit::seat_gone() const {
  return session_.trouble().code == "seat_freed" || session_.trouble().code == "sent_away";
}

FrameInput LiveVisit::look(Time now) {
  if (const std::optional<Stroke> stroke = ui().aim()) session_.aim(*stroke);
  const client::Moment* moment = session_.update(now);
  if (const std::optional<Error> refusal = session_.take_refusal()) ui().refused(*refusal, now);
  if (!moment) return {.notice = notice_of(session_, link_, false)};

  FrameInput given = frame_input_of(*moment, session_.settings());
  given.seat = session_.seat();
  given.invitation = link_.text();
  if (session_.held()) given.hold = as_sentence(session_.held()->message);
  given.slowed = session_.slowed();
  given.network = {session_.round_trip(), session_.net_figures()};
  chat_.follow(session_);
  given.chat = chat_.lines(chat_lines_shown);
  given.silenced = chat_.silenced();
  given.shell_sets_chat = shell_sets_chat_;
  given.spectators = session_.spectators();
  given.host = session_.is_host();
  if (given.seat && !seat_code_.link.empty()) given.seat_code = &seat_code_;
  if (!played_out(moment->status)) given.notice = notice_of(session_, link_, true);
  const bool arriving = ui().stage().status().seats.empty();
  if (const std::optional<Match>& match = session_.table().confirmed();
      arriving && match && moment->status.refereed)
    given.rules = status_of(start_match(*match->settings)).rules;
  if (arriving && !session_.seat() && !session_.identity().spectate && !played_out(moment->status))
    ui().remark("Every seat is taken, so you are watching.", now);
  return given;
}

ReplayVisit::ReplayVisit(client::Replay replay) : replay_(std::move(replay)) {
  for (const client::Replay::Shot& shot : replay_.shots())
    shots_.push_back(
        {shot.seconds, shot.ruling.empty() ? shot.player + " shot, and the log ends." : shot.ruling});
  for (const double seconds : replay_.rounds()) shots_.push_back({seconds});
}

std::size_t ReplayVisit::shot_number() const {
  return shots_.empty() ? 0 : current_shot({.seconds = replay_.seconds(), .shots = shots_}) + 1;
}

void ReplayVisit::go_to_shot(std::size_t number) {
  if (number >= 1 && number <= shots_.size()) replay_.seek(shots_[number - 1].seconds);
}

void ReplayVisit::carry_out(const Request& request, Time now) {
  if (const auto* seek = std::get_if<Seek>(&request)) replay_.seek(seek->seconds);
  if (const auto* pause = std::get_if<SetPaused>(&request)) replay_.set_paused(pause->paused);
  if (const auto* speed = std::get_if<SetSpeed>(&request)) replay_.set_speed(speed->speed);
  if (const auto* trial = std::get_if<TryShot>(&request)) {
    replay_.set_paused(true);
    const client::Replay::Shot& shot = replay_.shots()[trial->shot];
    trial_.emplace(trial->shot, client::Practice(replay_.sandbox_for(trial->shot), ""));
    ui().line_up(shot.stroke);
    ui().remark("The cue is lined up as " + shot.player + " had it.", now);
  }
  if (std::holds_alternative<BackToReplay>(request)) trial_.reset();
  if (const auto* action = std::get_if<Action>(&request); action && trial_) {
    if (const Result<> done = trial_->second.act(*action); !done) ui().refused(done.error(), now);
  }
}

FrameInput ReplayVisit::look(Time now) {
  if (trial_) {
    auto& [shot, practice] = *trial_;
    FrameInput given = frame_input_of(practice.update(now), practice.settings());
    keep_looks(ui().stage().status(), given.moment.status);
    given.seat = 0;
    given.trying = shot;
    return given;
  }
  if (replay_.fault() && ui().stage().status().seats.empty())
    ui().remark(as_sentence(replay_.fault()->message) + " The replay stops there.", now);
  FrameInput given = frame_input_of(replay_.update(now), replay_.settings());
  given.replay = {replay_.seconds(), replay_.duration(), replay_.speed(), replay_.paused(), shots_};
  return given;
}

}  // namespace baize::ui
