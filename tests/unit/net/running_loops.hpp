// Real loops on their own threads, with a temporary data folder.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <future>
#include <thread>

#include "server/net/loops.hpp"
#include "server/net/run_on.hpp"
//
#include <boost/asio/post.hpp>
#include <boost/asio/use_future.hpp>

namespace baize::test {

namespace asio = boost::asio;

class RunningLoops : public testing::Test {
 protected:
  static constexpr long max_matches = 3;

  /// Here and not in the destructor, so that the loops stop before a derived fixture's members go.
  void TearDown() override {
    loops.shut_down();
    thread.join();
    services.finish();
    std::filesystem::remove_all(folder);
  }

  static std::filesystem::path scratch() {
    std::string name = std::filesystem::temp_directory_path() / "baize-XXXXXX";
    return mkdtemp(name.data());
  }

  template <class T>
  std::future<T> start(asio::awaitable<T> work) {
    return asio::co_spawn(loops.home(), std::move(work), asio::use_future);
  }

  /// Returns once `work` has run on that context's thread.
  static void on(asio::io_context& context, const std::function<void()>& work) {
    asio::post(context, std::packaged_task<void()>(work)).get();
  }

  /// No write starts until the promise is kept or destroyed.
  [[nodiscard]] std::promise<void> hold_disk() {
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    for (int i = 0; i < server::writer_threads; ++i)
      asio::post(services.writers, [released] { released.wait(); });
    return release;
  }

  std::filesystem::path folder = scratch();
  server::Services services{std::make_unique<server::DataFolder>(*server::DataFolder::open(folder)),
                            max_matches, 1};
  server::Loops loops{services, 2, 1.0};
  std::jthread thread{[this] { loops.run(); }};
};

}  // namespace baize::test
