#include "server/net/services.hpp"

#include <openssl/rand.h>

#include <stdexcept>

#include "server/store/folder_layout.hpp"

namespace baize::server {

Time steady_now() { return to_time(std::chrono::steady_clock::now()); }

std::uint64_t secure_random() {
  std::uint64_t bits = 0;
  if (RAND_bytes(reinterpret_cast<unsigned char*>(&bits), sizeof bits) != 1) {
    throw std::runtime_error("the system has no random numbers to give");
  }
  return bits;
}

Services::Services(std::unique_ptr<Store> logs, long max_matches, int bot_threads)
    : store(std::move(logs)),
      club(database == nullptr ? ClubStore::Place{.file = folder->path_of(club_file_name)}
                               : ClubStore::Place{.url = database->url()}),
      quotas{.matches = Quota(max_matches)},
      bots(bot_threads) {
  if (database != nullptr) commits.emplace(*database, metrics);
}

void Services::finish() {
  bots.stop();
  spare.stop();
  for (asio::thread_pool* pool : {&bots, &spare, &checker, &scorer, &reader, &writers}) pool->join();
  if (commits) commits->finish();
  club.finish();
}

}  // namespace baize::server
