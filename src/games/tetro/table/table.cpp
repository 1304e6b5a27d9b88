#include "games/tetro/table/table.hpp"

#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"
#include "games/tetro/table/cabinet.hpp"
#include "games/tetro/table/ghost.hpp"
#include "games/tetro/table/goals.hpp"
#include "games/tetro/table/legend.hpp"
#include "games/tetro/table/rivals.hpp"
#include "games/tetro/table/supply.hpp"
#include "ui/hints.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::tetro_table {

double TetroTable::follow(const Shown& before, const std::vector<Event>& events) {
  // A computer's move must not cut short the player's own animation, or take their choice away.
  const bool is_same_viewer = view_.viewer == before.view.viewer;
  if (!scene_.is_fresh || !is_same_viewer) drops_.clear();
  if (!is_same_viewer) peeked_.reset();
  if (view_.own.offered != before.view.own.offered) chosen_.reset();
  aim_.offer(view_, !scene_.legal.empty());
  return scene_.is_fresh ? drops_.start(events, scene_.time) : 0;
}

void TetroTable::draw(Stage& stage) {
  if (view_.boards.empty()) return;

  const Layout layout = lay_out(stage.screen, options_.sheet());
  grid_ =
      Grid::within(options_.sheet(), layout.bezel.inset(bezel_width - 0.1F, bezel_width - 0.1F));
  pointed_.reset();
  if (stage.pointed && stage.pointed->seat >= 0 && stage.pointed->seat < options_.seats)
    pointed_ = stage.pointed->seat;
  drops_.advance(stage);
  follow_keys(stage);
  if (!is_choosing()) follow_pointer(stage);

  const Seat seat = shown_seat();
  const Board board = drops_.as_seen(seat, board_in(view_, seat));
  const std::optional<Pick> held = aim_.held();
  draw_cabinet(stage, layout, colour_of_seat(seat));
  draw_cards(stage, layout.cards, view_, aim_);
  draw_stock(stage, layout.stock, options_, board, seat == view_.viewer ? &aim_ : nullptr);
  if (aim_.held() != held) {
    peeked_.reset();
    explains_objective_ = false;
  }
  draw_controls(stage, layout);
  const bool shows_offers = is_choosing() && !peeked_;
  if (!shows_offers || !layout.offers.contains(layout.aside.middle()))
    draw_aside(stage, layout.aside, board);
  const Point purse = draw_tally(stage, layout.scoreboard, board);
  draw_screen(board);
  if (shows_offers) draw_offers(stage, layout.offers);
  if (seat == view_.viewer) draw_hint(stage);
  draw_prompt(stage, layout.prompt, prompt(), is_aiming() && aim_.landing().refusal);
  drops_.draw_effects(grid_, seat, purse);
  stage.explain(layout.scoreboard, "tetro.what.scoreboard");
  if (!is_choosing()) explain_board(stage, grid_, *options_.content, board);
  if (!is_pressed_in_vain(layout.cards) && !is_pressed_in_vain(layout.stock)) return;
  if (scene_.legal.empty()) {
    stage.refuse(reason_to_wait(scene_));
  } else if (!ImGui::IsAnyItemActive()) {
    stage.refuse(is_choosing() ? "tetro.table.why.keep" : "tetro.table.not-offered");
  }
}

void TetroTable::draw_screen(const Board& board) {
  const OwnColours art;
  const Sheet& sheet = options_.sheet();
  const Seat seat = shown_seat();
  draw_backdrop(grid_, board);
  draw_column_letters(grid_);
  const Objective* objective = objective_in(view_, seat);
  if (objective != nullptr) {
    tint(grid_, area_of(sheet, objective->terms.front().count), faded(neon, 0.13F));
  }
  const Shape shape = aim_.held().value_or(Pick{}).shape;
  const Landing landing = is_aiming() ? aim_.landing() : Landing{};
  if (is_aiming()) draw_ghost_body(grid_, shape, landing);
  draw_marks(grid_, *options_.content, board, landing.squares | drops_.awaited(seat));
  draw_pieces(grid_, board);
  drops_.draw_falling(grid_, seat);
  if (is_aiming()) draw_ghost_verdict(grid_, board, shape, landing);
}

void TetroTable::draw_hint(Stage& stage) const {
  const OwnColours art;
  const Content& content = *options_.content;
  Card card = view_.round.card;
  for (const Move& move : hint_) {
    if (move.kind == Move::Kind::play) card = static_cast<Card>(move.item);
    if (move.kind == Move::Kind::keep)
      hint_at_spot(stage, "offer." + options_.objective(move.item)->id);
    if (move.kind != Move::Kind::drop) continue;
    const std::string letter{content.letters[move.item]};
    std::string source = "card." + card_text(content, card) + "." + letter;
    if (!hint_at_spot(stage, source)) hint_at_spot(stage, source = "stock." + letter);
    const auto [form, column, row] = placed_on(options_.sheet(), move.squares);
    const Point corner = grid_.corner_of(column, row);
    draw_piece(move.item, form, corner, grid_.cell, 0.4F);
    draw_outline(form, corner, grid_.cell, faded(theme::hint, 0.3F), 9);
    draw_outline(form, corner, grid_.cell, theme::hint, 3.5F);
    stage.spots.push_back({"hint.piece", grid_.box_of(move.squares)});
    point_at_step(stage, {card, move.item}, source, move.squares);
  }
}

void TetroTable::point_at_step(Stage& stage, Pick pick, const std::string& source,
                               Squares squares) const {
  const Form wanted = placed_on(options_.sheet(), squares).form;
  const Form once = aim_.form().turned();
  if (aim_.held() != pick) {
    point_at_spot(stage, source);
  } else if (aim_.form() != wanted) {
    const bool can_turn =
        once == wanted || once.turned() == wanted || once.turned().turned() == wanted;
    point_at_spot(stage, can_turn ? "button.turn" : "button.mirror");
  } else {
    // A mouse would slide the piece away on its way to the button.
    const bool is_touch = ImGui::GetIO().MouseSource != ImGuiMouseSource_Mouse;
    point_at_spot(stage,
                  is_touch && aim_.landing().squares == squares ? "button.drop" : "hint.piece");
  }
}

void TetroTable::draw_offers(Stage& stage, Rect room) {
  const OwnColours art;
  draw_veil(grid_.box.inset(-bezel_width / 2, -bezel_width), faded(glass, 0.75F));
  int at = 0;
  for (const int index : view_.own.offered) {
    const Objective& objective = *options_.objective(index);
    const Rect box = room.row(at++, objectives_dealt).inset(0, 5);
    stage.explain(box, objective_name(objective), objective_rule(objective));
    if (hotspot(stage, "offer." + objective.id, box)) chosen_ = index;
    draw_objective_card(stage, box, options_, objective, chosen_ == index);
  }
}

void TetroTable::draw_aside(Stage& stage, Rect room, const Board& board) {
  if (room.w < 1) return;
  const Seat seat = shown_seat();
  const Objective* objective = objective_in(view_, seat);
  if (options_.level != 0) draw_checklist(stage, room, options_, board, objective);
  if (objective != nullptr) {
    const float needed = real(options_.seats - 1) * (room.w < 170 ? 125.0F : 60.0F) + 150;
    const Rect before = room;
    draw_objective(stage, room, options_.sheet(), board, *objective, room.h < needed);
    if (hotspot(stage, "objective", {before.x, before.y, before.w, room.y - before.y - 6})) {
      explains_objective_ = !explains_objective_;
    }
  }
  if (const auto pressed = draw_rivals(stage, room, scene_, view_, seat, drops_)) {
    peeked_ = pressed == home_seat() ? std::nullopt : pressed;
  }
  draw_legend(stage, room, options_);
}

Point TetroTable::draw_tally(Stage& stage, Rect box, const Board& board) const {
  const Sheet& sheet = options_.sheet();
  const Objective* objective = objective_in(view_, shown_seat());
  const int rounds = options_.content->rounds;
  Tally tally{shown_seat(), std::min(view_.round.finished + 1, rounds), rounds, board.coins,
              score_of(sheet, board, objective).total()};
  if (const auto move = ready_move(); move && is_aiming()) {
    Turn turn = aim_.turn_so_far();
    const int before = score_of(sheet, turn.board(), objective).total();
    turn.make(*move);
    tally.change = score_of(sheet, turn.board(), objective).total() - before;
  }
  return draw_scoreboard(stage, box, tally);
}

Phrase TetroTable::aiming_prompt(Pick pick) const {
  const Phrase shape = shape_name(*options_.content, pick.shape);
  if (const auto pass = aim_.forced_pass()) {
    return Phrase{pass->item == no_shape ? "tetro.table.none-left" : "tetro.table.no-place"}.with(
        "shape", shape);
  }
  const Landing landing = aim_.landing();
  if (landing.refusal) return *landing.refusal;
  const Turn turn = aim_.turn_so_far();
  const std::vector<Phrase> effects =
      effect_names(options_.sheet(), turn.board(), {Move::Kind::drop, pick.shape, landing.squares});
  if (!effects.empty())
    return Phrase{"tetro.table.effects"}.with("shape", shape).with("effects", effects);
  if (turn.has_piece()) return Phrase{"tetro.table.pink"};
  return Phrase{pick.card == wild && pick.shape != pink ? "tetro.table.aim.wild"
                                                        : "tetro.table.aim"}
      .with("shape", shape);
}

Phrase TetroTable::prompt() const {
  if (const Objective* objective = objective_in(view_, shown_seat());
      objective != nullptr && explains_objective_) {
    return objective_rule(*objective);
  }
  if (peeked_) return Phrase{"tetro.table.peeking"};
  if (const auto& held = aim_.held()) return prompt_for_viewer(scene_, aiming_prompt(*held));
  return prompt_for_viewer(
      scene_, phase_prompt(),
      view_.phase == Phase::play ? "tetro.table.wait.card" : "tetro.table.wait");
}

Phrase TetroTable::phase_prompt() const {
  if (view_.phase == Phase::keep) return Phrase{"tetro.table.keep"};
  if (view_.phase == Phase::place) {
    return Phrase{view_.round.card == wild ? "tetro.table.place.wild" : "tetro.table.place"};
  }
  return Phrase{options_.seats == 1 ? "tetro.table.play.solo" : "tetro.table.play"};
}

std::vector<Spot> TetroTable::spots() const {
  if (grid_.sheet == nullptr) return {};
  std::vector<Spot> spots{{"board", grid_.box}};
  for (const Square square : options_.sheet().all) {
    spots.push_back({square_text(options_.sheet(), square), grid_.box_of(square)});
  }
  if (!is_aiming()) return spots;
  const Landing landing = aim_.landing();
  for (const Square square : landing.squares) {
    spots.push_back({"ghost." + square_text(options_.sheet(), square), grid_.box_of(square)});
  }
  return spots;
}

}  // namespace retro::ui::tetro_table

namespace retro {
ui::TableMaker tetro_table_maker() { return ui::make_table<ui::tetro_table::TetroTable>; }
}  // namespace retro
