#include "games/fleets/rules/fleets.hpp"
#include "support/conformance.hpp"

namespace retro::fleets {

using testing::expect;

namespace {

/// Wherever they are, in order.
std::vector<CardId> cards_of(const State& state, Seat seat) {
  const Secrets& own = state.secrets[seat];
  std::vector<CardId> cards;
  for (const auto* pile : {&own.deck, &own.hand, &own.face_down, &own.removed})
    cards.insert(cards.end(), pile->begin(), pile->end());
  for (const World& world : state.field.sides[seat].worlds) {
    cards.push_back(world.card);
    for (const Upgrade& upgrade : world.upgrades) cards.push_back(upgrade.card);
  }
  for (const Ship& ship : state.field.ships) {
    if (ship.owner == seat) cards.push_back(ship.card);
  }
  std::ranges::sort(cards);
  return cards;
}

}  // namespace

void check_invariants(const State& before, const State& after) {
  const Field& field = after.field;
  expect(field.turn >= before.field.turn, "turns only pass");
  for (const Ship& ship : field.ships) {
    expect(field.has(ship.at), "a ship is at an asset");
    expect(field.delta_vee_of(ship) >= 0, "no ship spends more delta-vee than it has");
  }
  for (const Seat seat : {0, 1}) {
    const Secrets& own = after.secrets[seat];
    const Side& side = field.sides[seat];
    expect(own.face_down.size() == side.projects.size(), "each project is one card");
    if (before.field.phase == Phase::decks) continue;
    const auto [had, has] = std::pair{cards_of(before, seat), cards_of(after, seat)};
    std::vector<CardId> lost;
    std::ranges::set_difference(had, has, std::back_inserter(lost));
    expect(has.size() + lost.size() == had.size(), "no card comes from nowhere");
    for (const CardId card : lost)
      expect(field.card(card).kind == Kind::ship, "only a ship leaves every pile, as debris");
  }
}

bool is_sound_submission(const State& state, Seat /*seat*/, const Move& move) {
  if (state.field.phase != Phase::decks || move.verb != Verb::deck) return false;
  const auto is_home = [&](CardId card) { return state.field.card(card).kind == Kind::homeworld; };
  return std::ssize(move.deck) == 1 + state.field.content->deck_size && is_home(move.deck[0]) &&
         std::ranges::count_if(move.deck, is_home) == 1;
}

/// Swaps every card that the viewer may not know for another.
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

namespace retro::testing {
Trials fleets_trials() { return trials_of<fleets::Fleets>(3); }
}  // namespace retro::testing
