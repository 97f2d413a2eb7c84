// The start screen's part that creates a match: a server, its key, and the questions about the match.
#pragma once

#include "client/desktop/errand.hpp"
#include "client/desktop/match_form.hpp"
#include "client/desktop/text.hpp"

namespace baize::desktop {

class NewMatch {
 public:
  NewMatch();

  /// Within an ImGui window. Returns whether the player asked to create the match.
  [[nodiscard]] bool draw(const Text& text, float u, bool has_own_column);
  /// Calls the server. Every error, here and from `collect`, is a sentence for the player.
  [[nodiscard]] Result<> create();
  /// The match's link, once the server has answered.
  [[nodiscard]] std::optional<Result<std::string>> collect();

  [[nodiscard]] bool busy() const { return creating_.busy(); }
  /// In the form's units, with every row that a game can have.
  [[nodiscard]] float height() const { return height_; }
  /// All the text that it may show, for the font.
  [[nodiscard]] std::string words() const { return server_ + form_words_; }

 private:
  void remember_server();

  std::string server_;
  std::string key_;           ///< As typed, for a server that restricts who may make matches.
  bool key_wanted_ = false;   ///< A server has asked for one, so its field is shown.
  bool key_refused_ = false;  ///< Just now, so its field takes the keyboard.
  MatchForm form_;
  std::string form_words_;
  float height_;
  Errand<Result<std::string>> creating_;
};

}  // namespace baize::desktop
