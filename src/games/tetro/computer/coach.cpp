#include "core/numbers.hpp"
#include "games/tetro/computer/judgement.hpp"
#include "games/tetro/computer/leading.hpp"
#include "games/tetro/computer/search.hpp"
#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

/// The empty squares that no piece can reach any more.
Squares sealed_on(const Sheet& sheet, const Board& board) {
  Squares sealed;
  for (const Square square : sheet.all - board.covered) {
    if (sheet.row_of(square) < board.heights[sheet.column_of(square)])
      sealed |= Squares::of(square);
  }
  return sealed;
}

Phrase reason_for_drop(const View& view, const Move& move) {
  const Sheet& sheet = view.options.sheet();
  const Objective* objective = objective_in(view, view.viewer);
  const Board before = board_in(view, view.viewer);
  Board after = before;
  drop(sheet, after, move.item, move.squares);
  const Squares sealed = sealed_on(sheet, after) - sealed_on(sheet, before);
  int saved = 0;
  for (const Square meeple : sealed& sheet.meeples) saved += sheet.worth[meeple];
  const Score was = score_of(sheet, before, objective);
  const Score is = score_of(sheet, after, objective);
  const int gained = is.total() - was.total();

  std::vector<Phrase> parts;
  if (saved > 0) parts.push_back(Phrase{"tetro.why.saves"}.with("count", saved));
  if (gained > 0) {
    std::vector<Phrase> effects = effect_names(sheet, before, move);
    if (is.objective > was.objective)
      effects.push_back(Phrase{"tetro.why.objective"}.with("points", is.objective - was.objective));
    parts.push_back(Phrase{"tetro.why.gains"}.with("count", gained).with("effects", effects));
  }
  if (after.stock[pink] > before.stock[pink]) parts.emplace_back("tetro.why.pink");
  if (parts.empty() && gained < 0)
    parts.push_back(Phrase{"tetro.why.costs"}.with("count", -gained));
  if (parts.empty()) {
    parts.push_back(Phrase{sealed.empty() ? "tetro.why.snug" : "tetro.why.harmless"}.with(
        "count", sealed.size()));
  }
  return Phrase{"tetro.why"}.with("parts", sentences(parts));
}

Appraiser appraiser_for(const Options& options, const Objective* objective) {
  return {options, objective, built_in_weights().weights_for(options, objective)};
}

/// The mean score that quick play makes of a board. Each card is any that the viewer has not seen.
float likely_score(const View& view, const Board& board, int rounds_left, Seat seat) {
  constexpr int trials = 4;
  const Objective* objective = objective_in(view, seat);
  const Appraiser appraiser = appraiser_for(view.options, objective);
  const std::vector<Card> cards = cards_left(*view.options.content, view.round, {});
  // The same cards for every board, so that the differences between them are not luck.
  FastRandom random{0};
  int total = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Node node{board};
    for (int left = rounds_left - 1; left >= 0 && !cards.empty(); --left) {
      std::vector<Plan> plans = plans_for(appraiser, node, random.one_of(cards));
      for (Plan& plan : plans) plan.value = appraiser.value(plan.result, left);
      node = std::ranges::max_element(plans, {}, &Plan::value)->result;
    }
    total += score_of(appraiser.sheet(), node.board, view.options.seats == 1 ? objective : nullptr)
                 .total();
  }
  return real(total) / trials;
}

/// Alone, the likely score. Among others, the likely lead without objectives, which are secret.
float standing_with(const View& view, const Board& own, int rounds_left) {
  float best_rival = 0;
  for (Seat seat = 0; seat < view.options.seats; ++seat) {
    if (seat == view.viewer) continue;
    const int rounds = view.options.content->rounds - view.round.finished;
    best_rival = std::max(best_rival, likely_score(view, view.boards[seat], rounds, seat));
  }
  return likely_score(view, own, rounds_left, view.viewer) - best_rival;
}

/// Keeps the best few plans, and the best few that begin with the move that was played.
void shortlist(std::vector<Plan>& plans, const Move& played, int best, int own) {
  std::erase_if(plans, [&](const Plan& plan) { return --(plan.first == played ? own : best) < 0; });
}

}  // namespace

Phrase Judge::sentence_for(const View& view, const Move& move) {
  static constexpr std::array kinds{"keep", "play", "drop", "pass", "done"};
  const MoveLabel words = label(view, move);
  if (move.kind == Move::Kind::pass && move.item == no_shape) return Phrase{"tetro.advice.pay"};
  return Phrase{std::string{"tetro.advice."} + kinds[static_cast<int>(move.kind)]}
      .with("what", move.kind == Move::Kind::drop ? words.group : words.text)
      .with("squares", squares_text(view.options.sheet(), move.squares));
}

Phrase Judge::reason_for(const View& view, const Move& move) {
  if (move.kind == Move::Kind::drop) return reason_for_drop(view, move);
  if (move.kind == Move::Kind::keep)
    return Phrase{"tetro.why.keep"}.with("rule",
                                         objective_rule(*view.options.objective(move.item)));
  if (move.kind == Move::Kind::play)
    return Phrase{"tetro.why.play"}.with(
        "card", card_name(*view.options.content, static_cast<Card>(move.item)));
  return Phrase{move.kind == Move::Kind::pass ? "tetro.why.pass" : "tetro.why.done"};
}

Comparison<Move> Judge::compare(const View& view, const Move& played, const Effort& effort,
                                FastRandom& /*random*/) {
  const Options& options = view.options;
  // Which objective suits a player is too much a matter of taste to be called a mistake.
  if (view.phase == Phase::keep)
    return {played, 0, standing_with(view, view.boards[view.viewer], options.content->rounds)};
  const Appraiser appraiser = appraiser_for(options, objective_in(view, view.viewer));
  Budget budget{effort, 400'000};
  Search search{view, appraiser, budget};
  std::vector<Plan> plans = plans_in(view, appraiser);
  const RivalsProspects rivals{view, effort};
  search.rank(plans, 0, 1);
  rivals.charge(plans);
  for (int depth = 1; depth <= std::min(search.rounds_left(), 2); ++depth) {
    shortlist(plans, played, depth == 1 ? 16 : 5, depth == 1 ? 8 : 3);
    if (search.rank(plans, depth, depth)) rivals.charge(plans);
  }
  const Plan& own = *std::ranges::find(plans, played, &Plan::first);
  return {plans.front().first, plans.front().value - own.value,
          standing_with(view, own.result.board, search.rounds_left())};
}

}  // namespace retro::tetro
