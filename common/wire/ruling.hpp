// A ruling, to and from protobuf.
#pragma once

#include <string>
#include <string_view>

#include "baize/v1/match.pb.h"
#include "common/rules/status.hpp"
#include "common/wire/words.hpp"

namespace baize::wire {

inline constexpr Words<RulingKind, 14> ruling_kind_words{
    "kind",
    {"", "shot", "foul", "illegal_break", "choice", "new_rack", "rematch", "concession", "claim",
     "round_start", "round_end", "closed", "toss", "forfeit"}};
static_assert(ruling_kind_words.words.size() == static_cast<std::size_t>(RulingKind::forfeit) + 1);

/// A ruling or a refusal from a server or a log, made safe to print.
[[nodiscard]] std::string parse_sentence(std::string_view sentence);

/// Its texts are safe to print. Facts that name a ball, pocket or seat beyond any match's are left out.
[[nodiscard]] Ruling read_ruling(const v1::Ruling& message);
void write_ruling(const Ruling& ruling, v1::Ruling& message);

}  // namespace baize::wire
