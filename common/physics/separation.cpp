#include "separation.hpp"

#include "../math/functions.hpp"
#include "tolerances.hpp"

namespace baize::physics {
namespace {

/// Sweeps over all pairs in one tick.
constexpr int max_sweeps = 48;
/// A lone pair has parted by then. What is left is a jam, where sharing by mass would have a light ball
/// shuttle between heavy ones for thousands of sweeps.
constexpr int sweeps_by_mass = 16;

/// How much further apart two points must be, level, to be `reach` apart. They differ in height by `step`.
/// It is 0 within the tolerance, which on the top of a ball is worth a third of a millimetre, level.
double level_overlap(double distance, double step, double reach) {
  const double least = reach - overlap_tolerance;
  if (distance * distance + step * step >= least * least) return 0.0;
  return std::sqrt(reach * reach - step * step) - distance;
}

double overlap_of(const Ball& a, const Ball& b) {
  const Vec2 offset = b.pos - a.pos;
  const double reach = a.radius + b.radius;
  if (dot(offset, offset) >= reach * reach || a.pocketed || b.pocketed) return 0.0;
  return a.height == b.height ? reach - length(offset)
                              : level_overlap(length(offset), b.height - a.height, reach);
}

/// Whether a ball is up, and low enough for a rail or a hole to matter.
bool is_under_the_top(const Ball& ball) {
  return !ball.pocketed && ball.height < top_height(ball) - overlap_tolerance;
}

bool strayed(const Obstacles& obstacles, const Ball& ball) {
  return is_under_the_top(ball) && !within_cushions(obstacles.table, ball.pos);
}

double depth_in(const Fixture& fixture, const Ball& ball) {
  if (fixture.hole || ball.height == 0.0)
    return fixture.reach(ball.radius) - length(fixture.core.offset_from(ball.pos));
  const Vec3 offset = fixture.ledge_for(ball).offset_from(centre_of(ball));
  return level_overlap(length(level_part(offset)), offset.z, ball.radius);
}

/// Calls `visit` for each cushion that the ball is inside and each hole that it is over.
template <class Visit>
void for_each_intrusion(const Obstacles& obstacles, const Ball& ball, Visit visit) {
  const double overhang = ball.height == 0.0 ? 0.0 : edge_overhang(ball);
  obstacles.for_each_fixture(bounds_of(ball.pos, ball.pos, ball.radius + overhang), [&](int index) {
    const Fixture& fixture = obstacles.fixtures[index];
    const double depth = depth_in(fixture, ball);
    if (is_under_the_top(ball) && depth > overlap_tolerance) visit(fixture, depth);
  });
}

class Separator {
 public:
  Separator(const Obstacles& obstacles, std::span<Ball> balls, std::vector<Contact>& contacts, double time)
      : obstacles_(obstacles), balls_(balls), contacts_(contacts), time_(time) {}

  /// Returns whether anything moved.
  bool sweep(bool jammed) {
    jammed_ = jammed;
    moved_ = false;
    for (int i = 0; i < std::ssize(balls_); ++i) {
      clear_fixtures(i);
      for (int j = i + 1; j < std::ssize(balls_); ++j) {
        const double overlap = overlap_of(balls_[i], balls_[j]);
        if (overlap > overlap_tolerance) part(i, j, overlap);
      }
    }
    return moved_;
  }

 private:
  void put_between_noses(Ball& ball) {
    ball.pos = between_noses(obstacles_.table.spec, ball);
    moved_ = true;
  }

  void clear_fixtures(int index) {
    Ball& ball = balls_[index];
    if (strayed(obstacles_, ball)) put_between_noses(ball);
    for_each_intrusion(obstacles_, ball, [&](const Fixture& fixture, double depth) {
      moved_ = true;
      if (fixture.hole) return contacts_.push_back(drop(ball, index, fixture, time_));
      const Vec2 offset = fixture.core.offset_from(ball.pos);
      ball.pos -= offset * (depth / length(offset));
      // A ball too big for a pocket would be passed from one facing to the other, or through it.
      if (jammed_ || strayed(obstacles_, ball)) put_between_noses(ball);
    });
  }

  void part(int i, int j, double overlap) {
    Ball& a = balls_[i];
    Ball& b = balls_[j];
    const double distance = length(b.pos - a.pos);
    // Coincident neighbours part along x, and other pairs at other angles, so that a heap spreads out.
    Vec2 normal = distance > touch_depth ? (b.pos - a.pos) / distance : math::direction(j - i - 1);
    double share_of_a = b.mass / (a.mass + b.mass);
    if (jammed_) {
      normal += left_of(normal) * 0.01;  // A row too long for the table has to buckle.
      overlap = 1.5 * overlap + skin;    // Overshooting clears a crowd in far fewer sweeps.
      share_of_a = 0.5;
    }
    a.pos -= normal * (overlap * share_of_a);
    b.pos += normal * (overlap * (1.0 - share_of_a));
    clear_fixtures(i);
    clear_fixtures(j);
    moved_ = true;
  }

  const Obstacles& obstacles_;
  std::span<Ball> balls_;
  std::vector<Contact>& contacts_;
  double time_;
  bool jammed_ = false;
  bool moved_ = false;
};

}  // namespace

bool within_cushions(const Table& table, Vec2 pos) {
  const auto over = [&](const Pocket& pocket) { return length(pos - pocket.centre) <= pocket.radius; };
  const bool between_noses =
      pos.x > 0.0 && pos.x < table.spec.width && pos.y > 0.0 && pos.y < table.spec.length;
  return between_noses || on_cloth(table, pos, overlap_tolerance) || std::ranges::any_of(table.pockets, over);
}

Vec2 between_noses(const TableSpec& table, const Ball& ball) {
  return {std::max(ball.radius, std::min(ball.pos.x, table.width - ball.radius)),
          std::max(ball.radius, std::min(ball.pos.y, table.length - ball.radius))};
}

bool any_misplaced(const Obstacles& obstacles, std::span<const Ball> balls) {
  bool found = false;
  for (std::size_t i = 0; i < balls.size() && !found; ++i) {
    found = strayed(obstacles, balls[i]);
    for_each_intrusion(obstacles, balls[i], [&](const Fixture&, double) { found = true; });
    for (std::size_t j = 0; j < i; ++j) found |= overlap_of(balls[j], balls[i]) > overlap_tolerance;
  }
  return found;
}

int separate(const Obstacles& obstacles, std::span<Ball> balls, std::vector<Contact>& contacts, double time) {
  Separator separator(obstacles, balls, contacts, time);
  for (int sweep = 0; sweep < max_sweeps; ++sweep) {
    if (!separator.sweep(sweep >= sweeps_by_mass)) return sweep + 1;
  }
  return max_sweeps;
}

void take_out_of_play(Ball& ball) {
  ball = {.pos = ball.pos, .radius = ball.radius, .mass = ball.mass, .pocketed = true};
}

Contact drop(Ball& ball, int index, const Fixture& hole, double time) {
  take_out_of_play(ball);
  const Vec2 offset = hole.core.offset_from(ball.pos);
  const double distance = length(offset);
  return {.time = time,
          .kind = ContactKind::pocket,
          .ball = index,
          .other = hole.number,
          .normal = distance > 0.0 ? offset / distance : Vec2{1.0, 0.0},
          .ball_after = ball};
}

}  // namespace baize::physics
