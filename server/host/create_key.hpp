// Which key the server demands of those who make matches.
#pragma once

#include <string>

#include "server/store/store.hpp"

namespace baize::server {

struct CreateKey {
  std::string hash;      ///< Empty if anyone may make matches.
  std::string sentence;  ///< Tells the host so.
};

/// With `keep`, the folder holds the key's hash for a later start that is given none. Without, it forgets.
[[nodiscard]] Result<CreateKey> settle_create_key(const std::string& given, bool keep, const Store& store);

}  // namespace baize::server
