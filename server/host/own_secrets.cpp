#include "server/host/own_secrets.hpp"

#include "common/base/text.hpp"
#include "server/core/room/tokens.hpp"
#include "server/net/services.hpp"

namespace baize::server {

Result<std::string> kept_secret(const Store& store, std::string_view note) {
  const Result<std::string> kept = store.read_note(note);
  BAIZE_CHECK(kept);
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const std::string_view text = trimmed(
      std::string_view(*kept).substr(kept->starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  if (!std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; }))
    return fail("bad_key", "{} must hold one word, in ASCII", store.place_of_note(note));
  if (!text.empty()) return std::string(text);
  return store.offer_note(note, token_for("", secure_random) + "\n").map([](const std::string& drawn) {
    return std::string(trimmed(drawn));
  });
}

AdminKey settle_admin_key(const std::string& given, const Store& store) {
  if (!given.empty())
    return {hash_token(given), "The host's page is /admin. It takes the admin key that you gave."};
  const Result<std::string> kept = kept_secret(store, admin_key_note);
  if (!kept)
    return {"", fmt::format("There is no admin key: {}. BAIZE_ADMIN_KEY sets one.", kept.error().message)};
  return {hash_token(*kept), fmt::format("The host's page is /admin. Its admin key is in {}",
                                         store.place_of_note(admin_key_note))};
}

std::string settle_secret(const Store& store) {
  return kept_secret(store, "secret").value_or(token_for("", secure_random));
}

}  // namespace baize::server
