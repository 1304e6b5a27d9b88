// Reads a position, and refuses one from which the rules could not go on.

#include <algorithm>

#include "core/fields.hpp"
#include "core/text.hpp"
#include "games/rogues/rules/notation.hpp"

namespace retro::rogues {
namespace {

constexpr int most_condition = 3;
constexpr int most_tasks = 200;

[[noreturn]] void refuse_part(std::string_view key, std::string_view text) {
  refuse(Phrase{key}.quoting(text));
}

void read_piece(State& state, PieceId id, std::string_view text) {
  const Floor& floor = state.floor();
  const std::vector<std::string_view> parts = split(text, '.');
  const bool is_crate = state.content().is_crate(id);
  Piece& piece = state.pieces[id];
  if (parts.size() == 2 && is_retro(id) && lower_case(parts[1]) == "outside") {
    state.put(id, floor.door_named(parts[0]));
    piece.facing = floor.door_at(piece.at).inward;
    return;
  }
  piece.is_stunned = parts.size() == 3 && lower_case(parts[2]) == "stunned";
  if (parts.size() != (is_crate ? 1U : 2U) + (piece.is_stunned ? 1U : 0U) ||
      (piece.is_stunned && (id == state.content().boss() || state.is_small(id)))) {
    refuse_part("rogues.position.piece", text);
  }
  const Square square = floor.square_named(parts[0]);
  if (state.piece_at(square) != none || state.is_pit(square))
    refuse_part("rogues.position.taken", parts[0]);
  state.put(id, square);
  if (!is_crate) piece.facing = choice_among(parts[1], facing_ids);
}

void read_crew(State& state, Seat seat, std::string_view text) {
  const Content& content = state.content();
  std::vector<std::string> known{"card=",     "program=", "ready",   "quick",
                                 "upgrades=", "catches=", "full-set"};
  for (const RetroType& type : content.retros) known.push_back(type.id + "=");
  const Fields fields{text, known};
  Crew& crew = state.crews[seat];
  const auto is_given = [&](const RetroType& type) { return fields.has(type.id); };
  if (std::ranges::count_if(content.retros, is_given) != 1)
    refuse_part("rogues.position.retro", trimmed(text));
  crew.retro =
      static_cast<int>(std::ranges::find_if(content.retros, is_given) - content.retros.begin());
  const std::string_view place = fields.text(content.retros[crew.retro].id);
  if (lower_case(place) != "off") read_piece(state, seat, place);
  if (fields.has("card")) {
    const int card = index_of(content.rogues, fields.text("card"));
    if (card >= content.dealt_types() || std::ranges::count(state.crews, card, &Crew::card) > 0) {
      refuse_part("rogues.position.card", fields.text("card"));
    }
    crew.card = card;
  }
  crew.program = parse_program(fields.list("program"));
  crew.is_ready = fields.has("ready");
  crew.is_quick = fields.has("quick") && state.round == 0;
  crew.has_full_set = fields.has("full-set");
  for (const std::string_view id : fields.list("upgrades")) {
    const int card = index_of(content.upgrades, id);
    const auto holds = [&](const Crew& other) { return other.upgrades[card]; };
    if (std::ranges::any_of(state.crews, holds) || crew.upgrades.count() == most_upgrades_held) {
      refuse_part("rogues.position.upgrade", id);
    }
    crew.upgrades[card] = true;
  }
  for (const std::string_view id : fields.list("catches"))
    ++crew.catches[index_of(content.rogues, id)];
}

void read_cards(State& state, const Fields& fields) {
  state.catastrophes = fields.number("catastrophes", 0, catastrophes_to_lose);
  state.buried = fields.number("buried", 0, state.cards_in_deck(catastrophe_card));
  for (const std::string_view id : fields.list("discards")) {
    const int kind = index_of(state.content().calamities, id);
    if (kind == catastrophe_card || state.cards_in_deck(kind) == 0)
      refuse_part("rogues.position.discard", id);
    ++state.discards[kind];
  }
  state.now = {fields.number("haste", 0, most_condition), fields.number("jam", 0, most_condition)};
  state.coming = {fields.number("next-haste", 0, most_condition),
                  fields.number("next-jam", 0, most_condition)};
}

/// One of the numbers between full stops, or 0 if there are fewer.
std::int64_t number_in(std::string_view text, std::size_t place, std::int64_t least,
                       std::int64_t most) {
  const std::vector<std::string_view> parts = split(text, '.');
  const auto number = place < parts.size() ? whole_number(parts[place], most) : 0;
  if (!number || *number < least || *number > most) refuse_part("rogues.position.todo", text);
  return *number;
}

int small_in(std::string_view text, std::size_t place, int least, int most) {
  return static_cast<int>(number_in(text, place, least, most));
}

void read_run(State& state, std::string_view text) {
  Run& run = state.run;
  run.seat = small_in(text, 0, 0, state.seats() - 1);
  run.driven = small_in(text, 1, 0, state.content().minion());
  run.length = small_in(text, 3, 0, state.crews[run.seat].program.size());
  run.begun = small_in(text, 2, 0, run.length);
  run.squares_left = small_in(text, 4, 0, run.begun == 0 ? 0 : 3);
  if (state.pieces[run.seat].at == nowhere || state.pieces[run.driven].at == nowhere) {
    refuse_part("rogues.position.todo", text);
  }
}

Task read_task(const State& state, std::string_view text) {
  const Content& content = state.content();
  Task task{static_cast<Job>(choice_among(split(text, '.')[0], job_ids))};
  task.who = task.is_for_rogue() ? small_in(text, 1, most_seats, content.minion())
                                 : small_in(text, 1, 0, state.seats() - 1);
  task.detail = task.job == Job::place ? small_in(text, 2, most_seats, content.minion())
                                       : small_in(text, 2, 0, nowhere);
  task.forced = number_in(text, 3, 0, std::int64_t{1} << most_pieces);
  const bool belongs_to_set_up = task.job == Job::place || task.job == Job::draw_rogues;
  const bool belongs_to_round =
      !belongs_to_set_up && task.job != Job::retro && task.job != Job::door;
  if (state.round == 0 ? belongs_to_round : belongs_to_set_up)
    refuse_part("rogues.position.todo", text);
  return task;
}

void read_agenda(State& state, const Fields& fields) {
  if (fields.has("run")) read_run(state, fields.text("run"));
  for (const std::string_view text : fields.list("todo")) {
    const Task task = read_task(state, text);
    if (task.job == Job::program || state.agenda.size() == most_tasks)
      refuse_part("rogues.position.todo", text);
    state.agenda.insert(state.agenda.begin(), task);
  }
  const auto count = [&](Job job) { return std::ranges::count(state.agenda, job, &Task::job); };
  if (fields.has("run") && count(Job::running) == 0)
    refuse_part("rogues.position.todo", fields.text("run"));
  const auto places_rogue = [&](const Task& task) {
    return task.job == Job::place && task.detail != state.content().minion();
  };
  if (state.rogues_left() + count(Job::draw_rogues) +
              std::ranges::count_if(state.agenda, places_rogue) ==
          0 ||
      (state.round == 0 && state.agenda.empty())) {
    refuse(Phrase{"rogues.position.stuck"});
  }
  if (state.agenda.empty()) state.agenda.emplace_back();
  const bool is_stuck =
      state.is_asking(Job::program) ? actors(state).empty() : answers_in(state).empty();
  if (is_stuck) refuse(Phrase{"rogues.position.stuck"});
}

/// Every Retro is in play or on its way, and what it is about to run is within its limits.
void check_retros(const State& state) {
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    const auto is_its_door = [&](const Task& task) {
      return task.job == Job::door && task.who == seat;
    };
    if ((state.pieces[seat].at == nowhere) != std::ranges::any_of(state.agenda, is_its_door)) {
      refuse(Phrase{"rogues.position.absent"}.with("seat", seat));
    }
    if (!state.is_asking(Job::program)) continue;
    if (const auto fault = fault_in(state, seat, state.crews[seat].program)) refuse(*fault);
  }
}

}  // namespace

State parse_position(const Options& options, std::string_view text) {
  State state{.options = options};
  const Content& content = state.content();
  const std::vector<std::string_view> parts = split(text, '|');
  if (std::ssize(parts) != options.seats + 1)
    refuse(Phrase{"rogues.position.seats"}.with("count", options.seats));
  std::vector<std::string> known{"round=",  "first=", "catastrophes=", "buried=",   "discards=",
                                 "haste=",  "jam=",   "next-haste=",   "next-jam=", "rescued",
                                 "filled=", "run=",   "todo="};
  for (PieceId piece = most_seats; piece < most_pieces; ++piece)
    known.push_back(piece_id(content, piece) + "=");
  const Fields fields{parts[0], known};
  state.round = fields.has("round") ? fields.number("round", 0, most_rounds) : 1;
  state.first = fields.number("first", 0, options.seats - 1);
  state.is_minion_rescued = fields.has("rescued");
  read_cards(state, fields);
  for (const std::string_view name : fields.list("filled")) {
    const Square square = state.floor().square_named(name);
    if (!state.is_pit(square)) refuse_part("rogues.position.pit", name);
    state.filled[square] = true;
  }
  for (PieceId piece = most_seats; piece < most_pieces; ++piece) {
    const std::string id = piece_id(content, piece);
    if (fields.has(id)) read_piece(state, piece, fields.text(id));
  }
  for (Seat seat = 0; seat < options.seats; ++seat) read_crew(state, seat, parts[seat + 1]);

  if (state.catastrophes == catastrophes_to_lose) {
    state.result = State::Result::lost;
  } else if (state.round > 0 && state.rogues_left() == 0) {
    state.result = State::Result::won;
  } else {
    read_agenda(state, fields);
    check_retros(state);
  }
  return state;
}

}  // namespace retro::rogues
