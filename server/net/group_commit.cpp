#include "server/net/group_commit.hpp"

#include <iterator>

#include "server/store/pieces.hpp"

namespace baize::server {
namespace {

/// After an outage, thousands of matches have a shot to write. One statement must not take seconds.
constexpr std::size_t max_group_bytes = std::size_t{8} << 20U;

template <class T>
std::vector<T> take_front(std::vector<T>& items, std::size_t count) {
  const auto end = items.begin() + static_cast<long>(count);
  std::vector<T> front(std::make_move_iterator(items.begin()), std::make_move_iterator(end));
  items.erase(items.begin(), end);
  return front;
}

}  // namespace

void GroupCommit::add(LogWrite write, Done done) {
  const std::scoped_lock lock(mutex_);
  waiting_.writes.push_back(std::move(write));
  waiting_.answers.push_back(std::move(done));
  added_.notify_one();
}

void GroupCommit::finish() {
  thread_.request_stop();
  if (thread_.joinable()) thread_.join();
}

GroupCommit::Group GroupCommit::take_group() {
  std::size_t count = 0;
  for (std::size_t bytes = 0; count < waiting_.writes.size() && bytes < max_group_bytes; ++count)
    bytes += waiting_.writes[count].bytes.size();
  return {take_front(waiting_.writes, count), take_front(waiting_.answers, count)};
}

void GroupCommit::keep_committing(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!added_.wait(lock, stop, [this] { return !waiting_.writes.empty(); })) return;
    const Group group = take_group();
    lock.unlock();

    const auto began = std::chrono::steady_clock::now();
    const Result<std::vector<Commit>> outcomes =
        database_.ask([&](Sql& sql) { return append_pieces(sql, database_.lease.term(), group.writes); });
    if (outcomes) metrics_.committed();
    for (std::size_t i = 0; i < group.answers.size(); ++i)
      group.answers[i](outcomes ? (*outcomes)[i] : Commit::failed);
    std::this_thread::sleep_until(began + commit_interval);
  }
}

}  // namespace baize::server
