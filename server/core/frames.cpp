#include "server/core/frames.hpp"

namespace baize::server {

Frame encode(const v1::ServerFrame& frame) {
  return std::make_shared<const std::string>(frame.SerializeAsString());
}

Frame refusal_frame(const Error& reason, std::uint32_t input_id) {
  v1::ServerFrame frame;
  frame.mutable_refusal()->set_input_id(input_id);
  frame.mutable_refusal()->set_error(reason.code);
  frame.mutable_refusal()->set_message(reason.message);
  return encode(frame);
}

Frame goodbye_frame(const Error& reason, bool may_return) {
  v1::ServerFrame frame;
  frame.mutable_goodbye()->set_error(reason.code);
  frame.mutable_goodbye()->set_message(reason.message);
  frame.mutable_goodbye()->set_may_return(may_return);
  return encode(frame);
}

Frame hold_frame(const std::optional<Error>& reason) {
  v1::ServerFrame frame;
  frame.mutable_hold()->set_error(reason ? reason->code : "");
  frame.mutable_hold()->set_message(reason ? reason->message : "");
  return encode(frame);
}

}  // namespace baize::server
