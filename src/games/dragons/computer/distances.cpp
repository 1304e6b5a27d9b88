#include "games/dragons/computer/distances.hpp"

namespace retro::dragons {

const Distances& Distances::of(Movement movement) {
  if (movement == Movement::all_out) {
    static const Distances all_out{MoveTable::of(movement)};
    return all_out;
  }
  static const Distances gentleman{MoveTable::of(movement)};
  return gentleman;
}

Distances::Distances(const MoveTable& table) {
  for (int power = 0; power < kind_count; ++power) {
    const auto kind = static_cast<Kind>(power);
    for (Space start = centre; start < first_rim_space; ++start) {
      for (const Space end : table.range(kind, start)) sources_[power][end] |= SpaceSet::of(start);
      auto& distance = moves_[power][start];
      distance.fill(far);
      SpaceSet seen = SpaceSet::of(start);
      SpaceSet edge = seen;
      for (std::uint8_t moves = 0; moves < far; ++moves) {
        SpaceSet next;
        for (const Space space : edge) {
          distance[space] = moves;
          next |= table.range(kind, space);
        }
        edge = next - seen;
        seen |= next;
      }
    }
  }
}

}  // namespace retro::dragons
