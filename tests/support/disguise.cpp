#include "support/disguise.hpp"

#include <utility>

namespace retro::fleets {

State disguise(State state, Seat viewer, FastRandom& random) {
  const Content& content = *state.options.content;
  for (const Seat seat : SeatSet::all(2).without(viewer).seats()) {
    Secrets& secrets = state.secrets[seat];
    for (auto* pile : {&secrets.deck, &secrets.hand, &secrets.face_down, &secrets.removed}) {
      for (CardId& card : *pile) {
        if (&card == secrets.deck.data() && viewer != spectator &&
            state.secrets[viewer].spied != no_card)
          continue;
        const Kind kind = content[card].kind;
        const auto suits = [&](Kind other) {
          return pile == &secrets.face_down || kind == Kind::homeworld ? other == kind
                                                                       : other != Kind::homeworld;
        };
        do {
          card = random.below(static_cast<int>(content.cards.size()));
        } while (!suits(content[card].kind));
      }
    }
    secrets.spied = no_card;
  }
  return state;
}

}  // namespace retro::fleets

namespace retro::tetro {

State disguise(State state, Seat viewer, FastRandom& random) {
  const Phase phase = phase_of(state);
  const SeatSet waiting = actors(state);
  if (phase == Phase::over) return state;
  for (const Seat seat : SeatSet::all(state.options.seats).without(viewer).seats()) {
    const Secrets before = std::exchange(state.secrets[seat], {});
    Secrets& secrets = state.secrets[seat];
    while (secrets.offered.size() < before.offered.size()) {
      secrets.offered.push_back(draw_objective(state, random));
    }
    if (before.objective != no_objective) secrets.objective = draw_objective(state, random);
    if (phase != Phase::keep) draw_up(state, seat, random);
    while (!waiting.contains(seat) && actors(state).contains(seat)) {
      secrets.turn.push_back(random.one_of(legal_moves(state, seat)));
    }
    // Closing the round rightly tells how a board was reached, though no view shows it.
    const auto board_after = [&](const std::vector<Move>& turn) {
      return Turn{state.options.sheet(), state.boards[seat], state.round.card, turn}.board();
    };
    if (!secrets.turn.empty() && board_after(secrets.turn) == board_after(before.turn))
      secrets.turn = before.turn;
  }
  return state;
}

}  // namespace retro::tetro
