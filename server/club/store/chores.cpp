#include "server/club/store/chores.hpp"

#include "server/club/store/event.hpp"
#include "server/club/store/results.hpp"

namespace baize::club {
namespace {

server::MatchRequest request_for(Transaction& tx, const Call& call) {
  server::MatchRequest wanted =
      server::parse_match_request(with_seats(call.settings), static_cast<std::uint32_t>(tx.entropy()))
          .value();
  for (int seat = 0; seat < 2; ++seat) {
    const Player player = find_player(tx, call.players[seat]).value();
    if (player.state() != "deleted") wanted.settings.reserved.names[seat] = player.name();
    wanted.seats[seat].owner = {player.id(),
                                wanted.rated};  // To join the queue or a rated event was to agree.
  }
  return wanted;
}

void store_outcome_of(Transaction& tx, const Call& call, const Scoresheet& sheet) {
  const StoredEvent event = load_event(tx, call.event).value();
  Outcome outcome{
      .between = event.fixtures.at(call.fixture).players, .how = Outcome::How::absent, .code = call.code};
  for (int seat = 0; seat < 2; ++seat) {
    const Seed seed = event.seed_of(call.players[seat]).value();
    outcome.scores[seed == outcome.between[0] ? 0 : 1] = sheet.scores[seat];
    if (sheet.winner == seat) outcome.winner = seed;
  }
  if (sheet.winner) outcome.how = sheet.results.empty() ? Outcome::How::played : sheet.results.back().how;
  store_outcome(tx, call.event, call.fixture, outcome);
}

void follow_table(Transaction& tx, const Call& call, const Scoresheet& sheet) {
  if (!sheet.final) {
    if (sheet.scores == call.scores) return;
    set_scores(tx, call.code, sheet.scores);
    return revise(tx, call.event);
  }
  // If the host has closed the match, or its log is lost, the fixture gets another.
  if (!call.event.empty() && (sheet.winner || sheet.abandoned)) store_outcome_of(tx, call, sheet);
  drop_call(tx, call.code);
  move_on_events_of(tx, call.players);
}

}  // namespace

std::vector<Chore> list_chores(Transaction& tx) {
  std::vector<Chore> chores;
  for (const Call& call : calls_to_act_on(tx)) {
    // Closings go first, so that nobody has two tables for even a moment.
    if (call.state == Call::State::called_off) chores.insert(chores.begin(), {call.code});
    if (call.state == Call::State::called_off && !call.quitter.empty())
      chores.front().forfeits = call.quitter == call.players[0] ? 0 : 1;
    if (call.state == Call::State::wanted) chores.push_back({call.code, request_for(tx, call)});
  }
  return chores;
}

void note_done(Transaction& tx, const Chore& chore) {
  const std::optional<Call> call = find_call(tx, chore.code);
  if (!call) return;
  if (!chore.wanted) {
    drop_call(tx, chore.code);
    return move_on_events_of(tx, call->players);
  }
  if (call->state != Call::State::wanted) return;
  set_state(tx, chore.code, Call::State::open);
  watch(tx, chore.code);
  revise(tx, call->event);
}

void take_scoresheet(Transaction& tx, const std::string& code, Scoresheet sheet) {
  const std::optional<Call> call = find_call(tx, code);
  for (MatchResult& result : sheet.results) {
    // One who never came is not in the log.
    for (int seat = 0; seat < 2 && call; ++seat) result.sides[seat].player = call->players[seat];
  }
  count_results(tx, code, sheet);
  if (call && call->state == Call::State::open) follow_table(tx, *call, sheet);
  if (sheet.final) stop_watching(tx, code);
}

}  // namespace baize::club
