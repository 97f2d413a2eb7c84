// Reserved seats, forfeits, and what the host can do to a match and to the people at it.
#include "common/json/json.hpp"
#include "common/log/report.hpp"
#include "common/log/verify.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

struct Reserved : testing::Test {
  static std::string token_of(int seat) { return std::string(32, static_cast<char>('a' + seat)); }

  std::string open() {
    server::MatchRequest wanted =
        match_request(
            R"({"game": "nine-ball", "forfeit_after": 60, "seats": [{"name": "Ana"}, {"name": "Ben"}]})")
            .value();
    wanted.seats = {{token_of(0)}, {token_of(1)}};
    return sim.open(wanted);
  }
  SimClient& come(int seat) { return sim.join(code, {.token = token_of(seat), .returning = true}); }
  std::string winner() { return sim.rooms->summary(code).value().winner(); }
  std::string refusal_of(SimClient& client) {
    sim.run_for(1s);
    return client.session.take_refusal().value_or(Error{}).code;
  }
  v1::MatchReport report() {
    const log::Recording recording = log::read_log(sim.disk.log(code)).value();
    EXPECT_THAT(log::verify(recording), Succeeds());
    return log::report_of(recording);
  }
  void impose(server::Sanction sanction, const SimClient& client) {
    EXPECT_THAT(sim.rooms->impose(code, sanction, client.connection, sim.server_now()), Succeeds());
    sim.run_for(1s);
  }

  Simulation sim;
  std::string code = open();
};

TEST_F(Reserved, OnlyItsOwnLinkOpensASeatAndNobodyGivesOneUp) {
  SimClient& stranger = sim.join(code, {.name = "Ben"});
  EXPECT_FALSE(stranger.session.seat());
  stranger.session.sit();
  EXPECT_EQ(refusal_of(stranger), "table_full");
  EXPECT_EQ(sim.join(code, {.token = token_of(2), .returning = true}).session.trouble().code,
            "not_your_seat");

  sim.cut_power();
  sim.start_server();
  EXPECT_FALSE(sim.join(code, {.name = "Ben"}).session.seat());
  SimClient& ben = come(1);
  EXPECT_EQ(ben.own_seat().name, "Ben");
  EXPECT_EQ(ben.status().state, MatchState::waiting);
  for (const int seat : {0, 1}) {
    ben.session.vacate(seat);
    EXPECT_EQ(refusal_of(ben), "seat_kept");
  }
  ben.session.seat_bot(bots::Level::easy);
  EXPECT_EQ(refusal_of(ben), "table_full");
}

TEST_F(Reserved, OneWhoNeverComesForfeitsAndThatIsFinal) {
  sim.run_for(30s);
  SimClient& ben = come(1);
  sim.run_for(29s);
  EXPECT_EQ(winner(), "");
  sim.run_for(2s);
  EXPECT_EQ(winner(), "Ben");
  EXPECT_EQ(ben.status().ruling, "Ana forfeited, so Ben wins the match.");
  EXPECT_THAT(ben.own_seat().options, testing::IsEmpty());
  EXPECT_TRUE(sim.agrees(ben));

  v1::ClientFrame rematch;
  rematch.mutable_input()->mutable_choose()->set_turn(ben.status().turn);
  rematch.mutable_input()->mutable_choose()->set_option("rematch");
  come(0);
  sim.send(ben, rematch.SerializeAsString());
  EXPECT_EQ(refusal_of(ben), "match_finished");
  EXPECT_EQ(report().results(0).kind(), "forfeit");
}

TEST_F(Reserved, IfNeitherComesItIsClosedWithNoResult) {
  sim.run_for(61s);
  EXPECT_TRUE(sim.disk.files[code].finished);
  EXPECT_EQ(report().results_size(), 0);
}

TEST_F(Reserved, NoTimeCountsWhileTheServerIsDownOrBothAreAway) {
  SimClient& ana = come(0);
  sim.run_for(50s);
  sim.kill_server();
  sim.run_for(600s);
  sim.start_server();
  sim.dial(ana);
  sim.run_for(50s);
  SimClient& ben = come(1);
  sim.cut(ana), sim.cut(ben);
  sim.run_for(290s);
  sim.dial(ben);
  sim.run_for(59s);
  EXPECT_EQ(winner(), "");
  sim.run_for(2s);
  EXPECT_EQ(winner(), "Ben");
}

TEST_F(Reserved, AMatchThatBothHaveLeftIsClosedAfterFiveTimesTheAbsence) {
  SimClient& ana = come(0);
  sim.cut(come(1)), sim.cut(ana);
  sim.run_for(302s);
  EXPECT_TRUE(sim.disk.files[code].finished);
  EXPECT_EQ(report().results_size(), 0);
}

TEST_F(Reserved, AClientOfRelease01IsShownTheForfeit) {
  SimClient& ana = come(0);
  sim.cut(ana);
  ana.names_its_sim_id = false;
  sim.dial(ana);
  sim.run_for(61s);
  for (const v1::ServerFrame& frame : ana.received) {
    for (const v1::Command& command : frame.snapshot().commands()) EXPECT_FALSE(command.has_forfeit());
  }
  EXPECT_EQ(ana.status().winner, 0);
}

TEST_F(Reserved, APlayerWhoIsRemovedInMidShotForfeitsOnceTheBallsStop) {
  SimClient& ana = come(0);
  come(1);
  sim.settle(code);
  sim.shoot(ana, break_stroke);
  sim.run_for(200ms);
  impose(server::Sanction::remove, ana);
  EXPECT_EQ(ana.session.trouble().code, "removed");
  EXPECT_EQ(come(0).session.presence(), client::Presence::ended);
  sim.settle(code);
  EXPECT_EQ(winner(), "Ben");
  EXPECT_NE(report().shots(0).ruling(), "");
}

TEST_F(Reserved, ASanctionFollowsAWatcherBackInAndSparesThePlayerOfThatName) {
  SimClient& ana = come(0);
  impose(server::Sanction::mute, sim.join(code, {.name = "Ana"}));
  SimClient& again = sim.join(code, {.name = "ANA"});
  again.session.say("hello"), ana.session.say("hello");
  EXPECT_EQ(refusal_of(again), "muted");
  EXPECT_EQ(refusal_of(ana), "");
  impose(server::Sanction::unmute, again);
  again.session.say("hello");
  EXPECT_EQ(refusal_of(again), "");

  impose(server::Sanction::remove, again);
  EXPECT_EQ(sim.join(code, {.name = "Ana"}).session.trouble().code, "removed");
  EXPECT_EQ(come(0).session.seat(), 0);
}

TEST_F(Reserved, AMatchThatIsCalledOffSaysSoAndHasNoResult) {
  SimClient& ana = come(0);
  sim.rooms->call_off(code, sim.server_now());
  sim.run_for(1s);
  EXPECT_EQ(ana.session.trouble().code, "match_finished");
  EXPECT_EQ(report().ruling(), "The match was called off.");
  EXPECT_EQ(report().results_size(), 0);
}

TEST(MatchRequest, SeatsAndRatingAreRefusedWithTheReason) {
  const std::string timed =
      R"("game": "nine-ball", "rated": true, "pool": {"shot_clock": 30, "first_break": "toss")";
  const auto refusal = [](const std::string& fields) {
    v1::Settings message;
    EXPECT_THAT(wire::parse_json("{" + fields + "}", message), Succeeds());
    const Result<server::MatchRequest> wanted = server::parse_match_request(message, 5);
    return wanted ? "" : wanted.error().message;
  };
  EXPECT_EQ(refusal(timed + R"(}, "table_feet": 7)"), "");
  const std::vector<std::pair<std::string, std::string>> cases{
      {timed + R"(}, "bots": ["easy"])", "no bot"},
      {timed + R"(, "break_error": "on"}, "seed": 1)", "no seed"},
      {timed + R"(}, "position": {"balls": [{"number": 9, "pos": [1, 1]}], "ball_in_hand": "anywhere"})",
       "no position"},
      {timed + R"(}, "tuning": {"rolling_friction": 0.02})", "usual table"},
      {timed + R"(}, "table": {"width": 1.2})", "usual table"},
      {timed + R"(, "race_to": 3, "head_start": 1})", "no head start"},
      {timed + R"(, "break_error": "off"})", "error on breaks"},
      {R"("game": "nine-ball", "rated": true, "pool": {"shot_clock": 30})", "a toss"},
      {R"("game": "nine-ball", "rated": true, "pool": {"first_break": "toss"})", "a shot clock"},
      {R"("game": "sandbox", "rated": true)", "refereed"},
      {R"("game": "nine-ball", "pool": {"head_start": 1})", "already won a race to 1"},
      {R"("game": "nine-ball", "seats": [{"name": "Ana"}])", "has 2 seats"},
      {R"("game": "nine-ball", "seats": [{"name": "Ana"}, {"name": "ANA"}])", "would pass for Ana"},
      {R"("game": "nine-ball", "seats": [{"name": "Ana"}, {}])", "needs a name"},
      {R"("game": "nine-ball", "forfeit_after": 60)", "for reserved seats"},
      {R"("game": "arcade", "seats": [{"name": "Ana"}])", "cannot be reserved"}};
  for (const auto& [fields, reason] : cases) EXPECT_THAT(refusal(fields), testing::HasSubstr(reason));
}

}  // namespace
}  // namespace baize::test
