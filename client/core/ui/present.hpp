// A stay at a table, live or replayed. A shell passes input in and draws frames, and that is all.
#pragma once

#include "client/core/link.hpp"
#include "client/core/replay.hpp"
#include "client/core/session.hpp"
#include "client/core/ui/ui.hpp"

namespace baize::ui {

struct Frame {
  const View* view = nullptr;          ///< It lasts until the next frame.
  std::optional<std::string> copy;     ///< The invitation, to put on the clipboard.
  std::optional<std::string> pressed;  ///< The id of a `ShellButton`.
  bool exit = false;                   ///< The player asked for the start screen.
};

class Visit {
 public:
  virtual ~Visit() = default;

  void input(const Input& input, Time now) { ui_.input(input, now); }
  /// Carries out what the input asked for, and draws the table as it stands after that.
  [[nodiscard]] virtual Frame frame(Vec2 size, Time now) = 0;

  void set_shell_buttons(std::vector<ShellButton> buttons) { shell_buttons_ = std::move(buttons); }
  [[nodiscard]] Ui& ui() { return ui_; }

 protected:
  [[nodiscard]] const std::vector<ShellButton>& shell_buttons() const { return shell_buttons_; }

 private:
  Ui ui_;
  std::vector<ShellButton> shell_buttons_;
};

/// A match on a server. The shell carries the session's frames, before and after each of its own.
class LiveVisit : public Visit {
 public:
  LiveVisit(client::Link link, client::Identity identity)
      : link_(std::move(link)), session_(std::move(identity)) {}

  [[nodiscard]] Frame frame(Vec2 size, Time now) override;
  [[nodiscard]] client::Session& session() { return session_; }

 private:
  client::Link link_;
  client::Session session_;
};

/// A log. "Try this shot" turns it into a practice and back, with no help from the shell.
class ReplayVisit : public Visit {
 public:
  explicit ReplayVisit(client::Replay replay) : replay_(std::move(replay)) {}

  [[nodiscard]] Frame frame(Vec2 size, Time now) override;

 private:
  client::Replay replay_;
};

/// What the visits' frames do. Shells use the visits.
[[nodiscard]] Frame present(Ui& ui, client::Session& session, const client::Link& link, Vec2 size, Time now);
[[nodiscard]] Frame present(Ui& ui, client::Replay& replay, Vec2 size, Time now);

}  // namespace baize::ui
