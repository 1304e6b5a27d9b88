// A view in words.

#include <algorithm>

#include "games/fleets/rules/words.hpp"

namespace retro::fleets {
namespace {

using Section = Description::Section;

Phrase prompt_of(const View& view) {
  const Field& field = view.field;
  if (field.phase == Phase::over) return Phrase{"table.over"};
  if (field.phase == Phase::decks) {
    FastRandom unused{0};
    const SeatSet choosing = actors(imagine(view, unused));
    if (!choosing.contains(view.viewer)) return waiting_for(choosing, "fleets.prompt.wait");
    return about_player("fleets.prompt.deck", view.viewer);
  }
  return Phrase{field.launching != 0 ? "fleets.prompt.launch" : "fleets.prompt"}
      .with("player", player_at(field.mover))
      .with("turn", field.turn)
      .with("phase", phase_name(field.phase));
}

Phrase card_line(const Card& card, const std::optional<Phrase>& obstacle) {
  std::vector<Phrase> lines = card_lines(card);
  if (obstacle) lines.push_back(*obstacle);
  Phrase line = Phrase{"fleets.text.card"}
                    .with("name", card.title)
                    .with("kind", kind_name(card))
                    .with("cost", card.cost);
  for (const Phrase& next : lines)
    line = Phrase{"fleets.text.then"}.with("first", line).with("second", next);
  return line;
}

Section hand_section(const View& view) {
  const Content& content = *view.options.content;
  Section section{Phrase{"fleets.text.hand"}, {}};
  for (const CardId card : view.own.hand)
    section.lines.push_back(card_line(content[card], obstacle_to(view, card, nullptr)));
  section.lines.push_back(
      Phrase{"fleets.text.deck"}.with("cards", card_names(content, view.own.deck)));
  if (!view.own.removed.empty()) {
    section.lines.push_back(
        Phrase{"fleets.text.removed"}.with("cards", card_names(content, view.own.removed)));
  }
  if (view.own.spied != no_card)
    section.lines.push_back(
        Phrase{"fleets.text.spied"}.with("card", content[view.own.spied].title));
  return section;
}

Section side_section(const View& view, Seat seat) {
  const Field& field = view.field;
  const Side& side = field.sides[seat];
  const Population population = population_of(field, seat);
  Section section{player_at(seat), {}};
  section.lines.push_back(Phrase{"fleets.text.side"}
                              .with("used", population.used)
                              .with("housed", population.housed)
                              .with("hand", view.piles[seat].hand)
                              .with("deck", view.piles[seat].deck)
                              .with("tracker", side.tracker + 1));
  for (std::size_t at = 0; at < side.projects.size(); ++at) {
    const Project& project = side.projects[at];
    const CardId card = seat == view.viewer ? view.own.face_down[at] : no_card;
    Phrase line =
        Phrase{card == no_card ? "fleets.text.project" : "fleets.text.project.own"}
            .with("project", project_name(*field.content, seat, project, card))
            .with("counters", project.counters)
            .with("cost", card == no_card ? 0 : cost_of(field, seat, project, field.card(card)));
    if (const auto obstacle = card == no_card ? std::nullopt : obstacle_to(view, card, &project)) {
      line = Phrase{"fleets.text.then"}.with("first", line).with("second", *obstacle);
    }
    section.lines.push_back(line);
  }
  return section;
}

Section world_section(const Field& field, Place place) {
  const World& world = field.world(place);
  const Card& card = field.card(world.card);
  Section section{place_name(field, place), card_lines(card)};
  std::vector<Phrase>& lines = section.lines;
  const char* standing = world.is_tapped ? "fleets.text.tapped" : "fleets.text.untapped";
  lines.insert(lines.begin(), Phrase{world.is_destroyed ? "fleets.text.destroyed" : standing}
                                  .with("damage", world.damage)
                                  .with("resistance", resistance_at(field, place))
                                  .with("toll", toll_at(field, place)));
  for (int at = 0; at < std::ssize(world.upgrades); ++at) {
    const Card& upgrade = field.card(world.upgrades[at].card);
    lines.push_back(Phrase{"fleets.text.upgrade"}
                        .with("upgrade", part_name(field, place, at))
                        .with("damage", world.upgrades[at].damage)
                        .with("resistance", upgrade.resistance)
                        .with("abilities", ability_lines(upgrade)));
  }
  for (int orbital = 0; orbital <= card.outermost(); ++orbital) {
    if (world.debris[orbital] > 0)
      lines.push_back(Phrase{"fleets.text.debris"}
                          .with("orbital", orbital + 1)
                          .with("count", world.debris[orbital]));
    for (const Ship& ship : field.ships) {
      if (ship.at != place || ship.orbital != orbital) continue;
      lines.push_back(about_ship("fleets.text.ship", field, ship)
                          .with("player", player_at(ship.owner))
                          .with("left", field.delta_vee_of(ship))
                          .with("damage", ship.damage)
                          .with("figures", card_lines(field.card(ship.card)).front()));
    }
  }
  return section;
}

}  // namespace

Description describe(const View& view) {
  const Field& field = view.field;
  Description description{prompt_of(view), {}};
  description.offers_screen = field.phase == Phase::decks;
  if (field.phase == Phase::decks) return description;
  if (view.viewer != spectator) description.sections.push_back(hand_section(view));
  const Seat near = std::max(view.viewer, 0);
  for (const Seat seat : {near, rival_of(near)}) {
    description.sections.push_back(side_section(view, seat));
    for (const Place place : field.places_of(seat))
      description.sections.push_back(world_section(field, place));
  }
  return description;
}

}  // namespace retro::fleets
