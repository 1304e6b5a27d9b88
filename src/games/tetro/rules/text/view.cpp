#include "core/reading.hpp"
#include "core/text.hpp"
#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/tetro.hpp"

namespace retro::tetro {
namespace {

constexpr std::array<std::string_view, 4> phase_names{"keep", "play", "place", "over"};

Json board_json(const View& view, Seat seat) {
  const Board& board = view.boards[seat];
  Json stock;
  for (Shape shape = 0; shape < shape_count; ++shape) {
    stock[view.options.content->letters.substr(shape, 1)] = board.stock[shape];
  }
  return {{"rows", rows_of(view.options, board)},
          {"stock", stock},
          {"coins", board.coins},
          {"score", score_of(view.options.sheet(), board, objective_in(view, seat)).total()}};
}

Board read_board(const Options& options, const Json& json) {
  const std::vector<std::string> rows = texts_at(json, "rows");
  Board board = parse_rows(options, {rows.begin(), rows.end()});
  for (Shape shape = 0; shape < shape_count; ++shape) {
    board.stock[shape] = static_cast<std::int8_t>(
        bounded_at(field(json, "stock"), options.content->letters.substr(shape, 1), 0,
                   shape == pink ? 127 : board.stock[shape]));
  }
  board.coins = bounded_at(json, "coins", 0, most_coins);
  return board;
}

void imagine_objective(State& state, const View& view, Seat seat, FastRandom& random) {
  Secrets& made_up = state.secrets[seat];
  if (view.phase == Phase::over) {
    made_up.objective = view.objectives[seat];
  } else if (view.phase == Phase::keep && view.actors.contains(seat)) {
    while (made_up.offered.size() < objectives_dealt) {
      made_up.offered.push_back(draw_objective(state, random));
    }
  } else {
    made_up.objective = draw_objective(state, random);
  }
}

}  // namespace

View view_of(const State& state, Seat viewer) {
  View view{viewer,        state.options, state.round, phase_of(state),
            actors(state), state.boards,  {},          {}};
  if (viewer != spectator) view.own = state.secrets[viewer];
  if (view.phase != Phase::over || !state.options.has_objectives) return view;
  for (const Secrets& seat : state.secrets) view.objectives.push_back(seat.objective);
  return view;
}

State imagine(const View& view, FastRandom& random) {
  const Options& options = view.options;
  State state{options, view.round, view.boards, std::vector<Secrets>(options.seats)};
  if (view.viewer != spectator) state.secrets[view.viewer] = view.own;
  for (const Seat seat : SeatSet::all(options.seats).without(view.viewer).seats()) {
    if (options.has_objectives) imagine_objective(state, view, seat, random);
    if (view.phase != Phase::keep) draw_up(state, seat, random);
    if (view.phase != Phase::place || view.actors.contains(seat)) continue;
    for (Turn turn{options.sheet(), view.boards[seat], view.round.card}; !turn.is_over();) {
      state.secrets[seat].turn.push_back(random.one_of(turn.moves()));
      turn.make(state.secrets[seat].turn.back());
    }
  }
  return state;
}

Json view_json(const View& view) {
  const Content& content = *view.options.content;
  const auto card = [&](Card item) { return card_text(content, item); };
  const auto objective = [&](int index) { return content.objectives[index].id; };
  const auto move = [&](const Move& item) { return move_text(view.options, item); };
  Json boards = Json::array();
  for (Seat seat = 0; seat < view.options.seats; ++seat) boards.push_back(board_json(view, seat));
  const Secrets& own = view.own;
  return {{"viewer", view.viewer},
          {"phase", std::string{phase_names[static_cast<int>(view.phase)]}},
          {"actors", view.actors},
          {"roundsOver", view.round.finished},
          {"card", view.round.card == no_card ? Json{} : Json(card(view.round.card))},
          {"played", names_of(view.round.played, card)},
          {"boards", boards},
          {"hand", names_of(own.hand, card)},
          {"offered", names_of(own.offered, objective)},
          {"objective", own.objective == no_objective ? Json{} : Json(objective(own.objective))},
          {"turn", names_of(own.turn, move)},
          {"objectives", names_of(view.objectives, objective)}};
}

View parse_view(const Options& options, const Json& json) {
  const Content& content = *options.content;
  const auto cards_at = [&](std::string_view key) {
    std::vector<Card> cards;
    for (const std::string& text : texts_at(json, key)) cards.push_back(parse_card(content, text));
    return cards;
  };
  const auto objectives_at = [&](std::string_view key) {
    std::vector<int> indexes;
    for (const std::string& id : texts_at(json, key))
      indexes.push_back(parse_objective(content, id));
    return indexes;
  };
  View view;
  view.viewer = int_at(json, "viewer");
  view.options = options;
  view.round = {bounded_at(json, "roundsOver", 0, content.rounds),
                has(json, "card") ? parse_card(content, text_at(json, "card")) : no_card,
                cards_at("played")};
  view.phase = static_cast<Phase>(choice_among(text_at(json, "phase"), phase_names));
  view.actors = seats_at(json, "actors");
  for (const Json& board : list_at(json, "boards"))
    view.boards.push_back(read_board(options, board));
  view.own.hand = cards_at("hand");
  view.own.offered = objectives_at("offered");
  if (has(json, "objective")) {
    view.own.objective = parse_objective(content, text_at(json, "objective"));
  }
  view.objectives = objectives_at("objectives");
  const bool shows_objectives = view.phase == Phase::over && options.has_objectives;
  if (std::ssize(view.boards) != options.seats ||
      std::ssize(view.objectives) != (shows_objectives ? options.seats : 0) ||
      (view.phase == Phase::place) != (view.round.card != no_card)) {
    refuse(Phrase{"problem.json.field"}.quoting("phase"));
  }
  if (view.viewer != spectator)
    view.own.turn =
        parse_turn(options, view.boards[view.viewer], view.round.card, texts_at(json, "turn"));
  return view;
}

Turn turn_in(const View& view) {
  return {view.options.sheet(), view.boards[view.viewer], view.round.card, view.own.turn};
}

Board board_in(const View& view, Seat seat) {
  return seat == view.viewer ? turn_in(view).board() : view.boards[seat];
}

const Objective* objective_in(const View& view, Seat seat) {
  if (!view.objectives.empty()) return view.options.objective(view.objectives[seat]);
  return seat == view.viewer ? view.options.objective(view.own.objective) : nullptr;
}

}  // namespace retro::tetro
