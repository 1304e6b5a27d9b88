// Reads what position_text.cpp writes, and refuses what the rules could not go on from.

#include <set>

#include "core/fields.hpp"
#include "core/text.hpp"
#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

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
