#include "server/core/room/door.hpp"

#include "common/base/appearance.hpp"
#include "server/core/limits/limits.hpp"
#include "server/core/room/sooner.hpp"

namespace baize::server {

void Door::hold(ConnectionId id, const v1::Hello& hello, Time now) {
  newcomers_[id] = {hello, now + name_check_time};
}

bool Door::keep(ConnectionId id, std::string_view frame) {
  std::vector<std::string>& frames = newcomers_.at(id).frames;
  frames.emplace_back(frame);
  return frames.size() <= max_frames_behind_hello;
}

std::optional<Door::Newcomer> Door::release(ConnectionId id) {
  const auto held = newcomers_.extract(id);
  return held ? std::optional(std::move(held.mapped())) : std::nullopt;
}

std::optional<ConnectionId> Door::overdue(Time now) const {
  for (const auto& [id, newcomer] : newcomers_) {
    if (newcomer.due <= now) return id;
  }
  return std::nullopt;
}

std::optional<Time> Door::deadline() const {
  std::optional<Time> soonest;
  for (const auto& [id, newcomer] : newcomers_) soonest = sooner<Time>(soonest, newcomer.due);
  return soonest;
}

void Door::impose(Sanction sanction, const Visitor& visitor) {
  const std::u32string name = appearance(visitor.name);
  if (sanction == Sanction::unmute) {
    muted_.erase(visitor.id);
    muted_names_.erase({name, visitor.seat.has_value()});
  } else if (sanction == Sanction::mute) {
    muted_.insert(visitor.id);
    if (!name.empty()) muted_names_.emplace(name, visitor.seat.has_value());
  } else if (!name.empty()) {
    barred_names_.insert(name);
  }
}

bool Door::is_muted(const Visitor& visitor) const {
  return muted_.contains(visitor.id) ||
         muted_names_.contains({appearance(visitor.name), visitor.seat.has_value()});
}

bool Door::is_barred(std::string_view name) const { return barred_names_.contains(appearance(name)); }

}  // namespace baize::server
