// Writes a position: the table, and then each seat after a bar.

#include "core/fields.hpp"
#include "core/text.hpp"
#include "games/rogues/rules/notation.hpp"

namespace retro::rogues {
namespace {

std::string place_text(const State& state, PieceId id) {
  const Piece& piece = state.pieces[id];
  std::string square = state.floor().name_of(piece.at);
  if (piece.at == nowhere || state.content().is_crate(id)) return square;
  if (is_outside(piece.at)) return square + ".outside";
  return square + "." + std::string{facing_ids[piece.facing]} +
         (piece.is_stunned ? ".stunned" : "");
}

std::string numbers_text(std::initializer_list<long long> numbers) {
  std::vector<std::string> parts;
  parts.reserve(numbers.size());
  for (const long long number : numbers) parts.push_back(std::to_string(number));
  return joined(parts, ".");
}

/// Each id as often as its count says.
template <class Item, class Counts>
std::vector<std::string> repeated(const std::vector<Item>& items, const Counts& counts) {
  std::vector<std::string> ids;
  for (std::size_t at = 0; at < items.size(); ++at) ids.insert(ids.end(), counts[at], items[at].id);
  return ids;
}

void write_agenda(FieldWriter& out, const State& state) {
  if (const Run& run = state.run; run.seat != none) {
    out.text("run", numbers_text({run.seat, run.driven, run.begun, run.length, run.squares_left}));
  }
  if (state.agenda == std::vector<Task>(1)) return;
  std::vector<std::string> tasks;
  for (const Task& task : state.agenda) {
    tasks.insert(tasks.begin(),
                 std::string{job_ids[static_cast<std::size_t>(task.job)]} + "." +
                     numbers_text({task.who, task.detail, static_cast<long long>(task.forced)}));
    while (tasks[0].ends_with(".0")) tasks[0].resize(tasks[0].size() - 2);
  }
  out.list("todo", tasks);
}

void write_crew(FieldWriter& out, const State& state, Seat seat) {
  const Content& content = state.content();
  const Crew& crew = state.crews[seat];
  out.word("|");
  out.text(content.retros[crew.retro].id,
           state.pieces[seat].at == nowhere ? "off" : place_text(state, seat));
  if (crew.card != none) out.text("card", content.rogues[crew.card].id);
  out.list("program", ids_in(crew.program));
  out.flag("ready", crew.is_ready);
  out.flag("quick", crew.is_quick);
  out.list("upgrades", repeated(content.upgrades, crew.upgrades));
  out.list("catches", repeated(content.rogues, crew.catches));
  out.flag("full-set", crew.has_full_set);
}

}  // namespace

std::string position_text(const State& state) {
  const Content& content = state.content();
  FieldWriter out;
  out.text("round", std::to_string(state.round));
  out.number("first", state.first);
  out.number("catastrophes", state.catastrophes);
  out.number("buried", state.buried);
  out.list("discards", repeated(content.calamities, state.discards));
  out.number("haste", state.now.haste);
  out.number("jam", state.now.jam);
  out.number("next-haste", state.coming.haste);
  out.number("next-jam", state.coming.jam);
  out.flag("rescued", state.is_minion_rescued);
  std::vector<std::string> filled;
  for (Square square = 0; square < state.floor().size(); ++square) {
    if (state.filled[square]) filled.push_back(state.floor().name_of(square));
  }
  out.list("filled", filled);
  for (PieceId piece = most_seats; piece < most_pieces; ++piece) {
    out.text(piece_id(content, piece), place_text(state, piece));
  }
  write_agenda(out, state);
  for (Seat seat = 0; seat < state.seats(); ++seat) write_crew(out, state, seat);
  return out.done();
}

}  // namespace retro::rogues
