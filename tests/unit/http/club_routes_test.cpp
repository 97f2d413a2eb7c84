// Who may use the club's and the host's routes, and what a repeated request makes.
#include "server/core/room/tokens.hpp"
#include "tests/support/club.hpp"
#include "tests/support/matches.hpp"
#include "tests/unit/http/routes_fixture.hpp"

namespace baize::test {
namespace {

using Call = std::pair<const char*, const char*>;

constexpr std::array host_calls{Call{"DELETE", "/v1/matches/a-0000-0000"},
                                Call{"DELETE", "/v1/matches/a-0000-0000/log"},
                                Call{"GET", "/v1/admin/matches"},
                                Call{"POST", "/v1/admin/matches/a-0000-0000/people/1"},
                                Call{"GET", "/v1/admin/players"},
                                Call{"DELETE", "/v1/admin/events/1"},
                                Call{"POST", "/v1/admin/players/1"},
                                Call{"POST", "/v1/admin/backup"},
                                Call{"GET", "/v1/admin/backup"}};
constexpr std::array player_calls{Call{"GET", "/v1/me"},
                                  Call{"DELETE", "/v1/me"},
                                  Call{"DELETE", "/v1/me/devices/1"},
                                  Call{"POST", "/v1/me/device-link"},
                                  Call{"POST", "/v1/me/recovery-link"},
                                  Call{"POST", "/v1/queue"},
                                  Call{"DELETE", "/v1/queue"},
                                  Call{"POST", "/v1/events"},
                                  Call{"DELETE", "/v1/events/1"},
                                  Call{"POST", "/v1/events/1/start"},
                                  Call{"POST", "/v1/events/1/entrants"},
                                  Call{"POST", "/v1/events/1/entrants/1"},
                                  Call{"DELETE", "/v1/events/1/entrants/1"},
                                  Call{"POST", "/v1/events/1/fixtures/1"}};
constexpr const char* kept_for_two = R"({"game": "nine-ball", "seats": [{"name": "Ann"}, {"name": "bo"}]})";

struct ClubRoutes : Routes {
  Response claim(const std::string& name) {
    return ask({.method = "POST",
                .target = "/v1/players",
                .player_key = Club::key_of(name),
                .body = fmt::format(R"({{"name": "{}"}})", name)});
  }
};

TEST_F(ClubRoutes, TheHostsRoutesNeedTheAdminKeyAndNoOther) {
  for (const auto& [method, target] : host_calls) {
    context.options.admin_key_hash = "";
    EXPECT_EQ(verdict(ask(method, target)), "401 admin_key_required") << target;
    context.options.admin_key_hash = server::hash_token("host");
    context.options.key_hash = server::hash_token("create");
    for (const char* offered : {"", "Bearer ", "Bearer create", "host"})
      EXPECT_EQ(verdict(ask({.method = method, .target = target, .authorization = offered})),
                "401 admin_key_required")
          << target;
    EXPECT_NE(ask({.method = method, .target = target, .authorization = "Bearer host"}).status, 401)
        << target;
  }
}

TEST_F(ClubRoutes, GuessesAtTheAdminKeyRunOut) {
  context.options.admin_key_hash = server::hash_token("host");
  const auto guess = [&](const std::string& key) {
    return verdict(ask({.method = "GET", .target = "/v1/admin/matches", .authorization = "Bearer " + key}));
  };
  int guesses = 0;
  while (guesses < 100 && guess(std::to_string(guesses)) == "401 admin_key_required") ++guesses;
  EXPECT_LT(guesses, 100);
}

TEST_F(ClubRoutes, APlayersRoutesNeedTheirKeyWhichNoOtherSiteMaySend) {
  for (const auto& [method, target] : player_calls) {
    for (const std::string& key : {std::string(), Club::key_of("nobody")})
      EXPECT_EQ(verdict(ask({.method = method, .target = target, .player_key = key, .body = "{}"})),
                "401 player_key_required")
          << target;
  }
  for (const char* target : {"/v1/players", "/v1/devices", "/v1/events", "/v1/queue"}) {
    EXPECT_EQ(
        verdict(ask(
            {.method = "POST", .target = target, .host = "pool", .origin = "http://other", .body = "{}"})),
        "403 foreign_origin");
  }
  context.options.key_hash = server::hash_token("create");
  EXPECT_THAT(header_of(ask("OPTIONS", "/v1/me"), "Access-Control-Allow-Headers"),
              testing::Not(testing::HasSubstr("Baize")));
  ASSERT_EQ(claim("Ann").status, 201);
  for (const char* target : {"/v1/events", "/v1/queue"})
    EXPECT_EQ(verdict(ask({.method = "POST", .target = target, .player_key = Club::key_of("Ann")})),
              "401 key_required");
}

TEST_F(ClubRoutes, OfManyWhoClaimANameAtOnceOneGetsIt) {
  std::vector<std::future<Response>> claims;
  for (const char* name : {"Ann", "ann", "ANN", "\u0410nn", "A nn"}) {
    claims.push_back(start(server::answer(
        context,
        {.method = "POST", .target = "/v1/players", .body = fmt::format(R"({{"name": "{}"}})", name)})));
  }
  std::multiset<std::string> verdicts;
  for (std::future<Response>& answer : claims) verdicts.insert(verdict(answer.get()));
  EXPECT_EQ(std::pair(verdicts.count("201"), verdicts.count("409 name_taken")), std::pair(1UL, 4UL));
}

TEST_F(ClubRoutes, ARepeatedRequestMakesOneMatchWithTheSameLinks) {
  const Request request{
      .method = "POST", .target = "/v1/matches", .idempotency_key = "k", .body = kept_for_two};
  std::vector<std::future<Response>> answers(4);
  for (auto& answer : answers) answer = start(server::answer(context, request));
  const Response first = ask(request);
  ASSERT_EQ(first.status, 201);
  for (auto& answer : answers) EXPECT_EQ(answer.get().body, first.body);
  EXPECT_EQ(services.quotas.matches.used(), 1);
  EXPECT_EQ(verdict(post({.idempotency_key = "k"})), "422 idempotency_key_reused");

  const auto one = from_json<v1::CreatedMatch>(first.body);
  const auto other = from_json<v1::CreatedMatch>(post({.body = kept_for_two}).body);
  const auto token = [](const std::string& url) { return url.substr(url.find("#seat=")); };
  EXPECT_EQ((std::set{token(one.seat_urls(0)), token(one.seat_urls(1)), token(other.seat_urls(0))}).size(),
            3U);
}

TEST_F(ClubRoutes, ASeatUnderAClaimedNameHasNoSecretInItsLink) {
  ASSERT_EQ(claim("Bo").status, 201);
  const auto created = from_json<v1::CreatedMatch>(post({.body = kept_for_two}).body);
  EXPECT_EQ(created.seat_urls(1), created.watch_url());
  EXPECT_EQ(from_json<v1::MatchSummary>(get("/v1/matches/" + created.code()).body).players(1).name(), "Bo");
}

TEST_F(ClubRoutes, AQueryThatMakesNoSenseIsNamed) {
  EXPECT_EQ(verdict(get("/v1/players/nobody")), "404 unknown_player");
  EXPECT_EQ(verdict(get("/v1/events/'")), "404 unknown_event");
  EXPECT_EQ(verdict(get("/v1/players?name=%FF")), "400 bad_name");
  EXPECT_EQ(verdict(get("/v1/leaderboards/nine-ball?after=-1")), "400 bad_request");
  EXPECT_EQ(verdict(get("/v1/leaderboards/nine-ball?x=1&after=901")), "400 out_of_range");
  EXPECT_EQ(verdict(get("/v1/leaderboards/chess")), "400 unknown_game");
}

TEST_F(ClubRoutes, WithItsStoreGoneTheClubSaysSoAndMatchesAreStillMade) {
  std::filesystem::remove(folder / "club.sqlite");
  EXPECT_EQ(verdict(claim("Ann")), "503 club_unavailable");
  EXPECT_EQ(post({.body = kept_for_two}).status, 201);
}

}  // namespace
}  // namespace baize::test
