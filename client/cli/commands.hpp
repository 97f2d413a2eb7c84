// The subcommands of the `baize` program. Flags are parsed in main.cpp alone, as CLI11 is slow to compile.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/setting_flags.hpp"
#include "common/base/result.hpp"

namespace baize::cli {

struct NewOptions {
  std::string server;
  std::string game;
  std::string settings;  ///< A JSON file with further settings, if any.
  std::string scene;     ///< A scene file to lay out in a sandbox, if any.
  FlagValues flags;
  std::vector<std::string> bots;
  std::vector<std::string> seats;  ///< The names for which to reserve them.
  std::uint32_t forfeit_after = 0;
  bool rated = false;
  std::string key;
};
[[nodiscard]] Result<> run_new(const NewOptions& options);

[[nodiscard]] Result<> run_health(const std::string& server);

struct BotOptions {
  std::string link;
  std::string name = "Bot";
  std::string level = "medium";
  std::optional<std::uint64_t> seed;
  int shots = 0;  ///< 0 plays until the match ends.
  std::string player_key;
};
/// The link is a match's, a seat's or an event's.
[[nodiscard]] Result<> run_bot(const BotOptions& options);

struct PlayerOptions {
  std::string place;  ///< A server, or a link that adds a device.
  std::string name;
};
// Each prints the new key.
[[nodiscard]] Result<> run_player_claim(const PlayerOptions& options);
[[nodiscard]] Result<> run_player_sign_in(const PlayerOptions& options);

struct AdminOptions {
  std::string action;  ///< The subcommand's name.
  std::string place;   ///< A server, or a match's link.
  std::string name;
  std::string new_name;
  std::string out;
  std::string key;
  std::string data = "baize-data";  ///< Where a server on this machine keeps its key.
};
[[nodiscard]] Result<> run_admin(const AdminOptions& options);

struct LoadOptions {
  std::string server;
  int matches = 100;
  int seconds = 30;
  std::string workload = "breaks";
  std::string clients = "light";
  std::optional<int> lifetime;  ///< In seconds.
  int redial = 30;              ///< Likewise.
  std::string key;
  bool json = false;
};
[[nodiscard]] Result<> run_load(const LoadOptions& options);

struct VerifyOptions {
  std::vector<std::string> files;
  bool exact = false;
};
[[nodiscard]] Result<> run_replay_verify(const VerifyOptions& options);

struct ShowOptions {
  std::string file;
  bool json = false;
  std::string svg;  ///< Where to draw a shot, if anywhere.
  int shot = 0;     ///< Which; 0 is the last.
};
[[nodiscard]] Result<> run_replay_show(const ShowOptions& options);

struct RunOptions {
  std::vector<std::string> files;  ///< A folder stands for its .jsonl files.
  std::string out;                 ///< Empty if no log is wanted.
};
[[nodiscard]] Result<> run_replay_run(const RunOptions& options);

struct ExportOptions {
  std::string file;
  bool expect = false;
  int shot = 0;  ///< For a cut.
};
[[nodiscard]] Result<> run_replay_export(const ExportOptions& options);
[[nodiscard]] Result<> run_replay_cut(const ExportOptions& options);

struct DiffOptions {
  std::string first;
  std::string second;
  std::string svg;
};
[[nodiscard]] Result<> run_replay_diff(const DiffOptions& options);

struct SelfplayOptions {
  std::string game;
  int matches = 10;
  std::vector<std::string> levels{"medium"};
  std::uint32_t seed = 1;
  std::string out;  ///< The folder for the logs, if they are wanted.
  int threads = 0;  ///< 0 is one a core.
  bool json = false;
  FlagValues flags;
};
[[nodiscard]] Result<> run_selfplay(const SelfplayOptions& options);

struct ShotOptions {
  std::string file;  ///< "-" is standard input.
  std::string svg;   ///< Where to draw the scenes, if anywhere.
  int repeat = 1;
  bool stream = false;
  bool no_contacts = false;
};
[[nodiscard]] Result<> run_shot(const ShotOptions& options);

}  // namespace baize::cli
