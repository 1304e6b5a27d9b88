#include "games/tetro/rules/content.hpp"

#include <algorithm>

#include "core/pack.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"
#include "games/tetro/rules/tetro.hpp"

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
  // A board that could not be read has no width, and its fault is reported already.
  const int narrowest = std::min(content.standard.width, content.advanced.width);
  const int width = narrowest == 0 ? most_columns : narrowest;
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
  CampaignLevel level{{}, flag_at(json, "objective"), flag_at(json, "life")};
  for_each_in(json, "demands", [&](const Json& demand) {
    const bool is_most = has(demand, "most");
    level.demands.push_back({read_count(content, demand), is_most,
                             bounded_at(demand, is_most ? "most" : "least", 0, 999)});
  });
  if (level.demands.empty()) refuse(Phrase{"tetro.content.empty"}.quoting("demands"));
  return level;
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

Content read_content(std::string_view text) {
  const Json json = parse_json(text);
  Content content;
  Faults faults;
  faults.run([&] { content.rounds = bounded_at(json, "rounds", 1, 99); });
  faults.run([&] { content.copies = bounded_at(json, "copies", 1, 9); });
  faults.run([&] { read_shapes(content, json); });
  if (content.letters.size() != shape_count) faults.raise();
  faults.run([&] { within("cards", [&] { read_cards(content, json); }); });
  const auto read_side = [&](const std::string& side, Sheet& sheet) {
    within("boards " + side, [&] {
      sheet = read_sheet(texts_at(field(json, "boards"), side), content.letters, content.forms);
    });
  };
  faults.run([&] { read_side("standard", content.standard); });
  faults.run([&] { read_side("advanced", content.advanced); });
  faults.run([&] {
    for_each_in(json, "objectives", [&](const Json& objective) {
      content.objectives.push_back(read_objective(content, objective));
    });
  });
  faults.raise();
  if (std::ssize(content.objectives) < std::ptrdiff_t{objectives_dealt} * most_seats) {
    refuse(Phrase{"tetro.content.objectives"});
  }
  const Json& campaign = field(json, "campaign");
  content.starting_lives = bounded_at(campaign, "lives", 0, 9);
  for_each_in(campaign, "levels",
              [&](const Json& level) { content.levels.push_back(read_level(content, level)); });
  if (content.levels.empty()) refuse(Phrase{"tetro.content.empty"}.quoting("levels"));
  return content;
}

const Content& built_in_content() {
  static const Content& content = content_under(Tetro::info().content());
  return content;
}

const Content& content_under(ContentSource source) {
  return content_of<Content>(source, [&] {
    if (source.pack != nullptr && has(source.pack->content, "campaign"))
      refuse(Phrase{"tetro.content.campaign"});
    return read_content(merged_content(source, own_content(source)));
  });
}

}  // namespace retro::tetro
