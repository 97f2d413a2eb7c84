// Events in a real store, with made-up results in place of matches.
#include "server/club/store/events.hpp"

#include "common/wire/settings.hpp"
#include "server/club/store/accounts.hpp"
#include "server/club/store/event_view.hpp"
#include "server/club/store/profiles.hpp"
#include "server/club/store/results.hpp"
#include "tests/support/club.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using testing::ElementsAre;

struct Events : testing::Test, Club {
  Result<> try_create(const std::string& fields, const std::string& id = "e") {
    return club::create_event(tx, olga, id, from_json<v1::EventPlan>("{" + fields + "}"));
  }
  /// They are seeded in the order given.
  void open(const std::vector<std::string>& names,
            const std::string& fields = R"("settings": {"game": "nine-ball"})", const std::string& id = "e") {
    ASSERT_THAT(try_create(R"("name": "Friday", )" + fields, id), Succeeds());
    for (const std::string& name : names) {
      const club::Player& player = players[name] = claim(name);
      sql.run("INSERT INTO ratings VALUES (:1, 'nine-ball', :2, 60, 0.06, :3, 0) ON CONFLICT DO NOTHING",
              player.id(), 2000.0 - 120.4 * static_cast<double>(players.size()), tx.now_ms());
      ASSERT_THAT(club::check_in(tx, player, id), Succeeds());
    }
  }
  void start(const std::string& id = "e") {
    ASSERT_THAT(club::start_event(tx, olga, id), Succeeds());
    do_chores();
  }
  void do_chores() {
    for (auto chores = club::list_chores(tx); !chores.empty(); chores = club::list_chores(tx)) {
      for (const club::Chore& chore : chores) {
        chore.wanted ? void(made[chore.code] = *chore.wanted) : closed.push_back(chore.code);
        club::note_done(tx, chore);
      }
    }
  }
  std::string table_of(const std::string& name) {
    return club::table_of(tx, players[name].id()).value_or(v1::CalledTable()).code();
  }
  void report(const std::string& code, const std::string& winner) {
    const auto& seats = made.at(code).seats;
    const int seat = seats[0].owner.player == players[winner].id() ? 0 : 1;
    club::take_scoresheet(tx, code, won_by(seat, {seats[0].owner.player, seats[1].owner.player}));
    do_chores();
  }
  void wins(const std::string& name) { report(table_of(name), name); }
  Result<> correct(int number, const std::string& json) {
    return club::correct(tx, olga, "e", number, from_json<v1::Correction>(json)).map([&] { do_chores(); });
  }
  std::string winner_is(const std::string& name) {
    return fmt::format(R"({{"winner": "{}"}})", players[name].id());
  }
  v1::ClubEvent view(const club::EventQuery& query = {}) { return views.view(tx, "e", query).value(); }

  club::Player olga = claim("Olga");
  std::map<std::string, club::Player> players;
  std::map<std::string, server::MatchRequest> made;
  std::vector<std::string> closed;
  club::EventViews views;
};

TEST_F(Events, AKnockoutCallsEachTableOnceAndEndsWithItsWinner) {
  open({"Ann", "Bo", "Cy"}, R"("settings": {"game": "nine-ball"}, "final_race_to": 3)");
  ASSERT_THAT(club::check_in(tx, players["Ann"], "e"), Succeeds());
  start(), start();
  EXPECT_EQ(made.size(), 1U);
  EXPECT_EQ(table_of("Ann"), "") << "the top seed has the bye";
  EXPECT_EQ(view().fixtures(2).sides(1).source(), "Winner of 2");
  EXPECT_THAT(club::check_in(tx, claim("Late"), "e"), FailsWith("not_now", "has begun"));

  const std::string first = table_of("Cy");
  report(first, "Cy"), report(first, "Cy");
  EXPECT_EQ(made.size(), 2U);
  EXPECT_THAT(made[table_of("Cy")].settings.reserved.names, ElementsAre("Ann", "Cy"));
  EXPECT_EQ(wire::to_message(made[table_of("Cy")].settings).pool().race_to(), 3U);
  wins("Cy");
  EXPECT_EQ(view().winner().name(), "Cy");
  EXPECT_FALSE(view({.after = view().revision()}).has_plan());
  EXPECT_TRUE(club::watched_matches(tx).empty());
}

TEST_F(Events, AResultAfterACorrectionChangesNoBracket) {
  open({"Ann", "Bo", "Cy", "Di"});
  start();
  const std::string first = table_of("Ann");
  ASSERT_THAT(correct(1, winner_is("Di")), Succeeds());
  EXPECT_THAT(closed, ElementsAre(first));
  report(first, "Ann");
  EXPECT_EQ(view().fixtures(2).sides(0).player().name(), "Di");
  EXPECT_EQ(club::profile_of(tx, players["Ann"].id()).value().matches_size(), 1) << "it was still played";

  wins("Bo");
  const std::string final = table_of("Di");
  ASSERT_THAT(correct(1, winner_is("Ann")), Succeeds());
  EXPECT_EQ(closed.back(), final);
  EXPECT_EQ(table_of("Di"), "");
  EXPECT_EQ(table_of("Ann"), table_of("Bo"));
  EXPECT_THAT(correct(1, winner_is("Bo")), FailsWith("not_now", "between Ann and Di"));
  EXPECT_THAT(correct(9, "{}"), FailsWith("not_found", "no match 9"));
}

TEST_F(Events, ADoubleClickOnReplayMakesOneNewTable) {
  open({"Ann", "Bo"});
  start();
  const std::string first = table_of("Ann");
  wins("Ann");
  const std::string replay = fmt::format(R"({{"replay": true, "code": "{}"}})", first);
  EXPECT_THAT(correct(1, replay), Succeeds());
  EXPECT_THAT(correct(1, replay), FailsWith("not_now", "a new table already"));
  EXPECT_EQ(made.size(), 2U);
  EXPECT_EQ(view().state(), "running");
  report(first, "Ann");
  EXPECT_EQ(view().state(), "running") << "the old result came again";
  wins("Bo");
  EXPECT_EQ(view().winner().name(), "Bo");
}

TEST_F(Events, OnlyTheOrganiserActsAndAnEntrantWithdrawsOnlyThemselves) {
  open({"Ann", "Bo", "Cy", "Di"});
  const club::Player& ann = players["Ann"];
  const auto refused = FailsWith("not_organiser", "Only Olga");
  EXPECT_THAT(club::start_event(tx, ann, "e"), refused);
  start();
  EXPECT_THAT(club::cancel_event(tx, ann, "e"), refused);
  EXPECT_THAT(club::correct(tx, ann, "e", 1, from_json<v1::Correction>(winner_is("Ann"))), refused);
  EXPECT_THAT(club::withdraw(tx, ann, "e", players["Di"].id()), refused);
  EXPECT_THAT(club::change_entrant(tx, ann, "e", ann.id(), {}), refused);

  EXPECT_THAT(club::withdraw(tx, ann, "e", ann.id()), Succeeds());
  club::delete_player(tx, players["Bo"]);
  do_chores();
  EXPECT_EQ(closed.size(), 2U);
  EXPECT_THAT(made[table_of("Di")].settings.reserved.names, ElementsAre("Di", "Cy"));
}

TEST_F(Events, OneWhoIsInTwoEventsIsCalledToOneTableAtATime) {
  open({"Ann", "Bo"});
  open({"Ann", "Cy"}, R"("settings": {"game": "nine-ball"})", "other");
  start(), start("other");
  EXPECT_EQ(table_of("Cy"), "");
  ASSERT_THAT(club::cancel_event(tx, olga, "e"), Succeeds());
  do_chores();
  EXPECT_NE(table_of("Cy"), "");
  const auto back = from_json<v1::EntrantChange>(R"({"withdrawn": false})");
  EXPECT_THAT(club::change_entrant(tx, olga, "e", players["Bo"].id(), back),
              FailsWith("not_now", "cancelled"));
}

TEST_F(Events, AMatchThatIsLostGetsAnotherTableAndOneThatIsAbandonedDoesNot) {
  open({"Ann", "Bo"});
  start();
  club::take_scoresheet(tx, table_of("Ann"), {.final = true});
  do_chores();
  EXPECT_EQ(made.size(), 2U);
  club::take_scoresheet(tx, table_of("Ann"), {.final = true, .abandoned = true});
  EXPECT_EQ(view().fixtures(0).how(), "absent");
  EXPECT_EQ(view().state(), "finished");
}

TEST_F(Events, AHeadStartGoesToTheWeakerPlayerAndUnratesTheMatch) {
  const std::string race =
      R"("settings": {"game": "nine-ball", "rated": true, "pool": {"race_to": 7, "shot_clock": 30}})";
  open({"Ann", "Bo"}, R"("handicaps": "rating", )" + race);
  open({"Cy", "Di"}, R"("handicaps": "given", )" + race, "given");
  ASSERT_THAT(club::change_entrant(tx, olga, "given", players["Cy"].id(),
                                   from_json<v1::EntrantChange>(R"({"handicap": 9})")),
              Succeeds());
  start(), start("given");
  const auto terms = [&](const char* name) {
    const server::MatchRequest& match = made[table_of(name)];
    return std::tuple(match.settings.reserved.names[1], wire::to_message(match.settings).pool().head_start(),
                      match.rated);
  };
  EXPECT_EQ(terms("Ann"), std::tuple("Bo", 3U, false));
  EXPECT_EQ(terms("Di"), std::tuple("Cy", 6U, false));

  club::take_scoresheet(tx, table_of("Di"), {.scores = {2, 6}});
  const v1::ClubEvent::Side top = views.view(tx, "given").value().fixtures(0).sides(0);
  EXPECT_EQ(std::pair(top.player().name(), top.score()), std::pair(std::string("Cy"), 6U));
}

TEST_F(Events, APlanThatCouldNotBePlayedIsRefusedWithItsReason) {
  const std::vector<std::pair<std::string, std::string>> plans{
      {R"("settings": {"game": "nine-ball"})", "needs a name"},
      {R"("name": "A", "settings": {"game": "sandbox"})", "refereed"},
      {R"("name": "A", "format": "swiss", "settings": {"game": "nine-ball"})", "round-robin"},
      {R"("name": "A", "final_race_to": 100, "settings": {"game": "nine-ball"})", "final_race_to"},
      {R"("name": "A", "settings": {"game": "nine-ball", "rated": true})", "shot clock"},
      {R"("name": "A", "settings": {"game": "nine-ball", "bots": ["easy"]})", "fills the seats"},
      {R"("name": "A", "handicaps": "rating", "settings": {"game": "nine-ball"})", "race to 2"}};
  for (const auto& [fields, reason] : plans) {
    const Result<> created = try_create(fields);
    ASSERT_FALSE(created) << fields;
    EXPECT_THAT(created.error().message, testing::HasSubstr(reason));
  }
}

TEST_F(Events, ARoundRobinOf256IsFullAndComesARoundAtATime) {
  std::vector<std::string> names(256);
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = fmt::format("N{}", i);
  open(names, R"("format": "round-robin", "seeding": "lot", "settings": {"game": "nine-ball"})");
  EXPECT_THAT(club::check_in(tx, claim("Late"), "e"), FailsWith("over_limit", "256"));
  start();
  EXPECT_EQ(made.size(), 128U);
  EXPECT_EQ(std::pair(view().fixtures_size(), view().rounds()), std::pair(128, 255U));
  EXPECT_EQ(view({.round = 9}).fixtures_size(), 256);
}

TEST_F(Events, InTheCsvANameIsNeverAFormula) {
  open({"=1+1", "Bo \"B\", jr"});
  start();
  const std::string code = table_of("=1+1");
  wins("=1+1");
  EXPECT_EQ(club::results_csv(club::load_event(tx, "e").value(), "http://x"),
            "\uFEFF"
            R"("match","round","player_1","player_2","score_1","score_2","winner","how","replay")"
            "\r\n"
            R"("1","Final","'=1+1","Bo ""B"", jr","1","0","'=1+1","played","http://x/m/)" +
                code + "?replay\"\r\n");
}

TEST_F(Events, InTheCsvAResultWithNoScoreIsNotNilAll) {
  open({"Ann", "Bo"});
  start();
  ASSERT_THAT(correct(1, winner_is("Bo")), Succeeds());
  EXPECT_THAT(club::results_csv(club::load_event(tx, "e").value(), "http://x"),
              testing::HasSubstr(R"("Ann","Bo","","","Bo","corrected")"));
}

}  // namespace
}  // namespace baize::test
