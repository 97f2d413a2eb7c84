// A PostgreSQL database that nodes share, in place of a data folder each.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "server/core/lease.hpp"
#include "server/sql/sql.hpp"
#include "server/store/store.hpp"

namespace baize::server {

class Database final : public Store {
 public:
  /// Connects, and makes or migrates the tables. No error shows the password.
  [[nodiscard]] static Result<std::unique_ptr<Database>> open(
      const std::string& url, Report report = [](const std::string&) {});
  Database(std::string url, Report report) : url_(std::move(url)), report_(std::move(report)) {}

  /// Calls `work` with a connection that no other thread is using, and returns what that does.
  template <class Work, class Answer = std::invoke_result_t<Work, Sql&>>
  [[nodiscard]] Result<Answer> ask(Work work) const {
    if constexpr (std::is_void_v<Answer>) {
      return lend(work);
    } else {
      std::optional<Answer> answer;
      BAIZE_CHECK(lend([&](Sql& sql) { answer.emplace(work(sql)); }));
      return std::move(*answer);
    }
  }
  [[nodiscard]] const std::string& url() const { return url_; }

  [[nodiscard]] std::string_view name() const override { return "database"; }
  [[nodiscard]] Result<> write(const LogWrite& write) const override;
  [[nodiscard]] Result<> probe() const override;
  [[nodiscard]] Result<std::optional<StoredLog>> open_log(const std::string& code) const override;
  [[nodiscard]] Result<bool> delete_log(const std::string& code) const override;
  [[nodiscard]] int delete_finished(std::chrono::seconds age) const override;
  [[nodiscard]] Result<std::string> read_note(std::string_view name) const override;
  [[nodiscard]] Result<> write_note(std::string_view name, std::string_view bytes) const override;
  [[nodiscard]] Result<std::string> offer_note(std::string_view name, std::string_view bytes) const override;
  [[nodiscard]] std::string place_of_note(std::string_view name) const override;

  /// This node's. The matches that it makes are its term's.
  Lease lease;

 private:
  [[nodiscard]] Result<> lend(const std::function<void(Sql&)>& work) const;
  [[nodiscard]] std::unique_ptr<Sql> take_connection() const;

  std::string url_;
  Report report_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Sql>> idle_;
  mutable bool failing_ = false;  ///< Only the first fault of a run of them is reported.
};

}  // namespace baize::server
