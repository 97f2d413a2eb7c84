// The small frames that the server sends.
#pragma once

#include "baize/v1/wire.pb.h"
#include "common/base/result.hpp"
#include "server/core/outbox.hpp"

namespace baize::server {

[[nodiscard]] Frame encode(const v1::ServerFrame& frame);
[[nodiscard]] Frame refusal_frame(const Error& reason, std::uint32_t input_id = 0);
[[nodiscard]] Frame goodbye_frame(const Error& reason, bool may_return);
/// With no reason, it says that play goes on.
[[nodiscard]] Frame hold_frame(const std::optional<Error>& reason);

}  // namespace baize::server
