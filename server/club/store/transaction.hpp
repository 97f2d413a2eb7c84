// Each step of the club is one transaction, which is given the time and its randomness. So any number of
// connections can take steps, with none in charge.
#pragma once

#include <google/protobuf/message.h>

#include <functional>
#include <string>

#include "common/base/result.hpp"
#include "server/club/core/limits.hpp"
#include "server/core/outbox.hpp"
#include "server/sql/sql.hpp"

namespace baize::club {

using server::Sql;
using server::Use;

struct Transaction {
  Sql& sql;
  Moment now{};
  server::Entropy entropy;
  std::string node = "a";  ///< With which the codes of new matches start.

  [[nodiscard]] long long now_ms() const { return now.count(); }
};

using Step = std::function<Result<>(Transaction&)>;

/// Reads a message that was stored as JSON. One that does not parse is a fault of the store, and is thrown.
void read_stored(const std::string& json, google::protobuf::Message& message);

/// A time of the store, as the routes give it.
[[nodiscard]] inline std::uint32_t unix_seconds(long long ms) {
  return static_cast<std::uint32_t>(ms / 1000);
}

}  // namespace baize::club
