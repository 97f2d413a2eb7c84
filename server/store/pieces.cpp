#include "server/store/pieces.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace baize::server {

// A write's bytes, and then its seats, are cut from one argument. A code needs no quoting in an array.
std::vector<Commit> append_pieces(Sql& sql, Term term, std::span<const LogWrite> writes) {
  std::vector<std::string_view> codes;
  std::vector<std::string> numbers;
  Bytes all;
  for (const LogWrite& write : writes) {
    const std::string_view seats = write.seats ? std::string_view(*write.seats) : "";
    codes.push_back(write.code);
    numbers.push_back(fmt::format("{} {} {} {} {} {:d}", write.epoch, write.offset, all.size() + 1,
                                  write.bytes.size(), seats.size(), write.last));
    all.append(write.bytes).append(seats);
  }
  const auto as_array = [](const auto& items) { return fmt::format("{{{}}}", fmt::join(items, ",")); };
  std::vector outcomes(writes.size(), Commit::done);
  for (const std::size_t place : sql.values<std::size_t>(
           "SELECT place FROM UNNEST(CAST(:2 AS TEXT[]), CAST(:3 AS TEXT[])) WITH ORDINALITY "
           "  AS write (code, numbers, place), "
           "LATERAL (SELECT CAST(string_to_array(numbers, ' ') AS INTEGER[])) AS parsed (n) "
           "WHERE NOT append(:1, code, n[1], n[2], SUBSTRING(:4 FROM n[3] FOR n[4]), "
           "  SUBSTRING(:4 FROM n[3] + n[4] FOR n[5]), n[6] = 1)",
           term, as_array(codes), as_array(numbers), all)) {
    outcomes.at(place - 1) = Commit::refused;
  }
  return outcomes;
}

std::string read_pieces(Sql& sql, const std::string& code, std::uint64_t offset, std::uint64_t count) {
  std::string bytes;
  for (const auto& [start, piece] : sql.rows<std::uint64_t, Bytes>(
           "SELECT start, bytes FROM pieces WHERE code = :1 AND start < :3 "
           "AND start >= (SELECT MAX(start) FROM pieces WHERE code = :1 AND start <= :2) ORDER BY start",
           code, offset, offset + count)) {
    bytes.append(piece, std::min<std::uint64_t>(piece.size(), offset - std::min(offset, start)));
  }
  bytes.resize(std::min<std::uint64_t>(bytes.size(), count));
  return bytes;
}

}  // namespace baize::server
