// Fills a club's store, and compares what its pages cost in two stores. tests/bench/club runs it.
// Usage: club_bench fill FILE PLAYERS RESULTS | club_bench compare SMALL_FILE LARGE_FILE
#include <algorithm>
#include <ctime>
#include <iostream>

#include "server/club/store/profiles.hpp"
#include "server/club/store/results.hpp"
#include "tests/support/club.hpp"

namespace {

using namespace baize;

constexpr std::array games{"eight-ball", "nine-ball", "ten-ball"};

/// Through the club's own steps. Some play far more than others. It prints some players' ids.
void fill(const std::string& file, int players, int results) {
  test::Club club(1, file);
  club.sql.run("PRAGMA cache_size = -1000000");
  club.sql.run("BEGIN");
  std::vector<std::string> ids(players);
  for (int i = 0; i < players; ++i) ids[i] = club.claim(fmt::format("Member {}", i)).id();
  const auto anyone = [&] { return ids[club.random.below(1 + club.random.below(players))]; };
  for (int i = 0; i < results; ++i) {
    std::array pair{anyone(), anyone()};
    while (pair[0] == pair[1]) pair[1] = anyone();
    club::Scoresheet sheet = test::won_by(static_cast<int>(club.random.below(2)), pair);
    sheet.game = games[club.random.below(games.size())];
    club.tx.now += std::chrono::seconds(30);
    club::count_results(club.tx, fmt::format("a-{:08}", i), sheet);
  }
  club.sql.run("COMMIT");
  for (int i = 0; i < 2000; ++i) std::cout << ids[club.random.below(players)] << '\n';
}

/// Microseconds of CPU for one call, as a route makes it: a transaction, and the JSON.
double cost(test::Club& club, const auto& page) {
  constexpr int calls = 300;
  const std::clock_t before = std::clock();
  for (int call = 0; call < calls; ++call) {
    const auto step = [&] {
      return page(club).map([](const auto& message) { static_cast<void>(wire::to_json(message)); });
    };
    if (!in_transaction(club.tx.sql, club::Use::reading, step)) throw std::runtime_error("a page failed");
  }
  return 1e6 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / calls;
}

void compare(const char* what, test::Club& small, test::Club& large, const auto& page) {
  std::vector<std::array<double, 3>> rounds(9);
  for (auto& round : rounds) {
    const double first = cost(small, page);
    const double second = cost(large, page);
    round = {second / first, first, second};
  }
  std::ranges::sort(rounds);
  const auto [ratio, first, second] = rounds[rounds.size() / 2];
  fmt::print("{}: {:.0f} and {:.0f} us; {:.2f} times ({:.2f} to {:.2f})\n", what, first, second, ratio,
             rounds.front()[0], rounds.back()[0]);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() == 4 && words[0] == "fill") {
    fill(words[1], std::stoi(words[2]), std::stoi(words[3]));
    return 0;
  }
  if (words.size() != 3 || words[0] != "compare") return 2;
  test::Club small(1, words[1]);
  test::Club large(1, words[2]);
  std::map<test::Club*, std::vector<std::tuple<std::string>>> ids;  // The busiest first.
  for (test::Club* club : {&small, &large})
    ids[club] =
        club->sql.rows<std::string>("SELECT player FROM totals GROUP BY player ORDER BY SUM(matches) DESC");
  const auto profile_among = [&](std::size_t most) {
    return [&ids, most](test::Club& club) {
      return club::profile_of(
          club.tx, std::get<0>(ids[&club][club.random.next() % std::min(most, ids[&club].size())]));
    };
  };
  compare("any player's profile", small, large, profile_among(SIZE_MAX));
  compare("the busiest player's profile", small, large, profile_among(1));
  for (const int after : {0, 900}) {
    compare(after == 0 ? "a leaderboard" : "its last page", small, large, [&](test::Club& club) {
      return club::leaderboard_of(club.tx, games[club.random.below(games.size())], after);
    });
  }
}
