// What the interface is told for each frame, as plain data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/moment.hpp"
#include "common/match/settings.hpp"

namespace baize::ui {

struct Playback {
  double seconds = 0.0;
  double duration = 0.0;
  double speed = 1.0;
  bool paused = false;
  std::vector<double> shot_times;
};

/// Why there is no play just now, and what to do about it.
struct Notice {
  std::string headline;
  std::string text;
};

/// A button for something that only the shell can do, such as saving a file. It stands in the menu.
struct ShellButton {
  std::string id;
  std::string label;
};

struct Situation {
  client::Moment moment;  ///< With no balls and no seats until the table has arrived.
  physics::TableSpec table;
  physics::Tuning tuning;
  Guide guide = Guide::lines;
  std::optional<int> seat;           ///< Empty for a spectator, and in a replay.
  std::optional<Playback> playback;  ///< Only in a replay.
  std::string invitation;            ///< The link to share.
  std::optional<Notice> notice;      ///< While there is one, the player can do nothing at the table.
};

}  // namespace baize::ui
