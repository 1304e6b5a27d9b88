// A whole state as one line: the round, then each seat, with a bar between them.

#include <algorithm>

#include "core/fields.hpp"
#include "core/text.hpp"
#include "games/tetro/rules/notation.hpp"

namespace retro::tetro {
namespace {

class Writer {
 public:
  explicit Writer(const State& state) : state_(state), content_(*state.options.content) {}

  std::string text() {
    const Round& round = state_.round;
    out_.text("round",
              round.finished == content_.rounds ? "end" : std::to_string(round.finished + 1));
    if (round.card != no_card) out_.text("card", card_text(content_, round.card));
    write_cards("played", round.played);
    for (Seat seat = 0; seat < state_.options.seats; ++seat) {
      out_.word("|");
      write_board(state_.boards[seat]);
      write_secrets(state_.secrets[seat]);
    }
    return out_.done();
  }

 private:
  template <class Item, class Name>
  void write_list(const std::string& key, const std::vector<Item>& items, Name name) {
    out_.list(key, names_of(items, name));
  }

  void write_cards(const std::string& key, const std::vector<Card>& cards) {
    write_list(key, cards, [&](Card card) { return card_text(content_, card); });
  }

  void write_board(const Board& board) {
    out_.text("board", joined(rows_of(state_.options, board), "/"));
    out_.number("coins", board.coins);
    std::string aside;
    for (Shape shape = 0; shape < card_shapes; ++shape) {
      const auto placed = state_.options.sheet().groups_in(board.by_shape[shape]).size();
      aside.append(content_.copies - board.stock[shape] - placed, content_.letters[shape]);
    }
    out_.text("aside", aside);
    out_.number("pink", board.stock[pink]);
  }

  void write_secrets(const Secrets& own) {
    write_cards("hand", own.hand);
    write_list("offered", own.offered, [&](int index) { return content_.objectives[index].id; });
    if (own.objective != no_objective)
      out_.text("objective", content_.objectives[own.objective].id);
    write_list("turn", own.turn, [&](const Move& move) {
      std::string text = move_text(state_.options, move);
      std::ranges::replace(text, ' ', '-');
      return text;
    });
  }

  const State& state_;
  const Content& content_;
  FieldWriter out_;
};

}  // namespace

std::string position_text(const State& state) { return Writer{state}.text(); }

}  // namespace retro::tetro
