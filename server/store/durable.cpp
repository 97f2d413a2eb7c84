#include "server/store/durable.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace baize::server {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> cannot(std::string_view verb, const std::string& path) {
  const int cause = errno;
  const bool full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
  const char* word = cause == ENOENT ? "no_such_file" : "file_error";
  return fail(full ? "disk_full" : word, "cannot {} {}: {}", verb, path,
              std::generic_category().message(cause));
}

}  // namespace

Result<Descriptor> Descriptor::open(std::string path, int flags, int mode) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC, mode);
  if (number < 0) return cannot("open", path);
  return Descriptor(std::move(path), number);
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Result<std::uint64_t> Descriptor::size() const {
  struct stat facts{};
  if (::fstat(number_, &facts) != 0) return cannot("read", path_);
  return static_cast<std::uint64_t>(facts.st_size);
}

Result<std::string> Descriptor::read_at(std::uint64_t offset, std::size_t count) const {
  std::string bytes(count, '\0');
  std::size_t done = 0;
  while (done < count) {
    const ssize_t got =
        ::pread(number_, bytes.data() + done, count - done, static_cast<off_t>(offset + done));
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) return cannot("read", path_);
    if (got == 0) break;
    done += got;
  }
  bytes.resize(done);
  return bytes;
}

bool Descriptor::is_in_place() const {
  struct stat ours{};
  struct stat named{};
  return ::fstat(number_, &ours) == 0 && ::stat(path_.c_str(), &named) == 0 && ours.st_dev == named.st_dev &&
         ours.st_ino == named.st_ino;
}

Result<> Descriptor::write_at(std::uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::pwrite(number_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return cannot("write", path_);
    bytes.remove_prefix(count);
    offset += count;
  }
  if (::fdatasync(number_) != 0) return cannot("sync", path_);
  return {};
}

Result<> Descriptor::cut_at(std::uint64_t size) const {
  if (::ftruncate(number_, static_cast<off_t>(size)) != 0) return cannot("cut", path_);
  return sync();
}

Result<> Descriptor::sync() const {
  if (::fsync(number_) != 0) return cannot("sync", path_);
  return {};
}

Result<bool> Descriptor::lock() const {
  if (::flock(number_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK) return false;
  return cannot("lock", path_);
}

Result<> sync_folder(const fs::path& path) {
  return Descriptor::open(path, O_RDONLY | O_DIRECTORY).and_then(&Descriptor::sync);
}

Result<> move_file(const fs::path& from, const fs::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) return cannot("move", from);
  return sync_folder(to.parent_path());
}

Result<> replace_secret_file(const fs::path& path, std::string_view bytes) {
  const fs::path draft = path.string() + ".new";
  const Result<Descriptor> file = Descriptor::open(draft, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  BAIZE_CHECK(file);
  BAIZE_CHECK(file->write_at(0, bytes));
  return move_file(draft, path);
}

}  // namespace baize::server
