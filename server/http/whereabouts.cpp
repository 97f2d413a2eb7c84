#include "server/http/whereabouts.hpp"

#include "common/wire/code.hpp"

namespace baize::server {

using asio::awaitable;

Error unknown_match(std::string_view reason) {
  return {"unknown_match", fmt::format("{} Check the link, or ask for a new one.", reason)};
}

awaitable<Result<std::string>> code_in(const RouteCall& call) {
  const Result<std::string> code = wire::parse_code(call.code, call.context.options.node);
  if (!code) co_return fail(unknown_match(code.error().message));
  if (call.context.cluster == nullptr || wire::parse_code(call.code) == *code) co_return code;
  const auto complete = [&](Sql& sql) { return complete_code(sql, *code); };
  co_return co_await call.context.cluster->look_up(complete);
}

awaitable<std::optional<Response>> answer_elsewhere(const RouteCall& call, const std::string& code) {
  if (call.context.cluster == nullptr) co_return std::nullopt;
  Result<std::optional<Node>> host = co_await call.context.cluster->host_of(code);
  if (!host) co_return error_response(host.error());
  if (!*host) co_return std::nullopt;
  if (call.request.from_node) co_return over_limit(node_unavailable());
  co_return Response{.join = code, .host = std::move(*host)};
}

awaitable<std::vector<std::string>> ask_other_nodes(const RouteCall& call) {
  std::vector<std::string> bodies;
  Cluster* cluster = call.context.cluster;
  if (cluster == nullptr || call.request.from_node) co_return bodies;
  const auto list = [](Sql& sql) { return list_nodes(sql); };
  const Result<std::vector<Node>> nodes = co_await cluster->look_up(list);
  if (!nodes) co_return bodies;
  for (const Node& node : *nodes) {
    if (node.term == cluster->self().term) continue;
    Result<std::string> body = co_await cluster->peers().get(node, call.request.target, call.request.caller);
    if (body) bodies.push_back(std::move(*body));
  }
  co_return bodies;
}

}  // namespace baize::server
