#include "common/match/match.hpp"

#include <algorithm>
#include <utility>

#include "common/base/overloaded.hpp"
#include "common/rules/cueing.hpp"

namespace baize {
namespace {

template <rules::Game G>
const typename G::Settings& settings_of(const G& /*game*/, const Match& match) {
  return *std::get_if<typename G::Settings>(&match.settings->game);
}

template <rules::Game G>
void free_seat(G& game, Match& match, int seat) {
  if constexpr (requires { &G::seat_freed; }) game.seat_freed(settings_of(game, match), match.play, seat);
}

template <rules::Game G>
Result<> forfeit(G& game, Match& match, int seat, Events& events) {
  if constexpr (requires { &G::forfeit; }) {
    return game.forfeit(settings_of(game, match), match.play, seat, events);
  } else {
    return fail("no_referee", "This game has no winner, so nobody can forfeit it.");
  }
}

const char* closing_sentence(const Match& match, Close why) {
  if (why.too_long) return "The match reached the server's limit of length, so it was closed.";
  if (why.called_off) return "The match was called off.";
  if (match.settings->is_reserved() && match.play.shots == 0)
    return "Nobody played, so the match was closed.";
  return "The players left, so the match was closed.";
}

void describe_reservation(const Reservation& reserved, Status& status) {
  status.leaving_frees_seat = false;
  for (SeatStatus& seat : status.seats)
    std::erase_if(seat.options, [](const Option& option) { return option.role == OptionRole::rematch; });
  const int seconds = reserved.forfeit_after_s;
  if (seconds == 0 || status.rules.empty()) return;
  const bool in_minutes = seconds > 60 && seconds % 60 == 0;
  status.rules.push_back(fmt::format("A player who is absent for {} {} loses the match",
                                     in_minutes ? seconds / 60 : seconds,
                                     in_minutes ? "minutes" : "seconds"));
}

void describe_cue(CueRules cue, Status& status) {
  status.cue = cue;
  if (status.rules.empty()) return;
  if (cue.no_jumps) status.rules.emplace_back("No jump shots");
  if (cue.must_clear) status.rules.emplace_back("The cue must clear the rails and the balls");
}

/// A shot that is out of turn passes, so that the game can say so.
Result<> check_stroke(const Match& match, int seat, const Shoot& shot) {
  if (match.settings->cue == any_stroke) return {};
  const Status status = status_of(match);
  if (!status.seats[seat].may_shoot || shot.turn != status.turn) return {};
  return rules::cueing_in(match.play.world, status).check(shot.stroke, status.balls);
}

/// Copies of a world share its table. So do a server's matches, and it stays in the processor's cache.
physics::World empty_world(const Settings& settings) {
  thread_local std::optional<physics::World> last;
  if (!last || last->table().spec != settings.table || last->tuning() != settings.tuning)
    last = physics::World(settings.table, settings.tuning, {});
  return *last;
}

/// Kept between ticks, so that a tick allocates nothing.
struct TickMemory {
  std::vector<physics::Drive> drives;
  std::vector<physics::Contact> contacts;
};

/// In a shared library, each use of a thread's variable is a call. This way a tick makes only one.
[[gnu::noinline]] TickMemory& tick_memory() {
  thread_local TickMemory memory;
  return memory;
}

}  // namespace

Result<> check_playable(const Settings& settings) {
  return std::visit([&](const auto& rules) { return rules.check(empty_world(settings)); }, settings.game);
}

Match start_match(Settings settings) {
  rules::Play play{.world = empty_world(settings), .random = {settings.seed}};
  GameState game = std::visit([&](const auto& rules) { return GameState(rules.start(play)); }, settings.game);
  for (std::size_t seat = 0; seat < std::min(play.seats.size(), settings.reserved.names.size()); ++seat)
    play.seats[seat].name = settings.reserved.names[seat];
  return {std::make_shared<const Settings>(std::move(settings)), std::move(play), std::move(game)};
}

Result<> apply(Match& match, const Command& command, Events& events) {
  rules::Play& play = match.play;
  if (play.closed) return fail("match_finished", "The match is over.");
  if (command.seat < 0 || command.seat >= std::ssize(play.seats)) {
    return fail("no_such_seat", "There is no seat {}.", command.seat);
  }
  rules::Seat& seat = play.seats[command.seat];

  const auto act = [&](const Action& action) -> Result<> {
    if (seat.name.empty()) return fail("no_such_seat", "Nobody has joined seat {}.", command.seat);
    if (match.settings->is_reserved() && !is_key(action) && status_of(match).winner)
      return fail("match_finished", "The match is over, and its result is final.");
    if (const auto* shot = std::get_if<Shoot>(&action)) BAIZE_CHECK(check_stroke(match, command.seat, *shot));
    return std::visit(
        [&](auto& game) { return game.act(settings_of(game, match), play, command.seat, action, events); },
        match.game);
  };
  const auto change_seat = [&](rules::Seat changed) -> Result<> {
    seat = std::move(changed);
    std::visit([&](auto& game) { game.seats_changed(settings_of(game, match), play, events); }, match.game);
    return {};
  };
  const auto join = [&](const Join& player) {
    return change_seat({.name = player.name, .connected = true, .bot = player.bot});
  };
  const auto leave = [&](Leave how) -> Result<> {
    if (!how.for_good) return change_seat({.name = seat.name, .bot = seat.bot});
    if (seat.name.empty()) return fail("no_such_seat", "Nobody has joined seat {}.", command.seat);
    if (!status_of(match).leaving_frees_seat)
      return fail("seat_kept", "Play has begun, so the seat is kept.");
    seat = {};
    std::visit([&](auto& game) { free_seat(game, match, command.seat); }, match.game);
    return change_seat({});
  };
  const auto time_out = [&](TimeOut) -> Result<> {
    if (deadline(match).value_or(UINT32_MAX) > play.tick)
      return fail("too_soon", "The clock has not run out.");
    std::visit([&](auto& game) { game.time_out(settings_of(game, match), play, events); }, match.game);
    return {};
  };
  const auto close = [&](Close why) -> Result<> {
    if (status_of(match).state != MatchState::finished)
      rules::announce_ruling(play, {closing_sentence(match, why), RulingKind::closed}, events);
    play.closed = true;
    return {};
  };
  const auto lose = [&](Forfeit) {
    return std::visit([&](auto& game) { return forfeit(game, match, command.seat, events); }, match.game);
  };
  return std::visit(Overloaded{act, join, leave, time_out, close, lose}, command.what);
}

void step(Match& match, Events& events) {
  rules::Play& play = match.play;
  if (idle(match)) {
    ++play.tick;
    return;
  }
  TickMemory& memory = tick_memory();
  std::vector<physics::Drive>& drives = memory.drives;
  std::vector<physics::Contact>& contacts = memory.contacts;
  drives.clear();
  contacts.clear();
  std::visit([&](const auto& game) { game.drive(play, drives); }, match.game);
  play.world.step(contacts, drives);
  if (!contacts.empty()) rules::announce_contacts(play, contacts, events);
  ++play.tick;
  std::visit([&](auto& game) { game.after_tick(settings_of(game, match), play, contacts, events); },
             match.game);
}

bool idle(const Match& match) {
  const auto busy = [&](const auto& game) { return game.busy(match.play); };
  return match.play.closed || (match.play.world.at_rest() && !std::visit(busy, match.game));
}

std::optional<Tick> deadline(const Match& match) {
  if (match.play.closed) return std::nullopt;
  return std::visit([](const auto& game) { return game.deadline(); }, match.game);
}

void advance_to(Match& match, Tick tick, Events& events) {
  while (match.tick() < tick && !idle(match)) step(match, events);
  match.play.tick = std::max(match.tick(), tick);
}

Status status_of(const Match& match) {
  const rules::Play& play = match.play;
  const bool seat_free = std::any_of(play.seats.begin(), play.seats.end(),
                                     [](const rules::Seat& seat) { return seat.name.empty(); });
  Status status{.state = play.closed ? MatchState::finished
                         : seat_free ? MatchState::waiting
                                     : MatchState::playing,
                .turn = play.turn,
                .shots = play.shots,
                .moving = !idle(match),
                .ruling = play.ruling.text,
                .ruling_kind = play.ruling.kind};
  status.seats.reserve(play.seats.size());
  for (const rules::Seat& seat : play.seats) {
    status.seats.push_back({.name = seat.name,
                            .connected = seat.connected,
                            .bot = seat.bot,
                            .open = seat.name.empty() && !play.closed});
  }
  status.balls.reserve(match.balls().size());
  for (const physics::Ball& ball : match.balls()) {
    status.balls.push_back({ball.radius, ball.mass, ball.pocketed});
  }
  std::visit([&](const auto& game) { game.describe(settings_of(game, match), play, status); }, match.game);
  if (!status.round) describe_cue(match.settings->cue, status);
  if (match.settings->is_reserved()) describe_reservation(match.settings->reserved, status);
  return status;
}

bool valid(const Match& match) {
  return match.game.index() == match.settings->game.index() && !match.balls().empty() &&
         std::visit([&](const auto& game) { return game.valid(match.play); }, match.game);
}

std::string_view game_name(const Settings& settings) { return about(settings.game).name; }

}  // namespace baize
