// A legal move in words.

#include "games/fleets/rules/words.hpp"

namespace retro::fleets {
namespace {

Phrase shot_label(const Field& field, const Move& move) {
  const Shot shot = shot_of(field, move);
  const Ship* ship = field.ship(move.ship);
  const char* key = move.verb == Verb::attack ? "fleets.label.attack" : "fleets.label.bombard";
  return Phrase{ship == nullptr ? "fleets.label.fire" : key}
      .with("target", target_name(field, move))
      .with("spend", move.amount)
      .with("dice", Phrase{"fleets.dice"}.with("count", shot.dice))
      .with("needed", hit_name(shot))
      .with("chance", chance_name(shot))
      .with("left", ship == nullptr ? 0 : field.delta_vee_of(*ship) - move.amount);
}

Phrase maneuver_label(const Field& field, const Ship& ship, const Move& move) {
  switch (move.verb) {
    case Verb::burn:
      return Phrase{"fleets.label.burn"}
          .with("orbital", move.orbital + 1)
          .with("cost", burn_cost(field, ship, move.orbital));
    case Verb::transfer:
      return about_place("fleets.label.transfer", field, move.place)
          .with("cost", transfer_cost(field, ship, move.place));
    case Verb::scuttle:
      return Phrase{"fleets.label.scuttle"};
    case Verb::refit:
      return Phrase{"fleets.label.refit"}.with("card", field.card(move.card).title);
    default:
      return shot_label(field, move);
  }
}

MoveLabel project_label(const View& view, const Move& move) {
  const Field& field = view.field;
  const Side& side = field.sides[field.mover];
  const int index = project_index(side, move.project);
  const Phrase group =
      project_name(*field.content, field.mover, side.projects[index], view.own.face_down[index]);
  if (move.verb != Verb::build) {
    return {group,
            Phrase{move.verb == Verb::complete ? "fleets.label.complete" : "fleets.label.abandon"}};
  }
  return {group,
          about_place(move.orbital == none ? "fleets.label.build" : "fleets.label.build.reclaiming",
                      field, move.place)
              .with("power", power_of(field, move))
              .with("orbital", move.orbital + 1)};
}

Phrase ending_label(const View& view) {
  Phrase words{"fleets.label.end"};
  for (const Phrase& warning : warnings_before_ending(view)) {
    words = Phrase{"fleets.label.warned"}.with("move", words).with("warning", warning);
  }
  return words;
}

bool is_offered(const Content& content, const Deck& deck) {
  return std::ranges::count(content.offered(), deck, &DeckList::cards) > 0;
}

}  // namespace

MoveLabel label(const View& view, const Move& move) {
  const Field& field = view.field;
  if (const Ship* ship = field.ship(move.ship))
    return {ship_name(field, *ship), maneuver_label(field, *ship, move)};
  switch (move.verb) {
    case Verb::deck:
      return {Phrase{is_offered(*field.content, move.deck) ? "fleets.label.deck"
                                                           : "fleets.label.deck.sample"},
              deck_name(*field.content, move.deck)};
    case Verb::sweep:
      return {place_name(field, move.place),
              Phrase{"fleets.label.sweep"}.with("orbital", move.orbital + 1)};
    case Verb::fire:
      return {part_name(field, move.place, move.upgrade), shot_label(field, move)};
    case Verb::research:
      return {place_name(field, move.place),
              Phrase{"fleets.label.research"}.with("count", move.amount)};
    case Verb::repair:
      return {
          place_name(field, move.place),
          Phrase{"fleets.label.repair"}.with("target", part_name(field, move.place, move.upgrade))};
    case Verb::lay:
      return {field.card(move.card).title,
              move.place.index == none
                  ? Phrase{"fleets.label.lay"}
                  : about_place(is_redundant(field, move.place, field.card(move.card))
                                    ? "fleets.label.lay.in-vain"
                                    : "fleets.label.lay.at",
                                field, move.place)};
    case Verb::launch:
      return {ship_name(field, *field.ship(field.launching)),
              Phrase{"fleets.label.launch"}.with("orbital", move.orbital + 1)};
    case Verb::next: {
      const auto following = static_cast<Phase>(static_cast<int>(field.phase) + 1);
      return {Phrase{"fleets.label.turn"},
              Phrase{"fleets.label.next"}.with(
                  "phase", phase_name(busy_phase_from(field, view.own, following)))};
    }
    case Verb::end:
      return {Phrase{"fleets.label.turn"}, ending_label(view)};
    default:
      return project_label(view, move);
  }
}

}  // namespace retro::fleets
