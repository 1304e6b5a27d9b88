// The course of a game.

#include "assets/tetro.hpp"
#include "core/pack.hpp"
#include "core/text.hpp"
#include "games/tetro/rules/tetro.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

SeatSet all_but(Seat seat) { return SeatSet::everyone().without(seat); }

void tell(Events* events, const Event& event, SeatSet audience = SeatSet::everyone()) {
  if (events != nullptr) events->push_back({event, audience});
}

Turn turn_of(const State& state, Seat seat) {
  return {state.options.sheet(), state.boards[seat], state.round.card, state.secrets[seat].turn};
}

void refill(State& state, Seat seat, Chance& chance, Events* events) {
  const std::vector<Card> drawn = draw_up(state, seat, chance);
  for (const Card card : drawn)
    tell(events, {Event::Kind::drew, seat, {Move::Kind::play, card}}, SeatSet::of(seat));
}

void deal_hands(State& state, Chance& chance, Events* events) {
  for (Seat seat = 0; seat < state.options.seats; ++seat) refill(state, seat, chance, events);
}

void keep(State& state, Seat seat, int objective, Chance& chance, Events* events) {
  state.secrets[seat].objective = objective;
  state.secrets[seat].offered.clear();
  tell(events, {Event::Kind::kept, seat, {Move::Kind::keep, objective}}, SeatSet::of(seat));
  tell(events, {Event::Kind::has_kept, seat}, all_but(seat));
  if (phase_of(state) != Phase::keep) deal_hands(state, chance, events);
}

void play(State& state, Seat seat, Card card, Events* events) {
  std::vector<Card>& hand = state.secrets[seat].hand;
  hand.erase(std::ranges::find(hand, card));
  state.round.card = card;
  tell(events, {Event::Kind::played, seat, {Move::Kind::play, card}, state.round.finished + 1});
}

void tell_placement(Events* events, SeatSet audience, const Options& options, Seat seat,
                    const Board& board, const Move& move) {
  if (events == nullptr || move.kind == Move::Kind::done) return;
  Event event{Event::Kind::placed, seat, move};
  if (move.kind == Move::Kind::pass) event.number = std::min(board.coins, pass_cost);
  if (move.kind == Move::Kind::drop)
    event.effects = effects_of(options.sheet(), board, move.item, move.squares);
  tell(events, event, audience);
}

/// Shows everyone what the others did, and passes the lead on.
void close_round(State& state, Chance& chance, Events* events) {
  const Options& options = state.options;
  for (Seat seat = 0; seat < options.seats; ++seat) {
    Turn turn{options.sheet(), state.boards[seat], state.round.card};
    for (const Move& move : state.secrets[seat].turn) {
      tell_placement(events, all_but(seat), options, seat, turn.board(), move);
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
  tell_placement(events, SeatSet::of(seat), state.options, seat, turn_of(state, seat).board(),
                 move);
  state.secrets[seat].turn.push_back(move);
  const SeatSet waiting = actors(state);
  if (waiting.empty()) {
    close_round(state, chance, events);
  } else if (!waiting.contains(seat)) {
    tell(events, {Event::Kind::has_placed, seat}, all_but(seat));
  }
}

}  // namespace

const GameInfo& Tetro::info() {
  static const GameInfo info = read_game_info(assets::tetro_files());
  return info;
}

Options Tetro::options(const Setup& setup) {
  Options options{
      .seats = setup.seats(),
      .has_objectives = setup.option("objectives") == "on",
      .first = setup.first_seat(),
  };
  const std::string level = setup.option("level");
  if (level == "off") {
    options.content = &content_under(setup.content());
    options.side = options.content->side_named(setup.option("side"));
    return options;
  }
  // The campaign keeps its own board, unless the pack has levels too.
  const bool has_levels = pack_changes(setup.content(), "campaign");
  options.content =
      &content_under(has_levels ? setup.content() : ContentSource{setup.content().version});
  const auto last = std::ssize(options.content->levels);
  options.level = static_cast<int>(whole_number(level, last).value_or(0));
  if (options.level == 0) refuse(Phrase{"tetro.problem.level"}.quoting(level).with("last", last));
  if (options.seats != 1) refuse(Phrase{"tetro.problem.level-seats"}.with("seats", options.seats));
  if (content_under(setup.content()).side_named(setup.option("side")) != 0)
    refuse(Phrase{"tetro.problem.level-side"});
  options.side = options.campaign_level()->side;
  options.has_objectives = options.content->levels[options.level - 1].has_objective;
  return options;
}

std::vector<std::string> Tetro::check_pack(ContentSource source) {
  const Content& content = content_under(source);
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
  return state.options.leader_in(state.round.finished + (state.round.card != no_card ? 1 : 0));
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
