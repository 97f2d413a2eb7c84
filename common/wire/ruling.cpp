#include "common/wire/ruling.hpp"

#include "common/wire/command.hpp"

namespace baize::wire {

std::string parse_sentence(std::string_view sentence) {
  constexpr std::size_t max_sentence_characters = 400;
  return printable(sentence, max_sentence_characters);
}

Ruling read_ruling(const v1::Ruling& message) {
  const auto is_ball = [](std::uint32_t ball) { return ball < physics::max_balls; };
  Ruling ruling{.sentence = parse_sentence(message.sentence()),
                .kind = ruling_kind_words.find(message.kind()).value_or(RulingKind::unknown),
                .foul = printable(message.foul()),
                .ending = printable(message.ending())};
  if (message.has_first_hit() && is_ball(message.first_hit())) ruling.first_hit = message.first_hit();
  if (message.has_next_shooter() && message.next_shooter() < max_seats)
    ruling.next_shooter = message.next_shooter();
  for (const v1::Pot& pot : message.pots()) {
    if (is_ball(pot.ball()) && pot.pocket() < pocket_count)
      ruling.pots.push_back({static_cast<int>(pot.ball()), static_cast<int>(pot.pocket())});
  }
  for (int i = 0; i + 2 < message.stopped_size(); i += 3) {
    if (is_ball(message.stopped(i)))
      ruling.stopped.push_back({message.stopped(i), {message.stopped(i + 1), message.stopped(i + 2)}});
  }
  for (const std::uint32_t ball : message.off_table()) {
    if (is_ball(ball)) ruling.off_table.push_back(static_cast<int>(ball));
  }
  return ruling;
}

void write_ruling(const Ruling& ruling, v1::Ruling& message) {
  message.set_sentence(ruling.sentence);
  message.set_kind(ruling_kind_words.of(ruling.kind));
  message.set_foul(ruling.foul);
  message.set_ending(ruling.ending);
  if (ruling.first_hit) message.set_first_hit(*ruling.first_hit);
  if (ruling.next_shooter) message.set_next_shooter(*ruling.next_shooter);
  for (const Pot& pot : ruling.pots) {
    v1::Pot& out = *message.add_pots();
    out.set_ball(pot.ball);
    out.set_pocket(pot.pocket);
  }
  message.mutable_off_table()->Add(ruling.off_table.begin(), ruling.off_table.end());
  message.mutable_stopped()->Reserve(3 * static_cast<int>(ruling.stopped.size()));
  for (const auto& [ball, at] : ruling.stopped) {
    for (const int number : {ball, at.x, at.y}) message.add_stopped(number);
  }
}

}  // namespace baize::wire
