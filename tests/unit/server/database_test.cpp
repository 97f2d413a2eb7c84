// What only a database does: leases, epochs, and many nodes at once.
#include "server/store/database.hpp"

#include <future>
#include <latch>

#include "server/club/store/copy.hpp"
#include "server/club/store/profiles.hpp"
#include "server/store/archive.hpp"
#include "server/store/pieces.hpp"
#include "server/store/roster.hpp"
#include "tests/support/club.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using namespace std::chrono_literals;
using server::Commit;
using server::Node;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string shared_code = "a-1111-1111";

class Roster : public testing::Test {
 protected:
  Roster() {
    stop_clock(sql);
    set_clock(sql, 0s);
    ann = server::join_nodes(sql, "", "ann:1");
    bob = server::join_nodes(sql, "", "bob:1");
  }

  /// The nodes renew once a second. Returns the addresses that the last of them was told.
  std::vector<std::string> run_for(std::chrono::seconds span, const std::vector<Node>& renewing) {
    std::vector<std::string> addresses;
    for (const std::chrono::seconds end = now + span; now < end;) {
      set_clock(sql, now += 1s);
      for (const Node& node : renewing) {
        addresses.clear();
        for (const Node& listed : server::renew_lease(sql, node.term)) addresses.push_back(listed.address);
      }
    }
    return addresses;
  }

  Commit append(const Node& node, server::Epoch epoch, std::uint64_t offset, const std::string& bytes) {
    const server::LogWrite write{.code = shared_code, .offset = offset, .bytes = bytes, .epoch = epoch};
    return server::append_pieces(sql, node.term, {&write, 1}).at(0);
  }
  std::string stored() { return server::read_pieces(sql, shared_code, 0, 100); }

  std::unique_ptr<server::Sql> connection =
      server::open_postgres((*server::Database::open(new_database()))->url());
  server::Sql& sql = *connection;
  std::chrono::seconds now{};
  Node ann;
  Node bob;
};

TEST_F(Roster, NodesTakeTheFirstIdThatIsFree) {
  EXPECT_EQ(ann.id + bob.id, "ab");
  server::leave_nodes(sql, ann.term);
  EXPECT_EQ(server::join_nodes(sql, "", "cy:1").id, "a");
  EXPECT_EQ(server::join_nodes(sql, "mine", "di:1").id, "mine");
  for (int port = 1; port <= 24; ++port)
    static_cast<void>(server::join_nodes(sql, "", fmt::format("ed:{}", port)));
  EXPECT_EQ(server::join_nodes(sql, "", "flo:1").id, "n27");
}

TEST_F(Roster, AMatchIsTakenOnlyOnceItsOwnersLeaseHasEnded) {
  ASSERT_EQ(append(ann, 1, 0, "ab"), Commit::done);
  run_for(20s, {ann, bob});
  EXPECT_THAT(run_for(6s, {bob}), ElementsAre("ann:1", "bob:1"));
  EXPECT_FALSE(server::take_match(sql, bob.term, shared_code));
  EXPECT_THAT(server::ownerless_matches(sql, 9), testing::IsEmpty());

  EXPECT_THAT(run_for(1s, {bob, ann}), ElementsAre("bob:1"));
  EXPECT_THAT(server::ownerless_matches(sql, 9), ElementsAre(shared_code));
  EXPECT_FALSE(server::take_match(sql, ann.term, shared_code));
  EXPECT_THAT(*server::take_match(sql, bob.term, shared_code), testing::FieldsAre(2, "ab", "", 1));
  EXPECT_EQ(server::find_live_match(sql, shared_code)->owner->address, "bob:1");
}

TEST_F(Roster, AfterAnOutageTheFirstNodeBackStrikesNobodyOff) {
  run_for(20s, {ann, bob});
  run_for(60s, {});
  EXPECT_THAT(run_for(5s, {bob}), ElementsAre("ann:1", "bob:1"));
  EXPECT_THAT(run_for(20s, {ann, bob}), ElementsAre("ann:1", "bob:1"));
}

TEST_F(Roster, ANodeThatStartsAgainAtItsAddressNeedNotWait) {
  ASSERT_EQ(append(ann, 1, 0, "ab"), Commit::done);
  EXPECT_TRUE(server::take_match(sql, server::join_nodes(sql, "", "ann:1").term, shared_code));
}

TEST_F(Roster, AnEarlierEpochWritesNothingAndMakesNothing) {
  ASSERT_EQ(append(ann, 1, 0, "ab"), Commit::done);
  server::leave_nodes(sql, ann.term);
  const server::Epoch epoch = server::take_match(sql, bob.term, shared_code)->epoch;
  const std::vector<server::LogWrite> group{
      {.code = shared_code, .offset = 2, .bytes = "ann", .epoch = 1},
      {.code = shared_code, .offset = 2, .epoch = 1},
      {.code = shared_code, .offset = 2, .bytes = "bob", .epoch = epoch},
      {.code = "a-2222-2222", .bytes = "new", .epoch = 2}};
  EXPECT_THAT(server::append_pieces(sql, ann.term, group),
              ElementsAre(Commit::refused, Commit::refused, Commit::done, Commit::refused));
  EXPECT_EQ(stored(), "abbob");
}

TEST_F(Roster, ATryThatComesLateTakesNothingBack) {
  ASSERT_EQ(append(ann, 1, 0, "ab"), Commit::done);
  ASSERT_EQ(append(ann, 1, 2, "cdef"), Commit::done);
  ASSERT_EQ(append(ann, 1, 6, "gh"), Commit::done);
  append(ann, 1, 2, "cd");
  EXPECT_EQ(stored(), "abcdefgh");
}

TEST_F(Roster, NodesThatDieOfAMatchAreCountedUntilOneHostsIt) {
  ASSERT_EQ(append(ann, 1, 0, "ab"), Commit::done);
  const auto take_and_die = [&] {
    return *server::take_match(sql, server::join_nodes(sql, "", "ann:1").term, shared_code);
  };
  EXPECT_EQ(take_and_die().takers, 1);
  const server::TakenMatch second = take_and_die();
  EXPECT_EQ(second.takers, 2);
  ASSERT_EQ(append(ann, second.epoch, 2, ""), Commit::done);
  EXPECT_EQ(take_and_die().takers, 1);
}

TEST_F(Roster, ACopyDoesNotReplaceAMatchThatANodeHosts) {
  ASSERT_EQ(append(ann, 1, 0, "ab"), Commit::done);
  EXPECT_FALSE(server::database_archive(sql)->put(shared_code, {"live", "abcd"}));
  run_for(7s, {});
  EXPECT_TRUE(server::database_archive(sql)->put(shared_code, {"live", "abcd"}));
  EXPECT_EQ(append(ann, 1, 2, "x"), Commit::refused);
  EXPECT_EQ(stored(), "abcd");
}

TEST(Database, EightNodesThatStartAtOnceMigrateItOnceAndShareOneSecret) {
  const std::string url = new_database();
  std::latch together(8);
  const auto start = [&](int number) {
    together.arrive_and_wait();
    const std::unique_ptr<server::Database> database = server::Database::open(url).value();
    const Node node =
        database->ask([&](server::Sql& sql) { return server::join_nodes(sql, "", std::to_string(number)); })
            .value();
    return std::pair(node.id, database->offer_note("secret", std::to_string(number)).value());
  };
  std::vector<std::future<std::pair<std::string, std::string>>> nodes(8);
  for (int number = 0; number < 8; ++number) nodes[number] = std::async(std::launch::async, start, number);
  std::set<std::string> ids;
  std::set<std::string> secrets;
  for (auto& node : nodes) {
    const auto [id, secret] = node.get();
    ids.insert(id);
    secrets.insert(secret);
  }
  EXPECT_THAT(ids, ElementsAre("a", "b", "c", "d", "e", "f", "g", "h"));
  EXPECT_EQ(secrets.size(), 1);
}

TEST(Database, OneOfALaterReleaseIsRefused) {
  const std::string url = new_database();
  ASSERT_THAT((*server::Database::open(url))->ask([](server::Sql& sql) {
    sql.run("INSERT INTO node_versions VALUES (99)");
  }),
              Succeeds());
  EXPECT_THAT(server::Database::open(url).error().message, HasSubstr("from a later release"));
}

TEST(Database, ItsCommitsWaitForTheDiskWhateverTheDatabasesDefault) {
  const std::string url = new_database() + "&options=--synchronous_commit%3D";
  EXPECT_EQ(server::open_postgres(url + "off")->value<std::string>("SHOW synchronous_commit"), "on");
  EXPECT_EQ(server::open_postgres(url + "remote_apply")->value<std::string>("SHOW synchronous_commit"),
            "remote_apply");
}

TEST(Database, NoErrorShowsThePassword) {
  const std::string right = postgres_url();
  const std::string place = right.substr(right.find('@'));
  for (const char* password :
       {"hunter2", "hunter2/x", "x/hunter2", "x@hunter2", "hunter2%", "%zzhunter2", "x?hunter2"}) {
    const Error error =
        server::Database::open(fmt::format("postgresql://baize:{}{}", password, place)).error();
    EXPECT_THAT(error.message, testing::AllOf(HasSubstr("password"), Not(HasSubstr("hunter2")))) << password;
  }
  for (const char* url : {"postgresql://baize:hunter2/db", "mysql://baize:hunter2@host", "password hunter2"})
    EXPECT_THAT(server::Database::open(url).error().message, Not(HasSubstr("hunter2"))) << url;
}

TEST(Database, AnIdThatIsNotTextFindsNobody) {
  Club club;
  const std::string id = club.claim("Ann").id();
  EXPECT_THAT(club::find_player(club.tx, "\xFF\xC0"), FailsWith("unknown_player", ""));
  EXPECT_THAT(club::find_player(club.tx, id + std::string(1, '\0')), FailsWith("unknown_player", ""));
}

TEST(Database, AClubIsTheSameAfterACopyOutAndIn) {
  Club first;
  const std::array ids{first.claim("Ann").id(), first.claim("Zoë O'Neil").id()};
  club::take_scoresheet(first.tx, shared_code, won_by(1, ids));
  const std::unique_ptr<server::Sql> file = server::open_sqlite(":memory:");
  club::Transaction in_file{*file};
  ASSERT_THAT(club::migrate(in_file.sql), Succeeds());
  Club second(2);
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(club::copy_club(first.sql, *file), 2);
    EXPECT_EQ(club::copy_club(*file, second.sql), 2);
  }
  const std::string profile = wire::to_json(*club::profile_of(second.tx, ids[1], {}));
  EXPECT_EQ(profile, wire::to_json(*club::profile_of(first.tx, ids[1], {})));
  EXPECT_THAT(profile, HasSubstr(R"("wins":1)"));

  second.claim("Cy");
  EXPECT_THAT(club::copy_club(*file, second.sql), FailsWith("in_the_way", "another club"));
}

}  // namespace
}  // namespace baize::test
