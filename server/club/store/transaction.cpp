#include "server/club/store/transaction.hpp"

#include <stdexcept>

#include "common/json/json.hpp"

namespace baize::club {

void read_stored(const std::string& json, google::protobuf::Message& message) {
  if (const Result<> read = wire::parse_json(json, message); !read)
    throw std::runtime_error(read.error().message);
}

}  // namespace baize::club
