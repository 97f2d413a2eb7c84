// Statistics from the rulings of real shots.
#include "server/club/core/scoresheet.hpp"

#include "common/bots/bot.hpp"
#include "common/log/recorder.hpp"
#include "common/log/report.hpp"
#include "common/wire/settings.hpp"
#include "tests/support/club.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

/// Hard bots play a race to 3 of 9-ball, and Bo then concedes the rematch.
std::string bots_log(std::uint32_t seed) {
  auto message = from_json<v1::Settings>(R"({"game": "nine-ball", "pool": {"race_to": 3, "head_start": 1}})");
  message.set_seed(seed);
  log::Recorder recorder(wire::parse_settings(message).value());
  const auto apply = [&](const Command& command) {
    EXPECT_THAT(recorder.apply(command), Succeeds());
    recorder.advance_to(recorder.match().tick() + 6000);
  };
  apply({.seat = 0, .what = Join{"Ann", "", "ann's id", true}});
  apply({.seat = 1, .what = Join{"Bo"}});
  for (std::uint64_t turn = 0; !recorder.status().winner; ++turn) {
    const int seat = *recorder.status().shooter;
    for (const Action& action : bots::decide(recorder.match(), seat, bots::Level::hard, turn))
      apply({.seat = seat, .what = action});
  }
  for (const auto& [seat, option] : {std::pair{0, "rematch"}, {1, "rematch"}, {1, "concede"}})
    apply({.seat = seat, .what = Choose{recorder.status().turn, option}});
  return recorder.fresh_bytes();
}

/// From the report's shots, apart from the scores.
std::array<club::Tally, 2> count_shots(const v1::MatchReport& report) {
  std::array<club::Tally, 2> tallies;
  int run = 0;
  for (const v1::MatchReport::Shot& shot : report.shots()) {
    club::Tally& tally = tallies[shot.seat()];
    ++tally.shots;
    const int pots = shot.foul().empty() ? shot.potted_size() : 0;
    tally.fouls += shot.foul().empty() ? 0 : 1;
    tally.pots += pots;
    run += pots;
    if (shot.ending() == "nine_made" && run >= 7) ++tally.run_outs;
    if (!shot.has_next_shooter() || shot.next_shooter() != shot.seat()) run = 0;
  }
  tallies[0].racks = report.results(0).scores(0);
  tallies[1].racks = report.results(0).scores(1) - 1;
  return tallies;
}

TEST(Scoresheet, ItAgreesWithTheReport) {
  club::Tally all;
  for (const std::uint32_t seed : {1, 2, 3}) {
    const std::string log = bots_log(seed);
    const club::Scoresheet sheet = club::scoresheet_of(log).value();
    const std::array expected = count_shots(log::report_of(log::read_log(log).value()));
    ASSERT_EQ(sheet.results.size(), 2U);
    for (int seat = 0; seat < 2; ++seat) {
      EXPECT_EQ(sheet.results[0].sides[seat].tally, expected[seat]) << "seed " << seed << ", seat " << seat;
      EXPECT_EQ(sheet.results[1].sides[seat].tally, club::Tally{}) << "a head start is no rack won";
      all.fouls += expected[seat].fouls;
      all.run_outs += expected[seat].run_outs;
    }
    EXPECT_EQ(sheet.results[1].how, club::Outcome::How::conceded);
    EXPECT_EQ(sheet.results[1].first_shot, 0);
    EXPECT_EQ(sheet.results[1].sides[0].player, "ann's id");
    EXPECT_FALSE(sheet.final) << "there could be another rematch";
  }
  EXPECT_GT(all.fouls, 0);
  EXPECT_GT(all.run_outs, 0);
}

}  // namespace
}  // namespace baize::test
