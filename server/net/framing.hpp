// A server's binary WebSocket message, as RFC 6455 section 5.2 lays it out.
// Beast sends each message by itself. With this, all of a tick's go out in one system call.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace baize::server {

inline void append_message(std::string& bytes, std::string_view payload) {
  constexpr char final_and_binary = '\x82';
  const std::uint64_t size = payload.size();
  const int length_bytes = size < 126 ? 0 : size < 65536 ? 2 : 8;
  bytes += final_and_binary;
  bytes += static_cast<char>(length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127);
  for (int i = length_bytes - 1; i >= 0; --i) bytes += static_cast<char>(size >> (8 * i));
  bytes += payload;
}

}  // namespace baize::server
