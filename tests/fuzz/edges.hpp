// Scenes, settings and commands with their numbers at an edge: each zero, the tiniest, and each limit.
// The numbers are found by reflection, and their limits by asking the parser, so a new field is covered at
// once.
#pragma once

#include <google/protobuf/message.h>

#include <functional>
#include <string>
#include <vector>

#include "baize/v1/match.pb.h"

namespace baize::test {

/// One number of a message, and the values at its edges. Some are just beyond a limit.
struct Edges {
  struct Step {
    const google::protobuf::FieldDescriptor* field = nullptr;
    int index = 0;  ///< If the field is a list.
  };

  std::vector<Step> path;
  std::vector<double> values;

  [[nodiscard]] std::string name() const;
  void set(google::protobuf::Message& message, double value) const;
};

/// For every number of `sample`, and of the messages that it has. `sample` must be one that is accepted.
[[nodiscard]] std::vector<Edges> edges_of(
    const google::protobuf::Message& sample,
    const std::function<bool(const google::protobuf::Message&)>& accepted);

/// `sample` with one number at an edge, for each of them.
template <class Message, class Parse>
[[nodiscard]] std::vector<Message> edge_cases(const Message& sample, Parse parse) {
  const auto accepted = [&](const auto& message) {
    return parse(static_cast<const Message&>(message)).has_value();
  };
  std::vector<Message> cases;
  for (const Edges& edges : edges_of(sample, accepted)) {
    for (const double value : edges.values) edges.set(cases.emplace_back(sample), value);
  }
  return cases;
}

/// Between them, these have every message that holds a number.
[[nodiscard]] std::vector<v1::Scene> sample_scenes();
[[nodiscard]] std::vector<v1::Settings> sample_settings();
[[nodiscard]] std::vector<v1::Command> sample_commands();

}  // namespace baize::test
