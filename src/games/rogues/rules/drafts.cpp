// Writing a program: its limits, and the drafts on the way to it.

#include "games/rogues/rules/rogues.hpp"
#include "games/rogues/rules/words.hpp"

namespace retro::rogues {
namespace {

/// The stripes of which there are too many.
std::optional<std::size_t> excess_in(const State& state, Seat seat, const Program& program) {
  Allowance left = state.allowance_of(seat);
  for (const Instruction instruction : program) {
    const auto stripes = static_cast<std::size_t>(stripes_of(instruction));
    if (--left[stripes] < 0) return stripes;
  }
  return std::nullopt;
}

bool starts_badly(const State& state, const Program& program) {
  return state.round == 1 && !program.empty() && !is_forward(program[0]);
}

Move running(const Program& program) { return {.verb = Verb::run, .program = program}; }

std::vector<Program> extensions_of(const State& state, Seat seat, const Program& program) {
  std::vector<Program> longer;
  if (program.size() >= state.slots_of(seat)) return longer;
  for (const Instruction instruction : instructions_for(state, seat)) {
    if (is_allowed(state, seat, program.with(instruction)))
      longer.push_back(program.with(instruction));
  }
  return longer;
}

}  // namespace

bool is_allowed(const State& state, Seat seat, const Program& program) {
  return program.size() <= state.slots_of(seat) && !starts_badly(state, program) &&
         !excess_in(state, seat, program);
}

std::optional<Phrase> fault_in(const State& state, Seat seat, const Program& program) {
  if (program.size() > state.slots_of(seat)) {
    return Phrase{"rogues.refusal.slots"}.with("most", state.slots_of(seat));
  }
  if (const auto stripes = excess_in(state, seat, program)) {
    const int most = state.allowance_of(seat)[*stripes];
    return Phrase{most == 0 ? "rogues.refusal.no-stripes" : "rogues.refusal.stripes"}
        .with("retro", retro_name(state, state.crews[seat].retro))
        .with("count", most)
        .with("stripes", Phrase{"rogues.stripes." + std::string{stripe_ids[*stripes]}});
  }
  if (starts_badly(state, program)) return Phrase{"rogues.refusal.entry"};
  return std::nullopt;
}

std::vector<Instruction> instructions_for(const State& state, Seat seat) {
  const Allowance allowance = state.allowance_of(seat);
  std::vector<Instruction> instructions;
  for (int at = 0; at < instruction_count; ++at) {
    const auto instruction = static_cast<Instruction>(at);
    if (allowance[static_cast<std::size_t>(stripes_of(instruction))] > 0)
      instructions.push_back(instruction);
  }
  return instructions;
}

std::optional<Move> blank_draft(const State& state) {
  return state.is_asking(Job::program) ? std::optional{running({})} : std::nullopt;
}

void pencil_in(State& state, Seat seat, const Move& move) {
  state.crews[seat].program = move.program;
}

std::vector<Edit<Move>> edits_of(const State& state, Seat seat) {
  const Program& draft = state.crews[seat].program;
  std::vector<Edit<Move>> edits;
  edits.reserve(instruction_count + 1);
  for (const Program& longer : extensions_of(state, seat, draft)) {
    edits.push_back({running(longer), {Phrase{"rogues.group.add"}, name_of(longer[draft.size()])}});
  }
  if (!draft.empty()) {
    edits.push_back({running(draft.without(draft.size() - 1)),
                     {Phrase{"rogues.group.change"}, Phrase{"rogues.label.remove"}}});
  }
  return edits;
}

Move random_move(const State& state, Seat seat, FastRandom& random) {
  if (!state.is_asking(Job::program)) return random.one_of(legal_moves(state, seat));
  Program program;
  for (int length = 1 + random.below(state.slots_of(seat)); length > 0; --length) {
    program = random.one_of(extensions_of(state, seat, program));
  }
  return running(program);
}

}  // namespace retro::rogues
