// All that a shell shows: shapes to draw, text to show, buttons on offer and sounds to play.
//
// Screen positions are in points (CSS pixels) from the window's top left corner, with y downwards.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/input.hpp"
#include "client/ui/intent.hpp"
#include "common/math/vec.hpp"

namespace baize::ui {

struct Rect {
  double x = 0.0;
  double y = 0.0;
  double width = 0.0;
  double height = 0.0;

  [[nodiscard]] double right() const { return x + width; }
  [[nodiscard]] double bottom() const { return y + height; }
  [[nodiscard]] Vec2 centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] bool contains(Vec2 p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  [[nodiscard]] Rect inset(double dx, double dy) const {
    return {x + dx, y + dy, width - 2 * dx, height - 2 * dy};
  }
  friend bool operator==(const Rect&, const Rect&) = default;
};

/// sRGB from 0 to 1, not multiplied by alpha.
struct Colour {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 1;
  friend bool operator==(const Colour&, const Colour&) = default;
};

/// Which fragment shader fills a shape.
enum class Paint : std::uint32_t { plain, ball, cue, cloth, cushion, rail, pocket };
/// By Paint: each is a file NAME.frag in client/shaders.
inline constexpr std::array paint_names{"plain", "ball", "cue", "cloth", "cushion", "rail", "pocket"};

using Floats = std::array<float, 4>;

/// A turned box with round corners. It is one instance of shape.vert, whose five attributes come first, so
/// that a shell uploads shapes as they are and draws each run of one paint with one call.
struct Shape {
  Floats place{};   ///< The centre's x and y, then the unit vector of the box's own x axis.
  Floats extent{};  ///< Half the length, half the breadth, the corners' radius, the edge's blur.
  Colour colour;
  Floats first{};  ///< These two mean what the paint's shader says.
  Floats second{};
  Paint paint = Paint::plain;
  friend bool operator==(const Shape&, const Shape&) = default;
};

enum class Align { left, centre, right };

/// Plain text, never markup. It is centred vertically in its box, and cut short with "…" if too long.
struct Label {
  std::string text;
  Rect box;
  double size = 0.0;  ///< Of the em.
  Colour colour;
  Align align = Align::left;
  bool bold = false;
  bool wraps = false;      ///< It may take as many lines as its box holds.
  bool announced = false;  ///< A screen reader should speak it when it changes.
  friend bool operator==(const Label&, const Label&) = default;
};

/// Its face is among the shapes, and the pointer finds it unaided. A shell draws the label; one that has
/// buttons of its own lays them over the boxes and sends `Press`.
struct Button {
  std::string id;  ///< It follows from the intent.
  Label label;
  std::string key;       ///< Its shortcut, for people.
  bool on = false;       ///< For a button that switches something.
  bool primary = false;  ///< It is what the player most likely wants.
  bool enabled = true;   ///< If not, it has just come under the pointer, and a press would be a double click.
  // A shell has no need of these two.
  Intent intent;
  std::optional<Key> shortcut;
  friend bool operator==(const Button&, const Button&) = default;
};

/// Where a line of chat is typed. Its face is among the shapes; the text, the caret and the editing are the
/// shell's. While it is open the shell gives it the keyboard, and sends each line as a `Say`.
struct TextField {
  bool open = false;
  Rect box;  ///< Of the text alone.
  double size = 0.0;
  Colour colour;
  std::string placeholder;
  friend bool operator==(const TextField&, const TextField&) = default;
};

/// Where a shell that lays out the chat itself is to put it. What is not shown is empty.
struct ChatPlaces {
  Rect lines;   ///< All of them, over the field.
  Rect latest;  ///< A line that is news. It may grow towards the middle of the window.
  friend bool operator==(const ChatPlaces&, const ChatPlaces&) = default;
};

enum class SoundKind { cue, ball, cushion, pocket, turn, pip, dash, score, sunk, slate, floor };
inline constexpr std::array all_sound_kinds{
    SoundKind::cue,  SoundKind::ball,  SoundKind::cushion, SoundKind::pocket, SoundKind::turn, SoundKind::pip,
    SoundKind::dash, SoundKind::score, SoundKind::sunk,    SoundKind::slate,  SoundKind::floor};

struct Sound {
  SoundKind kind = SoundKind::ball;
  double gain = 1.0;  ///< From 0 to 1.
  double pan = 0.0;   ///< From -1, left, to 1.
  double rate = 1.0;  ///< How fast the samples are played, which sets the pitch.
  friend bool operator==(const Sound&, const Sound&) = default;
};

enum class Cursor { arrow, aim, point, move };

/// Shapes, in the order to draw them. The revision changes whenever they do.
struct Layer {
  std::vector<Shape> shapes;
  std::uint32_t revision = 0;
};

struct View {
  Vec2 size;
  Floats lamp{};  ///< The uniform u_lamp: the middle of the pool of light, and its reach along x and y.
  Layer scenery;  ///< It covers the window, is costly to shade and seldom changes: keep it in a texture.
  Layer pieces;   ///< Over the scenery. Its revision also covers the labels, the buttons and the chat.
  std::vector<Label> labels;
  std::vector<Button> buttons;
  TextField chat;
  ChatPlaces chat_places;
  std::vector<Sound> sounds;  ///< To start now.
  std::string title;
  Cursor cursor = Cursor::arrow;
};

}  // namespace baize::ui
