#include "server/http/host_routes.hpp"

#include <spdlog/spdlog.h>

#include "common/files/files.hpp"
#include "common/wire/command.hpp"
#include "server/club/store/accounts.hpp"
#include "server/club/store/events.hpp"
#include "server/http/match_routes.hpp"
#include "server/http/whereabouts.hpp"
#include "server/net/run_on.hpp"

namespace baize::server {
namespace {

using asio::awaitable;

constexpr std::string_view backup_name = "club-backup.sqlite";
constexpr wire::Words<Sanction, 3> sanction_words{"action", {"mute", "unmute", "remove"}};

/// Only the match's host runs `handler`.
awaitable<Response> at_host(const RouteCall& call,
                            awaitable<Response> (*handler)(const RouteCall&, const std::string& code)) {
  const Result<std::string> code = co_await code_in(call);
  if (!code) co_return error_response(code.error());
  std::optional<Response> elsewhere = co_await answer_elsewhere(call, *code);
  if (elsewhere) co_return std::move(*elsewhere);
  co_return co_await handler(call, *code);
}

awaitable<Response> close_here(const RouteCall& call, const std::string& code) {
  const Result<> closed = co_await call.context.loops.of(code).call_off(code);
  if (!closed) co_return error_response(closed.error());
  co_return co_await get_summary(call);
}

awaitable<Response> delete_here(const RouteCall& call, const std::string& code) {
  const RouteContext& context = call.context;
  const Result<> closed = co_await context.loops.of(code).call_off(code);
  if (!closed) co_return error_response(closed.error());
  // The host's word counts for more than a result that the store cannot take just now.
  static_cast<void>(co_await context.steward.read_results(code));
  const auto remove = [&] { return context.services.store->delete_log(code); };
  const Result<bool> deleted = co_await run_on(context.services.reader, remove);
  if (!deleted) co_return error_response(context.services.cannot_save());
  if (!*deleted)
    co_return error_response({"unknown_match", fmt::format("There is no match {} on this server.", code)});
  spdlog::info("{}: deleted by the host", code);
  co_return no_content();
}

awaitable<Response> impose_here(const RouteCall& call, const std::string& code) {
  const Result<long long> person = parse_count("the person's id", call.part);
  if (!person) co_return error_response(person.error());
  const Result<Sanction> sanction = body_of<v1::Sanction>(call).and_then(
      [](const v1::Sanction& body) { return sanction_words.parse(body.action()); });
  if (!sanction) co_return error_response(sanction.error());

  Loop& loop = call.context.loops.of(code);
  const auto impose = [&] {
    Result<> imposed;
    loop.with_rooms([&](Rooms& rooms, Time now) { imposed = rooms.impose(code, *sanction, *person, now); });
    return imposed;
  };
  const Result<> done = co_await run_on(loop.context(), impose);
  co_return done ? no_content() : error_response(done.error());
}

Response no_file_to_back_up() {
  return error_response({"not_now",
                         "The club is in PostgreSQL, with the matches. Back them up with pg_dump, or with "
                         "baize-server copy-out."});
}

}  // namespace

awaitable<Response> list_hosted(const RouteCall& call) {
  const std::string after = query_value(call.request.target, "after");
  std::map<std::string, v1::HostedMatches::Match> matches;
  for (Loop& loop : call.context.loops) {
    const auto look = [&] { return loop.rooms().hosted(after, hosted_matches_a_page + 1); };
    std::vector<v1::HostedMatches::Match> found = co_await run_on(loop.context(), look);
    for (v1::HostedMatches::Match& match : found) matches[match.summary().code()].Swap(&match);
  }
  const std::vector<std::string> answers = co_await ask_other_nodes(call);
  // A page of crowded tables is too long for a loop to spell out.
  const auto spell = [&] {
    v1::HostedMatches page;
    page.set_total(static_cast<std::uint32_t>(call.context.services.quotas.matches.used()));
    bool has_more = false;
    for (const std::string& answer : answers) {
      v1::HostedMatches theirs;
      if (!wire::parse_json(answer, theirs, wire::UnknownFields::skip)) continue;
      page.set_total(page.total() + theirs.total());
      has_more |= !theirs.next().empty();
      for (v1::HostedMatches::Match& match : *theirs.mutable_matches())
        matches[match.summary().code()].Swap(&match);
    }
    has_more |= matches.size() > hosted_matches_a_page;
    for (auto match = matches.begin(); match != matches.end() && page.next().empty(); ++match) {
      *page.add_matches() = std::move(match->second);
      if (page.matches_size() == hosted_matches_a_page && has_more) page.set_next(match->first);
    }
    return answer_with(page);
  };
  co_return co_await run_on(call.context.services.reader, spell);
}

awaitable<Response> close_match(const RouteCall& call) { return at_host(call, close_here); }

awaitable<Response> delete_log(const RouteCall& call) { return at_host(call, delete_here); }

awaitable<Response> post_sanction(const RouteCall& call) { return at_host(call, impose_here); }

awaitable<Response> post_backup(const RouteCall& call) {
  Services& services = call.context.services;
  if (services.folder == nullptr) co_return no_file_to_back_up();
  const auto copy = [&] {
    const std::filesystem::path path = services.folder->path_of(backup_name);
    if (const Result<> copied = services.club.back_up(path); !copied) return error_response(copied.error());
    std::error_code ignored;
    v1::Backup backup;
    backup.set_file(std::string(backup_name));
    backup.set_megabytes(static_cast<double>(std::filesystem::file_size(path, ignored)) / 1e6);
    return json_response(201, backup);
  };
  co_return co_await run_on(services.reader, copy);
}

awaitable<Response> get_backup(const RouteCall& call) {
  Services& services = call.context.services;
  if (services.folder == nullptr) co_return no_file_to_back_up();
  const auto read = [&]() -> Response {
    const std::filesystem::path path = services.folder->path_of(backup_name);
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(path, missing);
    if (missing) return error_response({"not_found", "No backup has been made yet."});
    Quota::Ticket ticket = services.downloads.take(static_cast<long>(size));
    if (!ticket) {
      return error_response(
          {"over_limit", fmt::format("The backup is too large to send just now. It is {} in the data folder.",
                                     backup_name)});
    }
    Result<std::string> bytes = files::read(path);
    if (!bytes) return error_response({"cannot_read", bytes.error().message});
    return {.content_type = "application/vnd.sqlite3",
            .body = std::move(*bytes),
            .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", backup_name)}},
            .memory = std::move(ticket)};
  };
  co_return co_await run_on(services.reader, read);
}

Result<Response> delete_any_event(club::Transaction& tx, const RouteCall& call) {
  const Result<club::StoredEvent> event = club::load_event(tx, lower_case(call.code));
  BAIZE_CHECK(event);
  return club::cancel_event(tx, event->organiser, event->id).map(no_content);
}

Result<Response> get_all_players(club::Transaction& tx, const RouteCall& call) {
  return answer_with(club::list_players(tx, query_value(call.request.target, "after")));
}

Result<Response> post_player_change(club::Transaction& tx, const RouteCall& call) {
  const Result<v1::PlayerChange> change = body_of<v1::PlayerChange>(call);
  BAIZE_CHECK(change);
  return club::change_player(tx, std::string(call.code), *change).map(answer_with);
}

}  // namespace baize::server
