#include "server/store/data_folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <system_error>

#include "common/files/files.hpp"
#include "server/store/folder_layout.hpp"

namespace baize::server {
namespace {

namespace fs = std::filesystem;

/// A log is set aside once this many starts in a row have died while reading it. One or two may be chance.
constexpr int max_deaths = 3;

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool delete_file(const fs::path& path) {
  std::error_code ignored;
  return fs::remove(path, ignored);
}

Result<> probe_folder(const fs::path& folder) {
  // More than a block, which a file system might find room for when it has none for a log.
  const std::string bytes(8192, 'p');
  const fs::path path = folder / ".probe";
  Result<> written =
      Descriptor::open(path, O_WRONLY | O_CREAT | O_TRUNC).and_then([&](const Descriptor& file) {
        return file.write_at(0, bytes);
      });
  delete_file(path);
  return written;
}

Result<> make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) return fail("file_error", "cannot make {}: {}", folder.string(), error.message());
  return {};
}

Result<> prepare(const fs::path& folder) {
  BAIZE_CHECK(make_folder(folder));
  const Result<> written = probe_folder(folder);
  return written || written.error().code == "disk_full" ? Result<>() : written;
}

/// Checks that `file` is the log that `write` goes on from.
Result<> check_log(const Descriptor& file, const LogWrite& write) {
  const Result<std::uint64_t> size = file.size();
  BAIZE_CHECK(size);
  if (*size < write.offset) {
    return fail("log_lost", "its log was cut short or replaced by an older copy: it has {} bytes, and had {}",
                *size, write.offset);
  }
  const Result<std::string> found = file.read_at(write.offset - write.follows.size(), write.follows.size());
  BAIZE_CHECK(found);
  if (*found != write.follows) return fail("log_lost", "its log was replaced by another file");
  // A try that failed may have left some of these very bytes.
  if (!write.resumes && *size > write.offset + write.bytes.size())
    return fail("log_lost", "its log was added to by something else: it has {} bytes, and had {}", *size,
                write.offset);
  return {};
}

}  // namespace

DataFolder::DataFolder(const fs::path& path, Report report)
    : root_(path),
      live_(path / "live"),
      finished_(path / "finished"),
      damaged_(path / "damaged"),
      report_(std::move(report)) {}

Result<DataFolder> DataFolder::open(const fs::path& path, Report report) {
  DataFolder folder(path, std::move(report));
  const Result<> ready = folder.hold_lock()
                             .and_then([&] { return prepare(folder.live_); })
                             .and_then([&] { return prepare(folder.finished_); })
                             .and_then([&] { return sync_folder(path); });
  if (ready) return folder;
  if (ready.error().code == "data_folder_in_use")
    return fail(ready.error().code, "{}. Stop it, or choose another with --data.", ready.error().message);
  return fail("bad_data_folder", "the data folder {} cannot be written to ({}). Choose another with --data.",
              path.string(), ready.error().message);
}

Result<> DataFolder::hold_lock() const {
  const std::scoped_lock guard(lock_->mutex);
  if (lock_->file && lock_->file->is_in_place()) return {};
  BAIZE_CHECK(make_folder(root_));
  Result<Descriptor> file = Descriptor::open(root_ / "lock", O_RDWR | O_CREAT);
  const Result<bool> ours = file.and_then(&Descriptor::lock);
  BAIZE_CHECK(ours);
  if (!*ours)
    return fail("data_folder_in_use", "the data folder {} is in use by another baize-server", root_.string());
  if (lock_->file) report_(fmt::format("{} had gone, and was made again", (root_ / "lock").string()));
  // Without its kept key, the next start would let anyone make matches.
  for (const auto& [name, bytes] : lock_->notes) {
    if (!is_there(root_ / name)) BAIZE_CHECK(replace_secret_file(root_ / name, bytes));
  }
  lock_->file.emplace(std::move(*file));
  return {};
}

Result<> DataFolder::mend(const fs::path& folder) const {
  BAIZE_CHECK(hold_lock());
  std::error_code ignored;
  if (fs::is_directory(folder, ignored)) return {};
  BAIZE_CHECK(make_folder(folder));
  report_(fmt::format("{} had gone, and was made again", folder.string()));
  return sync_folder(root_);
}

DataFolder::Recovery DataFolder::recover(const Resume& resume) const {
  // This file names the log that is being read, so that one which kills the server cannot do so for ever.
  const fs::path trail = root_ / "resuming";
  std::string suspect;
  int deaths = 0;
  std::istringstream(files::read(trail).value_or("")) >> suspect >> deaths;

  // The server died while it was making these, so nobody was told of them.
  for (const std::string& code : codes_in(live_, draft_name)) {
    if (!is_there(live_ / log_name(code))) delete_file(live_ / seats_name(code));
    delete_file(live_ / draft_name(code));
  }
  for (const std::string& code : codes_in(live_, seats_name)) {
    if (!is_there(live_ / log_name(code)))
      report_(fmt::format("{}: it cannot be resumed: its .seats file is in {}, but its log is not", code,
                          live_.string()));
  }

  // The suspect goes first, or the others would wipe out its count.
  std::vector<std::string> codes = codes_in(live_);
  std::ranges::partition(codes, [&](const std::string& code) { return code == suspect; });

  // It is opened once: ext4 goes to the disk each time that a file is emptied and written again.
  std::ofstream trail_file(trail);
  Recovery recovery;
  for (const std::string& code : codes) {
    const int strikes = code == suspect ? deaths : 0;
    Result<> resumed = fail("damaged_log", "the server died {} times while reading it", strikes);
    if (strikes < max_deaths) {
      trail_file.seekp(0) << fmt::format("{} {}\n", code, strikes + 1) << std::flush;
      resumed = resume_one(code, resume);
    }
    if (resumed) {
      ++recovery.resumed;
    } else {
      recovery.troubles.push_back(
          fmt::format("{}: it cannot be resumed: {}. {}", code, resumed.error().message, give_up_on(code)));
    }
  }
  delete_file(trail);
  return recovery;
}

Result<> DataFolder::resume_one(const std::string& code, const Resume& resume) const {
  const Result<std::string> log = files::read(live_ / log_name(code));
  BAIZE_CHECK(log);
  const fs::path seats_path = live_ / seats_name(code);
  const Result<std::string> seats = files::read(seats_path);
  if (!seats && is_there(seats_path)) report_(fmt::format("{}: {}", code, seats.error().message));
  return resume(code, *log, seats.value_or(""));
}

Result<fs::path> DataFolder::set_aside(const fs::path& log, const std::string& stem) const {
  fs::path place = damaged_ / log_name(stem);
  for (int number = 2; is_there(place); ++number)
    place = damaged_ / log_name(fmt::format("{}.{}", stem, number));
  BAIZE_CHECK(make_folder(damaged_));
  BAIZE_CHECK(move_file(log, place));
  return place;
}

std::string DataFolder::give_up_on(const std::string& code) const {
  const Result<fs::path> place = set_aside(live_ / log_name(code), code);
  if (!place) return fmt::format("Its log stays where it is: {}.", place.error().message);
  static_cast<void>(move_file(live_ / seats_name(code), damaged_ / seats_name(place->stem())));
  return fmt::format("Its log is now {}.", place->string());
}

Result<> DataFolder::write(const LogWrite& write) const {
  // If the folder has gone, an append finds its log lost, and a new one is begun.
  BAIZE_CHECK(write.offset == 0 || write.last ? mend(live_) : hold_lock());
  if (write.last && !is_there(live_ / log_name(write.code))) {
    // If the log has been moved already, only the syncs of the last try can have failed.
    std::error_code missing;
    if (fs::file_size(finished_ / log_name(write.code), missing) == write.offset + write.bytes.size())
      return finish(write.code);
  }
  BAIZE_CHECK(write.offset == 0 ? begin(write) : append(write));
  return write.last ? finish(write.code) : Result<>();
}

Result<> DataFolder::begin(const LogWrite& write) const {
  const fs::path path = live_ / log_name(write.code);
  for (const fs::path& taken : {path, finished_ / log_name(write.code)}) {
    if (!is_there(taken)) continue;
    // A new match must never write over an old one's log, however unlikely it is to draw the same code.
    if (!write.replaces) return fail("file_error", "its code is taken");
    if (taken == path && files::read(path) == write.bytes) return {};  // The last try got this far.
    const Result<fs::path> place = set_aside(taken, write.code + ".replaced");
    BAIZE_CHECK(place);
    report_(fmt::format("{}: the file that was {} is now {}", write.code, taken.string(), place->string()));
  }
  const fs::path draft = live_ / draft_name(write.code);
  const Result<Descriptor> file = Descriptor::open(draft, O_WRONLY | O_CREAT | O_TRUNC);
  BAIZE_CHECK(file);
  Result<> written = save_seats(write).and_then([&] { return file->write_at(0, write.bytes); }).and_then([&] {
    return move_file(draft, path);
  });
  if (written) return {};
  // Nobody has been told of what it holds.
  delete_file(draft);
  delete_file(path);
  return written;
}

Result<> DataFolder::append(const LogWrite& write) const {
  // A `path` would allocate for each of its parts.
  const Result<Descriptor> file = Descriptor::open(live_.native() + '/' + log_name(write.code), O_RDWR);
  if (!file && file.error().code == "no_such_file") return fail("log_lost", "its log was deleted or moved");
  BAIZE_CHECK(file);
  BAIZE_CHECK(check_log(*file, write));
  BAIZE_CHECK(save_seats(write));
  if (write.bytes.empty()) return {};
  if (write.resumes) BAIZE_CHECK(file->cut_at(write.offset));
  return file->write_at(write.offset, write.bytes);
}

Result<> DataFolder::save_seats(const LogWrite& write) const {
  if (!write.seats || write.last) return {};
  const fs::path path = live_ / seats_name(write.code);
  const Result<std::string> found = Descriptor::open(path, O_RDONLY).and_then([&](const Descriptor& file) {
    return file.read_at(0, write.seats->size() + 1);
  });
  return found == *write.seats ? Result<>() : replace_secret_file(path, *write.seats);
}

Result<> DataFolder::finish(const std::string& code) const {
  const fs::path live = live_ / log_name(code);
  BAIZE_CHECK(mend(finished_));
  delete_file(live_ / seats_name(code));
  BAIZE_CHECK(is_there(live) ? move_file(live, finished_ / log_name(code)) : sync_folder(finished_));
  return sync_folder(live_);
}

Result<> DataFolder::probe() const {
  for (const fs::path& folder : {live_, finished_}) {
    const Result<> probed = mend(folder).and_then([&] { return probe_folder(folder); });
    if (probed) continue;
    const auto& [word, message] = probed.error();
    report_(message);
    if (word == "disk_full") return fail(word, "the disk is full");
    if (word == "data_folder_in_use") return fail(word, "another server has taken it");
    return fail(word, "{}/ takes no files", folder.filename().string());
  }
  return {};
}

Result<std::optional<StoredLog>> DataFolder::open_log(const std::string& code) const {
  // In the order in which a log moves, so that it cannot slip between the two.
  for (const fs::path& folder : {live_, finished_}) {
    const fs::path path = folder / log_name(code);
    Result<Descriptor> opened = Descriptor::open(path, O_RDONLY);
    if (!opened && is_there(path)) return fail(opened.error());
    if (!opened) continue;
    const auto file = std::make_shared<Descriptor>(std::move(*opened));
    const Result<std::uint64_t> size = file->size();
    BAIZE_CHECK(size);
    return StoredLog{*size, std::bind_front(&Descriptor::read_at, file), [file] { return file->sync(); }};
  }
  if (is_there(damaged_ / log_name(code))) return fail(match_damaged(code));
  return std::nullopt;
}

Result<bool> DataFolder::delete_log(const std::string& code) const {
  delete_file(damaged_ / seats_name(code));
  const bool was_damaged = delete_file(damaged_ / log_name(code));
  return delete_file(finished_ / log_name(code)) || was_damaged;
}

Result<std::string> DataFolder::read_note(std::string_view name) const {
  if (!is_there(root_ / name)) return "";
  Result<std::string> bytes = files::read(root_ / name);
  if (bytes) remember_note(name, *bytes);
  return bytes;
}

Result<> DataFolder::write_note(std::string_view name, std::string_view bytes) const {
  if (read_note(name) == bytes) return {};
  remember_note(name, bytes);
  return replace_secret_file(root_ / name, bytes);
}

void DataFolder::remember_note(std::string_view name, std::string_view bytes) const {
  const std::scoped_lock guard(lock_->mutex);
  lock_->notes[std::string(name)] = bytes;
}

int DataFolder::delete_finished(std::chrono::seconds age) const {
  int deleted = 0;
  for (const std::string& code : codes_in(finished_)) {
    const fs::path path = finished_ / log_name(code);
    std::error_code error;
    const fs::file_time_type closed = fs::last_write_time(path, error);
    if (!error && closed < fs::file_time_type::clock::now() - age && delete_file(path)) ++deleted;
  }
  return deleted;
}

}  // namespace baize::server
