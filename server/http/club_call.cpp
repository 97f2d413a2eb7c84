#include "server/http/club_call.hpp"

namespace baize::server {

asio::awaitable<Response> ask_club(const RouteCall& call, ClubStore::Lane lane, ClubHandler handler) {
  Response response;
  const club::Step step = [&](club::Transaction& tx) {
    return handler(tx, call).map([&](Response&& answer) { response = std::move(answer); });
  };
  const Result<> done = co_await call.context.services.club.run(lane, step);
  if (!done)
    co_return done.error().code == "club_unavailable" ? over_limit(done.error())
                                                      : error_response(done.error());
  if (lane == ClubStore::Lane::changing) call.context.steward.look_for_chores();
  co_return response;
}

}  // namespace baize::server
