#include "games/fleets/rules/words.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/fleets/rules/notation.hpp"

namespace retro::fleets {
namespace {

Phrase keyed(std::string_view start, std::string_view id) {
  return Phrase{std::string{start}.append(id)};
}

std::string numbers_text(const std::vector<int>& numbers) {
  std::vector<std::string> words(numbers.size());
  std::ranges::transform(numbers, words.begin(), [](int number) { return std::to_string(number); });
  return joined(words, ", ");
}

}  // namespace

Phrase phase_name(Phase phase) {
  return keyed("fleets.phase.", phase_ids[static_cast<int>(phase)]);
}
Phrase class_name(int ship_class) { return keyed("fleets.class.", class_ids[ship_class]); }

std::vector<Phrase> class_names(Classes classes) {
  std::vector<Phrase> names;
  for (int ship_class = 0; ship_class < std::ssize(class_ids); ++ship_class) {
    if (((classes >> ship_class) & 1) != 0) names.push_back(class_name(ship_class));
  }
  if (names.empty()) names.emplace_back("fleets.none");
  return names;
}

std::vector<Phrase> card_names(const Content& content, const std::vector<CardId>& cards) {
  std::vector<Phrase> names(cards.size());
  std::ranges::transform(cards, names.begin(), [&](CardId card) { return content[card].title; });
  if (names.empty()) names.emplace_back("fleets.none");
  return names;
}

Phrase deck_name(const Content& content, const Deck& deck) {
  const auto found = std::ranges::find(content.decks, deck, &DeckList::cards);
  return found == content.decks.end() ? content[deck.front()].title : found->name;
}

std::string picture_of(const Card& card) {
  const auto is_alike = [&](const Card& other) {
    const auto has = [](const Ability& ability) { return ability.amount > 0; };
    if (card.is_world()) return other.is_world() && other.look == card.look;
    if (card.kind != other.kind) return false;
    return card.kind == Kind::ship
               ? other.ship_class == card.ship_class
               : std::ranges::equal(card.abilities, other.abilities, {}, has, has);
  };
  const std::vector<Card>& own = built_in_content().cards;
  const auto rank = [&](const Card& other) {
    return std::tuple{is_alike(other), other.id == card.id, other.kind == card.kind};
  };
  return picture_or(card.id, std::ranges::max_element(own, {}, rank)->id);
}

Phrase kind_name(const Card& card) {
  return card.kind == Kind::ship ? class_name(card.ship_class)
                                 : keyed("fleets.kind.", kind_ids[static_cast<int>(card.kind)]);
}

std::vector<Phrase> ability_lines(const Card& card) {
  std::vector<Phrase> lines;
  for (std::size_t does = 0; does < ability_ids.size(); ++does) {
    const Ability& ability = card.abilities[does];
    if (ability.amount == 0) continue;
    lines.push_back(keyed("fleets.ability.", ability_ids[does])
                        .with("count", ability.amount)
                        .with("classes", class_names(ability.classes)));
  }
  return lines;
}

std::vector<Phrase> card_lines(const Card& card) {
  std::vector<Phrase> lines = ability_lines(card);
  lines.insert(lines.begin(),
               keyed("fleets.figures.",
                     kind_ids[static_cast<int>(card.is_world() ? Kind::asset : card.kind)])
                   .with("power", card.power)
                   .with("population", card.population)
                   .with("resistance", card.resistance)
                   .with("facilities", class_names(card.facilities))
                   .with("orbitals", numbers_text(card.orbitals))
                   .with("track", numbers_text({card.track.begin(), card.track.end()}))
                   .with("accuracy", card.accuracy)
                   .with("armor", card.armor)
                   .with("deltaVee", card.delta_vee)
                   .with("bombardment", card.bombardment));
  return lines;
}

Phrase place_name(const Field& field, Place place) { return part_name(field, place, none); }

Phrase figure_name(const Content& content, const Figure& figure) {
  return Phrase{"fleets.named"}
      .with("name", content[figure.card].title)
      .with("code",
            figure.ship != 0 ? ship_text(figure.ship) : place_text(figure.place, figure.upgrade));
}

Phrase part_name(const Field& field, Place place, int upgrade) {
  return figure_name(*field.content, figure_at(field, place, upgrade));
}

Phrase ship_name(const Field& field, const Ship& ship) {
  return figure_name(*field.content, figure_of(ship));
}

Phrase project_name(const Content& content, Seat seat, const Project& project, CardId card) {
  const Phrase what = card != no_card
                          ? content[card].title
                          : keyed("fleets.face-down.", kind_ids[static_cast<int>(project.kind)]);
  return Phrase{project.host == none ? "fleets.named" : "fleets.named.at"}
      .with("name", what)
      .with("code", "p" + std::to_string(project.id))
      .with("host", place_text({seat, project.host}));
}

Phrase target_name(const Field& field, const Move& shot) {
  return shot.verb == Verb::bombard ? part_name(field, shot.place, shot.upgrade)
                                    : ship_name(field, *field.ship(shot.target));
}

Phrase hit_name(const Shot& shot) {
  if (shot.faces == die_sides) return Phrase{"fleets.hits.any"};
  if (shot.rolls_high)
    return Phrase{"fleets.hits.high"}
        .with("count", shot.faces)
        .with("roll", die_sides + 1 - shot.faces);
  return Phrase{"fleets.hits.low"}.with("count", shot.faces);
}

Phrase chance_name(const Shot& shot) {
  const int thousandths = odds_of(shot).in_thousandths();
  const std::string tenth = thousandths % 10 == 0 ? "" : "." + std::to_string(thousandths % 10);
  return Phrase{"fleets.percent"}.with("number", std::to_string(thousandths / 10) + tenth);
}

Phrase about_place(std::string_view key, const Field& field, Place place) {
  return Phrase{key}.with("place", place_name(field, place));
}

Phrase about_ship(std::string_view key, const Field& field, const Ship& ship) {
  return about_place(key, field, ship.at)
      .with("ship", ship_name(field, ship))
      .with("orbital", ship.orbital + 1);
}

Phrase Fleets::name_luck(const Options& /*options*/, const std::string& word,
                         const std::vector<std::string>& possible) {
  const bool is_coin = possible.size() == 2;
  return is_coin ? about_player("fleets.luck.begins", word == "0" ? 0 : 1) : verbatim(word);
}

}  // namespace retro::fleets
