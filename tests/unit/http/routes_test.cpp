// A request in and a response out, on real loops and a real data folder.
#include "common/files/files.hpp"
#include "server/core/room/tokens.hpp"
#include "tests/support/matches.hpp"
#include "tests/unit/http/routes_fixture.hpp"

namespace baize::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Routes, ANewMatchIsOnDiskAndCanBeReadAndJoined) {
  const std::string route = new_match();
  const std::string code = route.substr(route.rfind('/') + 1);
  EXPECT_EQ(get(route + "/log").body, files::read(folder / "live" / (code + ".baize")).value());
  EXPECT_THAT(get(route).body, HasSubstr(R"("game":"sandbox")"));
  EXPECT_EQ(ask({.method = "GET", .target = route + "/ws", .wants_websocket = true}).join, code);
  EXPECT_EQ(verdict(get(route + "/ws")), "426 websocket_required");
  EXPECT_EQ(verdict(get(route + "/log/more")), "404 not_found");
}

TEST_F(Routes, OnlyPublicMatchesAreListed) {
  EXPECT_EQ(post().status, 201);
  EXPECT_EQ(get("/v1/matches").body, "{\"matches\":[]}\n");
  EXPECT_EQ(post({.body = R"({"game": "nine-ball", "public": true})"}).status, 201);
  EXPECT_THAT(get("/v1/matches/").body, HasSubstr("nine-ball"));
}

TEST_F(Routes, ACodeIsReadAsPeopleTypeIt) {
  const std::string route = new_match();
  const std::string code = route.substr(route.rfind('/') + 1);
  const std::string first = code.substr(2, 4);
  const std::string second = code.substr(7);
  for (const std::string& typed :
       {lower_case(code), first + second, fmt::format("a%20{}%20{}", first, second),
        fmt::format("a–{}–{}", first, second), fmt::format("[{}]", code), code + "%", code + "/",
        code + "#x"})
    EXPECT_THAT(get("/v1/matches/" + typed).body, HasSubstr(code)) << typed;
}

TEST_F(Routes, AnUnknownMatchIsQuotedAsTypedAndMayHaveExpired) {
  EXPECT_THAT(get("/v1/matches/oops%20typo").body,
              HasSubstr("There is no match oops typo on this server. Check"));
  context.options.retention_days = 30;
  EXPECT_THAT(get("/v1/matches/a-0000-0000").body,
              HasSubstr("It may have expired: this server deletes a match 30 days after it ends."));
}

TEST_F(Routes, AWrongPathGivesABrowserThePageAndAProgramJson) {
  const auto browse = [&](const char* target) {
    return converse(fmt::format("GET {} HTTP/1.1\r\nHost: x\r\nAccept: text/html,*/*;q=0.8\r\n\r\n", target));
  };
  for (const char* target : {"/n/a-K7QM-2XWD", "/m", "/m/a/b", "/assets/old/app.js"})
    EXPECT_THAT(browse(target), testing::AllOf(StartsWith("HTTP/1.1 404"), HasSubstr("text/html"))) << target;
  EXPECT_THAT(browse("/m/a/b"), HasSubstr("assets=../../assets/abc/"));
  EXPECT_THAT(browse("/v1/matchesx"), HasSubstr(R"("error":"not_found")"));
  EXPECT_THAT(get("/ni%C3%B1o").body, HasSubstr("There is nothing at /niño."));
}

TEST_F(Routes, ASummaryGivesAGuestTheRulesAndTheTable) {
  const Response made = post({.body = R"({"game": "nine-ball", "public": true, "guide": "off",
                                          "pool": {"rules": "wpa", "race_to": 3}})"});
  EXPECT_THAT(get(header_of(made, "Location")).body,
              testing::AllOf(HasSubstr("Race to 3"), HasSubstr("Three fouls in a row lose the rack"),
                             HasSubstr("A table of 2.54 by 1.27 m, with no aiming guide")));
  EXPECT_THAT(get("/v1/matches").body, HasSubstr(R"("terms":[])"));
}

TEST_F(Routes, AQueryMayHoldWhatNoStrictUrlCan) {
  for (const char* query : {"?", "?a[]=1", "?a|b", "?{x}", "?^", "?é", "?100%", "?%zz", "?a#b#c"}) {
    EXPECT_EQ(get(std::string("/healthz") + query).status, 200) << query;
    EXPECT_EQ(get(std::string("/m/{é|%}") + query).status, 200) << query;
  }
}

TEST_F(Routes, APathIsNeitherDecodedNorTidied) {
  for (const char* target : {"//healthz", "//", "/healthz//", "/%68ealthz", "/x/../healthz", "/HEALTHZ", "*",
                             "healthz", "/v1", "/v1/matchesx", "/m", "/assets/"})
    EXPECT_EQ(verdict(get(target)), "404 not_found") << target;
  for (const char* target : {"/v1/matches//", "/v1/matches//ws", "/v1/matches/x", "/v1/matches/a-0000-0000"})
    EXPECT_EQ(verdict(get(target)), "404 unknown_match") << target;
  EXPECT_EQ(get("/m/").status, 200);
}

TEST_F(Routes, EachRouteNamesTheMethodsThatItTakes) {
  for (const char* target : {"/", "/healthz", "/readyz", "/metrics", "/m/x", "/assets/x", "/v1/matches/x",
                             "/v1/matches/x/ws", "/v1/matches/x/log", "/v1/matches/x/y"}) {
    const bool host_deletes =
        std::string_view(target).ends_with("/log") || std::string_view(target) == "/v1/matches/x";
    const char* allowed = host_deletes ? "DELETE, GET, HEAD, OPTIONS" : "GET, HEAD, OPTIONS";
    EXPECT_EQ(verdict(ask("POST", target)), "405 method_not_allowed") << target;
    EXPECT_EQ(header_of(ask("POST", target), "Allow"), allowed) << target;
    EXPECT_EQ(ask("OPTIONS", target).status, 204) << target;
    EXPECT_EQ(header_of(ask("OPTIONS", target), "Allow"), allowed) << target;
    EXPECT_EQ(ask("HEAD", target).status, get(target).status) << target;
  }
  const Response refused = ask("DELETE", "/v1/matches");
  EXPECT_EQ(header_of(refused, "Allow"), "GET, HEAD, OPTIONS, POST");
  EXPECT_THAT(refused.body, HasSubstr("This route takes GET, POST, not DELETE."));
  EXPECT_EQ(verdict(ask("OPTIONS", "/nothing")), "404 not_found");
}

TEST_F(Routes, OtherSitesMayReadTheApiAndHealthAlone) {
  for (const char* target : {"/healthz", "/v1/matches", "/v1/nothing"})
    EXPECT_EQ(header_of(get(target), "Access-Control-Allow-Origin"), "*") << target;
  for (const char* target : {"/", "/readyz", "/metrics"})
    EXPECT_EQ(header_of(get(target), "Access-Control-Allow-Origin"), "") << target;
}

TEST_F(Routes, LinksUseThePublicUrlOrElseTheHostThatWasAsked) {
  EXPECT_THAT(post({.host = "[::1]:80", .secure = true}).body, HasSubstr("\"wss://[::1]:80/v1/matches/a-"));
  EXPECT_THAT(post({.host = "two words"}).body, HasSubstr("\"http://local:1/m/a-"));
  context.options.public_url = "https://bücher.example/pool";
  EXPECT_THAT(post({.host = "other"}).body, HasSubstr("\"https://bücher.example/pool/m/a-"));
}

TEST_F(Routes, BadSettingsAreTheCallersFault) {
  EXPECT_EQ(verdict(post({.body = "{"})), "400 bad_json");
  EXPECT_EQ(verdict(post({.body = R"({"game": "darts"})"})), "400 unknown_game");
  EXPECT_EQ(verdict(post({.body = R"({"game": "sandbox", "bots": ["wizard"]})"})), "400 out_of_range");
  EXPECT_EQ(verdict(post({.body = R"({"game": "sandbox", "sandbox": {"balls": [{}]}})"})), "400 bad_scene");
}

TEST_F(Routes, AForeignPageMakesMatchesOnlyWithTheKey) {
  EXPECT_EQ(verdict(post({.host = "club", .origin = "https://elsewhere"})), "403 foreign_origin");
  context.options.key_hash = server::hash_token("sesame");
  EXPECT_EQ(verdict(post()), "401 key_required");
  EXPECT_EQ(verdict(post({.authorization = "Bearer barley"})), "401 key_required");
  EXPECT_EQ(post({.origin = "https://elsewhere", .authorization = "bearer  sesame"}).status, 201);
}

TEST_F(Routes, OneWrongKeyCountsOnceButNoKeyPassesAfterManyWrongOnes) {
  context.options.key_hash = server::hash_token("sesame");
  for (int i = 0; i < 100; ++i) ASSERT_EQ(post({.authorization = "Bearer barley"}).status, 401);
  EXPECT_EQ(post({.authorization = "Bearer sesame"}).status, 201);

  on(loops.home(), [&] {
    for (int guess = 0; guess < 200; ++guess)
      admission.address_limits().guessed_wrong("", std::to_string(guess), server::steady_now());
  });
  EXPECT_EQ(verdict(post({.authorization = "Bearer sesame"})), "429 too_many_guesses");
}

TEST_F(Routes, AGamesNameIsReadAsPeopleTypeItButARepeatedKeyIsRefused) {
  EXPECT_THAT(get(header_of(post({.body = R"({"game": "8-Ball"})"}), "Location")).body,
              HasSubstr(R"("game":"eight-ball")"));
  const Response twice = post({.body = R"({"game": "sandbox", "bots": ["easy"], "bots": ["hard"]})"});
  EXPECT_EQ(verdict(twice), "400 bad_json");
  EXPECT_THAT(twice.body, HasSubstr("bots is given twice"));
}

TEST_F(Routes, ALogThatCannotBeUsedIsNamedForItsFault) {
  ASSERT_THAT(files::write(folder / "finished/a-0000-0001.baize", "scribble"), Succeeds());
  EXPECT_EQ(verdict(get("/v1/matches/a-0000-0001")), "500 not_a_log");
  EXPECT_EQ(get("/v1/matches/a-0000-0001/log").body, "scribble");
  std::filesystem::rename(folder / "finished", folder / "damaged");
  EXPECT_EQ(verdict(get("/v1/matches/a-0000-0001")), "410 match_damaged");
}

TEST_F(Routes, WithoutTheBrowserClientThePagesSayWhatToRun) {
  context.options.site_files = no_site;
  EXPECT_THAT(get("/").body, HasSubstr("baize new http://local:1 "));
  EXPECT_THAT(get("/m/a-K7QM-2XWD").body, HasSubstr("baize-client http://local:1/m/a-K7QM-2XWD\n"));
  EXPECT_EQ(get("/assets/abc/app.js").status, 404);
}

TEST_F(Routes, ADrainingOrFullServerIsAliveButNotReady) {
  EXPECT_EQ(get("/readyz").status, 200);
  on(loops.home(), [&] { readiness.drain(true); });
  EXPECT_EQ(verdict(post()), "503 draining");
  EXPECT_EQ(verdict(get("/readyz")), "503");  // With no word, the metrics do not count it.
  EXPECT_THAT(get("/metrics").body, HasSubstr("\nbaize_draining 1\n"));

  on(loops.home(), [&] { readiness.drain(false); });
  for (int i = 0; i < max_matches; ++i) EXPECT_EQ(post().status, 201);
  EXPECT_EQ(verdict(post()), "503 server_full");
  EXPECT_THAT(get("/readyz").body, HasSubstr("server_full"));
  EXPECT_EQ(get("/healthz").status, 200);
}

TEST_F(Routes, ADiskThatFailsMakesNoMatchesAndIsNotReady) {
  std::filesystem::remove(folder / "live");
  ASSERT_THAT(files::write(folder / "live", "in the way"), Succeeds());
  EXPECT_THAT(get("/readyz").body,
              testing::AllOf(HasSubstr("cannot_save"), HasSubstr(": live/ takes no files")));
  EXPECT_EQ(verdict(post()), "503 cannot_save");
}

TEST_F(Routes, TheLogOfAnOpenMatchThatWasDeletedIsBegunAgainForADownload) {
  const std::string route = new_match();
  std::filesystem::remove_all(folder / "live");
  EXPECT_THAT(get(route + "/log").body, StartsWith("BAIZELOG"));
  EXPECT_EQ(get("/readyz").status, 200);
}

TEST_F(Routes, ADiskThatHangsIsNotReady) {
  const std::promise<void> disk = hold_disk();
  EXPECT_THAT(get("/readyz").body, HasSubstr("cannot_save"));
}

TEST_F(Routes, HealthChecksPassThoughTheirAddressHasAskedTooMuch) {
  const Time later = server::steady_now() + std::chrono::hours(1);  // So that the bucket stays empty.
  on(loops.home(), [&] { EXPECT_THAT(admission.address_limits().request("", later), Succeeds()); });
  EXPECT_EQ(verdict(get("/v1/matches")), "429 too_many_requests");
  EXPECT_EQ(get("/metrics").status, 429);
  EXPECT_EQ(get("/healthz").status, 200);
  EXPECT_EQ(get("/readyz").status, 200);
}

TEST_F(Routes, OnAConnectionTooManyMonitorsAreAnsweredAndNotCounted) {
  const auto unadmitted = [&](const char* target) {
    return start(server::answer_unadmitted(context, {.target = target}, {"server_full", ""})).get();
  };
  EXPECT_EQ(unadmitted("/healthz?x").status, 200);
  EXPECT_EQ(unadmitted("/readyz").status, 503);
  EXPECT_EQ(unadmitted("/v1/matches").status, 503);
  EXPECT_THAT(unadmitted("/metrics").body, HasSubstr("baize_refusals_total{reason=\"server_full\"} 1\n"));
}

TEST_F(Routes, OnlyMonitorsMayLeaveOutTheHost) {
  for (const char* target : {"/healthz", "/healthz?x", "/readyz/", "/metrics?a=b"})
    EXPECT_THAT(converse(fmt::format("GET {} HTTP/1.1\r\n\r\n", target)), StartsWith("HTTP/1.1 200 "))
        << target;
  EXPECT_THAT(converse("GET /v1/matches HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 400 "));
}

}  // namespace
}  // namespace baize::test
