#include "server/host/create_key.hpp"

#include <spdlog/spdlog.h>

#include "server/core/room/tokens.hpp"

namespace baize::server {

Result<CreateKey> settle_create_key(const std::string& given, bool keep, const Store& store) {
  constexpr std::string_view note = "create-key";
  CreateKey key{
      "", "No key is set, so anyone who reaches this server can make matches. BAIZE_CREATE_KEY sets one."};
  if (!given.empty()) {
    key = {hash_token(given), "A key is set: only those who have it can make matches."};
  } else if (keep) {
    const Result<std::string> kept = store.read_note(note);
    BAIZE_CHECK(kept);
    if (!kept->empty())
      key = {*kept, "A key is set: the one from an earlier start. BAIZE_KEEP_KEY=off drops it."};
  }
  // A full disk must not keep the matches that are on it from being served.
  if (const Result<> written = store.write_note(note, keep ? key.hash : ""); !written)
    spdlog::error("the next start may have another key: {}", written.error().message);
  return key;
}

}  // namespace baize::server
