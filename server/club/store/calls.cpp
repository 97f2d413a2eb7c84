#include "server/club/store/calls.hpp"

#include "common/json/json.hpp"
#include "common/wire/code.hpp"
#include "common/wire/words.hpp"

namespace baize::club {
namespace {

constexpr wire::Words<Call::State, 3> call_states{"state", {"wanted", "open", "called_off"}};

std::vector<Call> select_calls(Transaction& tx, const std::string& condition, const auto&... arguments) {
  std::vector<Call> calls;
  for (const auto& [code, state, settings, player_0, player_1, score_0, score_1, event, fixture, quitter] :
       tx.sql.rows<std::string, std::string, std::string, std::string, std::string, int, int, std::string,
                   int, std::string>(
           "SELECT code, state, settings, player_0, player_1, score_0, score_1, event, fixture, quitter FROM "
           "calls WHERE " +
               condition,
           arguments...)) {
    calls.push_back({code,
                     call_states.parse(state).value(),
                     {},
                     {player_0, player_1},
                     {score_0, score_1},
                     event,
                     fixture,
                     quitter});
    read_stored(settings, calls.back().settings);
  }
  return calls;
}

}  // namespace

void call_to_table(Transaction& tx, const Call& call) {
  tx.sql.run("INSERT INTO calls VALUES (:1, 'wanted', :2, :3, :4, 0, :5, :6, :7, '')",
             wire::make_code(tx.node, tx.entropy()), wire::to_sparse_json(call.settings), call.players[0],
             call.players[1], call.settings.pool().head_start(), call.event, call.fixture);
  tx.sql.run("DELETE FROM queue WHERE player IN (:1, :2)", call.players[0], call.players[1]);
}

void set_state(Transaction& tx, const std::string& code, Call::State state) {
  tx.sql.run("UPDATE calls SET state = :1 WHERE code = :2", call_states.of(state), code);
}

void set_scores(Transaction& tx, const std::string& code, const std::array<int, 2>& scores) {
  tx.sql.run("UPDATE calls SET score_0 = :1, score_1 = :2 WHERE code = :3", scores[0], scores[1], code);
}

void drop_call(Transaction& tx, const std::string& code) {
  tx.sql.run("DELETE FROM calls WHERE code = :1", code);
}

std::optional<Call> find_call(Transaction& tx, const std::string& code) {
  std::vector<Call> found = select_calls(tx, "code = :1", code);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Call> calls_of_event(Transaction& tx, const std::string& event) {
  return select_calls(tx, "event = :1 AND state <> 'called_off'", event);
}

std::vector<Call> calls_to_act_on(Transaction& tx) {
  return select_calls(tx, "state IN ('wanted', 'called_off')");
}

bool is_called(Transaction& tx, const std::string& player) {
  return tx.sql.any("SELECT 1 FROM calls WHERE (player_0 = :1 OR player_1 = :1) AND state <> 'called_off'",
                    player);
}

std::optional<v1::CalledTable> table_of(Transaction& tx, const std::string& player) {
  const auto row = tx.sql.row<std::string, std::string>(
      "SELECT code, event FROM calls WHERE (player_0 = :1 OR player_1 = :1) AND state NOT IN ('wanted', "
      "'called_off')",
      player);
  if (!row) return std::nullopt;
  v1::CalledTable table;
  table.set_code(std::get<0>(*row));
  table.set_event(std::get<1>(*row));
  return table;
}

}  // namespace baize::club
