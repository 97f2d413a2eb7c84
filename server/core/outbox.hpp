// What the server's core asks its shell to do. The core itself holds no sockets, clock or files.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/jobs.hpp"

namespace baize::server {

/// Never 0.
using ConnectionId = std::uint64_t;

/// Unguessable bits, for codes and tokens.
using Entropy = std::function<std::uint64_t()>;

/// Goes up each time that a node takes a match. A database accepts writes of the latest alone.
using Epoch = std::int64_t;

/// Bytes to put in a match's log and sync. The shell answers with `Rooms::written`, or with
/// `Rooms::log_lost` if the file is not as it was left. A write of no bytes only checks that.
struct LogWrite {
  std::string code;
  std::uint64_t offset = 0;
  std::string bytes;
  /// What the match's file of tokens is to hold, before the bytes are written. If unset, it is left alone.
  std::optional<std::string> seats;
  /// The log is from before a restart. First cut it at `offset` and sync it, as the bytes say it is on disk.
  bool resumes = false;
  bool last = false;    ///< The match is over, and its log is now whole.
  std::string follows;  ///< The last few bytes before `offset`, by which to know the file.
  /// It begins a new log in place of one that was lost. Whatever has taken that one's name is set aside.
  bool replaces = false;
  Epoch epoch = 0;
};

/// What has become of a LogWrite in a database. The shell answers with `Rooms::committed`.
enum class Commit {
  done,
  failed,   ///< It may or may not be there.
  refused,  ///< The match is not this room's any more.
};

/// Asks the club who a newcomer is. The shell answers with `Rooms::identified`.
struct NameCheck {
  ConnectionId id = 0;
  std::string code;
  std::string name;
  std::string player_key;
  bool refereed = false;  ///< The match can have results.
};

struct Identification {
  enum class Is {
    guest,
    player,
    impostor,   ///< A guest, under a name that a player has claimed.
    banned,     ///< A player whom the host has banned.
    unchecked,  ///< The club did not answer.
  };
  Is is = Is::guest;
  std::string player;  ///< Their id.
  std::string name;    ///< As that player, or the one whom they pass for, has it.
};

struct Outbox {
  struct Send {
    ConnectionId to = 0;
    std::size_t start = 0;  ///< In `frames`.
    std::size_t size = 0;
  };

  struct Closing {
    ConnectionId id = 0;
    std::string reason;  ///< The error word of its Goodbye.
  };

  /// `frame` is an encoded ServerFrame.
  void send(ConnectionId to, std::string_view frame) {
    sends.push_back({to, frames.size(), frame.size()});
    frames += frame;
  }
  [[nodiscard]] std::string_view frame_of(const Send& send) const {
    return std::string_view(frames).substr(send.start, send.size);
  }

  /// It keeps its memory, so that sending allocates nothing.
  void clear() {
    const auto clear_all = [](auto&... lists) { (lists.clear(), ...); };
    clear_all(frames, sends, closes, writes, bot_jobs, step_jobs, name_checks, scored, notes, warnings,
              refusals);
    resyncs = 0;
  }

  std::string frames;
  std::vector<Send> sends;
  std::vector<Closing> closes;  ///< Once what was sent to them has gone out.
  std::vector<LogWrite> writes;
  std::vector<BotJob> bot_jobs;
  std::vector<StepJob> step_jobs;
  std::vector<NameCheck> name_checks;
  std::vector<std::string> scored;    ///< The refereed matches that have had a rack won, or have ended.
  std::vector<std::string> notes;     ///< For the server's own log.
  std::vector<std::string> warnings;  ///< The same, for what its host should look into.
  std::vector<std::string> refusals;  ///< The error word of each, for the metrics.
  int resyncs = 0;                    ///< Keyframes asked for by clients out of step, or owed to slow ones.
};

}  // namespace baize::server
