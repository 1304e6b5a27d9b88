#include "games/dragons/rules/routes.hpp"

#include <cstdint>

namespace retro::dragons {
namespace {

enum class Way : std::uint8_t { in, out, around };

struct Leg {
  Way way;
  int steps;
};
using Pattern = std::vector<Leg>;

std::vector<Pattern> patterns_of(Movement movement, Kind kind) {
  using enum Way;
  if (kind == Kind::spore) return {{{around, 1}}, {{in, 1}}, {{out, 1}}};
  const int power = power_of(kind);
  std::vector<Pattern> patterns{
      {{out, 1}, {around, power}},
      {{around, power}, {in, 1}},
      {{around, power}, {out, 1}},
      {{in, 1}, {around, power}},
  };
  if (movement == Movement::all_out) {
    patterns.push_back({{around, power}});
    patterns.push_back({{out, power}, {around, 1}});
    patterns.push_back({{in, power}, {around, 1}});
  }
  return patterns;
}

/// Adds to `longer` each way of continuing `route` by one leg.
void extend(Route route, Leg leg, std::vector<Route>& longer) {
  const Space here = route.back();
  if (leg.steps == 0 || (leg.way == Way::around && here == centre)) {
    longer.push_back(route);
  } else if (leg.way == Way::around) {
    for (const int direction : {1, -1}) {
      Route& lap = longer.emplace_back(route);
      for (int step = 1; step <= leg.steps; ++step) lap.push_back(around(here, direction * step));
    }
  } else if (leg.way == Way::in && here != centre) {
    route.push_back(here / 2);
    extend(route, {Way::in, leg.steps - 1}, longer);
  } else if (leg.way == Way::out && !is_rim(here)) {
    route.push_back(here * 2);
    extend(route, {Way::out, leg.steps - 1}, longer);
    ++route.back();
    extend(route, {Way::out, leg.steps - 1}, longer);
  }
}

}  // namespace

std::vector<Route> routes_from(Movement movement, Kind kind, Space start) {
  std::vector<Route> all;
  for (const Pattern& pattern : patterns_of(movement, kind)) {
    std::vector<Route> routes{{start}};
    for (const Leg leg : pattern) {
      std::vector<Route> longer;
      for (const Route& route : routes) extend(route, leg, longer);
      routes = std::move(longer);
    }
    for (const Route& route : routes) {
      if (destination_of(route) != start) all.push_back(route);
    }
  }
  return all;
}

Space destination_of(const Route& route) { return is_rim(route.back()) ? centre : route.back(); }

SpaceSet gates_of(Movement movement, const Route& route) {
  SpaceSet gates;
  if (movement == Movement::gentleman) return gates;
  for (std::size_t step = 1; step + 1 < route.size(); ++step) {
    if (!is_rim(route[step])) gates |= SpaceSet::of(route[step]);
  }
  return gates - SpaceSet::of(route.front());
}

Route route_of(Movement movement, const Board& board, Move move) {
  Route shortest;
  for (const Route& route : routes_from(movement, board.kind_at(move.from), move.from)) {
    const bool is_open = !gates_of(movement, route).meets(board.occupied());
    const bool is_shorter = shortest.empty() || route.size() < shortest.size();
    if (destination_of(route) == move.to && is_open && is_shorter) shortest = route;
  }
  return shortest;
}

}  // namespace retro::dragons
