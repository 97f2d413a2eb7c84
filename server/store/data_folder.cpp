#include "server/store/data_folder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "common/files/files.hpp"

namespace baize::server {
namespace {

namespace fs = std::filesystem;

std::string log_name(const std::string& code) { return code + ".baize"; }

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& path) {
  return fail("file_error", "cannot {} {}: {}", verb, path.string(), std::generic_category().message(errno));
}

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0644)) {}
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

/// A new or renamed file survives a power cut only once its folder is synced too.
Result<> sync_folder(const fs::path& path) {
  const Descriptor folder(path, O_RDONLY | O_DIRECTORY);
  if (folder.number() < 0 || ::fsync(folder.number()) != 0) return cannot("sync", path);
  return {};
}

Result<> write_at(const fs::path& path, std::uint64_t offset, std::string_view bytes) {
  // A new match must never write over an old one's log, however unlikely it is to draw the same code.
  const Descriptor file(path, offset == 0 ? O_WRONLY | O_CREAT | O_EXCL : O_WRONLY);
  if (file.number() < 0) return cannot("write", path);
  while (!bytes.empty()) {
    const ssize_t count = ::pwrite(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return cannot("write", path);
    bytes.remove_prefix(count);
    offset += count;
  }
  if (::fdatasync(file.number()) != 0) return cannot("sync", path);
  return {};
}

Result<> prepare(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) return fail("file_error", "cannot make {}: {}", folder.string(), error.message());
  const fs::path probe = folder / ".probe";
  fs::remove(probe, error);
  Result<> written = write_at(probe, 0, "probe");
  fs::remove(probe, error);
  return written;
}

}  // namespace

Result<DataFolder> DataFolder::open(const fs::path& path) {
  DataFolder folder(path);
  const Result<> ready = prepare(folder.live_).and_then([&] { return prepare(folder.finished_); });
  if (!ready) {
    return fail("bad_data_folder",
                "the data folder {} cannot be written to ({}). Choose another with --data.", path.string(),
                ready.error().message);
  }
  BAIZE_CHECK(sync_folder(path));
  return folder;
}

Result<> DataFolder::write(const LogWrite& write) const {
  const fs::path live = live_ / log_name(write.code);
  const fs::path finished = finished_ / log_name(write.code);
  std::error_code ignored;
  if (!write.last || !fs::exists(finished, ignored)) {
    BAIZE_CHECK(write_at(live, write.offset, write.bytes));
    if (write.last && ::rename(live.c_str(), finished.c_str()) != 0) return cannot("move", live);
  }
  if (write.last) BAIZE_CHECK(sync_folder(finished_));
  return write.offset == 0 || write.last ? sync_folder(live_) : Result<>();
}

Result<std::optional<std::string>> DataFolder::read_log(const std::string& code) const {
  for (const fs::path& folder : {live_, finished_}) {
    const fs::path path = folder / log_name(code);
    if (std::error_code ignored; fs::exists(path, ignored)) return files::read(path.string());
  }
  return std::nullopt;
}

}  // namespace baize::server
