// A whole state as one line: the round, then each seat, with a bar between them.

#include <set>

#include "core/fields.hpp"
#include "core/text.hpp"
#include "games/tetro/notation.hpp"
#include "games/tetro/words.hpp"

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
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), name);
    out_.list(key, names);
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

std::vector<Card> cards_in(const Content& content, const Fields& fields, const std::string& key) {
  std::vector<Card> cards;
  for (const std::string_view card : fields.list(key)) cards.push_back(parse_card(content, card));
  return cards;
}

Round parse_round(const Content& content, std::string_view text) {
  const Fields fields{text, {"round=", "card=", "played="}};
  const bool is_over = lower_case(fields.text("round")) == "end";
  Round round{is_over ? content.rounds : fields.number("round", 1, content.rounds) - 1, no_card,
              cards_in(content, fields, "played")};
  if (!fields.text("card").empty()) round.card = parse_card(content, fields.text("card"));
  if (std::ssize(round.played) > round.finished || (is_over && round.card != no_card)) {
    refuse(Phrase{"tetro.problem.played"});
  }
  return round;
}

Board parse_board(const Options& options, const Fields& fields) {
  Board board = parse_rows(options, fields.list("board", '/'));
  for (const char& letter : fields.text("aside")) {
    const Shape shape = parse_shape(*options.content, {&letter, 1});
    if (--board.stock[shape] < 0) {
      refuse(Phrase{"tetro.problem.copies"}.with("shape", shape_name(*options.content, shape)));
    }
  }
  board.coins = fields.number("coins", 0, most_coins);
  board.stock[pink] =
      static_cast<std::int8_t>(fields.number("pink", 0, options.sheet().gifts.size()));
  return board;
}

void parse_seat(State& state, std::string_view text) {
  const Options& options = state.options;
  const Content& content = *options.content;
  const Fields fields{
      text, {"board=", "coins=", "aside=", "pink=", "hand=", "offered=", "objective=", "turn="}};
  state.boards.push_back(parse_board(options, fields));
  Secrets& own = state.secrets.emplace_back();
  own.hand = cards_in(content, fields, "hand");
  for (const std::string_view id : fields.list("offered")) {
    own.offered.push_back(parse_objective(content, id));
  }
  if (const auto id = fields.text("objective"); !id.empty()) {
    own.objective = parse_objective(content, id);
  }
  std::vector<std::string> steps;
  for (const std::string_view step : fields.list("turn"))
    std::ranges::replace(steps.emplace_back(step), '-', ' ');
  own.turn = parse_turn(options, state.boards.back(), state.round.card, steps);
}

void check_objectives(const State& state) {
  const bool is_start = state.round.finished == 0 && state.round.card == no_card;
  std::set<int> dealt;
  for (const Secrets& own : state.secrets) {
    std::vector<int> held = own.offered;
    if (own.objective != no_objective) held.push_back(own.objective);
    if (!state.options.has_objectives) {
      if (!held.empty()) refuse(Phrase{"tetro.problem.objectives-off"});
      continue;
    }
    const bool is_choosing = is_start && own.objective == no_objective;
    if (own.offered.size() != (is_choosing ? objectives_dealt : 0) || held.empty()) {
      refuse(Phrase{"tetro.problem.objectives"});
    }
    for (const int index : held) {
      if (dealt.insert(index).second) continue;
      refuse(Phrase{"problem.record.twice"}.quoting(state.options.objective(index)->id));
    }
  }
}

/// A hand that is left out gets the first cards that nobody has seen.
void complete_hands(State& state) {
  class FirstChoice final : public Chance {
    int pick(int /*count*/, const Namer& /*name*/) override { return 0; }
  } first;
  const bool is_dealt = phase_of(state) != Phase::keep;
  std::vector<Card> held;
  for (Seat seat = 0; seat < state.options.seats; ++seat) {
    const std::vector<Card>& hand = state.secrets[seat].hand;
    const int due = is_dealt ? cards_due(state.options, state.round, seat) : 0;
    if (!hand.empty() && std::ssize(hand) != due) {
      refuse(Phrase{"tetro.problem.hand"}.with("seat", seat).with("count", due));
    }
    held.insert(held.end(), hand.begin(), hand.end());
  }
  cards_left(*state.options.content, state.round, held);
  for (Seat seat = 0; seat < state.options.seats && is_dealt; ++seat) draw_up(state, seat, first);
}

}  // namespace

std::vector<Move> parse_turn(const Options& options, const Board& board, Card card,
                             const std::vector<std::string>& steps) {
  std::vector<Move> moves;
  Turn turn{options.sheet(), board, card};
  for (const std::string& step : steps) {
    moves.push_back(parse_move(options, step));
    if (card == no_card || turn.is_over()) refuse(Phrase{"tetro.problem.turn"});
    if (const auto reason = refusal_in(options, turn, moves.back())) refuse(*reason);
    turn.make(moves.back());
  }
  return moves;
}

std::string position_text(const State& state) { return Writer{state}.text(); }

State parse_position(const Options& options, std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '|');
  if (std::ssize(parts) != options.seats + 1) {
    refuse(Phrase{"tetro.problem.parts"}.with("count", options.seats));
  }
  State state{options, parse_round(*options.content, parts[0]), {}, {}};
  for (Seat seat = 0; seat < options.seats; ++seat) parse_seat(state, parts[seat + 1]);
  check_objectives(state);
  complete_hands(state);
  if (phase_of(state) == Phase::place && actors(state).empty()) {
    refuse(Phrase{"tetro.problem.all-placed"});
  }
  return state;
}

}  // namespace retro::tetro
