#include "server/core/room/audience.hpp"

#include <algorithm>
#include <utility>

#include "common/match/state.hpp"

namespace baize::server {
namespace {

/// Enough for most, and no more than the allocator keeps at hand for each thread.
constexpr std::size_t usual_bundle_bytes = 1000;

/// A hash is eight bytes on the wire, so one can take another's place with no need to encode a frame again.
void swap_in_hash_of_0_1(std::string& frames, std::size_t start, log::Hashes hashes) {
  const auto bytes = [](const std::uint64_t& hash) {
    return std::string_view(reinterpret_cast<const char*>(&hash), sizeof hash);
  };
  const std::size_t place = frames.find(bytes(hashes.own), start);
  if (place != std::string::npos) frames.replace(place, sizeof hashes.own, bytes(*hashes.of_0_1));
}

}  // namespace

void Audience::add(ConnectionId id, std::uint64_t its_sim_id) {
  viewers_[id] = {.of_0_1 = its_sim_id == sim_id_of_0_1, .has_our_sim_id = its_sim_id == sim_id};
}

std::uint64_t Audience::sim_id_for(ConnectionId id) const {
  return viewers_.at(id).of_0_1 ? sim_id_of_0_1 : sim_id;
}

bool Audience::has_client_of_0_1() const {
  return std::ranges::any_of(viewers_, [](const auto& entry) { return entry.second.of_0_1; });
}

void Audience::remove(ConnectionId id) { viewers_.erase(id); }

bool Audience::acknowledge(ConnectionId id, std::uint32_t received) {
  Viewer& viewer = viewers_.at(id);
  viewer.acknowledged = std::clamp(received, viewer.acknowledged, viewer.sent);
  if (viewer.stage != Stage::behind || viewer.acknowledged != viewer.sent) return false;
  viewer.stage = Stage::wants_keyframe;
  return true;
}

bool Audience::is_routine_ack(ConnectionId id, bool wants_bundles) const {
  const auto found = viewers_.find(id);
  return found != viewers_.end() && found->second.stage == Stage::following &&
         found->second.takes_bundles == wants_bundles;
}

void Audience::ask_for_bundles(ConnectionId id, bool wanted, Outbox& out) {
  Viewer& viewer = viewers_.at(id);
  if (viewer.takes_bundles == (wanted && viewer.has_our_sim_id)) return;
  send_bundle(out);  // So that the viewer neither misses a snapshot nor gets one twice.
  viewer.takes_bundles = !viewer.takes_bundles;
  viewer.most_unacknowledged = max_unacknowledged_with_bundles;
}

void Audience::ask_for_keyframe(ConnectionId id) {
  Viewer& viewer = viewers_.at(id);
  if (viewer.stage == Stage::following) viewer.stage = Stage::wants_keyframe;
}

bool Audience::wants_keyframe() const {
  return std::any_of(viewers_.begin(), viewers_.end(),
                     [](const auto& entry) { return entry.second.stage == Stage::wants_keyframe; });
}

void Audience::send_snapshot(std::string_view frame, log::Hashes hashes, std::uint64_t needs_synced,
                             std::uint64_t synced, Outbox& out) {
  if (held_.empty() && needs_synced <= synced) return deliver_snapshot(frame, hashes, needs_synced > 0, out);
  held_.push_back({.frame = std::string(frame), .hashes = hashes, .needs_synced = needs_synced});
}

void Audience::queue_keyframe(std::string frame, std::string frame_of_0_1, std::uint64_t needs_synced,
                              bool corrects) {
  // It takes the place of one that is still held, so callers cannot pile them up while the disk fails.
  if (held_.empty() || held_.back().keyframe == 0)
    held_.push_back({.needs_synced = needs_synced, .keyframe = ++keyframes_});
  held_.back().frame = std::move(frame);
  held_.back().frame_of_0_1 = std::move(frame_of_0_1);
  held_.back().corrects |= corrects;
  for (auto& [id, viewer] : viewers_) {
    if (viewer.stage != Stage::wants_keyframe) continue;
    viewer.stage = Stage::keyframe_queued;
    viewer.keyframe = keyframes_;
  }
}

void Audience::release(std::uint64_t synced, Outbox& out) {
  for (; !held_.empty() && held_.front().needs_synced <= synced; held_.pop_front()) {
    const Held& next = held_.front();
    next.keyframe == 0 ? deliver_snapshot(next.frame, next.hashes, next.needs_synced > 0, out)
                       : deliver_keyframe(next, out);
  }
}

void Audience::Viewer::count_frame() {
  ++sent;
  stage = sent - acknowledged < most_unacknowledged ? Stage::following : Stage::behind;
}

void Audience::deliver_snapshot(std::string_view frame, log::Hashes hashes, bool urgent, Outbox& out) {
  bool bundled = false;
  for (auto& [id, viewer] : viewers_) {
    if (viewer.stage != Stage::following || (viewer.of_0_1 && !hashes.of_0_1)) continue;
    bundled |= viewer.takes_bundles;
    if (viewer.takes_bundles) continue;
    out.send(id, frame);
    if (viewer.of_0_1) swap_in_hash_of_0_1(out.frames, out.sends.back().start, hashes);
    viewer.count_frame();
  }
  if (!bundled) return;
  if (bundle_.empty()) bundle_.reserve(usual_bundle_bytes);
  bundle_ += frame;
  bundled_sizes_.push_back(static_cast<std::uint32_t>(frame.size()));
  if (urgent || bundled_sizes_.size() == wire::snapshots_per_bundle) send_bundle(out);
}

void Audience::send_bundle(Outbox& out) {
  if (bundled_sizes_.empty()) return;
  for (auto& [id, viewer] : viewers_) {
    std::string_view rest = bundle_;
    for (const std::uint32_t size : bundled_sizes_) {
      if (viewer.stage != Stage::following || !viewer.takes_bundles) break;
      out.send(id, rest.substr(0, size));
      rest.remove_prefix(size);
      viewer.count_frame();
    }
  }
  bundled_sizes_.clear();
  std::string().swap(bundle_);  // Most rooms fill and send one at a go, so its room is not kept.
}

bool Audience::all_take_bundles() const {
  return std::ranges::all_of(viewers_, [](const auto& entry) {
    return entry.second.takes_bundles && entry.second.stage == Stage::following;
  });
}

void Audience::deliver_keyframe(const Held& held, Outbox& out) {
  send_bundle(out);
  for (auto& [id, viewer] : viewers_) {
    const bool awaited = viewer.stage == Stage::keyframe_queued && viewer.keyframe == held.keyframe;
    const bool corrected = viewer.stage == Stage::following && viewer.of_0_1 && held.corrects;
    if (!awaited && !corrected) continue;
    out.send(id, viewer.of_0_1 ? held.frame_of_0_1 : held.frame);
    viewer.count_frame();
  }
}

void Audience::relay(std::string_view frame, std::optional<ConnectionId> except, Outbox& out) const {
  for (const auto& [id, viewer] : viewers_) {
    if (id != except && viewer.stage != Stage::behind) out.send(id, frame);
  }
}

void Audience::tell_all(std::string_view frame, Outbox& out) const {
  for (const auto& [id, viewer] : viewers_) out.send(id, frame);
}

void Audience::tell_all_since_0_1(std::string_view frame, Outbox& out) const {
  for (const auto& [id, viewer] : viewers_) {
    if (!viewer.of_0_1) out.send(id, frame);
  }
}

bool Audience::keeps_up(ConnectionId id) const { return viewers_.at(id).stage != Stage::behind; }

}  // namespace baize::server
