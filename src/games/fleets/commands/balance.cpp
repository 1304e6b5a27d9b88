#include "games/fleets/commands/balance.hpp"

#include <set>

#include "app/cli/arena.hpp"
#include "games/fleets/computer/guesses.hpp"
#include "games/fleets/computer/judgement.hpp"

namespace retro::fleets {
namespace {

/// What one side did in a game.
struct Showing {
  /// 1, a half or 0. A game that goes on too long counts as a draw.
  double result = 0.5;
  bool began = false;
  std::set<CardId> drawn;
  std::set<CardId> built;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Showing, result, began, drawn, built)
using Showings = std::array<Showing, 2>;

Move move_at(const State& state, const Effort& effort, FastRandom& random) {
  const Seat seat = state.field.mover;
  const std::vector<Move> moves = legal_moves(state, seat);
  if (effort.level == Level::random || moves.size() == 1) return random.one_of(moves);
  return Judge::choose(view_of(state, seat), effort, random);
}

Showings play_pair(const std::array<Deck, 2>& decks, const Options& options, const Effort& effort,
                   FastRandom random) {
  State state = set_up(options, random, nullptr);
  for (const Seat seat : {0, 1})
    apply(state, seat, {.verb = Verb::deck, .deck = decks[seat]}, random, nullptr);
  const Field& field = state.field;
  Showings sides;
  sides[field.mover].began = true;
  for (int moves = 0; field.phase != Phase::over && moves < cli::most_moves; ++moves) {
    const Seat seat = field.mover;
    apply(state, seat, move_at(state, effort, random), random, nullptr);
    for (const CardId card : cards_in_play(field, seat)) sides[seat].built.insert(card);
  }
  const std::optional<Outcome> end = outcome(state);
  for (const Seat seat : {0, 1}) {
    if (end && !end->is_draw) sides[seat].result = end->winners.contains(seat) ? 1 : 0;
    const Deck& deck = decks[seat];
    sides[seat].drawn = {deck.begin() + 1, deck.end() - std::ssize(state.secrets[seat].deck)};
  }
  return sides;
}

struct Standing {
  int games = 0;
  double points = 0;
  int draws = 0;

  void add(const Showing& side) {
    ++games;
    points += side.result;
    draws += side.result == 0.5 ? 1 : 0;
  }
  Json line(Json about) const {
    about.update({{"games", games},
                  {"score", cli::share_of(points, games)},
                  {"interval", cli::interval_of(points, games)},
                  {"draws", cli::share_of(draws, games)}});
    return about;
  }
};

/// Over the sides whose decks have the card.
struct Use {
  int games = 0;
  int drawn = 0;
  int built = 0;
  int won = 0;
};

void count_uses(std::map<CardId, Use>& uses, const Deck& deck, const Showing& side) {
  for (const CardId card : std::set(deck.begin() + 1, deck.end())) {
    Use& use = uses[card];
    ++use.games;
    use.drawn += side.drawn.contains(card) ? 1 : 0;
    use.built += side.built.contains(card) ? 1 : 0;
    use.won += side.built.contains(card) && side.result == 1 ? 1 : 0;
  }
}

std::vector<std::array<int, 2>> pairs_among(int count) {
  std::vector<std::array<int, 2>> pairs;
  for (int one = 0; one < count; ++one) {
    for (int other = one + 1; other < count; ++other) pairs.push_back({one, other});
  }
  if (pairs.empty()) pairs.push_back({0, 0});
  return pairs;
}

}  // namespace

Json balance_of(const std::vector<DeckList>& decks, const Options& options, const Effort& effort,
                cli::Survey& survey) {
  const auto pairs = pairs_among(static_cast<int>(decks.size()));
  const auto results = survey.play(static_cast<int>(pairs.size()), [&](int row, auto seed) {
    const auto [one, other] = pairs[row];
    return play_pair({decks[one].cards, decks[other].cards}, options, effort, FastRandom{seed});
  });

  Json table = Json::object();
  std::vector<Standing> over_the_field(decks.size());
  Standing first_player;
  std::map<CardId, Use> uses;
  for (std::size_t row = 0; row < pairs.size(); ++row) {
    const std::array<int, 2>& pair = pairs[row];
    Standing of_first_deck;
    for (const Showings& sides : results[row]) {
      of_first_deck.add(sides[0]);
      first_player.add(sides[sides[0].began ? 0 : 1]);
      for (const Seat seat : {0, 1}) {
        over_the_field[pair[seat]].add(sides[seat]);
        count_uses(uses, decks[pair[seat]].cards, sides[seat]);
      }
    }
    const std::vector<std::string> titles{decks[pair[0]].title, decks[pair[1]].title};
    table["pairs"].push_back(of_first_deck.line({{"decks", titles}}));
  }
  for (std::size_t deck = 0; deck < decks.size(); ++deck)
    table["decks"].push_back(over_the_field[deck].line({{"deck", decks[deck].title}}));
  table["first_player"] = first_player.line(Json::object());
  for (const auto& [card, use] : uses) {
    table["cards"].push_back({{"card", (*options.content)[card].id},
                              {"games", use.games},
                              {"drawn", cli::share_of(use.drawn, use.games)},
                              {"built", cli::share_of(use.built, use.games)},
                              {"won", cli::share_of(use.won, use.built)}});
  }
  return table;
}

}  // namespace retro::fleets
