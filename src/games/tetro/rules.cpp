// The course of a game.

#include "assets/games_tetro_game_json.hpp"
#include "core/text.hpp"
#include "games/tetro/tetro.hpp"
#include "games/tetro/words.hpp"

namespace retro::tetro {
namespace {

SeatSet all_but(Seat seat) { return SeatSet::everyone().without(seat); }

Turn turn_of(const State& state, Seat seat) {
  return {state.options.sheet(), state.boards[seat], state.round.card, state.secrets[seat].turn};
}

void refill(State& state, Seat seat, Chance& chance, Events* events) {
  const std::vector<Card> drawn = draw_up(state, seat, chance);
  if (events == nullptr) return;
  for (const Card card : drawn) {
    events->push_back(
        {about_player("tetro.drew", seat).with("card", card_name(*state.options.content, card)),
         SeatSet::of(seat)});
  }
}

void deal_hands(State& state, Chance& chance, Events* events) {
  for (Seat seat = 0; seat < state.options.seats; ++seat) refill(state, seat, chance, events);
}

void keep(State& state, Seat seat, int objective, Chance& chance, Events* events) {
  state.secrets[seat].objective = objective;
  state.secrets[seat].offered.clear();
  if (events != nullptr) {
    const Phrase name = objective_name(*state.options.objective(objective));
    events->push_back(
        {about_player("tetro.kept", seat).with("objective", name), SeatSet::of(seat)});
    events->push_back({about_player("tetro.has-kept", seat), all_but(seat)});
  }
  if (phase_of(state) != Phase::keep) deal_hands(state, chance, events);
}

void play(State& state, Seat seat, Card card, Events* events) {
  std::vector<Card>& hand = state.secrets[seat].hand;
  hand.erase(std::ranges::find(hand, card));
  state.round.card = card;
  if (events == nullptr) return;
  events->push_back({about_player("tetro.played", seat)
                         .with("round", state.round.finished + 1)
                         .with("card", card_name(*state.options.content, card))});
}

void tell(Events* events, SeatSet audience, const Options& options, Seat seat, const Board& board,
          const Move& move) {
  if (events != nullptr && move.kind != Move::Kind::done) {
    events->push_back({placement_event(options, seat, board, move), audience});
  }
}

/// Shows everyone what the others did, and passes the lead on.
void close_round(State& state, Chance& chance, Events* events) {
  const Options& options = state.options;
  for (Seat seat = 0; seat < options.seats; ++seat) {
    Turn turn{options.sheet(), state.boards[seat], state.round.card};
    for (const Move& move : state.secrets[seat].turn) {
      tell(events, all_but(seat), options, seat, turn.board(), move);
      turn.make(move);
    }
    state.boards[seat] = turn.board();
    state.secrets[seat].turn.clear();
  }
  const Seat leader = leader_of(options, state.round);
  state.round.played.push_back(state.round.card);
  state.round.card = no_card;
  ++state.round.finished;
  refill(state, leader, chance, events);
}

void place(State& state, Seat seat, const Move& move, Chance& chance, Events* events) {
  tell(events, SeatSet::of(seat), state.options, seat, turn_of(state, seat).board(), move);
  state.secrets[seat].turn.push_back(move);
  const SeatSet waiting = actors(state);
  if (waiting.empty()) {
    close_round(state, chance, events);
  } else if (events != nullptr && !waiting.contains(seat)) {
    events->push_back({about_player("tetro.has-placed", seat), all_but(seat)});
  }
}

}  // namespace

const GameInfo& Tetro::info() {
  static const GameInfo info =
      read_game_info(assets::games_tetro_game_json(), built_in_content().hash);
  return info;
}

Options Tetro::options(const Setup& setup) {
  Options options{
      .seats = setup.seats(),
      .has_objectives = setup.option("objectives") == "on",
      .is_advanced = setup.option("side") == "advanced",
  };
  const std::string level = setup.option("level");
  if (level == "off") {
    options.content = &content_under(setup.pack());
    return options;
  }
  const auto last = std::ssize(options.content->levels);
  options.level = static_cast<int>(whole_number(level, last).value_or(0));
  if (options.level == 0) refuse(Phrase{"tetro.problem.level"}.quoting(level).with("last", last));
  if (options.seats != 1) refuse(Phrase{"tetro.problem.level-seats"}.with("seats", options.seats));
  if (options.is_advanced) refuse(Phrase{"tetro.problem.level-side"});
  options.has_objectives = options.content->levels[options.level - 1].has_objective;
  return options;
}

std::vector<std::string> Tetro::check_pack(const Pack& pack) {
  const Content& content = content_under(&pack);
  std::vector<std::string> keys(shape_count);
  for (Shape shape = 0; shape < shape_count; ++shape)
    keys[shape] = shape_name(content, shape).key();
  for (const Objective& objective : content.objectives)
    keys.push_back(objective_name(objective).key());
  return keys;
}

State set_up(const Options& options, Chance& chance, Events* events) {
  State state{options,
              {},
              std::vector(options.seats, empty_board(*options.content)),
              std::vector<Secrets>(options.seats)};
  if (!options.has_objectives) {
    deal_hands(state, chance, events);
    return state;
  }
  for (Secrets& seat : state.secrets) {
    while (seat.offered.size() < objectives_dealt) {
      seat.offered.push_back(draw_objective(state, chance));
    }
  }
  return state;
}

Phase phase_of(const State& state) {
  if (state.round.finished == state.options.content->rounds) return Phase::over;
  if (state.round.card != no_card) return Phase::place;
  const auto is_choosing = [](const Secrets& seat) { return !seat.offered.empty(); };
  return std::ranges::any_of(state.secrets, is_choosing) ? Phase::keep : Phase::play;
}

SeatSet actors(const State& state) {
  const Phase phase = phase_of(state);
  if (phase == Phase::play) return SeatSet::of(leader_of(state.options, state.round));
  SeatSet actors;
  for (Seat seat = 0; seat < state.options.seats; ++seat) {
    const bool acts = phase == Phase::place ? !turn_of(state, seat).is_over()
                                            : !state.secrets[seat].offered.empty();
    if (acts) actors = actors.with(seat);
  }
  return actors;
}

Seat next_to_lead(const State& state) {
  return (state.round.finished + (state.round.card != no_card ? 1 : 0)) % state.options.seats;
}

std::vector<Move> legal_moves(const State& state, Seat seat) {
  if (!actors(state).contains(seat)) return {};
  if (phase_of(state) == Phase::place) return turn_of(state, seat).moves();
  const Secrets& own = state.secrets[seat];
  std::vector<Move> moves;
  moves.reserve(own.offered.size() + own.hand.size());
  for (const int objective : own.offered) moves.push_back({Move::Kind::keep, objective});
  for (const Card card : own.hand) {
    const Move move{Move::Kind::play, card};
    if (std::ranges::count(moves, move) == 0) moves.push_back(move);
  }
  return moves;
}

void apply(State& state, Seat seat, const Move& move, Chance& chance, Events* events) {
  if (move.kind == Move::Kind::keep) {
    keep(state, seat, move.item, chance, events);
  } else if (move.kind == Move::Kind::play) {
    play(state, seat, static_cast<Card>(move.item), events);
  } else {
    place(state, seat, move, chance, events);
  }
}

}  // namespace retro::tetro
