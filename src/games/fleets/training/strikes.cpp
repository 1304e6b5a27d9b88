#include "games/fleets/training/strikes.hpp"

#include <algorithm>

#include "games/fleets/computer/judgement.hpp"
#include "games/fleets/computer/strike.hpp"
#include "games/fleets/training/sparring.hpp"

namespace retro::fleets {
namespace {

/// The page makes the same search at each move, between two frames.
constexpr std::size_t most_strike_positions = 2'000;
constexpr double least_chance = 30;
/// In points of chance. A choice is no test if the wrong move is all but as good.
constexpr double clear_gap = 0.5;
constexpr std::size_t most_strike_ships = 14;
constexpr std::size_t longest_strike = 7;

/// Without the cards that play no part, and would be secrets.
State bare_strike(State state) {
  state.secrets = {};
  for (Side& side : state.field.sides) side.projects.clear();
  state.field.quiet = 0;
  return parse_position(state.options, position_text(state));
}

bool has_free_burns(const Field& field) {
  return std::ranges::any_of(field.ships, [&](const Ship& ship) {
    return ship.owner == field.mover && burn_discount(field, ship) > 0;
  });
}

std::optional<StrikePuzzle> strike_at(const State& start) {
  Strike search{true, most_strike_positions};
  const std::optional<Move> first = search.best(start);
  if (!first || search.has_given_up()) return std::nullopt;
  StrikePuzzle puzzle{start, search.worth(start, *first)};
  if (puzzle.chance < least_chance) return std::nullopt;
  for (State state = start; const auto move = search.best(state);
       state = search.likeliest_after(state, *move)) {
    const std::vector<Move> choices = search.choices(state);
    double right = 0;
    for (const Move& choice : choices) {
      const double gap = search.worth(state, *move) - search.worth(state, choice);
      if (gap > 1e-9 && gap < clear_gap) return std::nullopt;
      if (gap < clear_gap) ++right;
    }
    puzzle.guesses *= static_cast<double>(choices.size()) / right;
    puzzle.moves.push_back(move_text(state, *move));
  }
  const bool is_fit = puzzle.moves.size() >= 2 && puzzle.moves.size() <= longest_strike;
  return is_fit && puzzle.guesses >= 3 ? std::optional{puzzle} : std::nullopt;
}

}  // namespace

std::optional<StrikePuzzle> mine_strike(std::uint64_t seed) {
  FastRandom random{seed};
  const Decks decks{sparring_deck(random), sparring_deck(random)};
  State state = game_with(decks, random);
  std::optional<StrikePuzzle> hardest;
  while (!outcome(state)) {
    const Field& field = state.field;
    if (field.phase == Phase::maneuvers && field.ships.size() <= most_strike_ships &&
        !has_free_burns(field)) {
      const auto puzzle = strike_at(bare_strike(state));
      if (puzzle && (!hardest || puzzle->guesses > hardest->guesses)) hardest = puzzle;
    }
    play_turn(state, doctrine_of(Level::hard), random);
  }
  return hardest;
}

}  // namespace retro::fleets
