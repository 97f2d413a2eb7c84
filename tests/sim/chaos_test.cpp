// Seeded matches in which everything goes wrong.
// BAIZE_CHAOS_RUNS says how many, and BAIZE_CHAOS_SEED is the first one's seed.
#include <cstdlib>

#include "tests/sim/news.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/support/matches.hpp"

namespace baize::test {
namespace {

constexpr int mishaps_a_run = 14;

/// Slow cloth, so that many shots fit in a run.
constexpr std::array games{
    R"({"game": "sandbox", "tuning": {"rolling_friction": 0.1}, "sandbox": {"layout": "nine-ball"}})",
    R"({"game": "nine-ball", "tuning": {"rolling_friction": 0.1},
        "pool": {"rules": "wpa", "race_to": 9, "shot_clock": 5, "time_away": 10}})",
    R"({"game": "eight-ball", "tuning": {"rolling_friction": 0.1}, "pool": {"race_to": 9}})",
};

class Chaos {
 public:
  Chaos(std::uint64_t seed, bool disk_lies)
      : random_{seed},
        sim_({.round_trip = up_to(300ms), .jitter = up_to(50ms), .stall_chance = 0.01, .stall = up_to(2s)},
             seed) {
    sim_.frame_time = 100ms;
    sim_.disk.lies = disk_lies;
    server::MatchRequest match = *match_request(games.at(seed % games.size()));
    match.settings.seed = static_cast<std::uint32_t>(seed);
    code_ = sim_.open(match);
    for (const char* name : {"Ana", "Ben", "Cy"}) {
      SimClient& client = sim_.join(code_, {.name = name});
      client.redial.emplace(random_.next());
      client.clock_drift = random_.uniform(-0.002, 0.002);
      client.on_frame = [this, &client](const client::Moment&) { play(client); };
      clients_.push_back(&client);
    }
  }

  Result<> run() {
    for (int i = 0; i < mishaps_a_run; ++i) {
      sim_.run_for(up_to(2s));
      mishap();
    }
    BAIZE_CHECK(calm_down());
    return check_nothing_lost();
  }

  [[nodiscard]] std::size_t news_told() const { return told_.size(); }

 private:
  Time up_to(Time most) { return Time(random_.below(static_cast<std::uint32_t>(most.count()))); }
  int between(int least, int most) { return least + static_cast<int>(random_.below(most - least + 1)); }

  void play(SimClient& client) {
    if (client.session.presence() != client::Presence::joined || !client.session.seat()) return;
    const SeatStatus& seat = client.own_seat();
    if (seat.steers) return drive(client);
    if (!playing_ || random_.below(3) != 0) return;
    for (const Option& option : seat.options) {
      const bool tempting = option.id == rules::drive_option || option.id == rules::claim_option;
      if (option.kind == OptionKind::answer || (tempting && random_.below(4) == 0))
        return sim_.choose(client, option.id);
    }
    if (!seat.may_shoot) return;
    if (seat.hand != Hand::none && random_.below(2) == 0)
      return sim_.act(client, Place{cue_ball, {between(1000, 11'000), between(1000, 6000)}});
    const Stroke stroke{between(0, full_turn_mdeg - 1), between(500, 4000), between(-300, 300),
                        between(-300, 300)};
    const bool must_call = !client.status().next_shot.callable.empty();
    sim_.act(client, Shoot{client.status().turn, stroke, {must_call ? CallKind::safety : CallKind::none}});
  }

  void drive(SimClient& client) {
    if (!playing_ || random_.below(10) == 0) return sim_.choose(client, rules::cue_option);
    if (random_.below(3) == 0)
      sim_.act(client, Steer{between(-1, 1) * full_steer, between(-1, 1) * full_steer});
  }

  void mishap() {
    SimClient& client = *clients_[random_.below(3)];
    switch (random_.below(10)) {
      case 0:
        if (client.connection != 0) sim_.cut(client, up_to(20s));
        break;
      case 1:  // The new connection races what is left of the old.
        if (client.connection != 0) sim_.cut(client, up_to(500ms));
        sim_.dial(client);
        break;
      case 2:
        client.reading = !client.reading;
        break;
      case 3:
        client.clock_offset += up_to(40s) - 10s;
        break;
      case 4:
        sim_.jump_server_clock(up_to(3s));
        break;
      case 5:
        sim_.disk_fails = !sim_.disk_fails && random_.below(2) == 0;
        sim_.disk_delay = random_.below(6) == 0 ? up_to(5s) : up_to(200ms);
        break;
      case 6:
        sim_.rooms->shut_down(sim_.server_now());
        sim_.run_for(up_to(100ms));
        [[fallthrough]];
      case 7:
        sim_.kill_server();
        restart();
        break;
      default:
        sim_.cut_power();
        restart();
    }
  }

  void restart() {
    sim_.run_for(up_to(1s));
    sim_.start_server();
  }

  /// With all mended, another shot must get played, and everyone must end up on the server's state.
  Result<> calm_down() {
    sim_.disk_fails = false;
    sim_.disk_delay = 4ms;
    for (SimClient* client : clients_) client->reading = true;
    const auto joined = [](const SimClient* client) {
      return client->connection != 0 && client->session.presence() == client::Presence::joined;
    };
    sim_.run_until([&] { return std::ranges::all_of(clients_, joined); });
    const std::uint32_t shots = sim_.match(code_).play.shots;
    sim_.run_until([&] { return sim_.match(code_).play.shots > shots; });

    playing_ = false;
    const auto agrees = [&](const SimClient* client) { return joined(client) && sim_.agrees(*client); };
    for (int waits = 0; !idle(sim_.match(code_)) || !std::ranges::all_of(clients_, agrees); ++waits) {
      if (waits == 200) return fail("apart", "the clients never all reached the server's hash");
      sim_.run_for(300ms);
    }
    if (clients_[0]->session.seat() != 0 || clients_[1]->session.seat() != 1 || clients_[2]->session.seat())
      return fail("seats", "somebody has another seat");
    const auto in_step = [](const SimClient* client) { return client->session.mismatches() == 0; };
    if (!std::ranges::all_of(clients_, in_step)) return fail("apart", "a hash did not match");
    return {};
  }

  Result<> check_nothing_lost() {
    std::uint32_t shots_told = 0;
    for (const SimClient* client : clients_) {
      for (const v1::ServerFrame& frame : client->received) {
        collect_news(frame.snapshot(), told_);
        shots_told = std::max(shots_told, frame.keyframe().status().shots());
      }
    }
    BAIZE_CHECK(check_logged(told_, sim_.disk.files.at(code_).bytes));
    if (sim_.match(code_).play.shots < shots_told) return fail("lost", "a keyframe had a shot that is gone");
    return {};
  }

  math::Random random_;
  Simulation sim_;
  std::string code_;
  std::vector<SimClient*> clients_;
  News told_;
  bool playing_ = true;
};

std::uint64_t setting(const char* variable, std::uint64_t usual) {
  const char* text = std::getenv(variable);
  return text == nullptr ? usual : std::stoull(text);
}

TEST(Chaos, NoAnnouncedShotIsLostNoMatchSticksAndAllClientsAgree) {
  const std::uint64_t first = setting("BAIZE_CHAOS_SEED", 0);
  const std::uint64_t runs = setting("BAIZE_CHAOS_RUNS", 300);
  std::size_t news = 0;
  for (std::uint64_t seed = first; seed < first + runs; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Chaos chaos(seed, false);
    ASSERT_NO_THROW(ASSERT_THAT(chaos.run(), Succeeds()));
    news += chaos.news_told();
  }
  fmt::print("{} runs told of {} shots and rulings\n", runs, news);
  EXPECT_GE(news, 2 * runs);
}

// To tell clients without syncing first is the same as to trust a disk that lies.
TEST(Chaos, WithoutTheSyncShotsAreLost) {
  int losses = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    try {
      const Result<> outcome = Chaos(seed, true).run();
      if (!outcome && outcome.error().code == "lost") ++losses;
    } catch (const std::runtime_error&) {
      continue;  // It has gone wrong in some other way, such as a log with a hole before its synced end.
    }
  }
  EXPECT_GT(losses, 0);
}

}  // namespace
}  // namespace baize::test
