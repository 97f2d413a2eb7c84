#include "server/club/core/claimed_name.hpp"

#include <utf8/unchecked.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "common/base/appearance.hpp"
#include "common/wire/names.hpp"

namespace baize::club {
namespace {

/// One of Unicode's normal forms.
std::string normalised(std::string_view text, utf8proc_uint8_t* (*form)(const utf8proc_uint8_t*)) {
  const std::string ended(text);
  const std::unique_ptr<void, decltype(&std::free)> mapped(
      form(reinterpret_cast<const utf8proc_uint8_t*>(ended.c_str())), std::free);
  return mapped ? static_cast<const char*>(mapped.get()) : ended;
}

std::string in_capitals(const std::string& text) {
  std::string capitals;
  for (auto next = text.begin(); next != text.end();) {
    const auto letter = static_cast<utf8proc_int32_t>(utf8::unchecked::next(next));
    utf8::unchecked::append(utf8proc_toupper(letter), std::back_inserter(capitals));
  }
  return capitals;
}

std::string look_of(const std::string& text) {
  // Apart from their accents, letters can be matched with their twins in other alphabets.
  std::u32string seen = appearance(normalised(text, utf8proc_NFKD));
  for (const auto& [pair, letter] : {std::pair{U"rn", U"m"}, std::pair{U"vv", U"w"}}) {
    for (std::size_t at = seen.find(pair); at != std::u32string::npos; at = seen.find(pair, at))
      seen.replace(at, 2, letter);
  }
  std::string look;
  utf8::unchecked::utf32to8(seen.begin(), seen.end(), std::back_inserter(look));
  return look;
}

}  // namespace

std::array<std::string, 2> forms_of(std::string_view name) {
  return {look_of(std::string(name)), look_of(in_capitals(normalised(name, utf8proc_NFKC_Casefold)))};
}

Result<std::string> parse_claimed_name(std::string_view name) {
  Result<std::string> typed = wire::parse_typed_name(name);
  BAIZE_CHECK(typed);
  if (typed->empty()) return fail("bad_name", "Type a name to claim.");
  const auto unnumbered = forms_of(typed->substr(0, typed->find_last_not_of("0123456789 ") + 1));
  for (const std::string_view given :
       {std::string_view("Player"), {"Spectator"}, {"Bot"}, {"You"}, deleted_name}) {
    if (std::ranges::count(unnumbered, forms_of(given)[0]) +
            std::ranges::count(forms_of(*typed), forms_of(given)[0]) >
        0)
      return fail("bad_name", "\"{}\" is a name that the server gives out itself. Choose another.", *typed);
  }
  return typed;
}

}  // namespace baize::club
