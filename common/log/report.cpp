#include "common/log/report.hpp"

#include <algorithm>
#include <chrono>

#include "common/wire/command.hpp"
#include "common/wire/position.hpp"
#include "common/wire/status.hpp"

namespace baize::log {
namespace {

void add_commands(const wire::Snapshot& snapshot, const Status& status, v1::MatchReport& report) {
  for (const Command& command : snapshot.commands) {
    *report.add_commands() = wire::to_message(command);
    const auto* shoot = action_in<Shoot>(command);
    if (shoot == nullptr) continue;
    v1::MatchReport::Shot& shot = *report.add_shots();
    shot.set_tick(command.tick);
    shot.set_seat(command.seat);
    shot.set_player(status.seats[command.seat].name);
    *shot.mutable_stroke() = wire::to_message(shoot->stroke);
    *shot.mutable_call() = wire::to_message(shoot->call);
  }
}

/// For a shot or an aside.
void set_facts(const Ruling& ruling, auto& message) {
  message.set_kind(wire::ruling_kind_words.of(ruling.kind));
  message.set_foul(ruling.foul);
  message.set_ending(ruling.ending);
  if (ruling.next_shooter) message.set_next_shooter(*ruling.next_shooter);
}

void add_aside(Tick tick, const Ruling& ruling, v1::MatchReport& report) {
  v1::MatchReport::Aside& aside = *report.add_asides();
  aside.set_tick(tick);
  aside.set_shots_before(report.shots_size());
  aside.set_sentence(ruling.sentence);
  set_facts(ruling, aside);
}

void add_hit(const Hit& hit, int struck, v1::MatchReport::Shot& shot) {
  switch (hit.kind) {
    case physics::ContactKind::pocket:
      shot.add_potted(hit.ball);
      return shot.add_pockets(hit.other);
    case physics::ContactKind::ball:
      if (!shot.has_first_hit() && (hit.ball == struck || hit.other == struck))
        shot.set_first_hit(hit.ball == struck ? hit.other : hit.ball);
      [[fallthrough]];
    case physics::ContactKind::cushion:
      return shot.set_contacts(shot.contacts() + 1);
    case physics::ContactKind::off_table:
      return shot.add_off_table(hit.ball);
    case physics::ContactKind::slate:
      return;
  }
}

/// Events belong to the latest shot until it has been ruled on.
void add_event(const Event& event, const Status& status, v1::MatchReport& report) {
  const auto* ruling = std::get_if<Ruling>(&event.what);
  if (report.shots().empty() || !report.shots().rbegin()->ruling().empty()) {
    if (ruling != nullptr) add_aside(event.tick, *ruling, report);
    return;
  }
  v1::MatchReport::Shot& shot = *report.mutable_shots()->rbegin();
  if (const auto* hit = std::get_if<Hit>(&event.what); hit != nullptr && shot.seat() < status.seats.size())
    add_hit(*hit, status.seats[shot.seat()].cue_ball, shot);
  if (ruling == nullptr) return;
  shot.set_ruling(ruling->sentence);
  set_facts(*ruling, shot);
  if (ruling->first_hit) shot.set_first_hit(*ruling->first_hit);  // The referee decides a split hit.
  for (const auto& [ball, at] : ruling->stopped)
    *shot.add_positions() = wire::to_message(rules::Position::Ball{ball, to_metres(at)});
}

/// For a report or a result.
void set_standing(const Status& status, auto& message) {
  std::vector<SeatStatus> seats = status.seats;
  if (status.round && !status.round->results.empty()) {  // Others may have taken the seats since.
    seats.assign(seats.size(), {});
    for (const FinalScore& line : status.round->results)
      seats[line.seat] = {.name = line.name, .score = line.score};
  }
  for (const SeatStatus& seat : seats) {
    message.add_players(seat.name);
    message.add_scores(seat.score);
  }
  message.set_winner(winners_name(status));
}

/// A match that the server closes is finished too, but has no result.
bool brings_a_result(const Status& before, const wire::Snapshot& snapshot) {
  const auto closes = [](const Command& command) { return std::holds_alternative<Close>(command.what); };
  return before.state != MatchState::finished && snapshot.status &&
         snapshot.status->state == MatchState::finished &&
         (snapshot.status->winner || std::ranges::none_of(snapshot.commands, closes));
}

void add_result(const wire::Snapshot& snapshot, v1::MatchReport& report) {
  v1::MatchReport::Result& result = *report.add_results();
  result.set_tick(snapshot.tick);
  result.set_shots_before(report.shots_size());
  set_standing(*snapshot.status, result);
  for (const Event& event : snapshot.events) {
    if (const auto* ruling = std::get_if<Ruling>(&event.what))
      result.set_kind(wire::ruling_kind_words.of(ruling->kind));
  }
}

/// As RFC 3339 has it, which ends with the year 9999.
std::string date_of(std::uint64_t unix_time) {
  using namespace std::chrono;
  constexpr auto last =
      static_cast<std::uint64_t>(seconds(sys_days(year(9999) / 12 / 31).time_since_epoch()).count());
  if (unix_time == 0 || unix_time > last) return "";
  const sys_seconds time{seconds(unix_time)};
  const year_month_day date(floor<days>(time));
  const hh_mm_ss clock(time - floor<days>(time));
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

/// It brings `status` up to the entry too.
void add_to_story(const Entry& entry, Status& status, v1::MatchReport& report) {
  const auto* snapshot = std::get_if<wire::Snapshot>(&entry);
  const bool has_result = snapshot != nullptr && brings_a_result(status, *snapshot);
  if (const Status* changed = status_in(entry)) status = *changed;
  if (snapshot == nullptr) return;
  add_commands(*snapshot, status, report);
  for (const Event& event : snapshot->events) add_event(event, status, report);
  if (has_result) add_result(*snapshot, report);
}

}  // namespace

v1::MatchReport story_of(const Recording& recording) {
  v1::MatchReport report;
  Status status;
  for (const Segment& segment : recording.segments) {
    for (const Entry& entry : segment.entries) add_to_story(entry, status, report);
  }
  return report;
}

void Reporter::add(const v1::LogHeader& header, bool opens, Entry entry) {
  if (!hash_) {
    report_.set_date(date_of(header.unix_time()));
    if (header.history_lost()) report_.set_history_lost_before(tick_of(entry));
  }
  if (opens) {
    report_.set_code(printable(header.code()));
    report_.set_game(printable(header.settings().game()));
    report_.set_sim_id(fmt::format("{:016x}", header.sim_id()));
    *report_.mutable_settings() = header.settings();
  }
  facts_.complete(header, opens, entry);
  add_to_story(entry, status_, report_);
  report_.set_ticks(tick_of(entry));
  hash_ = hash_in(entry);
}

v1::MatchReport Reporter::finish() && {
  report_.set_state(wire::state_words.of(status_.state));
  set_standing(status_, report_);
  report_.set_ruling(status_.ruling);
  report_.set_hash(fmt::format("{:016x}", hash_.value_or(0)));
  return std::move(report_);
}

v1::MatchReport report_of(Recording recording) {
  Reporter reporter;
  for (Segment& segment : recording.segments) {
    for (std::size_t i = 0; i < segment.entries.size(); ++i)
      reporter.add(segment.header, i == 0, std::move(segment.entries[i]));
  }
  return std::move(reporter).finish();
}

}  // namespace baize::log
