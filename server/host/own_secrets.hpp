// The secrets that the server draws for itself at its first start, and keeps in its data folder.
#pragma once

#include <string>

#include "server/store/data_folder.hpp"

namespace baize::server {

struct AdminKey {
  std::string hash;      ///< Empty if there is none.
  std::string sentence;  ///< Tells the host where it is.
};

/// A key that is given is not kept.
[[nodiscard]] AdminKey settle_admin_key(const std::string& given, const DataFolder& folder);

/// For RouteOptions::secret. If it cannot be kept, it lasts until the server stops.
[[nodiscard]] std::string settle_secret(const DataFolder& folder);

}  // namespace baize::server
