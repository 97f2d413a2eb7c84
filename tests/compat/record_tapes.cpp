// Plays a short match of each game, and saves what each side sent, and its log, as tapes.
// They seed the fuzzers, and each release keeps a set in tests/data/compat. Usage: record_tapes FOLDER
#include <filesystem>

#include "common/files/files.hpp"
#include "common/log/log_file.hpp"
#include "tests/fuzz/tape.hpp"
#include "tests/sim/simulation.hpp"

namespace baize::test {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 7> matches{{
    {"sandbox",
     R"({"game": "sandbox", "tuning": {"rolling_friction": 0.1}, "sandbox": {"layout": "mixed"}})"},
    {"eight_ball",
     R"({"game": "eight-ball", "tuning": {"rolling_friction": 0.1}, "pool": {"rules": "wpa"}})"},
    {"nine_ball",
     R"({"game": "nine-ball", "tuning": {"rolling_friction": 0.1}, "pool": {"shot_clock": 20}})"},
    {"ten_ball", R"({"game": "ten-ball", "tuning": {"rolling_friction": 0.1}})"},
    {"snooker", R"({"game": "snooker", "tuning": {"rolling_friction": 0.1}})"},
    {"three_cushion", R"({"game": "three-cushion", "tuning": {"rolling_friction": 0.1}})"},
    {"arcade", R"({"game": "arcade", "arcade": {"seats": 3, "seconds": 5}})"},
}};

/// One round, against a bot in the third seat.
void play_round(Simulation& sim, const std::string& code, SimClient& ana, SimClient& ben) {
  sim.choose(ana, "ready");
  sim.choose(ben, "ready");
  sim.run_until([&] { return ana.own_seat().steers.has_value(); });
  for (int second = 0; second < 7; ++second) {
    sim.act(ana, Steer{0, second % 2 == 0 ? full_steer : -full_steer});
    sim.act(ben, Steer{-full_steer / 2, 0});
    sim.act(ana, Dash{});
    sim.run_for(1s);
  }
  sim.settle(code);
  ana.session.say("Again?");  // So that the tape lasts until the round is over.
  sim.run_for(1s);
}

/// Three shots. Only the last hits a ball, so that the frames stay legal whatever the physics.
void play(Simulation& sim, const std::string& code) {
  SimClient& ana = sim.join(code, {.name = "Ana"});
  SimClient& ben = sim.join(code, {.name = "Βεν", .spectate = true});
  ben.session.sit();
  sim.join(code, {.spectate = true}).session.say("Удачи!");
  sim.settle(code);
  if (ana.status().round) return play_round(sim, code, ana, ben);
  if (ana.own_seat().hand == Hand::any_ball) {
    for (const Action& action : {Action(Choose{1, rules::drive_option}), Action(Steer{full_steer, 0}),
                                 Action(Steer{}), Action(Choose{2, rules::cue_option})}) {
      sim.act(ana, action);
      sim.run_for(100ms);
    }
    sim.settle(code);
  }
  while (ana.status().shots < 3) {
    SimClient& shooter = ana.status().shooter == 0 ? ana : ben;
    const Status status = shooter.status();
    if (!shooter.own_seat().may_shoot) {
      sim.choose(shooter, shooter.own_seat().options.front().id);
    } else {
      const Stroke stroke{.aim_mdeg = 90'000, .speed_mm_s = status.shots < 2 ? 200 : 6000, .tip_x = 50};
      shooter.session.aim(stroke);
      sim.run_for(200ms);
      if (!shooter.own_seat().points) sim.act(shooter, Place{cue_ball, {6350, 5000}});
      sim.act(shooter, Shoot{status.turn,
                             stroke,
                             {status.next_shot.callable.empty() ? CallKind::none : CallKind::safety}});
    }
    sim.settle(code);
  }
}

Result<> record(const std::filesystem::path& folder, const std::string& name, const std::string& settings) {
  Simulation sim;
  std::vector<TapeEntry> up{{.bytes = settings}};
  std::vector<TapeEntry> down;
  std::array<Time, 2> taped_until{sim.now(), sim.now()};
  sim.wiretap = [&](server::ConnectionId connection, bool from_client, const std::string& bytes) {
    if (!from_client && connection != 1) return;
    Time& until = taped_until.at(from_client ? 0 : 1);
    const auto pause = static_cast<unsigned char>((sim.now() - until) / TapeEntry::pause_unit);
    until += pause * TapeEntry::pause_unit;
    (from_client ? up : down).push_back({static_cast<unsigned char>(connection - 1), pause, bytes});
  };
  const std::string code = sim.open(*match_request(settings));
  play(sim, code);

  const std::string log = sim.disk.log(code);
  const log::RawLog raw = *log::split_records(log);
  std::vector<TapeEntry> records;
  records.reserve(raw.records.size());
  for (const log::RawRecord& record : raw.records) records.push_back({.bytes = std::string(record.payload)});

  for (const auto& [target, entries] : {std::pair{"server", up}, {"client", down}, {"log", records}}) {
    std::filesystem::create_directories(folder / target);
    BAIZE_CHECK(files::write(folder / target / (name + ".tape"), write_tape(entries)));
  }
  return {};
}

}  // namespace
}  // namespace baize::test

int main(int argc, char** argv) {
  for (const auto& [name, settings] : baize::test::matches) {
    const baize::Result<> recorded = argc == 2 ? baize::test::record(argv[1], name, settings)
                                               : baize::fail("", "usage: record_tapes FOLDER");
    if (recorded) continue;
    fmt::print(stderr, "{}\n", recorded.error().message);
    return 1;
  }
}
