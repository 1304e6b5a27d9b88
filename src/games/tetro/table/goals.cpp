#include "games/tetro/table/goals.hpp"

#include "games/tetro/rules/words.hpp"

namespace retro::ui::tetro_table {
namespace {

constexpr float goal_padding = 6;

bool is_narrow(Rect room) { return room.w < 170; }

}  // namespace

void draw_objective(const Stage& stage, Rect& room, const Sheet& sheet, const Board& board,
                    const Objective& objective, bool is_brief) {
  const float size = is_narrow(room) ? theme::small_text : 15;
  const std::string rule = is_brief ? "" : stage.say(objective_rule(objective));
  const float line = size * 1.6F;
  const float rule_height = text_height(rule, size, room.w - 2 * goal_padding);
  const Rect box = room.cut_top(2 * goal_padding + 2 * line + rule_height, goal_padding);

  draw_panel(box, glass, faded(neon, 0.7F));
  stage.explain(box, objective_name(objective), objective_rule(objective));
  Rect inside = box.inset(goal_padding, goal_padding);
  draw_text_in(stage.say(objective_name(objective)), inside.cut_top(line).inset(-goal_padding, 0),
               size + 1, rgb(0xFF9BEA));
  draw_text_in(rule, inside.cut_top(rule_height), size, theme::muted);

  // One term shows how near its next points are. Several would not fit.
  const Objective::Term& term = objective.terms.front();
  const int pips = objective.terms.size() == 1 && term.per > 1 ? term.per : 0;
  const int lit = counted(sheet, board, term.count, nullptr) % term.per;
  const std::string points = "+" + std::to_string(score_of(sheet, board, &objective).objective);
  const float width = text_width(points, size + 6);
  const Point start = inside.middle() + Point{-(width + real(pips) * 12) / 2, 2};
  draw_text(points, start, size + 6, white, align_left);
  for (int pip = 0; pip < pips; ++pip) {
    canvas().AddCircleFilled(start + Point{width + 10 + real(pip) * 11, -1}, 4,
                             pip < lit ? neon : theme::edge);
  }
}

void draw_checklist(Stage& stage, Rect& room, const Options& options, const Board& board,
                    const Objective* objective) {
  const float size = is_narrow(room) ? theme::small_text : 15;
  const float line = size * 1.6F;
  int number = 0;
  for (const Demand& demand : options.campaign_level()->demands) {
    const std::string words = stage.say(demand_name(demand));
    const int amount = counted(options.sheet(), board, demand.count, objective);
    const bool is_met = demand.is_met_by(amount);
    const float height = text_height(words, size, room.w - 2 * goal_padding);
    const Rect box = room.cut_top(height + line + goal_padding, 4);
    stage.spots.push_back(
        {"demand." + std::to_string(number++) + (is_met ? ".met" : ".unmet"), box});
    stage.explain(box, Phrase{"tetro.what.demand"}, demand_line(demand, amount));
    draw_panel(box, blended(glass, theme::go, is_met ? 0.14F : 0),
               is_met ? theme::go : theme::edge);
    Rect inside = box.inset(goal_padding, goal_padding / 2);
    draw_text_in(words, inside.cut_bottom(height), size, theme::ink);
    const std::string count = has_amount(demand)
                                  ? std::to_string(amount) + "/" + std::to_string(demand.bound)
                                  : stage.say(is_met ? "tetro.table.met" : "tetro.table.unmet");
    const Point start = inside.middle() - Point{text_width(count, size + 3) / 2 + 1, 0};
    draw_text(count, start + Point{10, 1}, size + 3, is_met ? theme::go : theme::muted, align_left);
    if (is_met) {
      draw_tick(start, 6, theme::go);
    } else {
      canvas().AddCircle(start, 5, theme::muted, 0, 1.5F);
    }
  }
}

void draw_objective_card(const Stage& stage, Rect box, const Options& options,
                         const Objective& objective, bool is_chosen) {
  draw_panel(box, is_chosen ? rgb(0x3A1B66) : rgb(0x1C1440), neon);
  if (is_chosen) canvas().AddRect(box.min(), box.max(), white, theme::rounding, 0, 3);
  const std::string rule = stage.say(objective_rule(objective));
  const Rect padded = box.inset(10, 10);
  const bool has_picture =
      box.w >= 170 && text_height(rule, theme::small_text, padded.w * 0.66F - 8) <= padded.h * 0.7F;
  Rect inside = has_picture ? padded : box.inset(4, 4);
  if (has_picture) {
    const Grid picture = Grid::within(options.sheet(), inside.cut_left(inside.w * 0.34F, 8));
    const Board bare = empty_board(*options.content);
    canvas().AddRectFilled(picture.box.min(), picture.box.max(), glass);
    tint(picture, region_of(options.sheet(), objective), faded(neon, 0.6F));
    draw_marks(picture, *options.content, bare, {});
    draw_pieces(picture, bare);
  }
  draw_text_in(stage.say(objective_name(objective)), inside.cut_top(inside.h * 0.3F),
               inside.w > 140 ? 22 : 17, rgb(0xFF9BEA));
  draw_text_in(rule, inside, 16, theme::ink);
}

}  // namespace retro::ui::tetro_table
