// Bots: legal whatever the table, reproducible, and able to finish a match.
#include <gmock/gmock.h>

#include "client/selfplay/selfplay.hpp"
#include "common/games/pool/rack.hpp"
#include "common/log/verify.hpp"
#include "common/match/state.hpp"
#include "common/wire/exact_state.hpp"
#include "tests/support/pool_table.hpp"

namespace baize::test {
namespace {

using bots::Level;

constexpr std::array books{casual_eight, wpa_eight, casual_nine, wpa_nine,
                           Rulebook{&rules::NineBall::variant, RuleSet::wpa, true}};
constexpr std::array levels{Level::easy, Level::medium, Level::hard};
constexpr std::array two_easy{Level::easy, Level::easy};

void move(Table& table, Level level, std::uint64_t seed) {
  const int seat = table.status().shooter.value();
  const std::vector<Action> actions = bots::decide(table.match, seat, level, seed);
  ASSERT_FALSE(actions.empty());
  for (const Action& action : actions) ASSERT_EQ(table.refusal(seat, action), "");
}

void expect_verifies(const std::string& log) {
  const log::Recording recording = log::read_log(log).value();
  const Result<log::Verified> verified = log::verify(recording);
  EXPECT_TRUE(verified) << verified.error().message;
  EXPECT_TRUE(recording.ended);
}

TEST(Selfplay, EasyBotsFinishARaceOfEachGameAndTheLogVerifies) {
  for (std::uint32_t seed = 0; seed < 2 * books.size(); ++seed) {
    SCOPED_TRACE(seed);
    Settings settings = settings_for({.book = books[seed % books.size()], .race_to = 2});
    settings.seed = seed;
    const Result<bots::Played> played = bots::play_match(settings, two_easy, seed);
    ASSERT_TRUE(played) << played.error().message;
    EXPECT_EQ(played->seats[played->winner.value()].racks_won, 2);
    expect_verifies(played->log);
  }
}

TEST(Selfplay, TheSeedAloneDecidesTheLog) {
  const auto log = [](std::uint64_t seed) {
    return bots::play_match(settings_for({wpa_nine}), two_easy, seed).value().log;
  };
  EXPECT_TRUE(log(1) == log(1));
  EXPECT_FALSE(log(1) == log(2));
}

TEST(Selfplay, BotsClearASandboxOfMixedSizes) {
  const Settings settings{.game = rules::Sandbox::Settings{.layout = rules::Rack::mixed}};
  const bots::Played played = bots::play_match(settings, std::array{Level::medium, Level::medium}, 1).value();

  EXPECT_LT(played.seats[0].shots + played.seats[1].shots, bots::max_sandbox_shots / 2);
  expect_verifies(played.log);
}

/// Of 20 tries at the 1 from behind a wall of balls: how many raise the cue, and how many of those hit it.
std::pair<int, int> raised_escapes(Level level, CueRules cue, const std::map<int, Vec2>& balls) {
  std::pair<int, int> count;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Table table({casual_nine});
    Settings settings = *table.match.settings;
    settings.cue = cue;
    table.match.settings = std::make_shared<const Settings>(settings);
    table.lay(balls);
    const Shoot shot = std::get<Shoot>(bots::decide(table.match, ana, level, seed).back());
    EXPECT_EQ(table.refusal(ana, shot), "");
    if (shot.stroke.elevation_mdeg == 0) continue;
    ++count.first;
    count.second += std::get<Ruling>(table.events.back().what).first_hit == 1 ? 1 : 0;
  }
  return count;
}

TEST(Bots, OnlyTheHardOneJumpsOutOfARingOfBalls) {
  std::map<int, Vec2> balls{{cue_ball, {0.635, 1.0}}, {1, {0.635, 1.7}}};
  for (int ball = 2; ball <= 9; ++ball)
    balls[ball] = balls[cue_ball] + math::direction(math::radians(45.0 * ball)) * 0.145;

  const auto [raised, hit] = raised_escapes(Level::hard, any_stroke, balls);
  EXPECT_GE(raised, 18);
  EXPECT_GE(hit, 16);
  EXPECT_EQ(raised_escapes(Level::medium, any_stroke, balls).first, 0);
  EXPECT_EQ(raised_escapes(Level::hard, {}, balls).first, 0) << "on a server that has only a level cue";
}

TEST(Bots, WhereJumpsAreForbiddenTheHardOneSwerves) {
  // A horseshoe round the 1 keeps every kick out.
  std::map<int, Vec2> balls{{cue_ball, {0.635, 0.7}}, {1, {0.635, 1.5}}, {9, {0.635, 1.0}}};
  for (int ball = 2; ball <= 8; ++ball)
    balls[ball] = balls[1] + math::direction(math::radians(90.0 + 42.0 * (ball - 5))) * 0.13;
  const auto [raised, hit] = raised_escapes(Level::hard, {upright_mdeg, true}, balls);
  EXPECT_GE(raised, 5);
  EXPECT_GE(hit, raised * 3 / 4);
}

TEST(Selfplay, BotsFinishARackUnderEveryLimitOnTheCue) {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    Settings settings = settings_for({books[seed]});
    settings.cue = {upright_mdeg, seed % 2 == 0, true};
    const Result<bots::Played> played =
        bots::play_match(settings, std::array{Level::medium, Level::easy}, seed);
    ASSERT_TRUE(played) << played.error().message;
    expect_verifies(played->log);
  }
}

TEST(Bots, ASandboxWithNoPocketsOrNoObjectBallsStillGetsAShot) {
  for (const std::vector<physics::Ball>& balls :
       {std::vector<physics::Ball>{{.pos = foot_spot}}, {{.pos = foot_spot}, {.pos = {0.3, 0.3}}}}) {
    Table table({casual_eight});
    table.match = start_match(
        {.game = rules::Sandbox::Settings{1, rules::Rack::scene, balls}, .table = {.pockets = false}});
    EXPECT_EQ(table.refusal({.what = Join{"Ana"}}), "");
    move(table, Level::easy, 1);
    EXPECT_EQ(table.status().shots, 1);
  }
}

/// Balls anywhere, some frozen to a rail or hanging in a jaw, in any state of the rules.
void scatter(Table& table, const Rulebook& book, math::Random& random) {
  const bool nine_ball = book.game == &rules::NineBall::variant;
  physics::World& world = table.match.play.world;
  std::map<int, Vec2> balls;
  for (int ball = 0; ball < std::ssize(world.balls()); ++ball) {
    if (ball != cue_ball && ball != (nine_ball ? 9 : 8) && random.below(2) == 0) continue;
    const double x = random.below(4) == 0 ? radius : random.uniform(0.0, 1.27);
    balls[ball] = rules::free_place_near(world, ball, {x, random.uniform(0.0, 2.54)});
    world.set_ball(ball, {.pos = balls[ball]});
  }
  Situation situation{.hand =
                          std::array{Hand::none, Hand::cue_ball, Hand::cue_ball_in_kitchen}[random.below(3)]};
  situation.may_push_out = nine_ball && book.set == RuleSet::wpa && random.below(2) == 0;
  if (!nine_ball && random.below(3) > 0) situation.solids = random.below(2);
  table.lay(balls, situation);
}

TEST(Bots, NoActionIsEverRefusedAndEveryStateReloads) {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    SCOPED_TRACE(seed);
    math::Random random{seed};
    const Rulebook& book = books[seed % books.size()];
    Table table({.book = book, .race_to = 3});
    scatter(table, book, random);
    for (int moves = 0; moves < 2; ++moves) move(table, levels[seed % levels.size()], random.next());

    EXPECT_EQ(table.status().state, MatchState::playing) << "nobody concedes";
    const Result<Match> loaded = wire::load_match(*table.match.settings, wire::save_match(table.match));
    EXPECT_EQ(hash_of(loaded.value()), hash_of(table.match));
  }
}

TEST(Bots, OneThatIsNotAtTheTableDoesNothing) {
  EXPECT_TRUE(bots::decide(Table({casual_eight}).match, ben, Level::hard, 1).empty());
}

TEST(Bots, EveryLevelCallsAndPotsAnEasyEight) {
  for (const Level level : levels) {
    Table table({wpa_eight});
    table.lay_last_ball(8);
    move(table, level, 1);
    EXPECT_EQ(table.status().winner, ana);
  }
}

/// In how many of its tries a bot's shot leads to a table that is `wanted`.
int tries_that(Level level, const std::map<int, Vec2>& balls, const auto& wanted, std::uint64_t tries = 10) {
  int count = 0;
  for (std::uint64_t seed = 0; seed < tries; ++seed) {
    Table table({casual_nine});
    table.lay(balls);
    move(table, level, seed);
    count += wanted(table) ? 1 : 0;
  }
  return count;
}

TEST(Bots, HardKicksOutOfASnooker) {
  const std::map<int, Vec2> balls{{cue_ball, {0.635, 0.8}}, {9, {0.635, 1.0}}, {1, {0.635, 1.7}}};
  EXPECT_GE(tries_that(Level::hard, balls, [](const Table& table) { return !table.pool().foul(); }), 8);
}

TEST(Bots, WithBallInHandAndNoPotOnEveryLevelMovesTheWhiteOutOfASnooker) {
  // Balls stand between the 1 and each of its pockets, and others wall the white into a corner.
  const std::map<int, Vec2> balls{{1, {0.635, 0.04}}, {2, {0.5, 0.04}},        {3, {0.77, 0.04}},
                                  {4, {0.04, 2.37}},  {5, {0.11, 2.38}},       {6, {0.16, 2.43}},
                                  {9, {0.17, 2.5}},   {cue_ball, {0.07, 2.47}}};
  for (const Level level : levels) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      Table table({casual_nine});
      table.lay(balls, {.hand = Hand::cue_ball});
      move(table, level, seed);
      EXPECT_EQ(table.pool().foul(), std::nullopt) << table.status().ruling;
    }
  }
}

TEST(Bots, HardTakesTheWhiteToTheNextBall) {
  // A plain pot of the 1 leaves the white at the head of the table, and the 9 is at its foot.
  const std::map<int, Vec2> balls{{cue_ball, {0.5, 0.35}}, {1, {0.2, 0.22}}, {9, {0.635, 2.4}}};
  const auto on_the_nine = [](const Table& table) {
    return table.seat(ana).may_shoot && table.pos(cue_ball).y > 1.27;
  };
  EXPECT_GE(tries_that(Level::hard, balls, on_the_nine), 8);
}

TEST(Bots, HardWinsEarlyWithACombinationOnTheNine) {
  const std::map<int, Vec2> balls{
      {cue_ball, {0.7, 1.2}}, {1, {0.35, 1.27}}, {9, {0.08, 1.27}}, {5, foot_spot}};
  EXPECT_GE(tries_that(Level::hard, balls, [](const Table& table) { return table.status().winner == ana; }),
            8);
}

TEST(Bots, WithNoPotOnHardGetsBackToTheTableMoreOftenThanMedium) {
  // The 1 is on the head rail, and balls stand between it and both of its pockets.
  const std::map<int, Vec2> balls{{cue_ball, {0.6, 0.5}}, {1, {0.635, 0.04}}, {2, {0.3, 0.04}},
                                  {3, {1.0, 0.04}},       {4, {0.5, 1.2}},    {9, {0.8, 1.3}}};
  const auto survives = [](Table& table) {
    if (table.pool().foul()) return false;
    if (table.seat(ana).may_shoot) return true;
    move(table, Level::hard, 0);
    return table.seat(ana).may_shoot;
  };
  EXPECT_GT(tries_that(Level::hard, balls, survives, 20), tries_that(Level::medium, balls, survives, 20));
}

}  // namespace
}  // namespace baize::test
