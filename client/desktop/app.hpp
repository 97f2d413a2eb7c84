// The program's loop: the start screen, or a table.
#pragma once

#include "client/desktop/chat_field.hpp"
#include "client/desktop/gamepads.hpp"
#include "client/desktop/speaker.hpp"
#include "client/desktop/start_screen.hpp"
#include "client/desktop/visit.hpp"

namespace baize::desktop {

class App {
 public:
  /// The window must outlive the app. With no visit it begins at the start screen.
  App(Window& window, const client::Identity& identity, client::Lag lag, const std::string& target,
      std::unique_ptr<Visit> visit);

  /// Runs until the window is closed. Fails if the last table that was asked for could not be opened.
  [[nodiscard]] Result<> run();

 private:
  /// Whether the keyboard belongs to a text field.
  [[nodiscard]] bool typing() const { return !visit_ || chat_.open(); }
  void take_events();
  void handle(const SDL_Event& event);
  /// Each returns whether it drew.
  bool show_table();
  bool show_start_screen();
  void open(const std::string& target);
  void report(const Error& error);

  Window& window_;
  Speaker speaker_;
  Gamepads gamepads_;
  StartScreen start_screen_;
  ChatField chat_;
  bool spectate_ = false;
  client::Lag lag_;
  std::unique_ptr<Visit> visit_;
  Result<> outcome_;
  int form_frames_ = 0;  ///< How many more ImGui needs in order to settle.
  bool quit_ = false;
};

}  // namespace baize::desktop
