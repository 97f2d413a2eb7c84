// The start screen: a name, and a match to return to, to create or to join, or a log to open.
#pragma once

#include <optional>
#include <string>

#include "baize/v1/http.pb.h"
#include "client/desktop/new_match.hpp"
#include "client/desktop/seats.hpp"
#include "client/desktop/window.hpp"

namespace baize::desktop {

class StartScreen {
 public:
  explicit StartScreen(std::string name);

  /// Draws one frame. Returns the link or the file to open, once there is one.
  [[nodiscard]] std::optional<std::string> show(Window& window);

  [[nodiscard]] std::string name() const;
  /// Whether it is waiting for a server, and so needs frames without any input.
  [[nodiscard]] bool busy() const { return new_match_.busy() || summary_.busy(); }
  /// Lists the kept seats afresh, and drops what it had to say.
  void refresh();
  void set_target(std::string target) { target_ = std::move(target); }
  void set_problem(std::string sentence) { problem_ = std::move(sentence); }
  /// Says how a finished match ended, and offers its replay.
  void show_outcome(const client::Link& link);

 private:
  struct Layout {
    float u = 1;
    bool two_columns = false;
    float height = 0;  ///< Of the form, in its units.
  };
  struct Outcome {
    client::Link link;
    std::string headline;
  };

  [[nodiscard]] Layout layout_for(Vec2 size) const;
  [[nodiscard]] float seats_height() const;
  [[nodiscard]] std::string words() const;
  void collect_answers();
  void complain(const Error& error);
  /// Remembers a good name, and says what is wrong with any other.
  [[nodiscard]] bool accept_name();

  void draw_form(const Text& text, Vec2 size, const Layout& layout);
  void draw_header(const Text& text, float u);
  void draw_player(const Text& text, float u);
  void draw_seat(const KeptSeat& seat, float u);
  void draw_new_match(const Text& text, const Layout& layout);
  void draw_join(const Text& text, float u);

  ui::View poster_;
  std::string name_;
  std::string target_;
  std::string problem_;
  std::vector<KeptSeat> seats_;
  NewMatch new_match_;
  std::optional<Outcome> outcome_;
  Errand<Result<v1::MatchSummary>> summary_;  ///< For the outcome.
  std::optional<std::string> chosen_;
};

}  // namespace baize::desktop
