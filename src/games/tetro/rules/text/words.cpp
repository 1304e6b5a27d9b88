#include "games/tetro/rules/words.hpp"

#include <cstdlib>

#include <algorithm>
#include "games/tetro/rules/notation.hpp"

namespace retro::tetro {
namespace {

/// How much of a measure, as in "3 full rows". `ending` chooses another form of the words.
Phrase count_name(const Count& count, int amount, std::string_view ending = "") {
  std::vector<Phrase> columns;
  columns.reserve(count.columns.size());
  for (const char& letter : count.columns) {
    columns.push_back(verbatim({&letter, 1}));
  }
  return Phrase{std::string{"tetro.count."}.append(id_of(count.measure)).append(ending)}
      .with("count", amount)
      .with("columns", columns);
}

}  // namespace

Phrase shape_name(const Content& content, Shape shape) {
  return Phrase{std::string{"tetro.shape."} + content.letters[shape]};
}

Phrase card_name(const Content& content, Card card) {
  if (card == wild) return Phrase{"tetro.card.wild"};
  return Phrase{"tetro.card"}
      .with("first", shape_name(content, std::countr_zero(card)))
      .with("second", shape_name(content, static_cast<Shape>(std::bit_width(card)) - 1));
}

Phrase objective_name(const Objective& objective) {
  return Phrase{"tetro.objective." + objective.id};
}

Phrase objective_rule(const Objective& objective) {
  std::vector<Phrase> terms;
  terms.reserve(objective.terms.size());
  for (const Objective::Term& term : objective.terms) {
    terms.push_back(
        Phrase{"tetro.term"}
            .with("count", term.points)
            .with("what", count_name(term.count, term.per, term.per == 1 ? ".each" : "")));
  }
  return all_of(terms);
}

Phrase demand_name(const Demand& demand) {
  const Phrase what = count_name(demand.count, demand.bound);
  return demand.is_most && demand.bound > 0 ? Phrase{"tetro.demand.most"}.with("what", what) : what;
}

bool has_amount(const Demand& demand) {
  return demand.count.measure != Measure::twin_pairs && demand.count.measure != Measure::twin_trios;
}

Phrase demand_line(const Demand& demand, int amount) {
  const std::string key = demand.is_met_by(amount) ? "tetro.demand.met" : "tetro.demand.unmet";
  return Phrase{has_amount(demand) ? key : key + ".plain"}
      .with("demand", demand_name(demand))
      .with("amount", amount);
}

Phrase effect_name(const Effect& effect) {
  static constexpr std::array<std::string_view, 8> keys{
      "tetro.effect.symbol", "tetro.effect.half-row", "tetro.effect.gift", "tetro.effect.pink-gift",
      "tetro.effect.trap",   "tetro.effect.column",   "tetro.effect.gold", "tetro.effect.meeple"};
  return Phrase{keys[static_cast<int>(effect.kind)]}.with("points", std::abs(effect.points));
}

std::vector<Phrase> effect_names(const Sheet& sheet, const Board& board, const Move& move) {
  std::vector<Phrase> names;
  for (const Effect& effect : effects_of(sheet, board, move.item, move.squares)) {
    names.push_back(effect_name(effect));
  }
  return names;
}

Phrase Tetro::name_luck(const Options& options, const std::string& word,
                        const std::vector<std::string>& /*possible*/) {
  const Content& content = *options.content;
  const auto objective = std::ranges::find(content.objectives, word, &Objective::id);
  return objective == content.objectives.end() ? card_name(content, parse_card(content, word))
                                               : objective_name(*objective);
}

}  // namespace retro::tetro
