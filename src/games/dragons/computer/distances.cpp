#include "games/dragons/computer/distances.hpp"

#include <memory>

namespace retro::dragons {

const Distances& Distances::of(Movement movement) {
  static std::array<std::unique_ptr<Distances>, 2> known;
  auto& distances = known[static_cast<std::size_t>(movement)];
  if (!distances) distances = std::make_unique<Distances>(MoveTable::of(movement));
  return *distances;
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
