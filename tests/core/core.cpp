#include "app/decoding.hpp"
#include "app/english/english.hpp"
#include "core/index_set.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "support/testing.hpp"

using namespace retro;
using namespace retro::testing;

TEST_CASE("The match's generator is ChaCha20") {
  // RFC 8439, appendix A.1, vectors 1 to 4: the first eight bytes, read little-endian.
  const std::string zeros(64, '0');
  CHECK(SecretRandom{zeros}.bits(0) == 0x903DF1A0ADE0B876);
  CHECK(SecretRandom{zeros}.bits(1) == 0x7A385155BEE7079F);
  CHECK(SecretRandom{zeros.substr(1) + "1"}.bits(1) == 0x9249F8EC2452EB3A);
  CHECK(SecretRandom{"00FF" + zeros.substr(4)}.bits(2) == 0x4BC42EF1FB4DD572);
}

TEST_CASE("The computers' generator is SplitMix64, and its dice are fair") {
  FastRandom random{0};
  CHECK(random.next() == 0xE220A8397B1DCDAF);
  std::array<int, 7> seen{};
  for (int roll = 0; roll < 6000; ++roll) ++seen.at(random.roll(6));
  CHECK(seen[0] == 0);
  // Five standard deviations.
  for (int face = 1; face <= 6; ++face) CHECK(std::abs(seen[face] - 1000) < 145);
}

TEST_CASE("Whole numbers are digits alone, within their limit") {
  CHECK(whole_number("007", 7) == 7);
  for (const char* text : {"", "8", "-1", "+1", "1.0", "1 ", "99999999999999999999999"}) {
    CHECK_FALSE(whole_number(text, 7));
  }
}

TEST_CASE("A file's lines are the same in every encoding") {
  using namespace std::string_literals;
  const std::vector<std::string> lines{"a é", "🐉"};
  CHECK(lines_of_file("a é\n🐉") == lines);
  CHECK(lines_of_file("\uFEFFa\té\r\n🐉") == lines);
  CHECK(lines_of_file("a\u00A0é\r🐉") == lines);
  CHECK(lines_of_file(decoded("\xFF\xFE\x61\0 \0\xE9\0\n\0\x3D\xD8\x09\xDC"s)) == lines);
  CHECK(lines_of_file(decoded("\xFE\xFF\0\x61\0 \0\xE9\0\n\xD8\x3D\xDC\x09"s)) == lines);
}

TEST_CASE("A name keeps its accents, however they were typed") {
  CHECK(letters_of("MÖWE „2“") == "möwe2");
  CHECK(letters_of("E\u0301clair") == "éclair");
  CHECK(letters_of("• Эсминец\xD7") == "эсминец");
}

TEST_CASE("English has plurals, lists and numbers, and never reads a user's text as a message") {
  CHECK(in_english(Phrase{"saves.moves"}.with("count", 1)) == "1 move");
  CHECK(in_english(Phrase{"saves.moves"}.with("count", 12'345)) == "12,345 moves");
  const std::vector names{verbatim("{count}"), verbatim("#"), verbatim("'{'")};
  CHECK(in_english(Phrase{"result.won"}.with("count", 3).with("names", all_of(names))) ==
        "{count}, # and '{' win");
  CHECK(in_english(sentences({Phrase{"table.over"}, Phrase{"why.wait"}})) ==
        "The match is over. It is not your turn yet.");
  CHECK(in_english(Phrase{"puzzle.shown"}.with("move", "A.B.")) == "Play A.B.");
  CHECK(in_english(Phrase{"missing"}) == "missing");
  CHECK(in_english(Phrase{"saves.moves"}) == "{count}");
}

TEST_CASE("What a user typed is quoted briefly, and without control characters") {
  CHECK(Phrase{}.quoting("\x1B[32m").arguments()[0].text == "\uFFFD[32m");
  const std::string start(47, 'a');
  CHECK(Phrase{}.quoting(start + "éé").arguments()[0].text == start + "é…");
}

TEST_CASE("A phrase survives JSON") {
  const Phrase phrase =
      Phrase{"k"}.with("a", std::vector{player_at(1), Phrase{"x"}}).with("b", "\"");
  CHECK(read_phrase(parse_json(json_text(phrase))) == phrase);
}

TEST_CASE("A wrong JSON field is named") {
  const Json json = parse_json(R"({"big": 99999999999, "word": "a"})");
  for (const char* key : {"big", "word", "absent"}) {
    CHECK(problem_in([&] { int_at(json, key); }) ==
          "The field “" + std::string{key} + "” is missing, or of the wrong type.");
  }
  CHECK(problem_in([] { parse_json("{"); }) == "This is not valid JSON.");
}

TEST_CASE("Shifting a set carries members across its two halves, and drops those that fall out") {
  const IndexSet set = IndexSet::of(0) | IndexSet::of(63) | IndexSet::of(127);
  CHECK((set << 0) == set);
  CHECK((set >> 0) == set);
  CHECK((set << 1) == (IndexSet::of(1) | IndexSet::of(64)));
  CHECK((set << 64) == (IndexSet::of(64) | IndexSet::of(127)));
  CHECK((set >> 63) == (IndexSet::of(0) | IndexSet::of(64)));
}
