// Delivers a match's stream, in order, once the disk has it, and no faster than each client reads.
#pragma once

#include <boost/container/flat_map.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>
#include <list>
#include <optional>

#include "common/log/recorder.hpp"
#include "common/wire/protocol.hpp"
#include "server/core/outbox.hpp"

namespace baize::server {

/// Five seconds of snapshots. The kernel would buffer megabytes for a client that has stopped reading, so
/// only its acknowledgements can tell.
inline constexpr std::uint32_t max_unacknowledged = 100;
/// For a client that has ever asked for bundles. It acknowledges only with its pings, 160 snapshots apart.
inline constexpr std::uint32_t max_unacknowledged_with_bundles = 300;

class Audience {
 public:
  /// A newcomer's stream starts with the next keyframe.
  void add(ConnectionId id, std::uint64_t its_sim_id);
  void remove(ConnectionId id);
  [[nodiscard]] std::uint64_t sim_id_for(ConnectionId id) const;
  [[nodiscard]] bool has_client_of_0_1() const;
  [[nodiscard]] bool is_of_0_1(ConnectionId id) const {
    return viewers_.contains(id) && viewers_.at(id).of_0_1;
  }

  /// Returns whether that brings back a viewer who had fallen behind.
  [[nodiscard]] bool acknowledge(ConnectionId id, std::uint32_t received);
  /// Whether an acknowledgement that does or does not ask for bundles would change nothing but a count.
  [[nodiscard]] bool is_routine_ack(ConnectionId id, bool wants_bundles) const;
  /// Only a viewer with our `sim_id` is given bundles.
  void ask_for_bundles(ConnectionId id, bool wanted, Outbox& out);
  void ask_for_keyframe(ConnectionId id);
  [[nodiscard]] bool wants_keyframe() const;

  /// The log is on disk up to `synced`. Unless it must wait, the snapshot goes out at once.
  void send_snapshot(std::string_view frame, log::Hashes hashes, std::uint64_t needs_synced,
                     std::uint64_t synced, Outbox& out);
  /// For all who want one; and if it `corrects` them, for all clients of release 0.1. It must follow on from
  /// the last snapshot queued. `frame_of_0_1` is needed only while there is such a client.
  void queue_keyframe(std::string frame, std::string frame_of_0_1, std::uint64_t needs_synced, bool corrects);
  /// Sends what was waiting for the log to be on disk this far.
  void release(std::uint64_t synced, Outbox& out);
  [[nodiscard]] bool holds_frames() const { return !held_.empty(); }

  /// Sends the snapshots that have been kept for those who take bundles. A full bundle goes by itself, as
  /// does one that a command or a ruling ends.
  void send_bundle(Outbox& out);
  [[nodiscard]] bool all_take_bundles() const;
  /// Whether no frame waits for the disk, and nobody for a keyframe.
  [[nodiscard]] bool awaits_only_snapshots() const { return !holds_frames() && !wants_keyframe(); }
  /// How many more snapshots will fill the bundle.
  [[nodiscard]] std::size_t room_in_bundle() const {
    return bundled_sizes_.capacity() - bundled_sizes_.size();
  }

  /// Sends a frame that is no part of the stream to all who are keeping up, but `except`.
  void relay(std::string_view frame, std::optional<ConnectionId> except, Outbox& out) const;
  /// The same, but also to those who have fallen behind.
  void tell_all(std::string_view frame, Outbox& out) const;
  /// The same, but not to clients of release 0.1.
  void tell_all_since_0_1(std::string_view frame, Outbox& out) const;
  [[nodiscard]] bool keeps_up(ConnectionId id) const;

 private:
  enum class Stage { wants_keyframe, keyframe_queued, following, behind };

  struct Viewer {
    bool of_0_1 = false;
    bool has_our_sim_id = false;
    bool takes_bundles = false;
    Stage stage = Stage::wants_keyframe;
    std::uint32_t most_unacknowledged = max_unacknowledged;
    std::uint32_t sent = 0;
    std::uint32_t acknowledged = 0;
    std::uint32_t keyframe = 0;  ///< The number of the one that it waits for.

    void count_frame();
  };

  struct Held {
    std::string frame;
    std::string frame_of_0_1;  ///< Of a keyframe.
    log::Hashes hashes;        ///< Of a snapshot.
    std::uint64_t needs_synced = 0;
    std::uint32_t keyframe = 0;  ///< Counted from 1; 0 for a snapshot.
    bool corrects = false;
  };

  void deliver_snapshot(std::string_view frame, log::Hashes hashes, bool urgent, Outbox& out);
  void deliver_keyframe(const Held& held, Outbox& out);

  boost::container::small_flat_map<ConnectionId, Viewer, 2> viewers_;
  std::list<Held> held_;
  std::uint32_t keyframes_ = 0;
  std::string bundle_;
  boost::container::static_vector<std::uint32_t, wire::snapshots_per_bundle> bundled_sizes_;
};

}  // namespace baize::server
