// The commands that answer a question about one record.

#include "app/cli/commands.hpp"
#include "app/cli/contestant.hpp"
#include "app/cli/io.hpp"
#include "app/open.hpp"
#include "games/dragons/dragons.hpp"
#include "games/dragons/moves.hpp"
#include "games/dragons/notation.hpp"

namespace retro::cli {
namespace {

Match open_operand(const Arguments& arguments) {
  Replayed replayed = open_record(parse_record(read_file(arguments.operand(0), most_record_bytes)));
  if (replayed.is_resumed) report(say(Phrase{"notice.resumed"}));
  return std::move(replayed.match);
}

std::optional<Seat> seat_flag(const Arguments& arguments, const Match& match) {
  const std::optional<Seat> seat = arguments.number("--seat", 0);
  if (seat) require_seat(match.terms().setup, *seat);
  return seat;
}

void print_move(Seat seat, const std::string& move) { print(std::to_string(seat) + " " + move); }

}  // namespace

void moves(const Arguments& arguments) {
  const Match match = open_operand(arguments);
  for (const Seat seat : match.actors().seats()) {
    for (const ListedMove& move : match.now().position->moves(seat)) print_move(seat, move.text);
  }
}

void show(const Arguments& arguments) {
  const Match match = open_operand(arguments);
  const Seat viewer = seat_flag(arguments, match).value_or(spectator);
  const Step& now = match.now();
  Json shown = match.terms().setup;
  shown.update(Object{}
                   .set("moves", now.moves_made)
                   .set("actors", match.actors())
                   .set("finished", now.outcome.has_value())
                   .set("outcome", now.outcome ? Json(*now.outcome) : Json{})
                   .set("clocks", now.clocks)
                   .set("view", now.position->view(viewer))
                   .done());
  print(json_text(shown, 2));
}

void think(const Arguments& arguments) {
  const std::string level = arguments.required("--level");
  const Match match = open_operand(arguments);
  const Contestant contestant{level, match.terms().setup.game().id, arguments};
  if (match.now().outcome) refuse(Phrase{"problem.over"});
  const Seat seat = seat_flag(arguments, match).value_or(match.actors().first());
  if (!match.actors().contains(seat)) refuse(Phrase{"problem.turn"}.with("seat", seat));
  // The record's own seed is a secret, so the computer's choice must not depend on it.
  const std::uint64_t seed = hash_of(arguments.text("--seed").value_or("0"));
  print_move(seat, contestant.move(match, seat, seed));
}

void perft(const Arguments& arguments) {
  constexpr int most_depth = 12;
  const int depth = number_in(arguments.operand(1), "DEPTH", 0, most_depth);
  const Match match = open_operand(arguments);
  const Setup& setup = match.terms().setup;
  if (&setup.game() != &dragons::Dragons::info()) refuse(Phrase{"cli.perft"});
  print(std::to_string(dragons::perft(dragons::Dragons::options(setup).movement,
                                      dragons::parse_board(match.now().position->text()), depth)));
}

}  // namespace retro::cli
