// A raised cue and balls in the air, against answers that were computed apart from this code.
#include <filesystem>

#include "common/physics/clearance.hpp"
#include "common/physics/motion.hpp"
#include "tests/unit/physics/json_file.hpp"
#include "tests/unit/physics/play.hpp"

namespace baize::physics {
namespace air_cases {

using test::Json;

// The file's own.
constexpr double fine = 1e-6;
constexpr double coarse = 1e-4;

constexpr TableSpec boundless{.width = 2000.0, .length = 2000.0, .pockets = false};
constexpr Vec2 its_middle{1000.0, 1000.0};

std::vector<Json> all_of_kind(const std::string& kind) {
  std::vector<Json> all;
  for (const auto& file : std::filesystem::directory_iterator("data/physics")) {
    const std::string name = file.path().filename();
    if (name.starts_with("air_cases") && Json::read(name).has(kind))
      std::ranges::copy(Json::read(name)[kind].list(), std::back_inserter(all));
  }
  EXPECT_FALSE(all.empty());
  return all;
}

Tuning tuning_of(const Json& known) {
  Tuning tuning;
  if (!known.has("tuning")) return tuning;
  std::size_t taken = 0;
  for (const auto& [name, field] : {std::pair{"e_t", &Tuning::slate_restitution},
                                    {"hold", &Tuning::tip_hold},
                                    {"u_s", &Tuning::sliding_friction},
                                    {"u_r", &Tuning::rolling_friction},
                                    {"spin_decel", &Tuning::spin_deceleration},
                                    {"e_b", &Tuning::ball_restitution},
                                    {"e_c", &Tuning::cushion_restitution},
                                    {"f_c", &Tuning::cushion_friction}}) {
    if (!known["tuning"].has(name)) continue;
    tuning.*field = known["tuning"][name].number();
    ++taken;
  }
  EXPECT_EQ(taken, known["tuning"].size()) << "a parameter is not one of Tuning's";
  return tuning;
}

/// A case played to rest, in its own frame.
struct Case {
  struct Sighting {
    double time = 0.0;
    Ball ball;
  };

  Case(const Json& known, const TableSpec& table, Vec2 origin)
      : expect(known["expect"]), tuning(tuning_of(known)) {
    std::vector<Ball> given;
    for (const Json& one : known["balls"].list()) {
      Ball ball{.pos = origin + one["pos"].vec2(), .vel = one["vel"].vec2(), .spin = one["spin"].vec3()};
      ball.height = one["pos"].vec3().z;
      ball.rise = one["vel"].vec3().z;
      if (one.has("radius")) ball.radius = one["radius"].number();
      ball.mass = one.has("mass") ? one["mass"].number() : mass_for_radius(ball.radius);
      given.push_back(ball);
    }
    World world(table, tuning, given);
    if (known.has("stroke")) strike_first(known["stroke"], world);
    run(world, origin);
  }

  void strike_first(const Json& stroke, World& world) {
    world.strike(0,
                 {math::radians(stroke["aim_deg"].number()), stroke["speed"].number(), stroke["tip"].vec2(),
                  math::radians(stroke["elevation_deg"].number())},
                 contacts);
    EXPECT_LT(length(velocity_of(world.balls()[0]) - expect["struck_vel"].vec3()), fine);
    EXPECT_LT(length(world.balls()[0].spin - expect["struck_spin"].vec3()), coarse);
  }

  void run(World& world, Vec2 origin) {
    seen.resize(world.balls().size());
    const auto note = [&](std::size_t index, double time, Ball ball) {
      ball.pos -= origin;
      seen[index].push_back({time, ball});
      return ball;
    };
    for (int tick = 0; tick < 600 * ticks_per_second; ++tick) {
      for (std::size_t i = 0; i < seen.size(); ++i) note(i, tick * tick_seconds, world.balls()[i]);
      if (world.at_rest()) return;
      for (Contact contact : play_for(world, 1).contacts) {
        contact.time += tick * tick_seconds;
        contact.ball_after = note(contact.ball, contact.time, contact.ball_after);
        if (contact.kind == ContactKind::ball)
          contact.other_after = note(contact.other, contact.time, contact.other_after);
        contacts.push_back(contact);
      }
    }
    ADD_FAILURE() << "the balls never stop";
  }

  [[nodiscard]] std::vector<Contact> all(ContactKind kind) const {
    std::vector<Contact> found = contacts;
    std::erase_if(found, [&](const Contact& contact) { return contact.kind != kind; });
    return found;
  }

  [[nodiscard]] Vec3 centre_at(std::size_t index, double time) const {
    auto [since, ball] = *std::prev(std::ranges::upper_bound(seen[index], time, {}, &Sighting::time));
    const Cloth cloth = cloth_of(tuning);
    in_air(ball) ? fly(ball, time - since) : travel(ball, next_leg(ball, cloth), cloth, since, time);
    return centre_of(ball);
  }

  Json expect;
  Tuning tuning;
  std::vector<Contact> contacts;
  std::vector<std::vector<Sighting>> seen;  ///< By ball: at each tick, and after each contact.
};

void expect_state(const Contact& contact, const Json& known) {
  EXPECT_NEAR(contact.time, known["t"].number(), fine);
  EXPECT_LT(length(centre_of(contact.ball_after) - known["pos"].vec3()), fine);
  EXPECT_LT(length(velocity_of(contact.ball_after) - known["vel"].vec3()), fine);
  EXPECT_LT(length(contact.ball_after.spin - known["spin"].vec3()), coarse);
}

void expect_apexes(const Case& played) {
  std::vector<Ball> launches{played.seen[0].front().ball};
  for (const Contact& bounce : played.all(ContactKind::slate)) launches.push_back(bounce.ball_after);
  std::erase_if(launches, [](const Ball& ball) { return ball.rise <= 0.0; });
  ASSERT_EQ(launches.size(), played.expect["apexes"].size());
  for (std::size_t i = 0; Ball ball : launches) {
    fly(ball, ball.rise / gravity);
    EXPECT_NEAR(ball.height, played.expect["apexes"].numbers()[i++], fine);
  }
}

void expect_roll(const Case& played) {
  const Json& expect = played.expect;
  auto [time, ball] =
      *std::ranges::find_if(played.seen[0], [](const auto& seen) { return !in_air(seen.ball); });
  const Cloth cloth = cloth_of(played.tuning);
  if (slips(ball)) {
    time += next_leg(ball, cloth).seconds;
    finish(ball, next_leg(ball, cloth), cloth);
  }
  EXPECT_NEAR(time + length(ball.vel) / cloth.rolling, expect["travel_stop_time"].number(), fine);
  EXPECT_LT(length(ball.vel - expect["roll_start_vel"].vec2()), fine);
  if (expect.has("final_direction_deg")) {
    const Vec2 way = math::direction(math::radians(expect["final_direction_deg"].number()));
    EXPECT_LT(degrees_between(ball.vel, way), coarse);
  }
  EXPECT_NEAR(time, expect["roll_start_time"].number(), fine);
  EXPECT_LT(length(ball.pos - expect["roll_start_pos"].vec2()), fine);
}

TEST(AirCases, ALoneBallBouncesSlidesAndRolls) {
  for (const Json& known : all_of_kind("single_ball")) {
    SCOPED_TRACE(known["id"].string());
    const Case played(known, boundless, its_middle);
    const std::vector<Contact> bounces = played.all(ContactKind::slate);
    ASSERT_EQ(bounces.size(), played.expect["bounces"].size());
    for (std::size_t i = 0; i < bounces.size(); ++i)
      expect_state(bounces[i], played.expect["bounces"].list()[i]);
    const auto landing =
        std::ranges::find_if(bounces, [](const Contact& bounce) { return bounce.time > 0.0; });
    ASSERT_EQ(landing != bounces.end(), played.expect.has("first_landing"));
    if (landing != bounces.end()) {
      EXPECT_LT(length(landing->ball_after.pos - played.expect["first_landing"].vec2()), fine);
    }
    expect_apexes(played);
    expect_roll(played);
    EXPECT_LT(length(played.seen[0].back().ball.pos - played.expect["rest_pos"].vec2()), coarse);
  }
}

double least_gap(const Case& played) {
  const double reach = played.seen[0][0].ball.radius + played.seen[1][0].ball.radius;
  double least = never;
  for (double time = 0.0; time < played.seen[0].back().time;) {
    const double gap = length(played.centre_at(0, time) - played.centre_at(1, time)) - reach;
    least = std::min(least, gap);
    time += std::max(2e-5, (gap - least) / max_stroke_speed);
  }
  return least;
}

TEST(AirCases, TwoBallsMeetOrMiss) {
  for (const Json& known : all_of_kind("two_balls")) {
    SCOPED_TRACE(known["id"].string());
    const Case played(known, boundless, its_middle);
    const std::vector<Contact> hits = played.all(ContactKind::ball);
    ASSERT_EQ(hits.size(), played.expect["hits"].number());
    for (const std::size_t ball : {0, 1})
      EXPECT_LT(length(played.seen[ball].back().ball.pos - played.expect["rest_pos"].list()[ball].vec2()),
                coarse);
    if (hits.empty()) {
      EXPECT_NEAR(least_gap(played), played.expect["least_gap"].number(), fine);
      continue;
    }
    const Contact& hit = hits.front();
    const Json first = played.expect["first_hit"];
    expect_state(hit, first);
    const double level = std::sqrt(1.0 - hit.normal_rise * hit.normal_rise);
    EXPECT_LT(length(with_z(hit.normal * level, hit.normal_rise) - first["normal"].vec3()), fine);
    EXPECT_LT(length(velocity_of(hit.other_after) - first["other_vel"].vec3()), fine);
    EXPECT_LT(length(hit.other_after.spin - first["other_spin"].vec3()), coarse);
  }
}

TEST(AirCases, ABallMeetsANoseOrARailsTopAndMayLeave) {
  for (const Json& known : all_of_kind("rail")) {
    SCOPED_TRACE(known["id"].string());
    const Case played(known, {.pockets = false}, {});
    const std::vector<Contact> touches = played.all(ContactKind::cushion);
    ASSERT_EQ(touches.size(), played.expect["touches"].size());
    for (std::size_t i = 0; i < touches.size(); ++i)
      EXPECT_EQ(touches[i].normal_rise == -1.0 ? "top" : "nose", played.expect["touches"].list()[i].string());
    if (!touches.empty()) expect_state(touches.front(), played.expect["first_touch"]);

    const std::vector<Contact> leavings = played.all(ContactKind::off_table);
    ASSERT_EQ(leavings.size(), played.expect["off_table"].text() == "true" ? 1U : 0U);
    if (leavings.empty()) {
      EXPECT_LT(length(played.seen[0].back().ball.pos - played.expect["rest_pos"].vec2()), coarse);
    } else {
      EXPECT_NEAR(leavings[0].time, played.expect["off_time"].number(), fine);
      EXPECT_LT(length(centre_of(leavings[0].ball_after) - played.expect["off_pos"].vec3()), fine);
    }
  }
}

TEST(AirCases, TheCueClearsTheRailAndTheBallsBehind) {
  for (const Json& known : all_of_kind("clearance")) {
    std::vector<Ball> balls{{.pos = known["pos"].vec2()}};
    for (std::size_t i = 0; i < known["others"].size(); ++i)
      balls.push_back({.pos = known["others"].list()[i].vec2()});
    const Stroke stroke{.aim = math::radians(known["aim_deg"].number()), .tip = known["tip"].vec2()};
    EXPECT_NEAR(math::degrees(clearance_for({}, balls, 0, stroke).elevation),
                known["expect"]["least_elevation_deg"].number(), coarse)
        << known["id"].string();
  }
}

}  // namespace air_cases
}  // namespace baize::physics
