// The data folder, whose layout is in docs/hosting.md. Every call blocks, and any thread may make it.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "server/store/durable.hpp"
#include "server/store/store.hpp"

namespace baize::server {

class DataFolder final : public Store {
 public:
  /// Makes the folder if need be, locks it, and proves that it may be written to. A full disk is no bar.
  [[nodiscard]] static Result<DataFolder> open(
      const std::filesystem::path& path, Report report = [](const std::string&) {});

  using Resume =
      std::function<Result<>(const std::string& code, std::string_view log, std::string_view seats)>;
  struct Recovery {
    int resumed = 0;
    std::vector<std::string> troubles;  ///< A sentence for each log that was set aside.
  };
  /// Hands each unfinished match to `resume`, and sets aside those that cannot be read or that it refuses.
  [[nodiscard]] Recovery recover(const Resume& resume) const;

  /// For a file that something else keeps here.
  [[nodiscard]] std::filesystem::path path_of(std::string_view name) const { return root_ / name; }

  [[nodiscard]] std::string_view name() const override { return "data folder"; }
  [[nodiscard]] Result<> write(const LogWrite& write) const override;
  [[nodiscard]] Result<> probe() const override;
  [[nodiscard]] Result<std::optional<StoredLog>> open_log(const std::string& code) const override;
  [[nodiscard]] Result<bool> delete_log(const std::string& code) const override;
  [[nodiscard]] int delete_finished(std::chrono::seconds age) const override;
  [[nodiscard]] Result<std::string> read_note(std::string_view name) const override;
  [[nodiscard]] Result<> write_note(std::string_view name, std::string_view bytes) const override;
  [[nodiscard]] Result<std::string> offer_note(std::string_view name, std::string_view bytes) const override {
    return write_note(name, bytes).map([&] { return std::string(bytes); });
  }
  [[nodiscard]] std::string place_of_note(std::string_view name) const override { return path_of(name); }

 private:
  struct Lock {
    std::mutex mutex;
    std::optional<Descriptor> file;
    std::map<std::string, std::string> notes;  ///< To write again, should the folder be made again.
  };

  DataFolder(const std::filesystem::path& path, Report report);

  /// Takes the lock, or takes it again if its file has gone.
  [[nodiscard]] Result<> hold_lock() const;
  void remember_note(std::string_view name, std::string_view bytes) const;
  /// Holds the lock, and makes `folder` again if it has gone.
  [[nodiscard]] Result<> mend(const std::filesystem::path& folder) const;

  [[nodiscard]] Result<> begin(const LogWrite& write) const;
  [[nodiscard]] Result<> append(const LogWrite& write) const;
  [[nodiscard]] Result<> save_seats(const LogWrite& write) const;
  [[nodiscard]] Result<> finish(const std::string& code) const;
  [[nodiscard]] Result<> resume_one(const std::string& code, const Resume& resume) const;
  /// Moves a log to `damaged/`, under a name that is free, and returns that path.
  [[nodiscard]] Result<std::filesystem::path> set_aside(const std::filesystem::path& log,
                                                        const std::string& stem) const;
  [[nodiscard]] std::string give_up_on(const std::string& code) const;

  std::filesystem::path root_;
  std::filesystem::path live_;
  std::filesystem::path finished_;
  std::filesystem::path damaged_;
  Report report_;
  std::unique_ptr<Lock> lock_ = std::make_unique<Lock>();
};

}  // namespace baize::server
