#include "games/fleets/rules/content.hpp"

#include <algorithm>

#include "core/pack.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "games/fleets/rules/decks.hpp"
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {
namespace {

constexpr int most_figure = 12;

int figure_at(const Json& json, std::string_view key, int least = 0) {
  return bounded_at(json, key, least, most_figure);
}

Classes classes_at(const Json& json, std::string_view key) {
  Classes classes = 0;
  for (const std::string& name : texts_at(json, key))
    classes |= 1U << choice_among(name, class_ids);
  return classes;
}

std::vector<int> costs_at(const Json& json, std::string_view key, int fewest, int most) {
  std::vector<int> costs = ints_at(json, key);
  const auto is_faulty = [](int cost) { return cost < 1 || cost > most_figure; };
  if (std::ssize(costs) < fewest || std::ssize(costs) > most ||
      std::ranges::any_of(costs, is_faulty)) {
    refuse(Phrase{fewest == most ? "fleets.content.track" : "fleets.content.orbitals"}
               .with("most", most)
               .with("highest", most_figure));
  }
  return costs;
}

void read_ability(Card& card, const Json& json) {
  using enum Does;
  check_fields(json, "does amount classes");
  const std::string id = text_at(json, "does");
  const auto does = static_cast<Does>(choice_among(id, ability_ids));
  const bool suits = does == missiles ? card.kind == Kind::upgrade
                                      : (does == attack_limit) == (card.kind == Kind::ship);
  if (!suits) refuse(Phrase{"fleets.content.ability"}.quoting(id));
  Ability& ability = card.abilities[static_cast<int>(does)];
  if (ability.amount != 0) refuse(Phrase{"problem.record.twice"}.quoting(id));
  ability.amount =
      does == spy || does == boosters || does == facility ? 1 : figure_at(json, "amount", 1);
  if (does == lighter_crews || does == cheap_burns || does == facility)
    ability.classes = classes_at(json, "classes");
}

std::string id_for(const std::string& name) {
  std::vector<std::string> words;
  for (const std::string_view word : words_of(name)) {
    if (!letters_of(word).empty()) words.push_back(letters_of(word));
  }
  return joined(words, "-");
}

Card read_card(const Content& content, const Json& json) {
  check_fields(json,
               "name kind look class cost power population resistance facilities orbitals track "
               "accuracy armor deltaVee bombardment abilities");
  Card card;
  card.name = text_at(json, "name");
  card.title = verbatim(card.name);
  card.id = id_for(card.name);
  card.letters = letters_of(card.name);
  std::string plain = card.name;
  std::erase_if(plain, [](unsigned char byte) { return byte >= 128; });
  card.plain_letters = letters_of(plain);
  const bool has_separator = card.name.find_first_of(",;:\t\"#") != std::string::npos;
  if (card.id.empty() || whole_number(card.id.substr(0, 1), 9) || has_separator ||
      std::ranges::count(content.cards, card.letters, &Card::letters) > 0 ||
      std::ranges::count(kind_ids, card.id) > 0) {
    refuse(Phrase{"fleets.content.name"}.quoting(card.name));
  }
  card.kind = static_cast<Kind>(choice_among(text_at(json, "kind"), kind_ids));
  if (card.kind != Kind::homeworld) card.cost = figure_at(json, "cost", 1);
  if (card.kind != Kind::upgrade) card.population = figure_at(json, "population");
  if (card.kind != Kind::ship) card.resistance = figure_at(json, "resistance", 1);
  if (card.is_world()) {
    card.look = static_cast<Look>(choice_among(text_at(json, "look"), look_ids));
    card.power = figure_at(json, "power");
    card.facilities = classes_at(json, "facilities");
    card.orbitals = costs_at(json, "orbitals", 1, most_orbitals);
    std::ranges::copy(costs_at(json, "track", track_positions, track_positions),
                      card.track.begin());
  } else if (card.kind == Kind::ship) {
    card.ship_class = choice_among(text_at(json, "class"), class_ids);
    card.accuracy = figure_at(json, "accuracy");
    card.armor = figure_at(json, "armor", 1);
    card.delta_vee = figure_at(json, "deltaVee", 1);
    card.bombardment = figure_at(json, "bombardment");
  }
  if (has(json, "abilities"))
    for_each_in(json, "abilities", [&](const Json& item) { read_ability(card, item); });
  return card;
}

/// The catalogues have the names of our own cards, and a pack's wording may have those of its own.
void entitle(Content& content, ContentSource source) {
  const Json ours = own_content(source);
  for (Card& card : content.cards) {
    const std::string key = "fleets.card." + card.id;
    const auto is_it = [&](const Json& other) { return text_at(other, "name") == card.name; };
    if (pack_words(source, key) || std::ranges::any_of(list_at(ours, "cards"), is_it))
      card.title = Phrase{key};
  }
}

}  // namespace

std::optional<CardId> Content::find(std::string_view name) const {
  auto found = std::ranges::find(cards, name, &Card::id);
  if (found != cards.end()) return static_cast<CardId>(found - cards.begin());
  const std::string letters = letters_of(name);
  found = std::ranges::find(cards, letters, &Card::letters);
  // Records and decks may have an id from when ids left accented letters out.
  if (found == cards.end() && !letters.empty())
    found = std::ranges::find(cards, letters, &Card::plain_letters);
  if (found == cards.end() && !letters.empty())
    found = std::ranges::find(cards, letters, &Card::title_letters);
  if (found == cards.end()) return std::nullopt;
  return static_cast<CardId>(found - cards.begin());
}

Content read_content(std::string_view text) {
  const Json json = parse_json(text);
  Content content;
  content.deck_size = bounded_at(json, "deckSize", 1, 99);
  content.hand_size = bounded_at(json, "handSize", 0, content.deck_size);
  for_each_in(json, "cards",
              [&](const Json& card) { content.cards.push_back(read_card(content, card)); });
  for (const std::string_view id : kind_ids) {
    if (std::ranges::count(content.cards, static_cast<Kind>(choice_among(id, kind_ids)),
                           &Card::kind) > 0)
      continue;
    refuse(Phrase{"fleets.content.kinds"}.quoting(id));
  }
  return content;
}

Json Fleets::stock(ContentSource source) {
  Json own = own_content(source);
  own["decks"] = own_content(source, "decks.json");
  own["decks"].update(own_content(source, "fair-decks.json"));
  return own;
}

const Content& built_in_content() {
  static const Content& content = content_under(Fleets::info().content());
  return content;
}

const Content& content_under(ContentSource source) {
  return content_of<Content>(source, [&] {
    const std::string text = merged_content(source, Fleets::stock(source));
    Content read = read_content(text);
    entitle(read, source);
    read_ready_made(read, field(parse_json(text), "decks"), source);
    return read;
  });
}

}  // namespace retro::fleets
