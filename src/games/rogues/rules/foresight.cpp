#include "games/rogues/rules/foresight.hpp"

#include <algorithm>

#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {
namespace {

Move best_for_the_run(const Outlook& outlook, const std::vector<Move>& answers) {
  Move best = answers[0];
  std::optional<int> most;
  for (std::size_t at = 0; at < answers.size() && answers.size() > 1; ++at) {
    Outlook tried = outlook;
    tried.answer(answers[at]);
    while (!tried.is_at_end() && tried.state.run.seat != none) tried.step();
    if (most && tried.merit() <= *most) continue;
    most = tried.merit();
    best = answers[at];
  }
  return best;
}

}  // namespace

void Outlook::begin() {
  if (!state.is_asking(Job::program)) return;
  for (const Seat seat : actors(state).seats()) {
    Referee{state, nullptr, nullptr}.answer(
        seat, {.verb = Verb::run, .program = state.crews[seat].program});
  }
}

bool Outlook::is_at_end() const {
  if (state.agenda.empty() || state.round == 0) return true;
  const Task& task = state.agenda.back();
  return task.job == Job::bury || (task.job == Job::calamity && task.detail != 0);
}

void Outlook::step(Trace* trace) {
  const Task& task = state.agenda.back();
  if (!task.is_question()) {
    Referee referee{state, nullptr, trace};
    referee.perform();
    calamities += referee.calamities_skipped();
    return;
  }
  const std::vector<Move> answers =
      task.job == Job::upgrade ? std::vector<Move>{} : answers_in(state);
  if (answers.empty()) {
    if (task.job == Job::upgrade) ++upgrades;
    state.agenda.pop_back();
    return;
  }
  const bool matters = task.job == Job::shove || task.job == Job::hack;
  answer(matters ? best_for_the_run(*this, answers) : answers[0], trace);
}

void Outlook::answer(const Move& move, Trace* trace) {
  Referee{state, nullptr, trace}.answer(state.agenda.back().who, move);
}

void Outlook::finish(Trace* trace) {
  while (!is_at_end()) step(trace);
}

int Outlook::merit() const {
  if (state.result == State::Result::won) return 10'000 - 100 * calamities;
  int merit = 60 * upgrades - 100 * state.rogues_left() - 80 * calamities;
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    merit += 60 * static_cast<int>(state.crews[seat].upgrades.count());
    if (!is_inside(state.pieces[seat].at)) merit -= 40;
    if (state.pieces[seat].is_stunned) merit -= 35;
  }
  return merit;
}

std::bitset<most_pieces> touched_by(const Trace& trace, PieceId retro) {
  using enum Happening::Kind;
  std::bitset<most_pieces> touched;
  touched[retro] = true;
  PieceId actor = retro;
  for (const Happening& happening : trace) {
    if (happening.kind == acts || happening.kind == obeys) actor = happening.piece;
    if (happening.kind > turned_away) continue;
    if (actor == retro) touched[happening.piece] = true;
    if (happening.piece == retro) touched[actor] = true;
  }
  return touched;
}

Trace lone_move(const State& state, PieceId rogue) {
  Outlook outlook{state};
  outlook.state.round = std::max(state.round, 1);
  outlook.state.run = {};
  outlook.state.agenda = {{Job::rogue, rogue}};
  Trace trace;
  outlook.finish(&trace);
  return trace;
}

}  // namespace retro::rogues
