// The part of a tick in which balls may meet things: contacts are found and resolved in order of time.
//
// Each ball keeps a clock of its own, and is moved only to its own events. The time at which two things
// meet is worked out from their two legs alone, and ties go by number. So the result cannot depend on
// which pairs were skipped, or on the order in which the others were looked at.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "approach.hpp"
#include "blow.hpp"
#include "group.hpp"
#include "impact.hpp"
#include "obstacles.hpp"
#include "world.hpp"

namespace baize::physics {

class TickSolver {
 public:
  struct Event {
    /// The last two are for a ball in the air: it comes down to the rails' height, or passes their outer
    /// edge.
    enum class Kind { end_of_leg, ball, fixture, top, rim };

    double time = 0.0;
    Kind kind = Kind::end_of_leg;
    int ball = 0;
    int other = 0;            ///< A ball with a higher index, or a fixture.
    int legs = 0;             ///< The sum of the balls' `Track::legs`. If that has grown, the event is void.
    bool from_apart = false;  ///< Whether there was clear air, two skins of it, between them at the start.

    [[nodiscard]] bool before(const Event& event) const;
  };

  /// A ball that takes part. Its `Ball` holds its state at the time `since`.
  struct Track {
    bool open = false;
    bool driven = false;
    bool pushed = false;  ///< Driven, and not braking.
    bool halted = false;
    bool flew = false;          ///< It has been in the air in this tick, or has met a ball that was.
    bool grounded = false;      ///< It has been put down as a last resort, and meets nothing more.
    bool was_standing = false;  ///< At the start of the tick, and no contact has been reported since.
    int legs = 0;
    int contacts = 0;
    int solves = 0;
    double since = 0.0;
    double brake = 0.0;  ///< In m/s², if driven.
    Vec2 push;           ///< In m/s², if pushed.
    Vec2 roll_rate;      ///< Of the level part of its spin, in rad/s², if leaning.
    Leg leg;
    Event next;
  };

  /// Working memory. Nothing in it outlives a tick, so all worlds on a thread share one.
  struct Scratch {
    std::array<Track, max_balls> tracks{};
    std::array<int, max_balls> open{};
    Group group;
  };

  /// `boxes` holds a box for each ball that covers its path through this tick, and is kept so.
  TickSolver(const Obstacles& obstacles, const Tuning& tuning, std::span<Ball> balls, std::span<Box> boxes,
             std::vector<Contact>& contacts);
  ~TickSolver();
  TickSolver(const TickSolver&) = delete;
  TickSolver& operator=(const TickSolver&) = delete;

  void drive(const Drive& drive);
  /// Looks out for a ball's contacts. Of any two things that may meet, one must be watched or driven.
  void watch(int index);
  /// Resolves every contact, and takes the balls that took part to the end of the tick.
  void run();

  [[nodiscard]] std::span<const int> participants() const { return {scratch_.open.data(), open_count_}; }
  [[nodiscard]] bool took_part(int index) const { return scratch_.tracks[index].open; }
  /// Whether a ball was given a new path, by a contact or a drive, or may have been in the air.
  [[nodiscard]] bool deflected(int index) const {
    const Track& track = scratch_.tracks[index];
    return track.driven || track.contacts > 0 || track.solves > 0 || track.flew;
  }
  /// If not, the tick has left no overlap beyond the tolerance.
  [[nodiscard]] bool saw_overlap() const { return saw_overlap_ || saw_flight_; }
  /// If so, that ball may be anywhere, and must be parted from the others.
  [[nodiscard]] bool grounded_a_ball() const { return grounded_a_ball_; }
  /// In the units of `World::work`.
  [[nodiscard]] std::uint64_t work() const;

 private:
  /// How two things meet, at the present time.
  struct Touch {
    Vec2 normal;
    double gap = 0.0;
    double closing = 0.0;   ///< In m/s.
    double pressing = 0.0;  ///< In m/s².
  };

  /// Two moving balls that meet more slowly than this change their paths by hundredths of a millimetre.
  static constexpr double faint_m_s = 0.002;

  /// For solving groups. Breaking 253 balls with no gaps fits within it; only a worse jam uses it up.
  static constexpr int group_effort = 30'000'000;
  /// For blows: about twenty breaks' worth. Once it is spent, the rest of the tick goes pair by pair.
  static constexpr int blow_effort = 50'000;

  Track& track(int index) { return scratch_.tracks[index]; }
  bool flies(int index) { return track(index).leg.phase == Phase::flying; }
  Track& open(int index);
  void begin_leg(int index);
  void end_leg(int index);
  void bring_to(int index, double time);
  [[nodiscard]] Ball ball_at(int index, double time);
  [[nodiscard]] Path path_at(int index, double time);
  [[nodiscard]] double leg_end(int index);

  Bounds update_box(int index);
  void predict(int index);
  [[nodiscard]] Event meeting_of_balls(int a, int b);
  [[nodiscard]] Event meeting_with_fixture(int index, int fixture);
  [[nodiscard]] int legs_of(const Event& event);

  [[nodiscard]] Touch touch_of_balls(int a, int b);
  [[nodiscard]] Touch touch_of_fixture(int index, int fixture);
  void resolve(const Event& event);
  void bounce(const Event& event, const Touch& touch);
  void report(const Event& event, Vec2 normal, const Impulse& impulse);
  /// Once the tick has reported `in_full` contacts, it reports no pair a second time.
  void report(Contact contact, std::size_t in_full);
  void report(const Contact& contact);

  // In tick_solver_air.cpp.
  [[nodiscard]] Arc arc_at(int index, double time);
  [[nodiscard]] Event meeting_in_air(int a, int b);
  /// The first with a rail, a hole or the table's rim.
  [[nodiscard]] Event meeting_with_table(int index, const Bounds& bounds);
  [[nodiscard]] double seconds_to_top(int index);
  void resolve_in_air(const Event& event);
  void bounce_balls_in_air(int a, int b);
  void bounce_on_edge(int index, const Fixture& cushion);
  void come_down_on_top(int index);
  void leave_table(int index);
  [[nodiscard]] bool is_wedged(int index, double closing);
  void ground_for_tick(int index);
  void settle(int index);
  void report_in_air(ContactKind kind, int index, int other, Vec3 normal, const Impulse& impulse);
  void count_ticks_aloft();

  // In tick_solver_blow.cpp.
  /// Fails, and changes nothing, where the two balls are to bounce as a lone pair.
  [[nodiscard]] bool squash(const Event& event, const Touch& touch);
  [[nodiscard]] bool gather_blow(const Event& event, const Touch& touch);
  [[nodiscard]] bool has_room(const Blow::Member& member);

  // In tick_solver_lasting.cpp.
  [[nodiscard]] bool lasts(const Event& event, const Touch& touch);
  [[nodiscard]] bool is_stuck(const Event& event);
  void halt(int index);
  void press(const Event& event, const Touch& touch);
  void gather_group(const Event& event, const Touch& touch);
  void link_neighbours(std::size_t member, const Event& cause, double slow);
  void lean_until_end_of_tick();
  void report_shoves();

  const Obstacles& obstacles_;
  const Tuning& tuning_;
  Cloth cloth_;
  std::span<Ball> balls_;
  std::span<Box> boxes_;
  std::vector<Contact>& contacts_;
  std::size_t earlier_contacts_;  ///< How many of those were there before this tick.
  Scratch& scratch_;
  std::size_t open_count_ = 0;
  double now_ = 0.0;
  int effort_left_ = group_effort;
  int blow_effort_left_ = blow_effort;
  std::uint64_t predictions_ = 0;
  int air_contacts_ = 0;
  bool saw_flight_ = false;
  bool grounded_a_ball_ = false;
  bool saw_overlap_ = false;
};

}  // namespace baize::physics
