#include "common/log/log_file.hpp"

#include <xxhash.h>

#include <algorithm>

namespace baize::log {
namespace {

constexpr std::string_view magic = "BAIZELOG";
constexpr std::size_t preamble_size = magic.size() + 4;
constexpr std::size_t checksum_size = 4;
constexpr std::size_t fields_size = 4 + 8;  // The length and the synced offset.
constexpr std::size_t head_size = fields_size + checksum_size;

template <class Word>
void put(char* place, Word value) {
  for (std::size_t i = 0; i < sizeof value; ++i) place[i] = static_cast<char>(value >> (8 * i));
}

template <class Word>
Word get(std::string_view bytes, std::size_t at) {
  Word value = 0;
  for (std::size_t i = 0; i < sizeof value; ++i) {
    value |= static_cast<Word>(static_cast<unsigned char>(bytes[at + i])) << (8 * i);
  }
  return value;
}

/// Seeding it with the record's offset catches records that were dropped, repeated or moved.
std::uint32_t checksum(std::string_view bytes, std::uint64_t offset) {
  return XXH32(bytes.data(), bytes.size(), static_cast<std::uint32_t>(offset));
}

struct Head {
  std::uint32_t length = 0;
  std::uint64_t synced = 0;
};

// In these, `rest` is the file from `offset` on.

std::optional<Head> head_at(std::string_view rest, std::size_t offset) {
  if (rest.size() < head_size ||
      checksum(rest.substr(0, fields_size), offset) != get<std::uint32_t>(rest, fields_size)) {
    return std::nullopt;
  }
  return Head{get<std::uint32_t>(rest, 0), get<std::uint64_t>(rest, 4)};
}

Result<std::string_view> payload_at(std::string_view rest, std::size_t offset) {
  const std::optional<Head> head = head_at(rest, offset);
  if (!head && rest.size() >= head_size) return fail("bad_record", "has a length that fails its checksum");
  if (!head || rest.size() - head_size < std::uint64_t{head->length} + checksum_size)
    return fail("bad_record", "is cut short");
  const std::string_view payload = rest.substr(head_size, head->length);
  if (checksum(payload, offset) != get<std::uint32_t>(rest, head_size + payload.size())) {
    return fail("bad_record", "fails its checksum");
  }
  return payload;
}

/// Whether any later record says that the byte at `offset` had reached the disk.
bool was_synced(std::string_view rest, std::size_t offset) {
  for (std::size_t skip = 1; skip < rest.size(); ++skip) {
    const std::optional<Head> head = head_at(rest.substr(skip), offset + skip);
    if (head && head->synced > offset && head->synced <= offset + skip) return true;
  }
  return false;
}

}  // namespace

std::string log_preamble() {
  std::string bytes(magic);
  bytes.resize(preamble_size);
  put(&bytes[magic.size()], log_format_version);
  return bytes;
}

bool looks_like_log(std::string_view file) { return file.starts_with(magic); }

std::string_view last_bytes_of(std::string_view records) {
  return records.substr(records.size() - std::min(records.size(), checksum_size));
}

std::size_t append_record(std::string& bytes, std::string_view payload, std::uint64_t offset,
                          std::uint64_t synced) {
  const std::size_t start = bytes.size();
  bytes.resize(start + head_size + payload.size() + checksum_size);
  char* const head = &bytes[start];
  put(head, static_cast<std::uint32_t>(payload.size()));
  put(head + 4, synced);
  put(head + fields_size, checksum({head, fields_size}, offset));
  put(std::ranges::copy(payload, head + head_size).out, checksum(payload, offset));
  return start + head_size;
}

Result<RecordReader> RecordReader::open(std::string_view file) {
  if (file.empty()) return fail("not_a_log", "not a Baize log: it is empty");
  if (!looks_like_log(file) || file.size() < preamble_size) {
    return fail("not_a_log", "not a Baize log: it does not start with {} and a version", magic);
  }
  if (const auto version = get<std::uint32_t>(file, magic.size()); version != log_format_version) {
    return fail("unknown_log_version", "the log has format version {}; this release reads version {}",
                version, log_format_version);
  }
  return RecordReader(file.substr(preamble_size), preamble_size);
}

RecordReader RecordReader::open_at(std::string_view rest, std::size_t offset) {
  for (; !rest.empty() && !head_at(rest, offset); ++offset) rest.remove_prefix(1);
  return {rest, offset};
}

std::optional<RawRecord> RecordReader::next() {
  if (rest_.empty() || fault_) return std::nullopt;
  const Result<std::string_view> payload = payload_at(rest_, offset_);
  if (!payload) {
    const bool damaged = was_synced(rest_, offset_);
    fault_ = Error{damaged ? "damaged_log" : "torn_tail",
                   fmt::format("{}: the record at byte {} {}", damaged ? "damaged" : "torn tail", offset_,
                               payload.error().message)};
    return std::nullopt;
  }
  const RawRecord record{offset_, *payload};
  const std::size_t size = head_size + payload->size() + checksum_size;
  rest_.remove_prefix(size);
  offset_ += size;
  return record;
}

Result<RawLog> split_records(std::string_view file) {
  return RecordReader::open(file).map([](RecordReader reader) {
    std::vector<RawRecord> records;
    while (const std::optional<RawRecord> record = reader.next()) records.push_back(*record);
    return RawLog{std::move(records), reader.offset(), reader.fault()};
  });
}

}  // namespace baize::log
