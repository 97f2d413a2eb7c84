#include "server/core/room/frames.hpp"

#include "common/wire/command.hpp"
#include "common/wire/exact_state.hpp"
#include "common/wire/settings.hpp"
#include "common/wire/stack_message.hpp"
#include "common/wire/stream.hpp"

namespace baize::server {

Error reason_for(Hold hold) {
  switch (hold) {
    case Hold::cannot_save:
      return {"cannot_save", "The server cannot save the match just now. Play goes on as soon as it can."};
    case Hold::resuming:
      return {"resuming", "The server has restarted. Play goes on when everyone is back."};
    case Hold::none:
      break;
  }
  return {};
}

std::string welcome_frame(const std::string& code, const Match& match, std::optional<int> seat,
                          const std::string& token, std::uint64_t its_sim_id) {
  v1::ServerFrame frame;
  v1::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_code(code);
  *welcome.mutable_settings() = wire::to_message(*match.settings);
  for (const physics::Pocket& pocket : match.play.world.table().pockets) {
    v1::Welcome::Pocket& message = *welcome.add_pockets();
    message.set_x(to_grid(pocket.mouth).x);
    message.set_y(to_grid(pocket.mouth).y);
  }
  if (seat) welcome.set_seat(*seat);
  welcome.set_token(token);
  welcome.set_sim_id(its_sim_id);
  return frame.SerializeAsString();
}

std::string pong_frame(const v1::Ping& ping, Time match_time) {
  wire::StackMessage<v1::ServerFrame> frame;
  frame->mutable_pong()->set_client_time_us(ping.client_time_us());
  frame->mutable_pong()->set_match_time_us(match_time.count());
  return frame->SerializeAsString();
}

std::string forecast_frame(std::span<const Command> commands) {
  v1::ServerFrame frame;
  for (const Command& command : commands) {
    v1::Command& foreseen = *frame.mutable_forecast()->add_commands() = wire::to_message(command);
    foreseen.clear_input_id();
  }
  return frame.SerializeAsString();
}

std::string refusal_frame(const Error& reason, std::uint32_t input_id) {
  v1::ServerFrame frame;
  frame.mutable_refusal()->set_input_id(input_id);
  frame.mutable_refusal()->set_error(reason.code);
  frame.mutable_refusal()->set_message(reason.message);
  return frame.SerializeAsString();
}

std::string goodbye_frame(const Error& reason, bool may_return) {
  v1::ServerFrame frame;
  frame.mutable_goodbye()->set_error(reason.code);
  frame.mutable_goodbye()->set_message(reason.message);
  frame.mutable_goodbye()->set_may_return(may_return);
  return frame.SerializeAsString();
}

std::string hold_frame(Hold hold) {
  const Error reason = reason_for(hold);
  v1::ServerFrame frame;
  frame.mutable_hold()->set_error(reason.code);
  frame.mutable_hold()->set_message(reason.message);
  return frame.SerializeAsString();
}

std::string slowed_frame(bool slowed) {
  v1::ServerFrame frame;
  frame.mutable_slowed()->set_slowed(slowed);
  return frame.SerializeAsString();
}

std::string company_frame(const Company& company) {
  v1::ServerFrame frame;
  frame.mutable_company()->set_spectators(company.spectators);
  if (company.host) frame.mutable_company()->set_host(*company.host);
  return frame.SerializeAsString();
}

std::string keyframe_frame(const Match& match, StateLayout layout) {
  v1::ServerFrame frame;
  v1::Keyframe& keyframe = *frame.mutable_keyframe() = wire::keyframe_of(match);
  if (layout == StateLayout::of_0_1) {
    keyframe.set_hash(hash_as_0_1(match));
    keyframe.set_state(wire::save_as_0_1(match));
  }
  return frame.SerializeAsString();
}

}  // namespace baize::server
