// Reads what position_text.cpp writes, and refuses what the rules could not go on from.

#include <algorithm>

#include "core/fields.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"
#include "games/fleets/rules/notation.hpp"

namespace retro::fleets {
namespace {

constexpr std::size_t most_items = 400;

void require(bool holds, std::string_view key, std::string_view quoted = "") {
  if (!holds) refuse(Phrase{key}.quoting(quoted));
}

class PositionReader {
 public:
  PositionReader(const Options& options, bool has_secrets)
      : state_{options, {}, {}}, has_secrets_(has_secrets) {
    field_.content = options.content;
    field_.rulings = options.rulings;
  }

  State read(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '|');
    require(parts.size() == 3, "fleets.problem.parts");
    require(split(text, ';').size() + split(text, ',').size() <= 2 * most_items,
            "fleets.problem.large");
    const Fields turn{parts[0], {"phase=", "mover=", "turn=", "quiet="}};
    field_.phase = turn.has("phase")
                       ? static_cast<Phase>(choice_among(turn.text("phase"), phase_ids))
                       : Phase::maneuvers;
    field_.mover = turn.number("mover", 0, 1);
    field_.turn = turn.number("turn", 0, most_turns);
    field_.quiet = turn.number("quiet", 0, most_turns);
    for (seat_ = 0; seat_ < 2; ++seat_) {
      const std::vector<std::string_view> items = split(parts[seat_ + 1], ';');
      read_piles(items[0]);
      for (std::size_t at = 1; at < items.size(); ++at) read_item(items[at]);
    }
    std::ranges::sort(field_.ships, {}, &Ship::id);
    for (const Ship& ship : field_.ships) check_ship(ship);
    for (seat_ = 0; seat_ < 2; ++seat_) check_side();
    return state_;
  }

 private:
  const Content& content() const { return *field_.content; }
  Side& side() { return field_.sides[seat_]; }

  void read_piles(std::string_view text) {
    const Fields fields{text, {"tracker=", "hand=", "deck=", "removed=", "spied"}};
    side().tracker = fields.number("tracker", 0, track_positions - 1);
    const auto cards_in = [&](const std::string& key) {
      std::vector<CardId> cards;
      for (const std::string_view id : fields.list(key)) {
        cards.push_back(card_named(content(), id));
        require(field_.phase == Phase::decks || content()[cards.back()].kind != Kind::homeworld,
                "fleets.problem.homeworld");
      }
      return cards;
    };
    state_.secrets[seat_] = {cards_in("deck"), cards_in("hand"), {}, cards_in("removed")};
    has_spied_[seat_] = fields.has("spied");
  }

  void read_item(std::string_view text) {
    const std::string_view head = take_word(text);
    const std::size_t equals = head.find('=');
    if (equals == std::string_view::npos) {
      const CardId card = card_named(content(), head);
      require(content()[card].kind != Kind::ship, "fleets.problem.item", head);
      content()[card].is_world() ? read_world(card, text) : read_upgrade(card, text);
    } else if (lower_case(head).starts_with('p')) {
      read_project(parse_numbered('p', head.substr(0, equals)), head.substr(equals + 1), text);
    } else {
      read_ship(parse_numbered('s', head.substr(0, equals)), head.substr(equals + 1), text);
    }
  }

  void read_world(CardId id, std::string_view text) {
    const Card& card = content()[id];
    require((card.kind == Kind::homeworld) == side().worlds.empty(), "fleets.problem.homeworld");
    const Fields fields{text, {"damage=", "destroyed", "tapped", "sweeps=", "debris="}};
    World world{id, fields.number("damage", 0, 99), fields.has("destroyed"), fields.has("tapped"),
                fields.number("sweeps", 0, 99)};
    for (const std::string_view word : fields.list("debris")) {
      const auto orbital = whole_number(word, 9).value_or(0);
      require(orbital >= 1 && orbital <= card.outermost() + 1, "fleets.problem.orbital", word);
      ++world.debris[orbital - 1];
    }
    side().worlds.push_back(world);
  }

  void read_upgrade(CardId id, std::string_view text) {
    require(!side().worlds.empty() && !side().worlds.back().is_destroyed, "fleets.problem.host",
            content()[id].id);
    const Fields fields{text, {"damage=", "fired"}};
    side().worlds.back().upgrades.push_back(
        {id, fields.number("damage", 0, content()[id].resistance - 1), fields.has("fired")});
  }

  void read_ship(int id, std::string_view name, std::string_view text) {
    const CardId card_id = card_named(content(), name);
    const Card& card = content()[card_id];
    require(card.kind == Kind::ship, "fleets.problem.item", name);
    require(field_.ship(id) == nullptr, "problem.record.twice", "s" + std::to_string(id));
    const Fields fields{text,
                        {"at=", "orbital=", "damage=", "spent=", "attacks=", "free-burns=",
                         "refitted", "launching"}};
    field_.ships.push_back(
        {id, card_id, seat_, fields.has("at") ? parse_place(fields.text("at")) : Place{seat_, 0},
         fields.number("orbital", 1, most_orbitals) - 1, fields.number("damage", 0, card.armor - 1),
         fields.number("spent", 0, card.delta_vee), fields.number("attacks", 0, most_counted),
         fields.has("refitted"), fields.number("free-burns", 0, most_counted)});
    if (!fields.has("launching")) return;
    require(field_.phase == Phase::construction && seat_ == field_.mover, "fleets.problem.phase",
            "launching");
    field_.launching = id;
  }

  int own_asset(std::string_view text) {
    const Place place = parse_place(text);
    require(place.seat == seat_ && field_.has(place), "fleets.problem.no-asset", text);
    return place.index;
  }

  void read_project(int id, std::string_view name, std::string_view text) {
    const std::string label = "p" + std::to_string(id);
    require(project_index(side(), id) == none, "problem.record.twice", label);
    const Fields fields{text, {"at=", "counters=", "helpers="}};
    if (has_secrets_) state_.secrets[seat_].face_down.push_back(card_named(content(), name));
    const Kind kind = has_secrets_ ? content()[state_.secrets[seat_].face_down.back()].kind
                                   : static_cast<Kind>(choice_among(name, kind_ids));
    require(kind != Kind::homeworld, "fleets.problem.homeworld");
    require(!fields.has(kind == Kind::asset ? "at" : "helpers"), "fleets.problem.host", label);
    Project project{id, kind, none, fields.number("counters", 0, most_counted)};
    if (kind != Kind::asset) {
      project.host = own_asset(fields.has("at") ? fields.text("at") : place_text({seat_, 0}));
      require(!side().worlds[project.host].is_destroyed &&
                  project_at(side(), project.host, kind) == nullptr,
              "fleets.problem.host", label);
    }
    for (const std::string_view helper : fields.list("helpers"))
      project.helpers.push_back(own_asset(helper));
    side().projects.push_back(project);
  }

  void check_ship(const Ship& ship) const {
    require(field_.has(ship.at), "fleets.problem.no-asset", place_text(ship.at));
    require(ship.orbital <= field_.card_at(ship.at).outermost(), "fleets.problem.orbital",
            std::to_string(ship.orbital + 1));
  }

  void check_side() {
    Secrets& own = state_.secrets[seat_];
    if (field_.phase == Phase::decks) {
      require(side() == Side{} && own.hand.empty() && own.removed.empty(), "fleets.problem.phase",
              "decks");
      require(!has_secrets_ || !actors(state_).empty(), "fleets.problem.phase", "decks");
      if (const auto fault = fault_of_deck(content(), own.deck); fault && !own.deck.empty())
        refuse(*fault);
      return;
    }
    require(!side().worlds.empty(), "fleets.problem.homeworld");
    require(seat_ != field_.mover || !side().worlds[0].is_destroyed, "fleets.problem.lost");
    for (const Place place : field_.places_of(seat_)) {
      const World& world = field_.world(place);
      require(world.damage < resistance_at(field_, place), "fleets.problem.damage",
              place_text(place));
      const bool may_sweep =
          field_.phase == Phase::upkeep && seat_ == field_.mover && !world.is_destroyed;
      require(world.sweeps <= (may_sweep ? debris_at(field_, place) : 0), "fleets.problem.phase",
              "sweeps");
    }
    const std::vector<CardId>& other_deck = state_.secrets[rival_of(seat_)].deck;
    if (has_spied_[seat_] && !other_deck.empty()) own.spied = other_deck.front();
  }

  State state_;
  Field& field_ = state_.field;
  bool has_secrets_;
  Seat seat_ = 0;
  std::array<bool, 2> has_spied_{};
};

}  // namespace

Field parse_field(const Options& options, std::string_view text) {
  return PositionReader{options, false}.read(text).field;
}

State parse_position(const Options& options, std::string_view text) {
  State state = PositionReader{options, true}.read(text);
  Field& field = state.field;
  if (field.phase != Phase::decks && field.phase != Phase::over) {
    field.phase = busy_phase_from(field, state.secrets[field.mover], field.phase);
  }
  return state;
}

}  // namespace retro::fleets
