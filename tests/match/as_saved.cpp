// Files as people's programs save them give what the clean ones give.

#include <cctype>

#include "app/catalogue.hpp"
#include "app/decoding.hpp"
#include "core/pack.hpp"
#include "core/text.hpp"
#include "games/fleets/rules/decks.hpp"
#include "support/testing.hpp"

using namespace retro;
using namespace retro::testing;

namespace {

std::string replaced(std::string_view text, char from, std::string_view to) {
  const std::vector<std::string_view> parts = split(text, from);
  return joined({parts.begin(), parts.end()}, to);
}

/// For text whose characters take one or two bytes of UTF-8.
std::string in_utf16(std::string_view text, bool is_big_endian) {
  std::string bytes = is_big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (std::size_t at = 0; at < text.size(); ++at) {
    int code = static_cast<unsigned char>(text[at]);
    if (code >= 0x80) code = (code & 0x1F) << 6 | (text[++at] & 0x3F);
    for (const int shift : {is_big_endian ? 8 : 0, is_big_endian ? 0 : 8})
      bytes += static_cast<char>(code >> shift);
  }
  return bytes;
}

std::vector<std::string> forms_of(const std::string& text) {
  return {"\uFEFF" + text,
          replaced(text, '\n', "\r\n"),
          replaced(text, '\n', "\r"),
          replaced(text, '\n', " \t\n\n\t"),
          decoded(in_utf16(replaced(text, '\n', "\r\n"), false)),
          decoded(in_utf16(text, true))};
}

std::string in_capitals(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}

}  // namespace

TEST_CASE("A record of each game reads the same however it was saved") {
  const auto ending = [](const std::string& text) {
    return open_record(parse_record(text)).match.now().position->text();
  };
  for (const Rules* rules : all_rules()) {
    const std::string clean =
        record_text(parse_record(project_file(test_files(rules->info(), "records").front())));
    std::vector<std::string> forms = forms_of(clean);
    forms.insert(forms.end(), {in_capitals(clean), lower_case(clean), replaced(clean, ' ', "\t")});
    const std::string wanted = ending(clean);
    for (const std::string& form : forms) CHECK(ending(form) == wanted);
  }
}

TEST_CASE("A deck list and a pack read the same however they were saved") {
  const fleets::Content& content = fleets::built_in_content();
  const fleets::DeckList& deck = fleets::sample_decks()[0];
  const std::string list = deck_list_text(content, deck);
  std::vector<std::string> forms = forms_of(list);
  forms.insert(forms.end(), {in_capitals(list), lower_case(list)});
  for (const std::string& form : forms) CHECK(read_deck_list(content, form).cards == deck.cards);

  const std::string pack = project_file("tests/packs/house.json");
  for (const std::string& form : forms_of(pack)) CHECK(parse_pack(form) == parse_pack(pack));
}

TEST_CASE("A record is found inside a message, and a fault in it keeps the message's line") {
  const auto moves_in = [](const std::string& text) {
    return open_record(parse_record(text)).match.now().moves_made;
  };
  CHECK(moves_in("On Monday, Al wrote:\n> Game on!\n>\n> retro 1\n> game dragons\n>\n> 0 "
                 "7.0-7.1\n>\n> See you\n\n1 more?") == 1);
  CHECK(moves_in("Here it is\n```\nretro 1\ngame dragons\n0 7.0-7.1\n```\n2 moves to go") == 1);
  CHECK(moves_in("My match\n\nretro 1\ngame dragons\n0 7.0-7.1\n\nCheers,\nAl") == 1);
  CHECK(problem_in([&] {
          moves_in("Hi\n>> retro 1\n>> game dragons\n>> rezign 0");
        }).starts_with("At line 4: No line begins"));
  CHECK(problem_in([&] {
          moves_in("retro 1\ngame dragons\n\nrezign 0");
        }).starts_with("At line 4: No line begins"));
  CHECK(problem_in([&] {
          moves_in("game dragons\nretro 1");
        }).starts_with("At line 1: A record begins"));
}
