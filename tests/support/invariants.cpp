#include "support/invariants.hpp"

#include <set>

#include "support/basics.hpp"

namespace retro {

using testing::expect;

namespace {

/// Wherever they are, in order.
std::vector<fleets::CardId> cards_of(const fleets::State& state, Seat seat) {
  const fleets::Secrets& own = state.secrets[seat];
  std::vector<fleets::CardId> cards;
  for (const auto* pile : {&own.deck, &own.hand, &own.face_down, &own.removed})
    cards.insert(cards.end(), pile->begin(), pile->end());
  for (const fleets::World& world : state.field.sides[seat].worlds) {
    cards.push_back(world.card);
    for (const fleets::Upgrade& upgrade : world.upgrades) cards.push_back(upgrade.card);
  }
  for (const fleets::Ship& ship : state.field.ships) {
    if (ship.owner == seat) cards.push_back(ship.card);
  }
  std::ranges::sort(cards);
  return cards;
}

}  // namespace

void dragons::check_invariants(const State& before, const State& after) {
  const Seat mover = before.board.to_move();
  const auto lost = [&](Seat seat) {
    return before.board.pieces_of(seat).size() - after.board.pieces_of(seat).size();
  };
  expect(after.board.to_move() == rival_of(mover), "turns alternate");
  expect(lost(mover) == 0, "the mover keeps its pieces");
  expect(lost(rival_of(mover)) == 0 || lost(rival_of(mover)) == 1, "a move takes one at most");
  expect((after.board.pieces_of(0) & after.board.pieces_of(1)).empty(), "a space holds one piece");
}

void tetro::check_invariants(const State& before, const State& after) {
  const Sheet& sheet = after.options.sheet();
  for (Seat seat = 0; seat < after.options.seats; ++seat) {
    const Board& board = after.boards[seat];
    Squares all;
    for (Shape shape = 0; shape < shape_count; ++shape) {
      const Squares squares = board.by_shape[shape];
      expect(!all.meets(squares), "pieces do not overlap");
      expect((before.boards[seat].by_shape[shape] - squares).empty(),
             "a piece stays where it fell");
      expect(board.stock[shape] >= 0, "only pieces in the supply are placed");
      if (squares != before.boards[seat].by_shape[shape]) {
        for (const Squares piece : sheet.groups_in(squares))
          expect(sheet.is_shape(piece, shape), "pieces of one shape never share an edge");
      }
      all = all | squares;
    }
    expect(all == board.covered && (all - sheet.all).empty(), "pieces lie on the board");
    expect(board.coins >= 0, "nobody is in debt");
  }
}

void fleets::check_invariants(const State& before, const State& after) {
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

bool rogues::has_own_squares(const State& state) {
  std::set<Square> taken;
  for (PieceId piece = 0; piece < most_pieces; ++piece) {
    const Square at = state.pieces[piece].at;
    if (is_inside(at) &&
        (!taken.insert(at).second || state.is_pit(at) || state.piece_at(at) != piece))
      return false;
  }
  return std::ranges::count_if(state.occupants, [](int piece) { return piece != 0; }) ==
         std::ssize(taken);
}

void rogues::check_invariants(const State& before, const State& after) {
  expect(has_own_squares(after), "no two things share a square");
  expect(after.round >= before.round, "rounds only pass");
  for (Seat seat = 0; seat < after.seats(); ++seat)
    expect(after.catches_of(seat) >= before.catches_of(seat), "a catch stays counted");
}

bool fleets::is_sound_submission(const State& state, Seat /*seat*/, const Move& move) {
  if (state.field.phase != Phase::decks || move.verb != Verb::deck) return false;
  const auto is_home = [&](CardId card) { return state.field.card(card).kind == Kind::homeworld; };
  return std::ssize(move.deck) == 1 + state.field.content->deck_size && is_home(move.deck[0]) &&
         std::ranges::count_if(move.deck, is_home) == 1;
}

bool rogues::is_sound_submission(const State& state, Seat seat, const Move& move) {
  if (!state.is_asking(Job::program) || move.verb != Verb::run) return false;
  const Program& program = move.program;
  for (const Stripes stripes :
       {Stripes::basic, Stripes::loader, Stripes::shooter, Stripes::hacker}) {
    const int allowed = state.allowance_of(seat)[static_cast<std::size_t>(stripes)];
    if (std::ranges::count(program, stripes, stripes_of) > allowed) return false;
  }
  const bool enters = state.round > 1 || program.empty() || is_forward(program[0]);
  return enters && program.size() <= state.slots_of(seat);
}

}  // namespace retro
