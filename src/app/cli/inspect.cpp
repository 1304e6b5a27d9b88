// The commands that answer a question about one record.

#include "app/catalogue.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/contestant.hpp"
#include "app/cli/io.hpp"

namespace retro::cli {
namespace {

std::optional<Seat> seat_flag(const Arguments& arguments, const Match& match) {
  const std::optional<Seat> seat = arguments.number("--seat", 0);
  if (seat) require_seat(match.terms().setup, *seat);
  return seat;
}

void print_move(Seat seat, const std::string& move) { print(std::to_string(seat) + " " + move); }

}  // namespace

Match open_operand(const Arguments& arguments) {
  Replayed replayed =
      open_record(parse_record(read_file(arguments.required("RECORD"), most_record_bytes)));
  if (replayed.is_resumed) report(say(Phrase{"notice.resumed"}));
  return std::move(replayed.match);
}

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
  shown.update({{"moves", now.moves_made},
                {"actors", match.actors()},
                {"finished", now.outcome.has_value()},
                {"outcome", now.outcome ? Json(*now.outcome) : Json{}},
                {"clocks", now.clocks},
                {"view", now.position->view(viewer)}});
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

}  // namespace retro::cli
