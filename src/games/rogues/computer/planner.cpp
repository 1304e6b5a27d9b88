// Grows programs one instruction at a time. Everything before the seat's run is played out once,
// and programs that leave the floor alike are tried once.

#include "games/rogues/computer/planner.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_set>
#include <utility>

#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {
namespace {

/// A run that is held between two instructions.
struct Node {
  Outlook outlook;
  int worth = 0;
  Program program{};
};

int squares_between(const Floor& floor, Square from, Square to) {
  const Offset a = floor.offset_of(from);
  const Offset b = floor.offset_of(to);
  return (std::abs(a.x - b.x) + std::abs(a.y - b.y)) / 2;
}

std::uint64_t fingerprint_of(const Node& node) {
  const State& state = node.outlook.state;
  std::uint64_t hash = state.run.driven + 1;
  for (const Instruction instruction : node.program) {
    const auto stripes = static_cast<int>(stripes_of(instruction));
    if (stripes != 0) hash += std::uint64_t{1} << (8 * stripes);
  }
  for (const Piece& piece : state.pieces) {
    hash = hash * 0x100000001B3 + (piece.at * 8 + piece.facing * 2 + (piece.is_stunned ? 1 : 0));
  }
  return hash;
}

class Planner {
 public:
  Planner(const State& state, Seat seat, Skill skill, Budget& budget, FastRandom& random)
      : state_(state), seat_(seat), skill_(skill), budget_(budget), random_(random) {}

  /// The best few, each as it leaves the round, and the best first.
  std::vector<Node> plan() {
    Node root{{state_}};
    root.outlook.state.crews[seat_].program = {};
    root.outlook.begin();
    while (!root.outlook.is_at_end() && !is_own_run_next(root.outlook.state)) root.outlook.step();
    const State& ready = root.outlook.state;
    // A Retro that will be lost first, or a round that will be won, leaves nothing to plan.
    if (root.outlook.is_at_end() || ready.pieces[seat_].at == nowhere) {
      root.worth = worth_at_end(root.outlook);
      return {root};
    }
    const int length = std::min(state_.slots_of(seat_), ready.working_slots_of(seat_));
    root.outlook.step();
    root.outlook.state.run.length = most_slots;

    consider(root);
    const std::vector<Instruction> instructions = instructions_for(state_, seat_);
    for (int slot = 0; slot < length && !budget_.is_gone(); ++slot) {
      const std::vector<Node> grown = std::exchange(next_, {});
      is_last_slot_ = slot + 1 == length;
      for (const std::size_t at : best_among(grown)) {
        for (const Instruction instruction : instructions) extend(grown[at], instruction);
      }
    }
    return best_;
  }

 private:
  bool is_own_run_next(const State& state) const {
    return state.is_asking(Job::run) && state.agenda.back().who == seat_;
  }

  std::vector<std::size_t> best_among(const std::vector<Node>& nodes) const {
    std::vector<std::size_t> order(nodes.size());
    for (std::size_t at = 0; at < order.size(); ++at) order[at] = at;
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t at) { return nodes[at].worth; });
    order.resize(std::min(order.size(), skill_.width));
    return order;
  }

  void extend(const Node& parent, Instruction instruction) {
    const Program program = parent.program.with(instruction);
    if (budget_.is_gone() || !is_allowed(state_, seat_, program)) return;
    budget_.spend();
    child_ = parent;
    child_.program = child_.outlook.state.crews[seat_].program = program;
    child_.outlook.step();
    carry_out(child_);
  }

  void carry_out(Node& node) {
    const State& state = node.outlook.state;
    while (!node.outlook.is_at_end() && state.run.seat == seat_ &&
           (!state.is_asking(Job::running) || state.run.squares_left > 0)) {
      if (!state.is_asking(Job::shove) && !state.is_asking(Job::hack)) {
        node.outlook.step();
        continue;
      }
      for (const Move& answer : answers_in(state)) {
        Node branch = node;
        branch.outlook.answer(answer);
        carry_out(branch);
      }
      return;
    }
    consider(node);
  }

  void consider(Node& node) {
    if (!seen_.insert(fingerprint_of(node)).second) return;
    scratch_ = node.outlook;
    scratch_.state.run.length = scratch_.state.run.begun;
    node.worth = worth_at_end(scratch_) + random_.below(skill_.blur + 1);
    if (best_.size() < skill_.finalists || node.worth > best_.back().worth) {
      best_.insert(std::ranges::upper_bound(best_, node.worth, std::greater{}, &Node::worth),
                   {scratch_, node.worth, node.program});
      if (best_.size() > skill_.finalists) best_.pop_back();
    }
    if (!is_last_slot_ && node.outlook.state.run.seat == seat_) next_.push_back(node);
  }

  const State& state_;
  Seat seat_;
  Skill skill_;
  Budget& budget_;
  FastRandom& random_;
  bool is_last_slot_ = false;
  std::vector<Node> next_;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<Node> best_;
  // Kept for their memory.
  Node child_{{state_}};
  Outlook scratch_{state_};
};

}  // namespace

int squares_to_a_rogue(const State& state, Seat seat) {
  int nearest = 2 * longest_side;
  for (PieceId rogue = most_seats; rogue <= state.content().boss(); ++rogue) {
    const Square at = state.pieces[rogue].at;
    if (at != nowhere)
      nearest = std::min(nearest, squares_between(state.floor(), state.pieces[seat].at, at));
  }
  return nearest;
}

int worth_at_end(Outlook& outlook) {
  outlook.finish();
  const State& state = outlook.state;
  int worth = outlook.merit();
  for (PieceId rogue = most_seats; rogue <= state.content().boss(); ++rogue) {
    if (state.pieces[rogue].at != nowhere && state.pieces[rogue].is_stunned) worth += 8;
  }
  for (Seat seat = 0; seat < state.seats() && !state.is_over(); ++seat) {
    worth -= std::max(squares_to_a_rogue(state, seat), 3);
    // Next round's Rogues may be anywhere, and the middle is nearest to most places.
    worth -= squared_distance(state.floor().offset_of(state.pieces[seat].at), {}) / 16;
  }
  return worth;
}

Program plan_program(const State& state, Seat seat, Skill skill, Budget& budget,
                     FastRandom& random) {
  constexpr Skill glance{.width = 400};
  if (state.seats() > 1) skill.finalists = 1;
  std::vector<Node> finalists = Planner{state, seat, skill, budget, random}.plan();
  if (finalists.size() == 1 || finalists[0].outlook.state.is_over()) return finalists[0].program;
  Program best = finalists[0].program;
  std::optional<int> most;
  for (Node& node : finalists) {
    State& next = node.outlook.state;
    next.agenda.clear();
    Referee{next, &random, nullptr}.advance();
    // What this round gained counts twice, since its last Calamity may spoil the next.
    const int worth = node.worth + Planner{next, seat, glance, budget, random}.plan()[0].worth;
    if (budget.is_gone()) break;
    if (!most || worth > *most) best = node.program;
    most = std::max(worth, most.value_or(worth));
  }
  return best;
}

}  // namespace retro::rogues
