// The course of a game: set-up, the order of a round, and what follows from each answer.

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {

void Referee::advance() {
  while (!state_.is_over()) {
    if (state_.agenda.empty()) begin_round();
    const Task task = state_.agenda.back();
    if (task.job == Job::program) return;
    if (!task.is_question()) {
      perform();
      continue;
    }
    const std::vector<Move> answers = answers_in(state_);
    if (answers.size() > 1 && !state_.crews[task.who].is_quick) return;
    if (answers.empty()) {
      state_.agenda.pop_back();
    } else {
      answer(task.who, answers[0]);
    }
  }
}

void Referee::perform() {
  const Task task = state_.agenda.back();
  state_.agenda.pop_back();
  switch (task.job) {
    case Job::draw_rogues:
      draw_rogues();
      break;
    case Job::rogues:
      order_rogues(task.who);
      break;
    case Job::rogue:
      begin_move(task.who);
      break;
    case Job::step:
      is_rampaging_ = true;
      step(task);
      is_rampaging_ = false;
      break;
    case Job::run:
      begin_run(task.who);
      break;
    case Job::running:
      continue_run();
      break;
    default:
      draw_calamity();
  }
  settle();
}

void Referee::answer(Seat seat, const Move& move) {
  Crew& crew = state_.crews[seat];
  const Task task = state_.agenda.back();
  if (move.verb != Verb::run && move.verb != Verb::quick) state_.agenda.pop_back();
  switch (move.verb) {
    case Verb::run:
      commit(seat, move.program);
      break;
    case Verb::quick:
      crew.is_quick = true;
      break;
    case Verb::retro:
      crew.retro = move.what;
      tell(Kind::chooses, seat, nowhere, move.what);
      break;
    case Verb::place:
      bring_on(task.detail, move.at,
               std::ranges::find(floor_.starts(), move.at, &Floor::Start::square)->facing);
      tell(Kind::placed, task.detail, move.at);
      break;
    case Verb::door:
      bring_on(seat, move.at, floor_.door_at(move.at).inward);
      tell(Kind::lines_up, seat, move.at);
      break;
    case Verb::shove:
      shove(move.what);
      break;
    case Verb::hack:
      state_.run.driven = state_.piece_at(move.at);
      tell(Kind::hacks, seat, move.at, state_.run.driven);
      break;
    case Verb::take:
      if (move.swapped != none) {
        crew.upgrades[move.swapped] = false;
        tell(Kind::gives_up, seat, nowhere, move.swapped);
      }
      crew.upgrades[move.what] = true;
      tell(Kind::upgrades, seat, nowhere, move.what);
      break;
    case Verb::surplus:
      bring_surplus(move.what, move.at);
      break;
    case Verb::bury:
      crew.upgrades[move.what] = false;
      --state_.catastrophes;
      ++state_.buried;
      tell(Kind::buries, seat, nowhere, move.what);
      plan(Job::bury, seat);
      break;
    case Verb::pass:
      break;
  }
  settle();
}

/// Upgrades come first, then Calamities, then replacements. The agenda runs backwards.
void Referee::settle() {
  if (state_.is_over()) {
    state_.agenda.clear();
    state_.run = {};
    return;
  }
  if (!std::exchange(has_dues_, false)) return;
  for (int place = state_.seats() - 1; place >= 0; --place) {
    const Seat seat = state_.seat_in_order(place);
    if (lost_at_[seat] == nowhere) continue;
    plan(Job::door, seat, std::exchange(lost_at_[seat], nowhere));
    plan(Job::retro, seat, 1);
    upgrades_due_[seat] = 0;
  }
  for (; calamities_due_ > 0; --calamities_due_) plan(Job::calamity);
  for (int place = state_.seats() - 1; place >= 0; --place) {
    const Seat seat = state_.seat_in_order(place);
    for (; upgrades_due_[seat] > 0; --upgrades_due_[seat]) plan(Job::upgrade, seat);
  }
}

void Referee::draw_rogues() {
  std::vector<int> types(content_.dealt_types());
  std::iota(types.begin(), types.end(), 0);
  deal(types);

  std::vector<Task> placings;
  if (state_.options.has_boss) placings.push_back({Job::place, state_.first, content_.boss()});
  if (state_.options.has_minion) placings.push_back({Job::place, state_.first, content_.minion()});
  for (int figure = 0; figure < state_.options.scenario->most_of_a_type; ++figure) {
    for (int place = 0; place < state_.seats(); ++place) {
      const Seat seat = state_.seat_in_order(place);
      const RogueType& type = content_.rogues[state_.crews[seat].card];
      if (figure < type.figures) placings.push_back({Job::place, seat, type.first_figure + figure});
    }
  }
  state_.agenda.insert(state_.agenda.end(), placings.rbegin(), placings.rend());
}

void Referee::deal(std::vector<int> types) {
  const auto name = [&](int at) {
    return types[at] == none ? "none" : content_.rogues[types[at]].id;
  };
  for (Seat seat = 0; seat < state_.seats(); ++seat) {
    const int at = types.size() > 1 ? chance_->pick(static_cast<int>(types.size()), name) : 0;
    state_.crews[seat].card = types[at];
    if (types[at] != none) tell(Kind::dealt, seat, nowhere, types[at]);
    types.erase(types.begin() + at);
  }
}

void Referee::begin_round() {
  if (state_.round > 0) state_.first = state_.seat_in_order(1);
  state_.round = std::min(state_.round + 1, most_rounds);
  state_.now = std::exchange(state_.coming, {});
  tell(Kind::round, state_.first, nowhere, state_.round);
  std::vector<int> types;
  for (Seat seat = 0; seat < state_.seats(); ++seat) {
    Crew& crew = state_.crews[seat];
    crew.program = {};
    crew.is_ready = crew.is_quick = false;
    types.insert(std::ranges::upper_bound(types, crew.card), crew.card);
  }
  if (state_.seats() > 1) deal(types);
  plan(Job::program);
}

void Referee::commit(Seat seat, const Program& program) {
  state_.crews[seat].program = program;
  state_.crews[seat].is_ready = true;
  tell(Kind::ready, seat, nowhere, program.packed());
  if (!actors(state_).empty()) return;

  state_.agenda.pop_back();
  for (int place = state_.seats() - 1; place >= 0; --place) {
    plan(Job::bury, state_.seat_in_order(place));
  }
  plan(Job::calamity, 0, 1);
  for (int place = state_.seats() - 1; place >= 0; --place) {
    plan(Job::run, state_.seat_in_order(place));
    plan(Job::rogues, state_.seat_in_order(place));
  }
  plan(Job::rogue, content_.minion());
  plan(Job::rogue, content_.boss());
}

void Referee::bring_on(PieceId piece, Square square, Facing facing) {
  state_.put(piece, square);
  state_.pieces[piece].facing = facing;
  tell(Kind::appears, piece, square, facing);
}

}  // namespace retro::rogues
