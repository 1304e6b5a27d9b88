// A view, and its moves, in words.

#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

using Section = Description::Section;

Phrase prompt_of(const View& view) {
  if (view.phase == Phase::over) return Phrase{"table.over"};
  if (!view.actors.contains(view.viewer)) return waiting_for(view.actors, "tetro.prompt.wait");
  const auto ask = [&](std::string_view key) {
    return Phrase{key}.with("player", player_at(view.viewer));
  };
  if (view.phase == Phase::keep) return ask("tetro.prompt.keep");
  if (view.phase == Phase::play) return ask("tetro.prompt.play");
  const Turn turn = turn_in(view);
  if (turn.has_piece()) return ask("tetro.prompt.pink");
  const bool has_room = can_drop_any(view.options.sheet(), turn.board(), turn.card());
  return ask(has_room ? "tetro.prompt.place" : "tetro.prompt.pass")
      .with("card", card_name(*view.options.content, turn.card()));
}

Phrase objective_line(const Objective& objective) {
  return Phrase{"tetro.objective-line"}
      .with("objective", objective_name(objective))
      .with("rule", objective_rule(objective));
}

Section round_section(const View& view) {
  const Content& content = *view.options.content;
  Section section{Phrase{"tetro.round"}
                      .with("round", std::min(view.round.finished + 1, content.rounds))
                      .with("rounds", content.rounds),
                  {}};
  const auto list_cards = [&](std::string_view key, const std::vector<Card>& cards) {
    std::vector<Phrase> names(cards.size());
    std::ranges::transform(cards, names.begin(),
                           [&](Card card) { return card_name(content, card); });
    if (!names.empty()) section.lines.push_back(Phrase{key}.with("cards", names));
  };
  if (view.round.card != no_card) list_cards("tetro.text.card", {view.round.card});
  list_cards("tetro.text.hand", view.own.hand);
  list_cards("tetro.text.played", view.round.played);
  for (const int index : view.own.offered) {
    section.lines.push_back(objective_line(content.objectives[index]));
  }
  return section;
}

Section level_section(const View& view, const CampaignLevel& level) {
  Section section{Phrase{"tetro.level"}.with("level", view.options.level), {}};
  for (const Demand& demand : level.demands) {
    section.lines.push_back(demand_line(demand, counted(view.options.sheet(), board_in(view, 0),
                                                        demand.count, objective_in(view, 0))));
  }
  return section;
}

/// What is printed on the squares that a piece could still reach.
void list_marks(const Options& options, const Board& board, std::vector<Phrase>& lines) {
  const Sheet& sheet = options.sheet();
  Squares open;
  for (const Square square : sheet.all) {
    if (sheet.row_of(square) >= board.heights[sheet.column_of(square)]) open |= Squares::of(square);
  }
  const auto list = [&](Phrase what, Squares squares) {
    if (!squares.meets(open)) return;
    lines.push_back(std::move(what).with("squares", squares_text(sheet, squares & open)));
  };
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    list(Phrase{"tetro.text.symbol"}.with("shape", shape_name(*options.content, shape)),
         sheet.symbols[shape]);
  }
  for (const Square square : sheet.meeples) {
    list(Phrase{"tetro.text.meeple"}.with("points", sheet.worth[square]), Squares::of(square));
  }
  for (const Squares half_row : sheet.half_rows) {
    if ((half_row - board.covered - open).empty()) list(Phrase{"tetro.text.half-row"}, half_row);
  }
  list(Phrase{"tetro.text.gold"}, sheet.gold);
  list(Phrase{"tetro.text.gifts"}, sheet.gifts);
  list(Phrase{"tetro.text.traps"}, sheet.traps);
  lines.push_back(Phrase{"tetro.text.line"}.with("line", sheet.line).with("rows", sheet.height));
}

Section board_section(const View& view, Seat seat) {
  const Options& options = view.options;
  const Sheet& sheet = options.sheet();
  const Board board = board_in(view, seat);
  const Objective* objective = objective_in(view, seat);
  const Score score = score_of(sheet, board, objective);
  Section section{about_player("tetro.text.board", seat), {}};
  std::vector<Phrase>& lines = section.lines;
  lines.push_back(Phrase{"tetro.text.score"}
                      .with("total", score.total())
                      .with("coins", score.coins)
                      .with("columns", score.columns)
                      .with("gold", score.gold)
                      .with("meeples", score.meeples));
  if (objective != nullptr) {
    lines.push_back(Phrase{"tetro.text.objective"}
                        .with("line", objective_line(*objective))
                        .with("points", score.objective));
  }
  std::vector<Phrase> stock;
  std::vector<Phrase> pieces;
  for (Shape shape = 0; shape < shape_count; ++shape) {
    const Phrase name = shape_name(*options.content, shape);
    if (board.stock[shape] > 0) {
      stock.push_back(
          Phrase{"tetro.text.copies"}.with("shape", name).with("count", board.stock[shape]));
    }
    for (const Squares piece : sheet.groups_in(board.by_shape[shape])) {
      pieces.push_back(Phrase{"tetro.text.piece"}
                           .with("shape", name)
                           .with("squares", squares_text(sheet, piece)));
    }
  }
  if (!stock.empty()) lines.push_back(Phrase{"tetro.text.stock"}.with("pieces", stock));
  if (!pieces.empty()) lines.push_back(Phrase{"tetro.text.placed"}.with("pieces", pieces));
  std::vector<Phrase> heights(sheet.width);
  for (int column = 0; column < sheet.width; ++column) {
    heights[column] = Phrase{"tetro.text.height"}
                          .with("column", std::string(1, static_cast<char>('a' + column)))
                          .with("height", board.heights[column]);
  }
  lines.push_back(Phrase{"tetro.text.heights"}.with("heights", heights));
  if (seat == view.viewer) list_marks(options, board, lines);
  return section;
}

}  // namespace

Description describe(const View& view) {
  Description description{prompt_of(view), {round_section(view)}};
  if (const CampaignLevel* level = view.options.campaign_level()) {
    description.sections.push_back(level_section(view, *level));
  }
  for (int offset = 0; offset < view.options.seats; ++offset) {
    description.sections.push_back(
        board_section(view, (std::max(view.viewer, 0) + offset) % view.options.seats));
  }
  return description;
}

MoveLabel label(const View& view, const Move& move) {
  const Content& content = *view.options.content;
  const Sheet& sheet = view.options.sheet();
  switch (move.kind) {
    case Move::Kind::keep:
      return {Phrase{"tetro.label.keep"}, objective_name(content.objectives[move.item])};
    case Move::Kind::play:
      return {Phrase{"tetro.label.play"}, card_name(content, static_cast<Card>(move.item))};
    case Move::Kind::pass:
      return {Phrase{"tetro.label.pass"}, move.item == no_shape ? Phrase{"tetro.label.nothing"}
                                                                : shape_name(content, move.item)};
    case Move::Kind::done:
      return {shape_name(content, pink), Phrase{"tetro.label.done"}};
    case Move::Kind::drop:
      break;
  }
  const std::vector<Phrase> effects = effect_names(sheet, turn_in(view).board(), move);
  return {shape_name(content, move.item),
          Phrase{effects.empty() ? "tetro.label.drop" : "tetro.label.drop.with"}
              .with("squares", squares_text(sheet, move.squares))
              .with("effects", effects)};
}

}  // namespace retro::tetro
