#include "server/host/own_secrets.hpp"

#include "common/base/text.hpp"
#include "server/core/room/tokens.hpp"
#include "server/net/loop.hpp"

namespace baize::server {
namespace {

/// The note's text, which is drawn if there is none. A host may have edited it.
Result<std::string> kept_secret(const DataFolder& folder, std::string_view note) {
  const Result<std::string> kept = folder.read_note(note);
  BAIZE_CHECK(kept);
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const std::string_view text = trimmed(
      std::string_view(*kept).substr(kept->starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  if (!std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; }))
    return fail("bad_key", "{} must hold one word, in ASCII", folder.path_of(note).string());
  if (!text.empty()) return std::string(text);
  std::string drawn = token_for("", secure_random);
  BAIZE_CHECK(folder.write_note(note, drawn + "\n"));
  return drawn;
}

}  // namespace

AdminKey settle_admin_key(const std::string& given, const DataFolder& folder) {
  constexpr std::string_view note = "admin-key";
  if (!given.empty())
    return {hash_token(given), "The host's page is /admin. It takes the admin key that you gave."};
  const Result<std::string> kept = kept_secret(folder, note);
  if (!kept)
    return {"", fmt::format("There is no admin key: {}. BAIZE_ADMIN_KEY sets one.", kept.error().message)};
  return {hash_token(*kept),
          fmt::format("The host's page is /admin. Its admin key is in {}", folder.path_of(note).string())};
}

std::string settle_secret(const DataFolder& folder) {
  return kept_secret(folder, "secret").value_or(token_for("", secure_random));
}

}  // namespace baize::server
