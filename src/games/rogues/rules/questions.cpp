// The answers to each question, and why a move is none of them.

#include <algorithm>

#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {
namespace {

using Moves = std::vector<Move>;

Moves retros_for(const State& state, const Task& task) {
  const auto count = static_cast<int>(state.content().retros.size());
  const bool is_replacement = task.detail != 0;
  bool needs_muscle = state.options.has_old_rulings && !is_replacement && state.options.has_boss &&
                      task.who == state.seats() - 1;
  for (Seat seat = 0; seat < task.who; ++seat) needs_muscle = needs_muscle && state.is_small(seat);
  Moves moves;
  for (int at = 0; at < count; ++at) {
    const int type = (task.who + at) % count;
    const bool is_barred = is_replacement ? type == state.crews[task.who].retro
                                          : needs_muscle && state.content().retros[type].is_small;
    if (!is_barred) moves.push_back({Verb::retro, type});
  }
  return moves;
}

Moves places_in(const State& state) {
  Moves moves;
  int rank = 0;
  for (const Floor::Start& start : state.floor().starts()) {
    if (state.piece_at(start.square) != none || (rank != 0 && start.rank != rank)) continue;
    rank = start.rank;
    moves.push_back({Verb::place, none, start.square});
  }
  return moves;
}

Moves doors_for(const State& state, const Task& task) {
  const Floor& floor = state.floor();
  const bool is_replacement = task.detail != nowhere;
  const Offset from =
      is_replacement ? floor.offset_of(task.detail) : floor.middle_of_side(state.side_of(task.who));
  const auto distance = [&](const Move& move) {
    return squared_distance(floor.offset_of(move.at), from);
  };
  Moves moves;
  for (int door = 0; door < std::ssize(floor.doors()); ++door) {
    const Move move{Verb::door, none, first_outside + door};
    moves.insert(std::ranges::upper_bound(moves, distance(move), {}, distance), move);
  }
  while (is_replacement && !moves.empty() && distance(moves.back()) > distance(moves[0])) {
    moves.pop_back();
  }
  return moves;
}

Moves shoves_in(const State& state) {
  if (state.run.seat == none) return {};
  const Piece& bot = state.pieces[state.run.driven];
  if (state.piece_at(state.floor().next_inside(bot.at, bot.facing)) == none) return {};
  return {{Verb::shove, to_the_left}, {Verb::shove, 0}, {Verb::shove, to_the_right}};
}

Moves hacks_in(const State& state) {
  const Run& run = state.run;
  if (run.seat == none || !is_inside(state.pieces[run.seat].at)) return {};
  const Piece& hacker = state.pieces[run.seat];
  Moves moves;
  // With no instruction left to give, there is nothing to ask.
  for (int quarters = 0; quarters < 4 && run.begun < run.length; ++quarters) {
    const Square square = state.floor().next_inside(hacker.at, turned(hacker.facing, quarters));
    const PieceId bot = state.piece_at(square);
    if (bot != none && !state.content().is_crate(bot) && bot != state.content().boss() &&
        !state.pieces[bot].is_stunned) {
      moves.push_back({Verb::hack, none, square});
    }
  }
  moves.push_back({Verb::hack, none, hacker.at});
  return moves;
}

Moves upgrades_for(const State& state, Seat seat) {
  const auto count = static_cast<int>(state.content().upgrades.size());
  const auto& own = state.crews[seat].upgrades;
  Moves moves;
  for (int card = 0; card < count; ++card) {
    if (std::ranges::any_of(state.crews, [&](const Crew& crew) { return crew.upgrades[card]; }))
      continue;
    if (own.count() < most_upgrades_held) moves.push_back({Verb::take, card});
    for (int held = 0; held < count && own.count() == most_upgrades_held; ++held) {
      if (own[held]) moves.push_back({Verb::take, card, nowhere, held});
    }
  }
  moves.push_back({Verb::pass});
  return moves;
}

Moves surpluses_in(const State& state) {
  Moves moves;
  int most = 1;
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    const int type = state.crews[seat].card;
    if (type == none) continue;
    const int spare = state.content().rogues[type].figures - state.figures_in_play(type);
    if (spare > most) moves.clear();
    most = std::max(most, spare);
    for (int door = 0; door < std::ssize(state.floor().doors()) && spare == most; ++door) {
      moves.push_back({Verb::surplus, type, first_outside + door});
    }
  }
  return moves;
}

Moves burials_for(const State& state, Seat seat) {
  Moves moves;
  for (int card = 0; card < most_upgrade_kinds && state.catastrophes > 0; ++card) {
    if (state.crews[seat].upgrades[card]) moves.push_back({Verb::bury, card});
  }
  moves.push_back({Verb::pass});
  return moves;
}

/// The question that each verb answers, by Verb.
constexpr std::array questions{Job::program, Job::retro,   Job::place,   Job::door, Job::shove,
                               Job::hack,    Job::upgrade, Job::surplus, Job::bury};

}  // namespace

std::vector<Move> answers_in(const State& state) {
  const Task& task = state.agenda.back();
  switch (task.job) {
    case Job::retro:
      return retros_for(state, task);
    case Job::place:
      return places_in(state);
    case Job::door:
      return doors_for(state, task);
    case Job::shove:
      return shoves_in(state);
    case Job::hack:
      return hacks_in(state);
    case Job::upgrade:
      return upgrades_for(state, task.who);
    case Job::surplus:
      return surpluses_in(state);
    case Job::bury:
      return burials_for(state, task.who);
    default:
      return {};
  }
}

std::vector<Move> legal_moves(const State& state, Seat seat) {
  if (!actors(state).contains(seat)) return {};
  if (state.is_asking(Job::program)) {
    const Program& draft = state.crews[seat].program;
    Moves moves{{.verb = Verb::run, .program = draft}};
    if (draft.empty())
      moves.push_back({.verb = Verb::run, .program = draft.with(Instruction::forward_2)});
    return moves;
  }
  Moves moves = answers_in(state);
  if (state.round == 0) moves.insert(moves.begin(), {Verb::quick});
  return moves;
}

std::optional<Phrase> refusal(const State& state, Seat seat, const Move& move) {
  if (!actors(state).contains(seat)) return Phrase{"problem.turn"}.with("seat", seat);
  if (move.verb == Verb::run && state.is_asking(Job::program)) {
    return fault_in(state, seat, move.program);
  }
  if (std::ranges::count(legal_moves(state, seat), move) > 0) return std::nullopt;
  const Task& task = state.agenda.back();
  const std::string job{job_ids[static_cast<std::size_t>(task.job)]};
  const auto verb = static_cast<std::size_t>(move.verb);
  if (verb >= questions.size() || questions[verb] != task.job) {
    return Phrase{"rogues.refusal.verb"}.with("form", Phrase{"rogues.form." + job});
  }
  if (task.job == Job::retro && task.detail == 0) return Phrase{"rogues.refusal.muscle"};
  return Phrase{"rogues.refusal." + job};
}

}  // namespace retro::rogues
