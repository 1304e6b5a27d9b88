#include "games/rogues/rules/content.hpp"

#include <algorithm>
#include <utility>

#include "core/pack.hpp"
#include "core/text.hpp"
#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {
namespace {

constexpr std::array<std::string_view, 2> turn_ids{"left", "right"};
constexpr std::array<std::string_view, 6> special_ids{"none",   "shock", "laser",
                                                      "flames", "push",  "force"};
constexpr std::array<std::string_view, 9> effect_ids{"surplus",     "haste",       "jam",
                                                     "turn-rogues", "turn-retros", "stun-rogues",
                                                     "repair",      "upgrade",     "nothing"};

/// More than a pack has room for.
constexpr int most_floors = 99'999;

struct Tile {
  std::string id;
  Plan plan;
};

class Reader {
 public:
  Content read(const Json& json) {
    content_.calamities.push_back(
        {ids_.emplace_back("catastrophe"), Calamity::Effect::catastrophe});
    Faults faults;
    faults.run([&] {
      read_list(json, "retros", 2, 4, &Reader::add_retro);
      if (std::ranges::all_of(content_.retros, &RetroType::is_small))
        refuse(Phrase{"rogues.content.all-small"});
    });
    bool has_rogues = false;
    faults.run([&] {
      read_rogues(json);
      has_rogues = true;
    });
    for (std::size_t level = 0; level < difficulty_ids.size(); ++level) {
      faults.run([&] {
        content_.catastrophes[level] = bounded_at(field(json, "catastrophes"),
                                                  difficulty_ids[level], catastrophes_to_lose, 20);
      });
    }
    faults.run(
        [&] { read_list(json, "calamities", 1, most_calamity_kinds - 1, &Reader::add_calamity); });
    faults.run([&] { read_list(json, "upgrades", 1, most_upgrade_kinds, &Reader::add_upgrade); });
    faults.run([&] {
      read_list(json, "tiles", 1, most_floors, &Reader::add_tile);
      if (has_rogues) read_list(json, "scenarios", 1, most_floors, &Reader::add_scenario);
    });
    faults.raise();
    return std::move(content_);
  }

 private:
  void read_list(const Json& json, const std::string& key, int least, int most,
                 void (Reader::*add)(const Json&)) {
    const auto count = std::ssize(list_at(json, key));
    if (count < least || count > most) {
      refuse(Phrase{"rogues.content.count"}.quoting(key).with("least", least).with("most", most));
    }
    for_each_in(json, key, [&](const Json& item) { (this->*add)(item); });
  }

  void read_rogues(const Json& json) {
    read_list(json, "rogues", most_seats, most_rogue_types - 2, &Reader::add_rogue);
    for (const char* key : {"boss", "minion"}) {
      within(key, [&] {
        bounded_at(field(json, key), "figures", 1, 1);
        add_rogue(field(json, key));
      });
    }
  }

  std::string new_id(const Json& json) {
    std::string id = text_at(json, "id");
    if (!is_plain_id(id) || std::ranges::count(ids_, id) > 0) {
      refuse(Phrase{"rogues.content.id"}.quoting(id));
    }
    ids_.push_back(id);
    return id;
  }

  void add_retro(const Json& json) {
    check_fields(json, "id loader shooter hacker small");
    const auto limit = [&](std::string_view key) { return bounded_at(json, key, 0, most_slots); };
    content_.retros.push_back({new_id(json),
                               {most_slots, limit("loader"), limit("shooter"), limit("hacker")},
                               flag_at(json, "small")});
  }

  void add_rogue(const Json& json) {
    const RogueType type{
        new_id(json),
        bounded_at(json, "figures", 1, std::min(9, most_pieces - content_.first_crate)),
        bounded_at(json, "move", 1, 9),
        choice_among(text_at(json, "turn"), turn_ids) == 0 ? to_the_left : to_the_right,
        static_cast<Special>(choice_among(text_at(json, "special"), special_ids)),
        content_.first_crate};
    std::fill_n(content_.types.begin() + type.first_figure, type.figures,
                static_cast<int>(content_.rogues.size()));
    content_.first_crate += type.figures;
    content_.rogues.push_back(type);
  }

  void add_calamity(const Json& json) {
    using enum Calamity::Effect;
    const auto effect =
        static_cast<Calamity::Effect>(choice_among(text_at(json, "effect"), effect_ids));
    const int amount = effect == haste || effect == jam ? bounded_at(json, "amount", 1, 3) : 0;
    content_.calamities.push_back(
        {new_id(json), effect, amount, bounded_at(json, "copies", 1, 20)});
  }

  void add_upgrade(const Json& json) {
    content_.upgrades.push_back(
        {new_id(json), static_cast<Perk>(choice_among(text_at(json, "effect"), perk_ids))});
  }

  void add_tile(const Json& json) {
    tiles_.push_back({new_id(json), read_plan(texts_at(json, "plan"))});
  }

  Plan laid_tiles(const Json& json) const {
    std::vector<Plan> laid;
    for_each_in(json, "tiles", [&](const Json& item) {
      laid.push_back(tiles_[index_of(tiles_, text_at(item, "tile"))].plan);
      for (int turns = bounded_at(item, "turns", 0, 3); turns > 0; --turns) {
        laid.back() = turned_clockwise(laid.back());
      }
    });
    return assembled(laid, bounded_at(json, "columns", 1, 4));
  }

  void add_scenario(const Json& json) {
    check_fields(json, "id columns mostOfAType tiles plan");
    const Plan plan = has(json, "plan") ? read_plan(texts_at(json, "plan")) : laid_tiles(json);
    Scenario scenario{new_id(json), Floor{plan}};
    if (has(json, "mostOfAType")) scenario.most_of_a_type = bounded_at(json, "mostOfAType", 1, 9);
    check_room(scenario);
    check_floor(content_, scenario.floor);
    content_.scenarios.push_back(std::move(scenario));
  }

  void check_room(const Scenario& scenario) const {
    const Floor& floor = scenario.floor;
    std::vector<int> figures(content_.dealt_types());
    for (std::size_t type = 0; type < figures.size(); ++type) {
      figures[type] = std::min(content_.rogues[type].figures, scenario.most_of_a_type);
    }
    int needed = 2;
    for (Seat seat = 0; seat < most_seats; ++seat) {
      needed += std::exchange(*std::ranges::max_element(figures), 0);
    }
    if (std::ssize(floor.starts()) < needed) {
      refuse(Phrase{"rogues.content.starts"}.with("least", needed));
    }
  }

  Content content_;
  std::vector<Tile> tiles_;
  /// A type's id is also a field of a position, so it cannot be one of these.
  std::vector<std::string> ids_{
      "round",    "first",   "catastrophes", "buried",  "discards", "haste", "jam",  "next-haste",
      "next-jam", "rescued", "filled",       "run",     "todo",     "crate", "card", "program",
      "ready",    "quick",   "upgrades",     "catches", "full-set", "none"};
};

}  // namespace

void check_floor(const Content& content, const Floor& floor) {
  const int most_crates = most_pieces - content.first_crate;
  if (floor.crates().size() >= floor.pits().count() || std::ssize(floor.crates()) > most_crates)
    refuse(Phrase{"rogues.content.crates"}.with("most", most_crates));
  if (floor.doors().empty()) refuse(Phrase{"rogues.content.no-door"});
  if (const Square square = floor.shut_in(); square != nowhere)
    refuse(Phrase{"rogues.content.shut-in"}.quoting(floor.name_of(square)));
}

Json Rogues::stock(ContentSource source) {
  Json own = own_content(source);
  own["missions"] = own_content(Rogues::info().content(), "missions.json");
  return own;
}

Content read_content(std::string_view text) { return Reader{}.read(parse_json(text)); }

const Content& built_in_content() {
  static const Content& content = content_under(Rogues::info().content());
  return content;
}

const Content& content_under(ContentSource source) {
  return content_of<Content>(
      source, [&] { return read_content(merged_content(source, Rogues::stock(source))); });
}

}  // namespace retro::rogues
