#include "server/http/event_routes.hpp"

#include "common/base/text.hpp"
#include "server/club/store/events.hpp"
#include "server/core/room/tokens.hpp"

namespace baize::server {
namespace {

std::string event_in(const RouteCall& call) { return lower_case(call.code); }

std::string url_of_event(const RouteCall& call, const std::string& id) {
  return fmt::format("{}/e/{}", base_url(call), id);
}

/// `change` is given the caller and the event's id.
Result<Response> change_event(club::Transaction& tx, const RouteCall& call, const auto& change) {
  const Result<club::Player> caller = caller_of(tx, call);
  BAIZE_CHECK(caller);
  return change(tx, *caller, event_in(call)).map(no_content);
}

}  // namespace

Result<Response> post_event(club::Transaction& tx, const RouteCall& call) {
  const Result<club::Player> organiser = caller_of(tx, call);
  BAIZE_CHECK(organiser);
  const Result<v1::EventPlan> plan = body_of<v1::EventPlan>(call);
  BAIZE_CHECK(plan);
  const std::string id = in_hex(secret_for(call, "event of " + organiser->id()).substr(0, 6));
  BAIZE_CHECK(club::create_event(tx, *organiser, id, *plan));
  v1::ClubEvent event = club::EventViews().view(tx, id, {organiser->id()}).value();
  event.set_url(url_of_event(call, id));
  return json_response(201, event);
}

Result<Response> get_event(club::Transaction& tx, const RouteCall& call) {
  const std::string& target = call.request.target;
  const Result<long long> after = parse_count("after", query_value(target, "after"));
  BAIZE_CHECK(after);
  const Result<long long> round = parse_count("round", query_value(target, "round"));
  BAIZE_CHECK(round);
  // Anyone may look, so a key that opens nothing is as good as none.
  const club::EventQuery query{caller_of(tx, call).value_or(club::Player()).id(),
                               static_cast<std::uint32_t>(*after),
                               static_cast<int>(std::min<long long>(*round, club::max_entrants))};
  return call.context.event_views.view(tx, event_in(call), query).map([&](v1::ClubEvent&& event) {
    if (event.has_plan()) event.set_url(url_of_event(call, event.id()));
    return answer_with(event);
  });
}

Result<Response> get_results_csv(club::Transaction& tx, const RouteCall& call) {
  return club::load_event(tx, event_in(call)).map([&](const club::StoredEvent& event) {
    return Response{.content_type = "text/csv; charset=utf-8",
                    .body = club::results_csv(event, base_url(call)),
                    .headers = {{"Content-Disposition",
                                 fmt::format("attachment; filename=\"results-{}.csv\"", event.id)}}};
  });
}

Result<Response> delete_event(club::Transaction& tx, const RouteCall& call) {
  return change_event(tx, call, club::cancel_event);
}

Result<Response> post_start(club::Transaction& tx, const RouteCall& call) {
  return change_event(tx, call, club::start_event);
}

Result<Response> post_entrant(club::Transaction& tx, const RouteCall& call) {
  return change_event(tx, call, club::check_in);
}

Result<Response> post_entrant_change(club::Transaction& tx, const RouteCall& call) {
  return change_event(
      tx, call, [&](club::Transaction&, const club::Player& caller, const std::string& event) {
        return body_of<v1::EntrantChange>(call).and_then([&](const v1::EntrantChange& change) {
          return club::change_entrant(tx, caller, event, std::string(call.part), change);
        });
      });
}

Result<Response> delete_entrant(club::Transaction& tx, const RouteCall& call) {
  return change_event(tx, call,
                      [&](club::Transaction&, const club::Player& caller, const std::string& event) {
                        return club::withdraw(tx, caller, event, std::string(call.part));
                      });
}

Result<Response> post_correction(club::Transaction& tx, const RouteCall& call) {
  return change_event(
      tx, call, [&](club::Transaction&, const club::Player& caller, const std::string& event) -> Result<> {
        const Result<long long> number = parse_count("the match's number", call.part);
        BAIZE_CHECK(number);
        const Result<v1::Correction> correction = body_of<v1::Correction>(call);
        BAIZE_CHECK(correction);
        return club::correct(tx, caller, event, *number, *correction);
      });
}

}  // namespace baize::server
