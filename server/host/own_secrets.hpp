// The secrets that the server draws for itself at its first start, and keeps in its store.
#pragma once

#include <string>

#include "server/store/store.hpp"

namespace baize::server {

inline constexpr std::string_view admin_key_note = "admin-key";

/// The note's text, which is drawn if there is none. A host may have edited it.
[[nodiscard]] Result<std::string> kept_secret(const Store& store, std::string_view note);

struct AdminKey {
  std::string hash;      ///< Empty if there is none.
  std::string sentence;  ///< Tells the host where it is.
};

/// A key that is given is not kept.
[[nodiscard]] AdminKey settle_admin_key(const std::string& given, const Store& store);

/// For RouteOptions::secret. If it cannot be kept, it lasts until the server stops.
[[nodiscard]] std::string settle_secret(const Store& store);

}  // namespace baize::server
