#include "computer/dragons/tree.hpp"

#include <memory>

namespace retro::dragons {
namespace {

constexpr std::uint8_t far = 7;
/// By the moves that a dragon needs to reach the other spore. Without this most games are drawn.
constexpr std::array<int, far + 1> approach{0, 36, 30, 18, 9, 4, 1, 0};
constexpr int per_target = 2;
constexpr int per_spore_refuge = 14;

}  // namespace

SearchTree::SearchTree(const Options& options)
    : table_(&MoveTable::of(options.movement)),
      distances_(&distances_for(options.movement)),
      auto_draw_(options.auto_draw) {}

const std::array<SearchTree::Distances, kind_count>& SearchTree::distances_for(Movement movement) {
  static std::array<std::unique_ptr<std::array<Distances, kind_count>>, 2> known;
  auto& all = known[static_cast<std::size_t>(movement)];
  if (all) return *all;
  all = std::make_unique<std::array<Distances, kind_count>>();
  const MoveTable& table = MoveTable::of(movement);
  for (int power = 0; power < kind_count; ++power) {
    for (Space start = centre; start < first_rim_space; ++start) {
      auto& distance = (*all)[power][start];
      distance.fill(far);
      SpaceSet seen = SpaceSet::of(start);
      SpaceSet edge = seen;
      for (std::uint8_t moves = 0; moves < far; ++moves) {
        SpaceSet next;
        for (const Space space : edge) {
          distance[space] = moves;
          next |= table.range(static_cast<Kind>(power), space);
        }
        edge = next - seen;
        seen |= next;
      }
    }
  }
  return *all;
}

int SearchTree::standing_of(const Board& board, Seat seat) const {
  const Space prey = board.spore_of(rival_of(seat));
  const SpaceSet own = board.pieces_of(seat);
  int score = 0;
  SpaceSet covered;
  for (const Space space : own - SpaceSet::of(board.spore_of(seat))) {
    const int power = power_of(board.kind_at(space));
    const SpaceSet reach = table_->reach(board, space);
    covered |= reach;
    // An elder near the centre has dozens of targets, most of them of no account.
    score += worth[power] + per_target * std::min((reach - own).size(), 14) +
             approach[(*distances_)[power][space][prey]];
  }
  return score - per_spore_refuge * (table_->targets(board, prey) - covered).size();
}

}  // namespace retro::dragons
