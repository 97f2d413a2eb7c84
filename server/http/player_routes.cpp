#include "server/http/player_routes.hpp"

#include "common/wire/command.hpp"
#include "server/club/store/accounts.hpp"
#include "server/club/store/profiles.hpp"
#include "server/club/store/queue.hpp"
#include "server/core/room/tokens.hpp"

namespace baize::server {
namespace {

/// A client does best to draw its own key, as it can then ask again if the answer is lost.
Result<Response> sign_in(club::Transaction& tx, const RouteCall& call, decltype(club::claim_name) way) {
  const Result<v1::SignIn> request = body_of<v1::SignIn>(call);
  BAIZE_CHECK(request);
  const bool is_drawn_here = call.request.player_key.empty();
  const std::string key = is_drawn_here ? token_for("", tx.entropy) : call.request.player_key;
  return way(tx, *request, key).map([&](const club::Player& player) {
    v1::Account account = club::account_of(tx, player, key);
    if (is_drawn_here) account.set_key(key);
    return json_response(201, account);
  });
}

Result<Response> secret_link(club::Transaction& tx, const RouteCall& call, club::LinkKind kind) {
  return caller_of(tx, call).map([&](const club::Player& player) {
    v1::SecretLink link;
    link.set_url(fmt::format("{}/club#sign-in={}", base_url(call), club::make_link(tx, player, kind)));
    return json_response(201, link);
  });
}

}  // namespace

Result<Response> post_player(club::Transaction& tx, const RouteCall& call) {
  return sign_in(tx, call, club::claim_name);
}

Result<Response> post_device(club::Transaction& tx, const RouteCall& call) {
  return sign_in(tx, call, club::add_device);
}

Result<Response> post_device_link(club::Transaction& tx, const RouteCall& call) {
  return secret_link(tx, call, club::LinkKind::device);
}

Result<Response> post_recovery_link(club::Transaction& tx, const RouteCall& call) {
  return secret_link(tx, call, club::LinkKind::recovery);
}

Result<Response> get_account(club::Transaction& tx, const RouteCall& call) {
  return caller_of(tx, call).map([&](const club::Player& player) {
    return answer_with(club::account_of(tx, player, call.request.player_key));
  });
}

Result<Response> delete_account(club::Transaction& tx, const RouteCall& call) {
  return caller_of(tx, call).map([&](const club::Player& player) {
    club::delete_player(tx, player);
    return no_content();
  });
}

Result<Response> delete_device(club::Transaction& tx, const RouteCall& call) {
  return caller_of(tx, call).map([&](const club::Player& player) {
    club::sign_out(tx, player, std::string(call.code));
    return no_content();
  });
}

Result<Response> get_holder(club::Transaction& tx, const RouteCall& call) {
  return wire::parse_name(query_value(call.request.target, "name")).map([&](const std::string& name) {
    v1::ClubPlayers found;
    if (const std::optional<club::Player> holder = club::holder_of(tx, name)) *found.add_players() = *holder;
    return answer_with(found);
  });
}

Result<Response> get_profile(club::Transaction& tx, const RouteCall& call) {
  const std::string& target = call.request.target;
  const Result<long long> before = parse_count("after", query_value(target, "after"), LLONG_MAX);
  BAIZE_CHECK(before);
  return club::profile_of(tx, std::string(call.code), {*before, query_value(target, "rival")})
      .map(answer_with);
}

Result<Response> get_leaderboard(club::Transaction& tx, const RouteCall& call) {
  const Result<long long> after = parse_count("after", query_value(call.request.target, "after"));
  BAIZE_CHECK(after);
  return club::leaderboard_of(tx, call.code, *after).map(answer_with);
}

Result<Response> post_seek(club::Transaction& tx, const RouteCall& call) {
  const Result<club::Player> player = caller_of(tx, call);
  BAIZE_CHECK(player);
  const Result<v1::Seek> wish = body_of<v1::Seek>(call);
  BAIZE_CHECK(wish);
  return club::seek(tx, *player, *wish).map(answer_with);
}

Result<Response> delete_seek(club::Transaction& tx, const RouteCall& call) {
  return caller_of(tx, call).map([&](const club::Player& player) {
    club::leave_queue(tx, player.id());
    return no_content();
  });
}

}  // namespace baize::server
