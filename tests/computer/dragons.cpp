#include "games/dragons/dragons.hpp"
#include "app/computers.hpp"
#include "games/dragons/notation.hpp"
#include "support/testing.hpp"

using namespace retro;
using namespace retro::dragons;
using namespace retro::testing;

namespace {

std::string choice(const Match& match, const Effort& effort) {
  const Seat seat = match.actors().first();
  return computer_for("dragons").choose(match.terms().setup, match.now().position->view(seat), seat,
                                        effort);
}

State after(State state, Move move) {
  FastRandom unused{0};
  apply(state, state.board.to_move(), move, unused, nullptr);
  return state;
}

bool forces_win(const State& state, Move move, int plies);

/// Plain exhaustive search, which shares nothing with the computer's.
bool can_force_win(const State& state, int plies) {
  return std::ranges::any_of(legal_moves(state, state.board.to_move()),
                             [&](Move move) { return forces_win(state, move, plies); });
}

bool forces_win(const State& state, Move move, int plies) {
  if (move.to == state.board.spore_of(rival_of(state.board.to_move()))) return true;
  if (plies < 3) return false;
  const State next = after(state, move);
  return !outcome(next) &&
         std::ranges::all_of(legal_moves(next, next.board.to_move()), [&](Move reply) {
           return can_force_win(after(next, reply), plies - 2);
         });
}

}  // namespace

TEST_CASE("Every level above random takes the spore, and saves its own") {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    CHECK(choice(dragons_match("position 0 S7.0 H5.4 s4.1 e5.5"), {level}) == "5.4x4.1");
    // The elder on 7.10 is bait: taking it would lose the spore.
    Match match = dragons_match("position 1 S7.40 H5.4 E7.10 s4.1 h7.9");
    const std::string move = choice(match, {.level = level, .is_late = [] { return true; }});
    CHECK_FALSE(exposes_spore(view_of(parse_position({}, match.now().position->text()), 1),
                              parse_move(move)));
  }
}

TEST_CASE("The search finds every win in three plies that exhaustive search does", "[slow]") {
  FastRandom random{3};
  for (int found = 0; found < 12;) {
    State state{{}, starting_board(), {}};
    while (!outcome(state)) {
      if (!can_force_win(state, 1) && can_force_win(state, 3)) {
        const Match match = dragons_match("position " + position_text(state));
        CAPTURE(position_text(state));
        for (const Level level : {Level::hard, Level::expert}) {
          CHECK(forces_win(state, parse_move(choice(match, {level, random.next()})), 3));
        }
        ++found;
        break;
      }
      state = after(state, random.one_of(legal_moves(state, state.board.to_move())));
    }
  }
}

TEST_CASE("A seed repeats a choice, and other seeds vary it") {
  const Match match = dragons_match();
  for (const Level level : {Level::random, Level::easy, Level::medium}) {
    CHECK(choice(match, {level, 1}) == choice(match, {level, 1}));
    bool varies = false;
    for (std::uint64_t seed = 2; seed < 12; ++seed)
      varies |= choice(match, {level, seed}) != choice(match, {level, 1});
    CHECK(varies);
  }
}

TEST_CASE("The computer takes a draw when behind or stuck, and not when ahead") {
  const auto accepts = [](const std::string& position) {
    const Match match = dragons_match("position " + position);
    return computer_for("dragons").accepts_draw(match.terms().setup, match.now().position->view(1),
                                                1, {});
  };
  CHECK(accepts("0 S7.0 E6.0 L6.1 W6.2 s7.32"));
  CHECK(accepts("0 S7.0 s7.32"));
  CHECK_FALSE(accepts("0 S7.0 s7.32 e6.16 l6.17 w6.18"));
}
