// The limits on an address, at the figures in docs/hosting.md, and whose address counts.
#include "server/net/door.hpp"

#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

using namespace std::chrono_literals;
using server::Gate;
using server::parse_address;

server::TrustedProxies trusting(std::initializer_list<const char*> networks) {
  server::TrustedProxies proxies;
  for (const char* network : networks) EXPECT_THAT(proxies.add(network), Succeeds());
  return proxies;
}

int count_allowed(const std::function<Result<>()>& ask) {
  int allowed = 0;
  while (allowed < 10'000 && ask()) ++allowed;
  return allowed;
}

TEST(Gate, AnAddressHasABurstAndThenARateWhichOthersDoNotFeel) {
  Gate gate;
  EXPECT_EQ(count_allowed([&] { return gate.request("a", 0s); }), 500);
  EXPECT_EQ(count_allowed([&] { return gate.request("a", 1s); }), 50);
  EXPECT_EQ(count_allowed([&] { return gate.request("b", 1s); }), 500);
  EXPECT_EQ(count_allowed([&] { return gate.new_match("a", 1s); }), 100);
  EXPECT_EQ(count_allowed([&] { return gate.new_match("a", 1s + 5min); }), 5);
}

TEST(Gate, OnlyWrongGuessesCount) {
  Gate gate;
  EXPECT_EQ(count_allowed([&] { return gate.may_guess("a", 0s); }), 10'000);
  EXPECT_EQ(count_allowed([&] { return gate.may_guess("a", 0s).map([&] { gate.guessed_wrong("a", 0s); }); }),
            30);
  EXPECT_THAT(gate.may_guess("a", 1s), FailsWith("too_many_guesses", "wrong codes"));
  EXPECT_THAT(gate.may_guess("a", 2s), Succeeds());
}

TEST(Gate, GuessesThatAreSentTogetherMustAllBeWaitedOff) {
  Gate gate;
  for (int guess = 0; guess < 100; ++guess) ASSERT_THAT(gate.may_guess("a", 0s), Succeeds());
  for (int guess = 0; guess < 100; ++guess) gate.guessed_wrong("a", 0s);
  EXPECT_FALSE(gate.may_guess("a", 141s));
  EXPECT_THAT(gate.may_guess("a", 142s), Succeeds());
}

TEST(Gate, ASceneCountsAsAMatchForEach32Balls) {
  Gate gate;
  EXPECT_EQ(count_allowed([&] { return gate.new_match("a", 0s, 32); }), 100);
  EXPECT_EQ(count_allowed([&] { return gate.new_match("b", 0s, 33); }), 50);
  EXPECT_EQ(count_allowed([&] { return gate.new_match("c", 0s, 256); }), 12);
}

TEST(Gate, SwitchedOffItRefusesAndRemembersNothing) {
  Gate gate(false);
  EXPECT_EQ(count_allowed([&] { return gate.new_match("a", 0s); }), 10'000);
  EXPECT_EQ(gate.addresses_known(), 0U);
}

TEST(Gate, ItsMemoryIsBoundedAndItForgetsAllButThoseStillConnected) {
  Gate gate;
  const Result<server::Quota::Ticket> staying = gate.connect("staying", 0s);
  for (std::size_t i = 0; i < Gate::max_addresses + 10; ++i) ASSERT_TRUE(gate.request(std::to_string(i), 0s));
  EXPECT_EQ(gate.addresses_known(), Gate::max_addresses);
  ASSERT_TRUE(gate.request("new", 1min));
  EXPECT_EQ(gate.addresses_known(), 2U);
}

TEST(Door, ConnectionsAreLimitedForAnAddressAndInAll) {
  server::Door door({}, true, 257);
  std::vector<server::Pass> passes;
  const auto enter = [&](const char* address) {
    return door.admit(*parse_address(address), 0s).map([&](server::Pass pass) {
      passes.push_back(std::move(pass));
    });
  };
  EXPECT_EQ(count_allowed([&] { return enter("2001:db8::1"); }), 256);
  EXPECT_THAT(enter("2001:db8::ffff:2"), FailsWith("too_many_connections", "256"));
  EXPECT_THAT(enter("2001:db8:0:1::1"), Succeeds());
  EXPECT_THAT(enter("192.0.2.1"), FailsWith("server_full", "connections"));
  passes.front() = {};
  EXPECT_THAT(enter("2001:db8::1"), Succeeds());
}

TEST(Door, AProxysConnectionsCountAgainstThoseItCarries) {
  server::Door door(trusting({"10.0.0.1"}), true, 1000);
  std::vector<server::Pass> passes;
  const auto carry = [&](const char* client) {
    passes.push_back(*door.admit(*parse_address("10.0.0.1"), 0s));
    return door.identify(passes.back(), client, 0s).map([](const std::string&) {});
  };
  EXPECT_EQ(count_allowed([&] { return carry("192.0.2.1"); }), 256);
  EXPECT_THAT(carry("192.0.2.2"), Succeeds());
  door.answered(passes.front());
  EXPECT_THAT(carry("192.0.2.1"), Succeeds());
}

TEST(TrustedProxies, TheClientIsTheLastAddressThatIsNoProxyOfOurs) {
  const server::TrustedProxies proxies = trusting({"10.0.0.0/9", "::1"});
  const auto client = [&](const char* peer, const char* header) {
    return proxies.client_behind(*parse_address(peer), header);
  };
  EXPECT_EQ(client("10.127.0.1", "198.51.100.9, 192.0.2.1 ,10.0.0.2"), parse_address("192.0.2.1"));
  EXPECT_EQ(client("::ffff:10.0.0.1", "192.0.2.1:4711"), parse_address("192.0.2.1"));
  EXPECT_EQ(client("::1", "[2001:db8::7]:4711"), parse_address("2001:db8::7"));
  EXPECT_EQ(client("10.128.0.1", "192.0.2.1"), parse_address("10.128.0.1"));
  EXPECT_EQ(client("10.0.0.1", "192.0.2.1, unknown"), parse_address("10.0.0.1"));
  EXPECT_EQ(client("10.0.0.1", ""), parse_address("10.0.0.1"));
}

TEST(TrustedProxies, WhatIsNoNetworkIsRefused) {
  for (const char* text :
       {"", "caddy", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/8x", "::/129", "10.0.0.0/-1", "["})
    EXPECT_THAT(server::TrustedProxies().add(text), FailsWith("bad_address", "10.0.0.0/8")) << text;
}

}  // namespace
}  // namespace baize::test
