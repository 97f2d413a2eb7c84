// A room full of people behind one address, on real sockets.
#include "server/http/http.hpp"
//
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <list>

#include "baize/v1/wire.pb.h"
#include "server/host/process.hpp"
#include "server/http/new_match.hpp"
#include "tests/support/matches.hpp"
#include "tests/unit/http/fake_site.hpp"
#include "tests/unit/net/running_loops.hpp"

namespace baize::test {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using Answer = http::response<http::string_body>;

constexpr const char* anns_token = "a-token-of-anns-that-is-long-enough";

/// As Chromium, Firefox and Safari do, it keeps six connections for HTTP, and opens another for a WebSocket.
class Browser {
 public:
  Browser(asio::io_context& context, tcp::endpoint server) : server_(std::move(server)), line_(context) {
    for (int i = 0; i < 6; ++i) pool_.emplace_back(context);
  }

  void open_connections() {
    for (tcp::socket& socket : pool_) socket.connect(server_);
  }

  Answer get(const std::string& target, const std::string& seat_token = "") {
    tcp::socket& socket = pool_[requests_++ % pool_.size()];
    if (!socket.is_open()) socket.connect(server_);
    http::request<http::empty_body> request(http::verb::get, target, 11);
    request.set(http::field::host, "club");
    if (!seat_token.empty()) request.set("Baize-Seat", seat_token);
    http::write(socket, request);
    beast::flat_buffer buffer;
    Answer answer;
    http::read(socket, buffer, answer);
    if (!answer.keep_alive()) socket.close();
    return answer;
  }

  /// Asks for all that a link's page does, and returns the status of the match's summary.
  unsigned follow_link(const std::string& code) {
    EXPECT_EQ(get("/m/" + code).result_int(), 200);
    // The icon twice, the style sheet, the script, the module and two fonts.
    for (int asset = 0; asset < 7; ++asset) EXPECT_EQ(get("/assets/abc/app.js").result_int(), 200);
    EXPECT_EQ(get("/v1/games").result_int(), 200);
    return get("/v1/matches/" + code).result_int();
  }

  /// "seat 0", "watching", the word of a Goodbye, or the status with which the WebSocket was refused.
  std::string join(const std::string& code, const std::string& token = "") {
    line_.next_layer().connect(server_);
    Answer answer;
    beast::error_code refused;
    line_.handshake(answer, "club", "/v1/matches/" + code + "/ws", refused);
    if (refused) return std::to_string(answer.result_int());

    v1::ClientFrame hello;
    hello.mutable_hello()->set_token(token);
    line_.binary(true);
    line_.write(asio::buffer(hello.SerializeAsString()));
    beast::flat_buffer buffer;
    line_.read(buffer);
    v1::ServerFrame frame;
    EXPECT_TRUE(frame.ParseFromArray(buffer.data().data(), static_cast<int>(buffer.size())));
    if (!frame.has_welcome()) return frame.goodbye().error();
    return frame.welcome().has_seat() ? fmt::format("seat {}", frame.welcome().seat()) : "watching";
  }

 private:
  tcp::endpoint server_;
  std::vector<tcp::socket> pool_;
  std::size_t requests_ = 0;
  beast::websocket::stream<tcp::socket, false> line_;
};

/// A base, so that it outlives the loops: a connection that is still open on them holds its tickets.
struct WithAdmissionFor2000 {
  server::Admission admission{{}, true, 2000};
};

class Crowd : public WithAdmissionFor2000, public RunningLoops {
 protected:
  void SetUp() override {
    ASSERT_GT(server::raise_descriptor_limit(), 1500) << "both ends of 700 connections need a descriptor";
    on(loops.home(), [&] { accept(); });
    v1::Settings settings;
    settings.set_game("eight-ball");
    code = start(server::create_match(context, settings)).get().value().code();
  }

  void TearDown() override {
    browsers.clear();
    RunningLoops::TearDown();
  }

  void accept() {
    acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
      if (error) return;
      server::serve_http(std::move(socket), context);
      accept();
    });
  }

  Browser& new_browser() { return browsers.emplace_back(browsers_context, endpoint); }

  void await_connections(long count) {
    while (admission.connections().used() != count) std::this_thread::yield();
  }

  /// The server counts one more connection from that address, with no socket.
  void hold_connection(const std::string& address) {
    on(loops.home(), [&] {
      held.push_back(admission.admit(*server::parse_address(address), server::steady_now()).value());
    });
  }

  /// As if they had been sent together, which leaves minutes to wait.
  void guess_200_codes() {
    on(loops.home(), [&] {
      const std::string caller = server::caller_of(*server::parse_address("127.0.0.1"));
      for (int guess = 0; guess < 200; ++guess)
        admission.address_limits().guessed_wrong(caller, std::to_string(guess), server::steady_now());
    });
  }

  /// Ann and Bo sit down, and Ann drops out. Watchers then come until one is refused. Returns how many got
  /// in.
  int watchers_while_ann_is_away() {
    EXPECT_EQ(new_browser().join(code, anns_token), "seat 0");
    EXPECT_EQ(new_browser().join(code), "seat 1");
    browsers.pop_front();
    await_connections(std::ssize(held) + 1);
    int watchers = 0;
    std::string outcome;
    while ((outcome = new_browser().join(code)) == "watching") ++watchers;
    EXPECT_EQ(outcome, "too_many_spectators");
    return watchers;
  }

  server::Readiness readiness{services, loops, admission.connections()};
  server::Steward steward{services, loops, [] { return Result<>(); }};
  server::RouteContext context{{.node = "a", .local_url = "http://club", .site_files = fake_site},
                               services,
                               loops,
                               admission,
                               readiness,
                               steward};
  tcp::acceptor acceptor{loops.home(), {asio::ip::address_v4::loopback(), 0}};
  tcp::endpoint endpoint = acceptor.local_endpoint();
  std::vector<server::ConnectionSlot> held;
  asio::io_context browsers_context;
  std::list<Browser> browsers;
  std::string code;
};

TEST_F(Crowd, AHundredWhoOpenALinkTogetherAllGetIn) {
  for (int i = 0; i < 100; ++i) new_browser().open_connections();
  for (Browser& browser : browsers) ASSERT_EQ(browser.follow_link(code), 200);
  std::map<std::string, int> outcomes;
  for (Browser& browser : browsers) ++outcomes[browser.join(code)];
  EXPECT_EQ(outcomes, (std::map<std::string, int>{{"seat 0", 1}, {"seat 1", 1}, {"watching", 98}}));
}

TEST_F(Crowd, AHundredWhoFollowOneWrongLinkAreToldSoAndThenGetInByTheRightOne) {
  for (int i = 0; i < 100; ++i) ASSERT_EQ(new_browser().follow_link("a-K7QM-2XWD"), 404);
  for (Browser& browser : browsers) ASSERT_EQ(browser.follow_link(code), 200);
  for (Browser& browser : browsers) EXPECT_THAT(browser.join(code), testing::MatchesRegex("seat .|watching"));
}

TEST_F(Crowd, OnceAnAddressHasHalfItsConnectionsNoneIsKeptIdle) {
  for (int i = 0; i < 511; ++i) hold_connection("127.0.0.1");
  EXPECT_TRUE(new_browser().get("/v1/games").keep_alive());
  EXPECT_FALSE(new_browser().get("/v1/games").keep_alive());
}

TEST_F(Crowd, APlayerWithNoMoreThanTheCodeReturnsThoughTheirAddressHasSinceGuessedTooOften) {
  ASSERT_EQ(new_browser().join(code, anns_token), "seat 0");
  guess_200_codes();
  EXPECT_EQ(new_browser().get("/v1/matches/a-K7QM-2XWD").result_int(), 429);
  EXPECT_EQ(new_browser().join(code, anns_token), "seat 0");
}

TEST_F(Crowd, ASeatsTokenLetsItsPlayerInFromAnAddressThatHasGuessedTooOften) {
  ASSERT_EQ(new_browser().join(code, anns_token), "seat 0");
  on(loops.home(), [&] {  // The server has forgotten that this address knew the code.
    const std::string caller = server::caller_of(*server::parse_address("127.0.0.1"));
    for (std::size_t i = 0; i < server::AddressLimits::max_remembered; ++i)
      admission.address_limits().found_match(caller, fmt::format("other {}", i), server::steady_now());
  });
  guess_200_codes();

  Browser& ann = new_browser();
  EXPECT_EQ(ann.get("/v1/matches/" + code).result_int(), 429);
  EXPECT_EQ(ann.get("/v1/matches/" + code, "a-token-that-belongs-to-no-seat-here").result_int(), 429);
  EXPECT_EQ(ann.get("/v1/matches/a-K7QM-2XWD", anns_token).result_int(), 429);
  EXPECT_EQ(ann.get("/v1/matches/" + code, anns_token).result_int(), 200);
  EXPECT_EQ(ann.join(code, anns_token), "seat 0");
}

TEST_F(Crowd, RetryAfterGivesTheWholeWait) {
  const Time began = server::steady_now();
  guess_200_codes();
  const Answer answer = new_browser().get("/v1/matches/" + code);
  const auto passed = std::chrono::ceil<std::chrono::seconds>(server::steady_now() - began).count();
  // 30 are free, and the other 170 and the next take 2 s each.
  EXPECT_THAT(std::stoi(answer[http::field::retry_after]),
              testing::AllOf(testing::Le(342), testing::Ge(342 - passed)));
}

TEST_F(Crowd, WatchersLeaveTheLastTenthOfTheServersConnectionsToPlayers) {
  for (int i = 0; i < 1790; ++i) hold_connection(fmt::format("192.0.2.{}", i % 200));
  EXPECT_EQ(watchers_while_ann_is_away(), 9);  // With Bo, that makes 1,800.
  EXPECT_EQ(new_browser().follow_link(code), 200);
  EXPECT_EQ(new_browser().join(code, anns_token), "seat 0");
}

TEST_F(Crowd, WatchersLeaveTheLastTenthOfTheConnectionsOfAnAddressToPlayers) {
  for (int i = 0; i < 912; ++i) hold_connection("127.0.0.1");
  EXPECT_EQ(watchers_while_ann_is_away(), 9);  // With Bo, that leaves 102 of 1,024.
  EXPECT_EQ(new_browser().follow_link(code), 200);
  EXPECT_EQ(new_browser().join(code, anns_token), "seat 0");
}

}  // namespace
}  // namespace baize::test
