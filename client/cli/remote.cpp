// `baize new`, `baize player` and `baize health`.
#include "baize/v1/club.pb.h"
#include "client/cli/commands.hpp"
#include "client/net/api.hpp"
#include "common/files/files.hpp"
#include "common/json/json.hpp"
#include "common/wire/command.hpp"

namespace baize::cli {
namespace {

Result<> read_json_file(const std::string& path, google::protobuf::Message& message) {
  const Result<std::string> text = files::read(path);
  BAIZE_CHECK(text);
  const Result<> parsed = wire::parse_json(*text, message);
  if (!parsed) return fail_at(path, parsed.error());
  return {};
}

Result<v1::Settings> settings_for(const NewOptions& options) {
  v1::Settings settings;
  if (!options.settings.empty()) BAIZE_CHECK(read_json_file(options.settings, settings));
  BAIZE_CHECK(apply_flags(options.game, options.flags, settings));
  for (const std::string& level : options.bots) settings.add_bots(level);
  for (const std::string& name : options.seats) {
    BAIZE_CHECK(wire::parse_name(name));
    settings.add_seats()->set_name(name);
  }
  if (options.forfeit_after > 0) settings.set_forfeit_after(options.forfeit_after);
  if (options.rated) settings.set_rated(true);
  if (!options.scene.empty()) {
    v1::Scene scene;
    BAIZE_CHECK(read_json_file(options.scene, scene));
    if (scene.balls().empty()) return fail("out_of_range", "{}: the scene has no balls", options.scene);
    if (scene.has_edition()) settings.set_edition(scene.edition());
    settings.mutable_table()->MergeFrom(scene.table());
    settings.mutable_tuning()->MergeFrom(scene.tuning());
    *settings.mutable_sandbox()->mutable_balls() = scene.balls();
  }
  return settings;
}

Result<> sign_in(const std::string& url, const char* route, v1::SignIn request) {
  const Result<client::ServerUrl> server = client::parse_server_url(url);
  BAIZE_CHECK(server);
  request.set_device("A terminal");
  v1::Account account;
  BAIZE_CHECK(client::call(*server, {"POST", route, wire::to_sparse_json(request)}, account));
  fmt::print(stderr, "You are {}. Keep this key, and give it as BAIZE_PLAYER_KEY:\n",
             printable(account.player().name()));
  fmt::print("{}\n", printable(account.key()));
  return {};
}

}  // namespace

Result<> run_new(const NewOptions& options) {
  const Result<client::ServerUrl> server = client::parse_server_url(options.server);
  BAIZE_CHECK(server);
  const Result<v1::Settings> settings = settings_for(options);
  BAIZE_CHECK(settings);
  const Result<client::NewMatch> made = client::make_match(*server, *settings, options.key);
  BAIZE_CHECK(made);
  fmt::print("{}\n", made->link.text());
  for (int seat = 0; seat < std::min<int>(settings->seats_size(), static_cast<int>(made->seats.size()));
       ++seat) {
    const client::Link& link = made->seats[seat];
    fmt::print("{}\t{}\n", link.token.empty() ? link.text() : link.text_for_seat(link.token),
               printable(settings->seats(seat).name()));
  }
  return {};
}

Result<> run_player_claim(const PlayerOptions& options) {
  BAIZE_CHECK(wire::parse_name(options.name));
  v1::SignIn request;
  request.set_name(options.name);
  return sign_in(options.place, "/v1/players", request);
}

Result<> run_player_sign_in(const PlayerOptions& options) {
  constexpr std::string_view marker = "/club#sign-in=";
  const std::size_t at = options.place.find(marker);
  if (at == std::string::npos)
    return fail("bad_link", "That is no link that adds a device. One looks like http://host:8147{}SECRET.",
                marker);
  const std::string rest = options.place.substr(at + marker.size());
  v1::SignIn request;
  request.set_secret(rest.substr(0, rest.find_first_not_of("0123456789abcdef")));
  return sign_in(options.place.substr(0, at), "/v1/devices", request);
}

Result<> run_health(const std::string& server) {
  return client::parse_server_url(server).and_then(client::check_health).map([] { fmt::print("ok\n"); });
}

}  // namespace baize::cli
