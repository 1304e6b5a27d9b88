// What assets do: sweeping, research, repair and construction.

#include <algorithm>

#include "games/fleets/rules/referee.hpp"

namespace retro::fleets {

void Referee::sweep(Place place, int orbital) {
  World& world = field_.world(place);
  --world.debris[orbital];
  --world.sweeps;
  tell([&] {
    return Event{.what = What::swept, .site = figure_at(field_, place), .orbital = orbital};
  });
}

void Referee::research(const Move& move) {
  field_.world(move.place).is_tapped = true;
  tell([&] { return about(What::researched, move.place, move.amount); });
  draw(field_.mover, move.amount);
}

void Referee::repair(const Move& move) {
  World& world = field_.world(move.place);
  world.is_tapped = true;
  --(move.upgrade == none ? world.damage : world.upgrades[move.upgrade].damage);
  tell([&] { return about_part(What::repaired, move.place, move.upgrade); });
}

void Referee::lay(const Move& move) {
  const Kind kind = field_.card(move.card).kind;
  side().projects.push_back({next_project_id(side()), kind, move.place.index});
  own().face_down.push_back(move.card);
  own().hand.erase(std::ranges::find(own().hand, move.card));
  tell([&] { return with({What::laid}, side().projects.back()); });
}

void Referee::build(const Move& move) {
  World& world = field_.world(move.place);
  Project& project = side().projects[project_index(side(), move.project)];
  const int power = power_of(field_, move);
  // From the chosen orbital while it has any, and then from the lowest.
  for (int left = move.orbital == none ? 0 : debris_reclaimed_at(field_, move.place); left > 0;
       --left) {
    const auto has_some = [](int debris) { return debris > 0; };
    --(has_some(world.debris[move.orbital]) ? world.debris[move.orbital]
                                            : *std::ranges::find_if(world.debris, has_some));
  }
  world.is_tapped = true;
  project.counters = std::min(project.counters + power, most_counted);
  if (project.kind == Kind::asset && std::ranges::count(project.helpers, move.place.index) == 0) {
    project.helpers.push_back(move.place.index);
  }
  tell([&] {
    return with(about(move.orbital == none ? What::built : What::reclaimed, move.place, power),
                project);
  });
  if (fault_in(field_, own(), {.verb = Verb::complete, .project = move.project}) == nullptr)
    complete(move.project);
}

CardId Referee::take_project(Seat seat, int index) {
  std::vector<Project>& projects = field_.sides[seat].projects;
  std::vector<CardId>& cards = state_.secrets[seat].face_down;
  const CardId card = cards[index];
  projects.erase(projects.begin() + index);
  cards.erase(cards.begin() + index);
  return card;
}

void Referee::complete(int project) {
  const int index = project_index(side(), project);
  Place place{field_.mover, side().projects[index].host};
  const CardId card = take_project(field_.mover, index);
  const Kind kind = field_.card(card).kind;
  if (kind == Kind::ship) {
    int id = 1;
    while (field_.ship(id) != nullptr) ++id;
    field_.ships.insert(field_.ships.begin() + (id - 1), {id, card, field_.mover, place});
    if (ability_at(field_, place, Does::boosters) > 0 && field_.card_at(place).outermost() > 0)
      field_.launching = id;
    tell([&] { return about(What::launched, *field_.ship(id)); });
    return;
  }
  if (kind == Kind::upgrade) {
    field_.world(place).upgrades.push_back({card});
  } else {
    place.index = static_cast<int>(side().worlds.size());
    side().worlds.push_back({.card = card, .is_tapped = true});
    field_.quiet = 0;
  }
  tell([&] {
    return with(about(kind == Kind::upgrade ? What::upgraded : What::founded, place), card);
  });
}

void Referee::abandon(int project) {
  const int index = project_index(side(), project);
  tell([&] { return with({What::abandoned}, side().projects[index]); });
  own().removed.push_back(take_project(field_.mover, index));
}

void Referee::launch(int orbital) {
  Ship& ship = *field_.ship(field_.launching);
  ship.orbital = orbital;
  field_.launching = 0;
  tell([&] { return about(What::boosted, ship); });
}

}  // namespace retro::fleets
