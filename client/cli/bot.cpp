// `baize bot`.
#include <random>
#include <thread>

#include "baize/v1/club.pb.h"
#include "client/cli/commands.hpp"
#include "client/core/session/bot_player.hpp"
#include "client/net/api.hpp"
#include "client/net/connection.hpp"
#include "common/json/json.hpp"
#include "common/wire/code.hpp"
#include "common/wire/command.hpp"
#include "common/wire/errors.hpp"
#include "common/wire/level.hpp"

namespace baize::cli {
namespace {

Result<> play_match(const BotOptions& options, const client::Link& link, client::Identity identity) {
  constexpr Time frame_time = std::chrono::milliseconds(50);
  const Result<bots::Level> level = wire::level_words.parse(options.level);
  BAIZE_CHECK(level);
  client::Session session(std::move(identity));
  client::Connection connection(link, session);
  client::BotPlayer bot(session, *level, options.seed.value_or(std::random_device{}()), options.shots);

  client::Presence presence = session.presence();
  std::string ruling;
  bool held = false;
  int mismatches = 0;
  while (!bot.finished()) {
    connection.pump(frame_time);
    BAIZE_CHECK(bot.update(client::steady_now()));
    if (session.presence() == client::Presence::ended) return fail(session.trouble());
    if (session.presence() == client::Presence::joined && !session.seat()) {
      return fail("table_full", "Every seat in match {} is taken.", link.code);
    }

    const Status& status = session.table().latest_status();
    if (presence != session.presence()) {
      presence = session.presence();
      if (presence == client::Presence::reconnecting) {
        fmt::print(stderr, "{} Trying again.\n", session.trouble().message);
      } else {
        fmt::print(stderr, "Joined {} as {}.{}\n", link.code, status.seats[*session.seat()].name,
                   status.state == MatchState::waiting ? " Waiting for an opponent." : "");
      }
    }
    if (!std::exchange(held, session.held().has_value()) && session.held())
      fmt::print(stderr, "{}\n", session.held()->message);
    if (const std::optional<Error> refusal = session.take_refusal())
      fmt::print(stderr, "{}\n", refusal->message);
    if (std::exchange(mismatches, session.mismatches()) != session.mismatches())
      fmt::print(stderr, "Our simulation disagreed with the server's, so we asked it for the table.\n");
    if (std::exchange(ruling, status.ruling) != status.ruling) {
      fmt::print("{}\n", ruling);
      static_cast<void>(std::fflush(stdout));
    }
  }
  return {};
}

/// It tries again while the server is down or busy, as a match's connection does.
Result<> call_patiently(const client::ServerUrl& server, const client::ApiRequest& request,
                        google::protobuf::Message& answer) {
  const Time last_try = client::steady_now() + std::chrono::minutes(30);
  for (;; std::this_thread::sleep_for(std::chrono::seconds(1))) {
    Result<> done = client::call(server, request, answer);
    const int status = done ? 200 : wire::error_kind(done.error().code).status;
    if ((status < 500 && status != 429) || client::steady_now() > last_try) return done;
  }
}

/// Claims the bot's name, unless it has a key, and returns the key.
Result<std::string> check_in(const BotOptions& options, const client::ServerUrl& server,
                             const std::string& route) {
  v1::ClubEvent event;
  BAIZE_CHECK(client::call(server, {.route = route}, event));
  if (event.plan().settings().rated())
    return fail("unratable", "That event is rated, so a bot stays out of it.");
  std::string key = options.player_key;
  if (key.empty()) {
    BAIZE_CHECK(wire::parse_name(options.name));
    v1::SignIn claim;
    claim.set_name(options.name);
    v1::Account account;
    BAIZE_CHECK(client::call(server, {"POST", "/v1/players", wire::to_sparse_json(claim)}, account));
    key = account.key();
  }
  BAIZE_CHECK(client::exchange(server, {.method = "POST", .route = route + "/entrants", .player_key = key}));
  fmt::print(stderr, "Checked in to {}.\n", printable(event.plan().name()));
  return key;
}

/// Plays each table that it is called to, until the event is over.
Result<> play_event(const BotOptions& options, const client::ServerUrl& server, const std::string& id) {
  const std::string route = "/v1/events/" + id;
  const Result<std::string> key = check_in(options, server, route);
  BAIZE_CHECK(key);
  for (v1::ClubEvent event;; std::this_thread::sleep_for(std::chrono::milliseconds(500))) {
    const std::string target = fmt::format("{}?after={}", route, event.revision());
    event.Clear();
    BAIZE_CHECK(call_patiently(server, {.route = target, .player_key = *key}, event));
    if (event.state() == "cancelled") return fail("not_now", "The event was cancelled.");
    if (event.has_winner()) {
      fmt::print("{} won {}.\n", printable(event.winner().name()), printable(event.plan().name()));
      return {};
    }
    if (!event.you().has_table()) continue;
    const Result<std::string> code = wire::parse_code(event.you().table().code());
    BAIZE_CHECK(code);
    // A match that is called off is no reason to leave the event.
    const Result<> played = play_match(options, {server, *code}, {.returning = true, .player_key = *key});
    if (!played) fmt::print(stderr, "{}\n", played.error().message);
  }
}

}  // namespace

Result<> run_bot(const BotOptions& options) {
  const Result<client::Link> link = client::parse_link(options.link);
  const std::size_t event = options.link.rfind("/e/");
  if (link || event == std::string::npos) {
    BAIZE_CHECK(link);
    return play_match(options, *link,
                      {.name = options.player_key.empty() ? options.name : "",
                       .token = link->token,
                       .player_key = options.player_key});
  }
  const Result<client::ServerUrl> server = client::parse_server_url(options.link.substr(0, event));
  BAIZE_CHECK(server);
  const std::string rest = lower_case(options.link.substr(event + 3));
  return play_event(options, *server, rest.substr(0, rest.find_first_not_of("0123456789abcdef")));
}

}  // namespace baize::cli
