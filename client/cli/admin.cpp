// `baize admin`: all that the host's page does.
#include <fmt/ranges.h>

#include "baize/v1/club.pb.h"
#include "client/cli/commands.hpp"
#include "client/net/api.hpp"
#include "common/base/text.hpp"
#include "common/files/files.hpp"
#include "common/json/json.hpp"
#include "common/wire/command.hpp"

namespace baize::cli {
namespace {

class Admin {
 public:
  Admin(const AdminOptions& options, client::Link link, std::string key)
      : options_(options), link_(std::move(link)), key_(std::move(key)) {}

  Result<> list_matches() const {
    return for_each_page<v1::HostedMatches>("/v1/admin/matches", [](const v1::HostedMatches& page) {
      for (const v1::HostedMatches::Match& match : page.matches()) {
        const v1::MatchSummary& summary = match.summary();
        fmt::print("{}\t{}\t{}\t{} shots\t{}\n", printable(summary.code()), printable(summary.game()),
                   printable(summary.state()), summary.shots(), fmt::join(people_at(match), ", "));
      }
    });
  }

  Result<> list_players() const {
    return for_each_page<v1::ClubPlayers>("/v1/admin/players", [](const v1::ClubPlayers& page) {
      for (const v1::ClubPlayer& player : page.players()) print(player);
    });
  }

  Result<> close() const { return send("DELETE", "/v1/matches/" + link_.code); }
  Result<> remove_log() const { return send("DELETE", "/v1/matches/" + link_.code + "/log"); }

  Result<> cancel_event() const {
    return send("DELETE", "/v1/admin/events/" + client::percent_encoded(options_.name));
  }

  /// On everyone at the table who has that name.
  Result<> impose() const {
    std::vector<std::string> ids;
    BAIZE_CHECK(for_each_page<v1::HostedMatches>("/v1/admin/matches", [&](const v1::HostedMatches& page) {
      for (const v1::HostedMatches::Match& match : page.matches()) {
        for (const v1::HostedMatches::Person& person : match.people()) {
          const bool is_meant = lower_case(name_of(person)) == lower_case(trimmed(options_.name));
          if (match.summary().code() == link_.code && is_meant) ids.push_back(person.id());
        }
      }
    }));
    if (ids.empty())
      return fail("not_found", "Nobody at {} is called {}.", link_.code, printable(options_.name));
    v1::Sanction sanction;
    sanction.set_action(options_.action);
    for (const std::string& id : ids)
      BAIZE_CHECK(send("POST",
                       fmt::format("/v1/admin/matches/{}/people/{}", link_.code, client::percent_encoded(id)),
                       wire::to_json(sanction)));
    return {};
  }

  Result<> change_player() const {
    BAIZE_CHECK(wire::parse_name(options_.new_name));
    v1::ClubPlayers found;
    BAIZE_CHECK(client::call(link_.server,
                             {.route = "/v1/players?name=" + client::percent_encoded(options_.name)}, found));
    if (found.players().empty())
      return fail("unknown_player", "No player has claimed {}.", printable(options_.name));
    v1::PlayerChange change;
    options_.action == "rename" ? change.set_name(options_.new_name)
                                : change.set_banned(options_.action == "ban");
    v1::ClubPlayer changed;
    const std::string route = "/v1/admin/players/" + client::percent_encoded(found.players(0).id());
    return client::call(link_.server, {"POST", route, wire::to_sparse_json(change), key_}, changed).map([&] {
      print(changed);
    });
  }

  Result<> back_up() const {
    v1::Backup backup;
    BAIZE_CHECK(client::call(
        link_.server, {.method = "POST", .route = "/v1/admin/backup", .key = key_, .is_long = true}, backup));
    fmt::print("{} in the server's data folder: {:.1f} MB\n", printable(backup.file()), backup.megabytes());
    if (options_.out.empty()) return {};
    return client::exchange(link_.server, {.route = "/v1/admin/backup", .key = key_, .is_long = true})
        .and_then([&](const std::string& bytes) { return files::write(options_.out, bytes); });
  }

 private:
  static void print(const v1::ClubPlayer& player) {
    fmt::print("{}\t{}\t{}\n", printable(player.id()), printable(player.state()), printable(player.name()));
  }

  static std::string name_of(const v1::HostedMatches::Person& person) {
    return person.name().empty() ? "Spectator" : printable(person.name());
  }

  static std::vector<std::string> people_at(const v1::HostedMatches::Match& match) {
    std::vector<std::string> people;
    for (const v1::HostedMatches::Person& person : match.people())
      people.push_back(name_of(person) + (person.has_seat() ? "" : " (watching)") +
                       (person.muted() ? " (muted)" : ""));
    for (const v1::MatchSummary::Player& player : match.summary().players()) {
      if (!player.connected() || !player.bot().empty())
        people.push_back(printable(player.name()) + (player.connected() ? "" : " (away)"));
    }
    return people;
  }

  Result<> send(const char* method, const std::string& route, const std::string& body = "") const {
    return client::exchange(link_.server, {method, route, body, key_}).map([](const std::string&) {});
  }

  template <class Page>
  Result<> for_each_page(const std::string& route, const auto& take) const {
    for (std::string after;;) {
      Page page;
      BAIZE_CHECK(client::call(
          link_.server, {.route = route + "?after=" + client::percent_encoded(after), .key = key_}, page));
      take(page);
      if (page.next().empty() || page.next() == after) return {};
      after = page.next();
    }
  }

  const AdminOptions& options_;
  client::Link link_;  ///< With no code, if the action is on the whole server.
  std::string key_;
};

/// A key from the data folder goes only to this machine.
Result<std::string> admin_key_for(const AdminOptions& options, const client::ServerUrl& server) {
  if (!options.key.empty()) return options.key;
  const bool is_here = server.host == "localhost" || server.host == "127.0.0.1" || server.host == "::1";
  Result<std::string> kept = files::read(options.data + "/admin-key");
  // An editor may have added a line break or a byte-order mark.
  if (kept) std::erase_if(*kept, [](char letter) { return letter <= ' ' || letter > '~'; });
  if (is_here && kept) return kept;
  return fail(
      "admin_key_required",
      "Give the admin key as BAIZE_ADMIN_KEY. For a server on localhost, its folder as --data will do.");
}

}  // namespace

Result<> run_admin(const AdminOptions& options) {
  struct Action {
    Result<> (Admin::*run)() const;
    bool on_a_match = false;
  };
  const std::map<std::string, Action> actions{
      {"matches", {&Admin::list_matches}},    {"close", {&Admin::close, true}},
      {"delete", {&Admin::remove_log, true}}, {"mute", {&Admin::impose, true}},
      {"unmute", {&Admin::impose, true}},     {"remove", {&Admin::impose, true}},
      {"players", {&Admin::list_players}},    {"rename", {&Admin::change_player}},
      {"ban", {&Admin::change_player}},       {"unban", {&Admin::change_player}},
      {"backup", {&Admin::back_up}},          {"cancel", {&Admin::cancel_event}}};
  const Action action = actions.at(options.action);
  const Result<client::Link> link =
      action.on_a_match ? client::parse_link(options.place)
                        : client::parse_server_url(options.place).map([](client::ServerUrl server) {
                            return client::Link{std::move(server)};
                          });
  BAIZE_CHECK(link);
  const Result<std::string> key = admin_key_for(options, link->server);
  BAIZE_CHECK(key);
  return (Admin(options, *link, *key).*action.run)();
}

}  // namespace baize::cli
