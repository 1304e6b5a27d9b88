#include "core/reading.hpp"
#include "core/text.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"

namespace retro::fleets {
namespace {

struct Telling {
  std::string_view key;
  Sound sound = Sound::none;
  /// What its message calls the event's amount.
  std::string_view amount = "damage";
};

/// In the order of Event::What.
constexpr std::array<Telling, 26> tellings{{{"deck-chosen"},
                                            {"settles"},
                                            {"first"},
                                            {"turn", Sound::none, "turn"},
                                            {"drew"},
                                            {"spied"},
                                            {"swept"},
                                            {"burned", Sound::move},
                                            {"transferred", Sound::move},
                                            {"scuttled", Sound::hit},
                                            {"refitted", Sound::move},
                                            {"attacked", Sound::dice},
                                            {"bombarded", Sound::dice},
                                            {"wrecked", Sound::hit},
                                            {"razed"},
                                            {"struck"},
                                            {"researched", Sound::card, "count"},
                                            {"repaired", Sound::move},
                                            {"laid", Sound::card},
                                            {"built", Sound::move, "power"},
                                            {"built.reclaiming", Sound::move, "power"},
                                            {"launched", Sound::coin},
                                            {"boosted"},
                                            {"upgraded", Sound::coin},
                                            {"founded", Sound::coin},
                                            {"abandoned"}}};
static_assert(tellings.size() == static_cast<std::size_t>(Event::What::abandoned) + 1);

Json figure_json(const Figure& figure) {
  if (figure.card == no_card) return {};
  return {{"card", figure.card},       {"seat", figure.place.seat}, {"index", figure.place.index},
          {"upgrade", figure.upgrade}, {"ship", figure.ship},       {"owner", figure.owner}};
}

Figure read_figure(const Json& json, int last_card) {
  if (json.is_null()) return {};
  return {bounded_at(json, "card", 0, last_card),
          {bounded_at(json, "seat", 0, 1), bounded_at(json, "index", 0, 999)},
          bounded_at(json, "upgrade", none, 999),
          bounded_at(json, "ship", 0, 999),
          bounded_at(json, "owner", 0, 1)};
}

}  // namespace

Figure figure_of(const Ship& ship) { return {ship.card, ship.at, none, ship.id, ship.owner}; }

Figure figure_at(const Field& field, Place place, int upgrade) {
  const World& world = field.world(place);
  return {upgrade == none ? world.card : world.upgrades[upgrade].card, place, upgrade, 0,
          place.seat};
}

std::optional<Phrase> words_for(const Options& options, const Event& event) {
  const Content& content = *options.content;
  const Telling& telling = tellings[static_cast<int>(event.what)];
  Phrase words = about_player(std::string{"fleets."}.append(telling.key), event.player);
  const auto add = [&](std::string_view name, const auto& value) {
    words = Phrase{std::move(words)}.with(name, value);
  };
  const auto add_figure = [&](std::string_view name, const Figure& figure) {
    if (figure.card != no_card) add(name, figure_name(content, figure));
  };
  add(telling.amount, event.amount);
  add_figure("place", event.site);
  add_figure(event.dice.empty() ? "ship" : "shooter", event.actor);
  add_figure("target", event.target);
  if (event.orbital != none) add("orbital", event.orbital + 1);
  if (event.what == Event::What::drew) {
    add("cards", card_names(content, event.cards));
  } else if (!event.cards.empty()) {
    add(event.what == Event::What::settles ? "name" : "card", content[event.cards[0]].title);
  }
  if (event.project != 0)
    add("project",
        project_name(content, event.player, {event.project, event.kind, event.host}, no_card));
  if (!event.dice.empty()) {
    add("dice", joined(names_of(event.dice, [](int die) { return std::to_string(die); }), " "));
    add("needed", hit_name(event.shot()));
  }
  return words;
}

Mention mention_of(const View& view, const Event& event) {
  using enum Event::What;
  if (event.what == turn) return {Mention::Role::heading, event.player};
  if (event.what == deck_chosen) return {Mention::Role::aside};
  const Content& content = *view.options.content;
  Mention mention{.seat = event.player};
  for (const Figure& figure : {event.site, event.target, event.actor}) {
    if (figure.card == no_card) continue;
    mention.seat = figure.owner;
    mention.picture = picture_of(content[figure.card]);
  }
  if (!event.cards.empty()) mention.picture = picture_of(content[event.cards.back()]);
  if (event.what == laid || event.what == abandoned) mention.picture = "card-back";
  if (event.what == wrecked || event.what == swept) mention.picture = "debris";
  if (event.site.card != no_card) mention.places.push_back(place_text(event.site.place));
  if (event.host != none) mention.places.push_back(place_text({event.player, event.host}));
  if (event.project != 0) mention.places.push_back(project_spot(event.player, event.project));
  if (view.field.ship(event.actor.ship) != nullptr)
    mention.places.push_back(ship_text(event.actor.ship));
  return mention;
}

Sound sound_of(const Event& event) { return tellings[static_cast<int>(event.what)].sound; }

Json event_json(const Options& /*options*/, const Event& event) {
  return {{"what", event.what},
          {"player", event.player},
          {"site", figure_json(event.site)},
          {"actor", figure_json(event.actor)},
          {"target", figure_json(event.target)},
          {"orbital", event.orbital},
          {"amount", event.amount},
          {"cards", event.cards},
          {"project", event.project},
          {"kind", event.kind},
          {"host", event.host},
          {"dice", event.dice},
          {"faces", event.faces}};
}

Event parse_event(const Options& options, const Json& json) {
  const int last_card = static_cast<int>(options.content->cards.size()) - 1;
  return {enum_at(json, "what", Event::What::abandoned),
          bounded_at(json, "player", 0, 1),
          read_figure(field(json, "site"), last_card),
          read_figure(field(json, "actor"), last_card),
          read_figure(field(json, "target"), last_card),
          bounded_at(json, "orbital", none, most_orbitals - 1),
          int_at(json, "amount"),
          all_bounded_at(json, "cards", 0, last_card),
          int_at(json, "project"),
          enum_at(json, "kind", Kind::upgrade),
          int_at(json, "host"),
          all_bounded_at(json, "dice", 1, die_sides),
          bounded_at(json, "faces", 0, die_sides)};
}

}  // namespace retro::fleets
