#include "games/tetro/support.hpp"

#include "app/catalogue.hpp"
#include "core/text.hpp"

namespace retro::testing {

Match tetro_match(const std::string& lines) {
  return open_record(parse_record("retro 1\ngame tetro\n" + lines)).match;
}

std::string board_with(const std::string& pieces) {
  std::vector<std::string> rows(13, "........");
  for (const std::string_view piece : split(pieces, ',')) {
    const std::vector<std::string_view> words = words_of(piece);
    for (std::size_t at = 1; at < words.size(); ++at) {
      char& square = rows[std::stoi(std::string{words[at].substr(1)}) - 1][words[at][0] - 'a'];
      REQUIRE(square == '.');
      square = words[0][0];
    }
  }
  return "board=" + joined(rows, "/");
}

Match solo_at(const std::string& round, const std::string& seat, const std::string& side) {
  return tetro_match("seats 1\noption objectives off\noption side " + side + "\nposition " + round +
                     " | " + seat);
}

std::vector<std::string> moves_of(const Match& match, Seat seat) {
  std::vector<std::string> texts;
  for (const ListedMove& move : match.now().position->moves(seat)) texts.push_back(move.text);
  return texts;
}

tetro::State state_of(const Match& match) {
  return tetro::parse_position(tetro::Tetro::options(match.terms().setup),
                               match.now().position->text());
}

}  // namespace retro::testing
