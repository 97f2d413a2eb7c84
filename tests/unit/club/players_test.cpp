// Names, devices, results, profiles and the queue, on a real store.
#include "server/club/store/players.hpp"

#include "server/club/core/claimed_name.hpp"
#include "server/club/store/accounts.hpp"
#include "server/club/store/calls.hpp"
#include "server/club/store/profiles.hpp"
#include "server/club/store/queue.hpp"
#include "server/club/store/results.hpp"
#include "tests/support/club.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using namespace std::chrono_literals;
using Is = server::Identification::Is;

struct Players : testing::Test, Club {
  Result<club::Player> add(const std::string& secret, const std::string& device) {
    v1::SignIn request;
    request.set_secret(secret);
    return club::add_device(tx, request, key_of(device));
  }
  Is at_the_door(const std::string& name, const std::string& key) {
    return club::identify(tx, {1, "a-0000-0000", name, key, true}).is;
  }
  v1::Profile profile(const club::Player& player, const club::ProfileQuery& query = {}) {
    return club::profile_of(tx, player.id(), query).value();
  }
  void beat(const club::Player& winner, const club::Player& loser) {
    club::count_results(tx, std::to_string(random.next()), won_by(0, {winner.id(), loser.id()}));
  }
  v1::Seeking seek(const club::Player& player, const char* wish = R"({"game": "nine-ball", "rated": true})") {
    return club::seek(tx, player, from_json<v1::Seek>(wish)).value();
  }
  int tables() { return static_cast<int>(club::list_chores(tx).size()); }

  club::Player ann = claim("Ann");
  club::Player bo = claim("Bo");
};

TEST_F(Players, NobodyClaimsANameThatPassesForAnother) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> twins{
      {"Ann", {"ann", "ANN", " Ann ", "A n n", "\u0410nn", "\uFF21nn", "A\u200Bnn", "\U0001D400nn"}},
      {"Émile", {"émile", "ÉMILE", "E\u0301mile", "Ém1le", "Érnile"}},
      {"Вася", {"вася", "ВАСЯ", "Bacя"}},
      {"Strauß", {"STRAUSS"}},
      {"Vera", {"\u03BDera"}},
      {"Οδυσσεύς", {"ΟΔΥΣΣΕΎΣ"}}};
  for (const auto& [name, others] : twins) {
    claim(name);
    for (const std::string& other : others) {
      EXPECT_THAT(try_claim(other, key_of("another")), FailsWith("name_taken", name)) << other;
      EXPECT_EQ(at_the_door(other, ""), Is::impostor) << other;
    }
  }
  for (const char* name : {"Anna", "Emile", "Ann 2", "李娜", "Robert'); DROP TABLE x", "Botond", "7"})
    EXPECT_THAT(try_claim(name, key_of(name)), Succeeds()) << name;
}

TEST_F(Players, TheServersOwnNamesCannotBeClaimed) {
  for (const char* name : {"", " ", "\u200B", "Player 2", "player", "P1ayer 10", "Bot", "Bot (hard)",
                           "Spectator", "Deleted player", "a\nb"})
    EXPECT_THAT(club::parse_claimed_name(name), FailsWith("bad_name", "")) << name;
}

TEST_F(Players, AClaimCanBeRepeatedWithItsKey) {
  EXPECT_EQ(claim("Ann").id(), ann.id());
  EXPECT_THAT(try_claim("Cy", key_of("Ann")), FailsWith("not_now", "signed in as Ann"));
  EXPECT_THAT(try_claim("Cy", "short"), FailsWith("bad_request", "32 to 128"));
  EXPECT_FALSE(sql.any("SELECT 1 FROM secrets WHERE hash = :1", key_of("Ann"))) << "keys are stored hashed";
}

TEST_F(Players, TheDoorKnowsAPlayerByKeyAndName) {
  EXPECT_EQ(at_the_door("Cy", ""), Is::guest);
  EXPECT_EQ(at_the_door("Cy", key_of("Ann")), Is::guest);
  EXPECT_EQ(at_the_door("Bo", key_of("Ann")), Is::impostor);
  EXPECT_FALSE(club::is_watched(tx, "a-0000-0000"));
  EXPECT_EQ(at_the_door("ann", key_of("Ann")), Is::player);
  EXPECT_EQ(at_the_door("", key_of("Ann")), Is::player);
  EXPECT_TRUE(club::is_watched(tx, "a-0000-0000"));
}

TEST_F(Players, ADeviceLinkWorksOnceAndForTenMinutes) {
  const std::string secret = club::make_link(tx, ann, club::LinkKind::device);
  EXPECT_THAT(club::player_with_key(tx, secret), FailsWith("player_key_required", "")) << "a link is no key";
  EXPECT_EQ(add(secret, "phone").value().id(), ann.id());
  EXPECT_THAT(add(secret, "phone"), Succeeds()) << "a double click";
  EXPECT_THAT(add(secret, "tablet"), FailsWith("unknown_link", "used"));
  const std::string late = club::make_link(tx, ann, club::LinkKind::device);
  tx.now += 10min;
  EXPECT_THAT(add(late, "tablet"), FailsWith("unknown_link", "expired"));
  EXPECT_THAT(add(key_of("Ann"), "tablet"), FailsWith("unknown_link", "")) << "a key is no link";
}

TEST_F(Players, ARecoveryLinkWorksUntilItIsReplacedAndTheOldestDeviceMakesWay) {
  const std::string secret = club::make_link(tx, ann, club::LinkKind::recovery);
  for (int device = 0; device < 20; ++device) {
    tx.now += 24h;
    ASSERT_THAT(add(secret, std::to_string(device)), Succeeds());
  }
  EXPECT_THAT(club::player_with_key(tx, key_of("Ann")), FailsWith("player_key_required", "signed out"));
  EXPECT_EQ(club::account_of(tx, ann, "").devices_size(), 20);
  static_cast<void>(club::make_link(tx, ann, club::LinkKind::recovery));
  EXPECT_THAT(add(secret, "late"), FailsWith("unknown_link", "replaced"));
}

TEST_F(Players, OnlyItsOwnerSignsADeviceOut) {
  const std::string device = club::account_of(tx, ann, key_of("Ann")).devices(0).id();
  club::sign_out(tx, bo, device);
  EXPECT_THAT(club::player_with_key(tx, key_of("Ann")), Succeeds());
  club::sign_out(tx, ann, device);
  EXPECT_EQ(at_the_door("Ann", key_of("Ann")), Is::impostor);
}

TEST_F(Players, AResultThatComesTwiceCountsOnce) {
  club::Scoresheet sheet = won_by(0, {ann.id(), bo.id()});
  club::count_results(tx, "a-1", sheet);
  const std::string once = wire::to_json(profile(ann));
  club::count_results(tx, "a-1", sheet);
  EXPECT_EQ(wire::to_json(profile(ann)), once);
  // Between newcomers: g = 0.5331, so the gain is 173.7178 g / 2 / (173.7178² / 500² + g² / 4).
  EXPECT_EQ(profile(ann).matches(0).rating_change(), 241);
  EXPECT_EQ(profile(bo).games(0).rating().rating(), 1259);

  sheet.results.push_back(won_by(1, {ann.id(), bo.id()}).results[0]);
  sheet.results.back().tick += 600;
  club::count_results(tx, "a-1", sheet);
  const v1::Profile after = profile(ann);
  EXPECT_EQ(after.games(0).matches(), 2);
  EXPECT_EQ(after.games(0).pots(), 6);
  EXPECT_EQ(after.games(0).graph_size(), 2);
  EXPECT_EQ(std::pair(after.rivals(0).wins(), after.rivals(0).losses()), std::pair(1U, 1U));
}

TEST_F(Players, AMatchIsRatedOnlyIfTwoPlayersAgreedAndAShotWasPlayed) {
  std::vector<club::Scoresheet> sheets(4, won_by(0, {ann.id(), bo.id()}));
  sheets[0].rated = false;
  sheets[1].results[0].sides[1].agreed = false;
  sheets[2].results[0].sides[1].player = "";
  sheets[3].results[0].first_shot = 0;
  for (const club::Scoresheet& sheet : sheets) club::count_results(tx, std::to_string(random.next()), sheet);
  EXPECT_EQ(profile(ann).matches_size(), 4);
  EXPECT_EQ(profile(ann).games(0).matches(), 3) << "a walkover is no win";
  EXPECT_FALSE(profile(ann).games(0).has_rating());
  EXPECT_EQ(club::leaderboard_of(tx, "9-ball").value().lines_size(), 0);
}

TEST_F(Players, PagesOfMatchesMissNoneAndARatingSettles) {
  for (int match = 0; match < 45; ++match) match % 3 == 0 ? beat(bo, ann) : beat(ann, bo);
  std::set<std::string> codes;
  for (v1::Profile page = profile(ann);; page = profile(ann, {std::stoll(page.next())})) {
    for (const v1::Profile::Match& match : page.matches()) codes.insert(match.code());
    if (page.next().empty()) break;
  }
  EXPECT_EQ(codes.size(), 45U);
  beat(claim("Cy"), bo);
  std::map<std::string, bool> provisional;
  const v1::Leaderboard board = club::leaderboard_of(tx, "nine-ball").value();
  for (const v1::Leaderboard::Line& line : board.lines())
    provisional[line.player().name()] = line.rating().provisional();
  EXPECT_EQ(provisional, (std::map<std::string, bool>{{"Ann", false}, {"Bo", false}, {"Cy", true}}));
  EXPECT_EQ(board.lines(2).player().name(), "Bo");
}

TEST_F(Players, DeletionFreesTheNameAndLeavesOpponentsTheirResults) {
  beat(ann, bo);
  club::delete_player(tx, ann);
  EXPECT_EQ(profile(bo).matches(0).opponent().name(), "Deleted player");
  EXPECT_EQ(profile(ann).matches_size() + profile(ann).games_size() + profile(ann).rivals_size(), 0);
  beat(ann, bo);  // A result that was on its way.
  EXPECT_EQ(profile(ann).matches_size(), 0);
  EXPECT_NE(claim("Ann").id(), ann.id());
}

TEST_F(Players, TheHostRenamesAndBans) {
  beat(ann, bo);
  const auto change = [&](const char* json) {
    return club::change_player(tx, ann.id(), from_json<v1::PlayerChange>(json));
  };
  EXPECT_THAT(change(R"({"name": "Annie"})"), Succeeds());
  EXPECT_EQ(at_the_door("Ann", ""), Is::guest);
  EXPECT_EQ(profile(bo).matches(0).opponent().name(), "Annie");
  EXPECT_THAT(change(R"({"banned": true})"), Succeeds());
  EXPECT_EQ(at_the_door("Other", key_of("Ann")), Is::banned);
  EXPECT_EQ(at_the_door("Annie", ""), Is::impostor);
  EXPECT_THAT(club::player_with_key(tx, key_of("Ann")), FailsWith("banned", "Annie"));
  EXPECT_EQ(club::leaderboard_of(tx, "nine-ball").value().lines_size(), 1);
  EXPECT_THAT(change(R"({"banned": false})"), Succeeds());
  EXPECT_EQ(club::leaderboard_of(tx, "nine-ball").value().lines_size(), 2);
}

TEST_F(Players, AStepThatFailsChangesNothing) {
  const auto rename = [&] { return club::rename_player(tx, ann.id(), "BO"); };
  EXPECT_THAT(in_transaction(sql, club::Use::changing, rename), FailsWith("name_taken", "Bo"));
  const auto broken = [&] {
    club::delete_player(tx, ann);
    sql.run("INSERT INTO nowhere VALUES (:1)", "a secret");
    return Result<>();
  };
  const Result<> failed = in_transaction(sql, club::Use::changing, broken);
  ASSERT_THAT(failed,
              FailsWith("store_failed", postgres_url() == nullptr ? "no such table" : "does not exist"));
  EXPECT_THAT(failed.error().message, testing::Not(testing::HasSubstr("secret")));
  EXPECT_EQ(at_the_door("Ann", key_of("Ann")), Is::player);
}

TEST_F(Players, AStoreIsMigratedOnceAndALaterReleasesIsRefused) {
  std::vector steps(club::migrations().begin(), club::migrations().end());
  steps.emplace_back("ALTER TABLE players ADD motto TEXT; UPDATE players SET motto = name;");
  for (int start = 0; start < 2; ++start) ASSERT_THAT(club::migrate(sql, steps), Succeeds());
  EXPECT_EQ(sql.value<std::string>("SELECT motto FROM players WHERE id = :1", ann.id()), "Ann");
  EXPECT_THAT(club::migrate(sql), FailsWith("store_failed", "from a later release"));
}

TEST_F(Players, TheQueueWidensUntilTwoAreInRangeOfEachOther) {
  beat(ann, bo);  // They are 483 apart, and a range is 100 and 25 more a second.
  for (int second = 0; second < 16; ++second, tx.now += 1s) {
    seek(ann), seek(bo);
    ASSERT_EQ(tables(), 0) << second;
  }
  seek(ann), seek(bo), seek(ann);
  ASSERT_EQ(tables(), 1);
  EXPECT_FALSE(seek(ann).has_table()) << "it is not on disk yet";
  const club::Chore chore = club::list_chores(tx).at(0);
  EXPECT_TRUE(chore.wanted->rated);
  club::note_done(tx, chore);
  EXPECT_EQ(seek(ann).table().code(), chore.code);
  EXPECT_EQ(seek(bo).table().code(), chore.code);
}

TEST_F(Players, TheQueueOffersABotAfterTwentySecondsAndForgetsWhoHasGone) {
  for (int second = 0; second < 20; second += 2, tx.now += 2s) ASSERT_EQ(seek(ann).bot(), "");
  EXPECT_EQ(seek(ann).bot(), "medium");
  seek(bo, R"({"game": "eight-ball"})");
  tx.now += 7s;
  seek(bo);
  club::leave_queue(tx, bo.id());
  seek(ann);
  EXPECT_EQ(tables(), 0);
  seek(bo, R"({"game": "nine-ball"})");
  EXPECT_FALSE(club::list_chores(tx).at(0).wanted->rated) << "only one of them chose it";
  EXPECT_THAT(club::seek(tx, ann, from_json<v1::Seek>(R"({"game": "arcade"})")),
              FailsWith("unknown_game", "refereed"));
}

}  // namespace
}  // namespace baize::test
