// Shares the window between the table and the controls, which never overlap it.
#pragma once

#include "client/ui/stage/camera.hpp"

namespace baize::ui {

/// The least that a fingertip can hit, in points.
inline constexpr double finger = 44;

enum class Form {
  wide,  ///< A desktop or a tablet: bars above and below the table.
  low,   ///< A phone on its side: the buttons stand in columns beside the table.
  tall,  ///< Portrait.
};

/// What the window has to hold besides the table.
struct Needs {
  bool replay = false;  ///< A seek bar, in place of power, wheel and spin.
  bool tray = true;     ///< If not, potted balls get a tray only where it costs the table nothing.
  bool arcade = false;  ///< A scoreboard and a dash gauge, and nothing for a cue.
  bool thumbs = false;  ///< In the arcade, a stick and a button.
  bool angle = false;   ///< The cue can be raised.
};

struct Layout {
  Vec2 size;
  Form form = Form::wide;
  bool compact = false;    ///< A small phone: the plates and the lines of text give up room to the table.
  double unit = 1.0;       ///< What a length of 1 in the design measures in this window.
  double button = finger;  ///< A button's height.
  Camera camera;           ///< It may be zoomed in. `table` and `cloth` are as if it were not.
  Rect table;              ///< To the outer edge of the rails.
  Rect cloth;              ///< To the cushions' noses. What stays inside it covers no pocket.

  Rect seats;
  Rect headline;  ///< Unless the form is tall, it stands in the middle of `seats`.
  Rect message;
  Rect options;  ///< The buttons that play the match or the replay.
  Rect tools;    ///< The buttons that are always there.
  // Those that are not needed are empty.
  Rect power;  ///< It is pulled downwards.
  Rect wheel;  ///< For fine aim.
  Rect spin;
  Rect angle;  ///< Only in a wide window. Others have it on the card for spin.
  Rect tray;   ///< Where potted balls collect.
  Rect seek;
  Rect stick;
  Rect dash;  ///< Square if it is to be drawn round. It may share `options`, which only spectators have.
  friend bool operator==(const Layout&, const Layout&) = default;
};

[[nodiscard]] Layout make_layout(Vec2 size, const physics::Table& table, Needs needs);

/// The part of `Layout::power` along which the knob runs.
[[nodiscard]] Rect power_track(const Layout& layout);

/// Where the ball for spin and the side view of the cue are drawn.
struct StrokePlaces {
  Rect spin;
  Rect angle;
};
/// The height of the side view on the card for spin, in the layout's units.
inline constexpr double card_angle_height = 104;
/// Shares that card's figure between them: side by side if it is wide, and else one over the other.
[[nodiscard]] StrokePlaces places_on_card(const Layout& layout, const Rect& figure, bool with_angle);
/// The point of the cloth in a side view on which the cue ball stands.
[[nodiscard]] Vec2 side_view_origin(const Rect& box);

/// The plate that shows who has a seat.
[[nodiscard]] Rect seat_box(const Layout& layout, std::size_t seat, std::size_t seats);
/// The same on the arcade's scoreboard.
[[nodiscard]] Rect chip_box(const Layout& layout, std::size_t seat, std::size_t seats);

}  // namespace baize::ui
