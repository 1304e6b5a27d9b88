#include "games/dragons/rules/dragons.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "app/catalogue.hpp"
#include "games/dragons/computer/judgement.hpp"
#include "games/dragons/computer/proof.hpp"
#include "games/dragons/rules/notation.hpp"
#include "games/dragons/training/plain.hpp"
#include "games/dragons/training/route_by_route.hpp"
#include "search/advice.hpp"
#include "search/mcts.hpp"
#include "support/testing.hpp"

namespace retro::dragons {

using namespace testing;

namespace {

std::string choice(const Match& match, const Effort& effort) {
  const Seat seat = match.actors().first();
  return listing_for("dragons").computer->choose(match.terms().setup,
                                                 match.now().position->view(seat), seat, effort);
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

/// Gold to move, with two dragons a side and neither spore attacked.
State skirmish(Movement movement, FastRandom& random) {
  while (true) {
    Board board;
    while (board.occupied().size() < 6) {
      const int placed = board.occupied().size();
      const Space space = placed < 2 ? 64 + random.below(64) : 16 + random.below(112);
      const Kind kind = placed < 2 ? Kind::spore : static_cast<Kind>(1 + random.below(2));
      if (!board.occupied().contains(space)) board.place(placed % 2, kind, space);
    }
    const MoveTable& table = MoveTable::of(movement);
    if (table.spore_attackers(board, 0).empty() && table.spore_attackers(board, 1).empty())
      return {{movement}, board, {}};
  }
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

TEST_CASE("Even with no time, expert misses no capture forced within five plies", "[slow]") {
  const Movement movement = GENERATE(Movement::all_out, Movement::gentleman);
  const Effort hurried{.level = Level::expert, .is_late = [] { return true; }};
  FastRandom random{3};
  int wins = 0;
  int escapes = 0;
  while (wins < 6 || escapes < 4) {
    const State state = skirmish(movement, random);
    CAPTURE(position_text(state));
    const Move move = Judge::choose(view_of(state, 0), hurried, random);
    const std::vector<Move> moves = legal_moves(state, 0);
    const auto loses = [&](Move tried) { return can_force_win(after(state, tried), 5); };
    if (can_force_win(state, 5)) {
      wins += can_force_win(state, 3) ? 0 : 1;
      CHECK(forces_win(state, move, 5));
    } else if (loses(move)) {
      CHECK(std::ranges::all_of(moves, loses));
    } else {
      const Move glance = Judge::choose(view_of(state, 0), {Level::easy}, random);
      escapes += loses(glance) && !can_force_win(after(state, glance), 3) ? 1 : 0;
    }
  }
}

TEST_CASE("A win that an automatic draw would forestall is no win") {
  State state = parse_position({}, "0 S7.0 H5.0 H6.17 L5.12 E6.10 s7.32 h3.3 l6.16");
  REQUIRE(forces_win(state, parse_move("6.17x6.16"), 3));
  CHECK(Prover{state}.winners(2) == std::vector{parse_move("6.17x6.16")});
  state.earlier.assign(2, state.board.after(parse_move("6.17x6.16")).hash());
  CHECK(Prover{state}.winners(2).empty());
}

namespace {

/// Plays each puzzle out, and proves one in `every`.
void check_puzzles(const std::string& file, std::size_t every) {
  const Json puzzles = parse_json(project_file("assets/games/dragons/" + file));
  std::set<std::string> positions;
  std::size_t longest = 0;
  for (const Json& puzzle : puzzles) {
    const std::string line = text_at(puzzle, "line");
    const std::vector<std::string_view> moves = words_of(line);
    State state = parse_position({}, text_at(puzzle, "position"));
    CAPTURE(line);
    positions.insert(position_text(state));
    if (file == "puzzles.json") CHECK(std::exchange(longest, moves.size()) <= moves.size());
    const bool is_proved = positions.size() % every == 0;
    const Seat solver = state.board.to_move();
    for (std::size_t at = 0; at < moves.size(); ++at) {
      const Move move = parse_move(moves[at]);
      const auto left = static_cast<int>(moves.size() - at + 1) / 2;
      REQUIRE_FALSE(refusal(state, state.board.to_move(), move));
      if (is_proved && at % 2 == 0 && left > 1) {
        CHECK(Prover{state}.winners(left) == std::vector{move});
        CHECK(Prover{state}.winners(left - 1).empty());
      }
      if (is_proved && at % 2 == 0 && left == 2) CHECK(forces_win(state, move, 3));
      state = after(state, move);
    }
    CHECK(state.board.spore_of(rival_of(solver)) == no_space);
  }
  CHECK(positions.size() >= 60);
}

}  // namespace

TEST_CASE("Puzzles have one solution at every step, and they get no shorter", "[slow]") {
  check_puzzles("puzzles.json", 6);
  check_puzzles("dailies.json", 100);
}

TEST_CASE("Every puzzle is proved", "[.long]") {
  check_puzzles("puzzles.json", 1);
  check_puzzles("dailies.json", 1);
}

TEST_CASE("Testing each route in turn counts as many moves as the table does") {
  CHECK(RouteByRoute{Movement::all_out}.perft(starting_board(), 3) == 68'448);
  CHECK(RouteByRoute{Movement::gentleman}.perft(starting_board(), 3) == 194'325);
}

TEST_CASE("The baselines find a win in two") {
  const State state = parse_position({}, "0 S7.0 H5.0 H6.17 L5.12 E6.10 s7.32 h3.3 l6.16");
  FastRandom random{1};
  CHECK(forces_win(state, PlainJudge::choose(view_of(state, 0), {.percent = 1}, random), 3));
  const State open = parse_position({}, "0 S7.0 H5.4 s4.1 e5.5");
  CHECK(move_text(MonteCarlo<Dragons>::choose(
            view_of(open, 0), {.level = Level::expert, .percent = 10}, random)) == "5.4x4.1");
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

TEST_CASE("Expert varies its first move") {
  const Match match = open_record(parse_record("retro 1\ngame dragons")).match;
  std::set<std::string> openings;
  for (std::uint64_t seed = 0; seed < 8; ++seed)
    openings.insert(choice(match, {.level = Level::expert, .seed = seed, .percent = 5}));
  CHECK(openings.size() >= 3);
}

TEST_CASE("The computer takes a draw when behind or stuck, and not when ahead") {
  const auto accepts = [](const std::string& position) {
    const Match match = dragons_match("position " + position);
    return listing_for("dragons").computer->accepts_draw(match.terms().setup,
                                                         match.now().position->view(1), 1, {});
  };
  CHECK(accepts("0 S7.0 E6.0 L6.1 W6.2 s7.32"));
  CHECK(accepts("0 S7.0 s7.32"));
  CHECK_FALSE(accepts("0 S7.0 s7.32 e6.16 l6.17 w6.18"));
}

}  // namespace retro::dragons
