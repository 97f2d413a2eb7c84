#include "server/club/store/event_view.hpp"

#include <algorithm>

#include "server/club/core/csv.hpp"
#include "server/club/core/standings.hpp"
#include "server/club/store/results.hpp"

namespace baize::club {
namespace {

constexpr std::size_t events_kept = 8;

constexpr wire::Words<Fixture::Part, 4> part_words{"part", {"winners", "losers", "finals", "league"}};
constexpr wire::Words<Fixture::State, 5> fixture_states{"state",
                                                        {"waiting", "waiting", "decided", "bye", "unneeded"}};

std::string round_name(const StoredEvent& event, const Fixture& fixture) {
  if (fixture.part == Fixture::Part::finals) return fixture.round == 1 ? "Final" : "Second final";
  if (fixture.part == Fixture::Part::losers) return fmt::format("Losers' round {}", fixture.round);
  const Fixture& last = event.fixtures.back();
  if (last.part == Fixture::Part::finals) return fmt::format("Winners' round {}", fixture.round);
  constexpr std::array last_rounds{"Final", "Semi-finals", "Quarter-finals"};
  if (fixture.part == Fixture::Part::winners && last.round - fixture.round < std::ssize(last_rounds))
    return last_rounds[last.round - fixture.round];
  return fmt::format("Round {}", fixture.round);
}

void write_side(const StoredEvent& event, const Fixture& fixture, int side, v1::ClubEvent::Side& message) {
  const Seed seed = fixture.players[side];
  Fixture::Source source = fixture.sources[side];
  message.set_bye(seed == bye);
  if (seed == undecided) {
    // A fixture with a bye is not shown, so the source is the one that feeds it.
    while (event.fixtures[source.number].state == Fixture::State::walked) {
      const Fixture& walked = event.fixtures[source.number];
      source = walked.sources[walked.players[0] == bye ? 1 : 0];
    }
    const bool won = source.kind == Fixture::Source::Kind::winner;
    message.set_source(fmt::format("{} of {}", won ? "Winner" : "Loser", source.number + 1));
  }
  if (seed < 0) return;
  *message.mutable_player() = event.entrants[seed].player;
  message.set_seed(seed + 1);
  message.set_won(fixture.outcome && fixture.winner == seed);
  if (fixture.outcome) message.set_score(fixture.outcome->scores[side]);
}

v1::ClubEvent::Fixture fixture_message(const StoredEvent& event, int index) {
  const Fixture& fixture = event.fixtures[index];
  v1::ClubEvent::Fixture message;
  message.set_number(index + 1);
  message.set_part(part_words.of(fixture.part));
  message.set_round(fixture.round);
  message.set_round_name(round_name(event, fixture));
  message.set_state(fixture_states.of(fixture.state));
  message.set_race_to(event.race_to(index));
  const std::array starts = event.head_starts(index);
  for (int side = 0; side < 2; ++side) {
    write_side(event, fixture, side, *message.add_sides());
    message.mutable_sides(side)->set_head_start(starts[side]);
  }
  if (fixture.outcome) {
    message.set_how(how_words.of(fixture.outcome->how));
    message.set_code(fixture.outcome->code);
  }
  const auto call = event.calls.find(index);
  if (call == event.calls.end() || call->second.state != Call::State::open) return message;
  message.set_state("playing");
  message.set_code(call->second.code);
  for (v1::ClubEvent::Side& side : *message.mutable_sides())
    side.set_score(call->second.scores[side.player().id() == call->second.players[0] ? 0 : 1]);
  return message;
}

void add_entrants(const StoredEvent& event, v1::ClubEvent& view) {
  std::vector<Standing> lines(event.entrants.size());
  for (Seed seed = 0; seed < std::ssize(lines); ++seed) lines[seed].seed = seed;
  if (!event.fixtures.empty()) lines = standings(event.fixtures, event.withdrawn());
  for (const Standing& line : lines) {
    const Entrant& entrant = event.entrants[line.seed];
    v1::ClubEvent::Entrant& message = *view.add_entrants();
    *message.mutable_player() = entrant.player;
    message.set_seed(event.fixtures.empty() ? 0 : line.seed + 1);
    message.set_rating(entrant.strength.rating);
    message.set_handicap(entrant.strength.handicap);
    message.set_withdrawn(entrant.withdrawn);
    message.set_place(line.place);
    message.set_wins(line.wins);
    message.set_losses(line.losses);
    message.set_racks_for(line.racks_for);
    message.set_racks_against(line.racks_against);
  }
  if (event.state == StoredEvent::State::finished) *view.mutable_winner() = view.entrants(0).player();
}

void add_fixtures(const StoredEvent& event, int round, v1::ClubEvent& view) {
  if (event.fixtures.empty()) return;
  const Fixture& last = event.fixtures.back();
  const bool by_round =
      last.part == Fixture::Part::league && std::ssize(event.entrants) > max_entrants_in_whole_league;
  if (by_round) {
    const auto open = std::ranges::find(event.fixtures, undecided, &Fixture::winner);
    if (round == 0) round = open == event.fixtures.end() ? last.round : open->round;
    view.set_round(std::clamp(round, 1, last.round));
    view.set_rounds(last.round);
  }
  for (int index = 0; index < std::ssize(event.fixtures); ++index) {
    if (!by_round || event.fixtures[index].round == static_cast<int>(view.round()) ||
        event.calls.contains(index))
      *view.add_fixtures() = fixture_message(event, index);
  }
}

}  // namespace

Result<v1::ClubEvent> EventViews::view(Transaction& tx, const std::string& id, const EventQuery& query) {
  const auto row =
      tx.sql.row<std::uint32_t, std::string>("SELECT revision, organiser FROM events WHERE id = :1", id);
  if (!row) return unknown_event();
  const std::uint32_t revision = std::get<0>(*row);
  v1::ClubEvent view;
  view.set_id(id);
  view.set_revision(revision);
  view.mutable_you()->set_organiser(query.viewer == std::get<1>(*row));
  if (const auto table = table_of(tx, query.viewer)) *view.mutable_you()->mutable_table() = *table;
  if (query.after == revision) return view;

  std::erase_if(kept_,
                [&](const StoredEvent& event) { return event.id == id && event.revision != revision; });
  if (const auto kept = std::ranges::find(kept_, id, &StoredEvent::id); kept != kept_.end()) {
    kept_.splice(kept_.begin(), kept_, kept);
  } else {
    kept_.push_front(load_event(tx, id).value());
    if (kept_.size() > events_kept) kept_.pop_back();
  }
  const StoredEvent& event = kept_.front();
  *view.mutable_plan() = event.plan;
  *view.mutable_organiser() = event.organiser;
  view.set_state(event_states.of(event.state));
  add_entrants(event, view);
  add_fixtures(event, query.round, view);
  return view;
}

std::string results_csv(const StoredEvent& event, const std::string& url) {
  std::string file(csv_start);
  add_csv_row(file,
              {"match", "round", "player_1", "player_2", "score_1", "score_2", "winner", "how", "replay"});
  const auto name_of = [&](Seed seed) {
    return seed == bye ? std::string() : event.entrants[seed].player.name();
  };
  for (int index = 0; index < std::ssize(event.fixtures); ++index) {
    const Fixture& fixture = event.fixtures[index];
    if (!fixture.outcome) continue;
    const Outcome& outcome = *fixture.outcome;
    const bool scored = outcome.scores != std::array{0, 0};
    const auto score_of = [&](int side) { return scored ? std::to_string(outcome.scores[side]) : ""; };
    add_csv_row(file, {std::to_string(index + 1), round_name(event, fixture), name_of(fixture.players[0]),
                       name_of(fixture.players[1]), score_of(0), score_of(1), name_of(outcome.winner),
                       how_words.of(outcome.how),
                       outcome.code.empty() ? "" : fmt::format("{}/m/{}?replay", url, outcome.code)});
  }
  return file;
}

}  // namespace baize::club
