#include "games/tetro/rules/content.hpp"

#include <algorithm>

#include "core/pack.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"
#include "games/tetro/rules/tetro.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

constexpr std::array<std::string_view, 15> measure_ids{
    "points",        "coins",        "symbols",   "half-rows",  "full-rows",
    "columns",       "gold",         "meeples",   "surrounded", "gaps",
    "covered-above", "pieces-above", "pieces-in", "twin-pairs", "twin-trios"};

bool is_connected(Form form) {
  Form reached;
  for (int pass = 0; pass < most_form_side * most_form_side; ++pass) {
    for (int at = 0; at < most_form_side * most_form_side; ++at) {
      const int x = at % most_form_side;
      const int y = at / most_form_side;
      const bool is_near = reached == Form{} || reached.has(x - 1, y) || reached.has(x + 1, y) ||
                           reached.has(x, y - 1) || reached.has(x, y + 1);
      if (form.has(x, y) && is_near) reached.add(x, y);
    }
  }
  return reached == form;
}

Form read_form(const std::vector<std::string>& rows) {
  const auto is_faulty = [](const std::string& row) {
    return row.size() > most_form_side || row.find_first_not_of("#.") != std::string::npos;
  };
  if (rows.size() > most_form_side || std::ranges::any_of(rows, is_faulty)) {
    refuse(Phrase{"tetro.content.form"});
  }
  Form form;
  for (int y = 0; y < std::ssize(rows); ++y) {
    const std::string& row = rows[rows.size() - 1 - y];
    for (int x = 0; x < std::ssize(row); ++x) {
      if (row[x] == '#') form.add(x, y);
    }
  }
  if (form == Form{} || !is_connected(form)) refuse(Phrase{"tetro.content.form"});
  // Turning pushes it into the corner, whatever blank rows and columns were drawn.
  return form.turned().turned().turned().turned();
}

void read_shapes(Content& content, const Json& json) {
  if (list_at(json, "shapes").size() != card_shapes) refuse(Phrase{"tetro.content.shapes"});
  for_each_in(json, "shapes", [&](const Json& shape) {
    const std::string letter = text_at(shape, "letter");
    if (letter.size() != 1 || letter[0] < 'A' || letter[0] > 'Z' || letter == "P" ||
        letter == "X" || content.shape_named(letter)) {
      refuse(Phrase{"tetro.content.letter"}.quoting(letter));
    }
    content.forms[content.letters.size()] = read_form(texts_at(shape, "rows"));
    content.letters += letter;
  });
  content.letters += 'P';
  content.forms[pink].add(0, 0);
}

void read_cards(Content& content, const Json& json) {
  for (const std::string& text : texts_at(json, "cards")) {
    const std::optional<Card> card = content.card_named(text);
    if (!card) refuse(Phrase{"tetro.problem.card"}.quoting(text));
    content.cards.push_back(*card);
  }
  if (std::ssize(content.cards) < content.rounds) refuse(Phrase{"tetro.content.cards"});
}

Count read_count(const Content& content, const Json& json) {
  Count count{static_cast<Measure>(choice_among(text_at(json, "count"), measure_ids))};
  if (count.measure != Measure::pieces_in) return count;
  count.columns = text_at(json, "columns");
  // Objectives are read before any board, and each board is then checked against them.
  int width = most_columns;
  for (const Side& side : content.sides) width = std::min(width, side.sheet.width);
  const auto is_column = [&](char letter) { return letter >= 'a' && letter < 'a' + width; };
  if (count.columns.empty() || !std::ranges::all_of(count.columns, is_column)) {
    refuse(Phrase{"tetro.content.columns"}.quoting(count.columns));
  }
  return count;
}

Objective read_objective(const Content& content, const Json& json) {
  Objective objective{text_at(json, "id"), {}};
  const std::string& id = objective.id;
  if (!is_plain_id(id) || std::ranges::count(content.objectives, id, &Objective::id) > 0) {
    refuse(Phrase{"tetro.content.id"}.quoting(id));
  }
  for_each_in(json, "terms", [&](const Json& term) {
    check_fields(term, "count columns per points");
    const Count count = read_count(content, term);
    if (count.measure == Measure::points) refuse(Phrase{"tetro.content.circular"});
    objective.terms.push_back({count, has(term, "per") ? bounded_at(term, "per", 1, 99) : 1,
                               bounded_at(term, "points", 1, 99)});
  });
  if (objective.terms.empty()) refuse(Phrase{"tetro.content.empty"}.quoting("terms"));
  return objective;
}

CampaignLevel read_level(const Content& content, const Json& json) {
  check_fields(json, "id board demands objective life");
  CampaignLevel level{{}, flag_at(json, "objective"), flag_at(json, "life")};
  if (has(json, "id")) check_id(level.id = text_at(json, "id"));
  if (has(json, "board")) level.side = content.side_named(text_at(json, "board"));
  for_each_in(json, "demands", [&](const Json& demand) {
    check_fields(demand, "count columns least most");
    const bool is_most = has(demand, "most");
    level.demands.push_back({read_count(content, demand), is_most,
                             bounded_at(demand, is_most ? "most" : "least", 0, 999)});
  });
  if (level.demands.empty()) refuse(Phrase{"tetro.content.empty"}.quoting("demands"));
  return level;
}

void check_columns(const Content& content, const Sheet& sheet) {
  for (const Objective& objective : content.objectives) {
    for (const Objective::Term& term : objective.terms) {
      for (const char& letter : term.count.columns) {
        if (letter - 'a' < sheet.width) continue;
        refuse(Phrase{"tetro.content.narrow"}
                   .quoting({&letter, 1})
                   .with("objective", objective_name(objective)));
      }
    }
  }
}

void read_side(Content& content, const Json& boards, const std::string& id) {
  within("boards " + id, [&] {
    check_id(id);
    Sheet sheet = read_sheet(texts_at(boards, id), content.letters, content.forms);
    check_columns(content, sheet);
    content.sides.push_back({id, std::move(sheet)});
  });
}

}  // namespace

std::string_view id_of(Measure measure) { return measure_ids[static_cast<int>(measure)]; }

std::optional<Shape> Content::shape_named(std::string_view letter) const {
  const std::size_t shape = lower_case(letters).find(lower_case(letter));
  if (letter.size() != 1 || shape == std::string::npos) return std::nullopt;
  return static_cast<Shape>(shape);
}

std::optional<Card> Content::card_named(std::string_view text) const {
  if (lower_case(text) == "wild") return wild;
  Card card = no_card;
  for (const std::string_view letter : split(text, '/')) {
    const std::optional<Shape> shape = shape_named(trimmed(letter));
    if (!shape || *shape == pink || offers(card, *shape)) return std::nullopt;
    card |= card_of(*shape);
  }
  if (std::popcount(card) != 2) return std::nullopt;
  return card;
}

int Content::side_named(std::string_view id) const {
  const std::vector<std::string> ids = names_of(sides, [](const Side& side) { return side.id; });
  return choice_among(id, std::vector<std::string_view>{ids.begin(), ids.end()});
}

Content read_content(std::string_view text, bool forgives) {
  const Json json = parse_json(text);
  Content content;
  Faults faults;
  faults.run([&] { content.rounds = bounded_at(json, "rounds", 1, 99); });
  faults.run([&] { content.copies = bounded_at(json, "copies", 1, 9); });
  faults.run([&] { read_shapes(content, json); });
  if (content.letters.size() != shape_count) faults.raise();
  faults.run([&] { within("cards", [&] { read_cards(content, json); }); });
  faults.run([&] {
    for_each_in(json, "objectives", [&](const Json& objective) {
      content.objectives.push_back(read_objective(content, objective));
    });
  });
  const std::vector<std::string> usual{"standard", "advanced"};
  const Json boards = json.value("boards", Json{});
  for (const std::string& id : ids_in(boards.is_object() ? boards : Json{}, usual)) {
    Faults forgiven;
    (forgives && std::ranges::count(usual, id) == 0 ? forgiven : faults).run([&] {
      read_side(content, boards, id);
    });
  }
  faults.raise();
  if (content.sides.empty()) refuse(Phrase{"tetro.content.empty"}.quoting("boards"));
  if (std::ssize(content.objectives) < std::ptrdiff_t{objectives_dealt} * most_seats) {
    refuse(Phrase{"tetro.content.objectives"});
  }
  const Json& campaign = field(json, "campaign");
  content.starting_lives = bounded_at(campaign, "lives", 0, 9);
  within("campaign", [&] {
    for_each_in(campaign, "levels",
                [&](const Json& level) { content.levels.push_back(read_level(content, level)); });
  });
  if (content.levels.empty()) refuse(Phrase{"tetro.content.empty"}.quoting("levels"));
  return content;
}

Json Tetro::stock(ContentSource source) {
  Json own = own_content(source);
  int number = 0;
  for (Json& level : own["campaign"]["levels"]) level["id"] = std::to_string(++number);
  return own;
}

const Content& built_in_content() {
  static const Content& content = content_under(Tetro::info().content());
  return content;
}

const Content& content_under(ContentSource source) {
  return content_of<Content>(source, [&] {
    const bool is_format_1 = source.pack != nullptr && !source.pack->is_merged;
    if (is_format_1 && pack_changes(source, "campaign")) refuse(Phrase{"tetro.content.campaign"});
    return read_content(merged_content(source, Tetro::stock(source)), is_format_1);
  });
}

}  // namespace retro::tetro
