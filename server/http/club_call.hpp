// How a route's handler becomes a step of the club's store, on one of its threads.
#pragma once

#include "common/json/json.hpp"
#include "server/http/context.hpp"
#include "server/http/response.hpp"

namespace baize::server {

/// It may use only the call's request and options, and in the reading lane the event views.
using ClubHandler = Result<Response> (*)(club::Transaction&, const RouteCall&);

[[nodiscard]] asio::awaitable<Response> ask_club(const RouteCall& call, ClubStore::Lane lane,
                                                 ClubHandler handler);

template <ClubHandler handler>
asio::awaitable<Response> reading(const RouteCall& call) {
  return ask_club(call, ClubStore::Lane::reading, handler);
}

template <ClubHandler handler>
asio::awaitable<Response> changing(const RouteCall& call) {
  return ask_club(call, ClubStore::Lane::changing, handler);
}

template <class Message>
[[nodiscard]] Result<Message> body_of(const RouteCall& call) {
  Message message;
  BAIZE_CHECK(wire::parse_json(call.request.body, message));
  return message;
}

/// The player whose key the request has.
[[nodiscard]] inline Result<club::Player> caller_of(club::Transaction& tx, const RouteCall& call) {
  return club::player_with_key(tx, call.request.player_key);
}

[[nodiscard]] inline Response answer_with(const google::protobuf::Message& message) {
  return json_response(200, message);
}
[[nodiscard]] inline Response no_content() { return {.status = 204}; }

}  // namespace baize::server
