#include "games/fleets/table/panels.hpp"

#include "games/fleets/rules/words.hpp"

namespace retro::ui::fleets_table {
namespace {

void draw_readout(const Stage& stage, Rect box, std::string_view key, const std::string& value,
                  Colour colour) {
  draw_text(stage.say(key), box.cut_bottom(14).middle(), theme::small_text, dim);
  draw_text_in(value, box, 22, colour);
}

/// A dial of four quarters, whose hand points to the transfer cost that counts on each card.
void draw_tracker(Point middle, float radius, int tracker, Colour colour) {
  for (int at = 0; at < track_positions; ++at) {
    const float angle = real(at - 1) * pi / 2;
    canvas().PathArcTo(middle, radius, angle - 0.62F, angle + 0.62F);
    canvas().PathStroke(at == tracker ? colour : trace, 0, radius * 0.34F);
  }
  const Turning turning{middle, real(tracker) * pi / 2};
  canvas().AddTriangleFilled(middle - Point{0, radius * 0.75F},
                             middle + Point{0.3F, 0.25F} * radius,
                             middle + Point{-0.3F, 0.25F} * radius, theme::ink);
}

}  // namespace

void draw_plate(Stage& stage, const Scene& scene, const View& view, Seat seat, Rect box) {
  const Colour colour = colour_of_seat(seat);
  Rect bar = box.cut_bottom(17, 1).inset(3, 0);
  const Rect room = seat_plate(stage, scene, seat, box, colour);
  if (view.field.phase == Phase::decks) {
    const bool is_choosing = scene.actors.contains(seat);
    draw_text_line(stage.say(is_choosing ? "fleets.table.choosing" : "fleets.table.chosen"), room,
                   theme::small_text, dim);
    return;
  }
  const Phrase piles = Phrase{room.w > 105 ? "fleets.table.piles" : "fleets.table.piles.short"}
                           .with("hand", view.piles[seat].hand)
                           .with("deck", view.piles[seat].deck);
  draw_text_line(stage.say(piles), room, theme::small_text, dim);
  stage.explain(room, "fleets.what.piles");
  // It stands in the plate, unless a clock does.
  const bool is_large = scene.clocks.empty() && box.w > 170;
  const Rect dial = is_large ? box.inset(4, 0).cut_right(box.h) : bar.cut_right(16, 4);
  draw_tracker(dial.middle(), is_large ? box.h * 0.32F : 7, view.field.sides[seat].tracker, colour);
  stage.explain(dial, "fleets.what.tracker");
  stage.explain(bar, "fleets.figure.population");
  const Population population = population_of(view.field, seat);
  const std::string words = stage.say(Phrase{"fleets.table.population"}
                                          .with("used", population.used)
                                          .with("housed", population.housed));
  const Colour ink = population.spare() < 0 ? theme::danger : theme::ink;
  draw_text_line(words, bar.cut_left(text_width(words, theme::small_text) + 1, 5),
                 theme::small_text, ink);
  if (bar.w > 12) draw_gauge(bar.inset(0, 5), population.used, population.housed, colour);
}

void draw_phases(const Stage& stage, Rect box, const Field& field) {
  std::vector<std::string> names;
  float width = 0;
  for (auto phase = static_cast<int>(Phase::upkeep); phase <= static_cast<int>(Phase::end);
       ++phase) {
    names.push_back(stage.say(phase == static_cast<int>(Phase::end)
                                  ? Phrase{"fleets.table.last"}
                                  : phase_name(static_cast<Phase>(phase))));
    width += text_width(names.back(), theme::small_text);
  }
  // Where they do not all fit, the phases that are over shrink to dots, and then the later ones.
  const int now = static_cast<int>(field.phase) - static_cast<int>(Phase::upkeep);
  for (int at = 0;
       at < std::ssize(names) && width + 6 * real(static_cast<int>(names.size())) > box.w; ++at) {
    if (at == now) continue;
    width -= text_width(names[at], theme::small_text) - text_width("·", theme::small_text);
    names[at] = "·";
  }
  const float padding = (box.w - width) / static_cast<float>(names.size());
  auto phase = static_cast<int>(Phase::upkeep);
  for (const std::string& name : names) {
    const Rect cell = box.cut_left(text_width(name, theme::small_text) + padding);
    stage.explain(cell, std::string{"fleets.phase."}.append(phase_ids[phase]));
    const int ahead = phase++ - static_cast<int>(field.phase);
    if (ahead == 0)
      canvas().AddRectFilled(cell.min(), cell.max(), colour_of_seat(field.mover), cell.h / 2);
    draw_text(name, cell.middle(), theme::small_text,
              ahead == 0 ? space : faded(dim, ahead < 0 ? 0.55F : 1));
  }
}

void draw_dial(const DrawContext& context, Rect box, const Move& move) {
  Stage& stage = context.stage;
  const Field& field = context.orders.view().field;
  const Shot shot = shot_of(field, move);
  const Ship* ship = field.ship(move.ship);
  draw_panel(box, blended(console, theme::danger, 0.1F), theme::danger);
  stage.explain(box, "fleets.what.dial");
  stage.spots.push_back({"dial", box});
  Rect inside = Rect::around(box.middle(), box.w - 12, std::min(box.h - 10, 150.0F));
  const Phrase title = Phrase{"fleets.table.target"}
                           .with("target", target_name(field, move))
                           .with("count", shot.to_destroy);
  draw_text_in(stage.say(title), inside.cut_top(inside.h * 0.18F), 15, theme::ink);
  Rect row = inside.cut_top(std::min(inside.h * 0.52F, 50.0F), 2);
  if (ship != nullptr) {
    const auto step = [&](const char* name, Icon sign, int change) {
      return button(stage, row.cut_left(theme::thumb, 2),
                    {name, "", sign, context.orders.can_spend(change)})
                 ? change
                 : 0;
    };
    int change = step("less", Icon::minus, -1);
    draw_readout(stage, row.cut_left(58, 2), "fleets.figure.delta-vee", std::to_string(move.amount),
                 amber);
    change += step("more", Icon::plus, 1);
    context.orders.spend(change);
  }
  const float side = std::min({(row.w - 8) / real(shot.dice), row.h * 0.75F, 34.0F});
  for (int die = 0; die < shot.dice; ++die) {
    const Point middle = row.middle() + Point{4 + side * (real(die) - real(shot.dice - 1) / 2), 0};
    draw_die(Rect::around(middle, side * 0.86F, side * 0.86F),
             shot.rolls_high ? die_sides + 1 - shot.faces : shot.faces, theme::ink);
  }
  const int cells = ship != nullptr ? 3 : 2;
  draw_readout(stage, inside.column(0, cells, 2), "fleets.table.needed", stage.say(hit_name(shot)),
               theme::ink);
  draw_readout(stage, inside.column(1, cells, 2), "fleets.table.chance",
               stage.say(chance_name(shot)), theme::go);
  if (ship == nullptr) return;
  const int left = field.delta_vee_of(*ship) - move.amount;
  draw_readout(stage, inside.column(2, cells, 2), "fleets.table.defence", std::to_string(left),
               left == 0 ? theme::danger : theme::ink);
}

void draw_notice(const Stage& stage, Rect box, const Phrase& title,
                 const std::vector<Phrase>& lines, Colour colour) {
  draw_panel(box, blended(console, colour, 0.12F), colour);
  Rect inside = box.inset(10, 4);
  draw_text_in(stage.say(title), inside.cut_top(24), 17, colour);
  const std::string text = stage.say(sentences(lines));
  canvas().PushClipRect(inside.min(), inside.max(), true);
  draw_text_in(text, inside, 16, theme::ink);
  canvas().PopClipRect();
}

void draw_piles(const Stage& stage, Rect box, const View& view) {
  const Content& content = *view.options.content;
  draw_panel(box, console, colour_of_seat(view.viewer));
  Rect inside = box.inset(12, 8);
  draw_text(stage.say("fleets.table.deck"), inside.cut_top(26).middle(), 18, theme::ink);
  std::vector<Phrase> more{
      Phrase{"fleets.text.removed"}.with("cards", card_names(content, view.own.removed))};
  if (view.own.spied != no_card)
    more.push_back(Phrase{"fleets.text.spied"}.with("card", content[view.own.spied].title));
  for (Phrase& line : more) line = Phrase{"language.sentence"}.with("text", line);
  draw_text_in(stage.say(sentences(more)), inside.cut_bottom(std::min(inside.h * 0.2F, 64.0F), 4),
               14, dim);
  const auto count = static_cast<int>(view.own.deck.size());
  const int rows = std::max(static_cast<int>(inside.h / 20), 1);
  const int columns = std::max((count + rows - 1) / rows, 1);
  for (int at = 0; at < count; ++at) {
    Rect line = inside.column(at / rows, columns, 6).row(at % rows, rows);
    const Card& card = content[view.own.deck[at]];
    draw_text(std::to_string(at + 1), line.cut_left(20, 2).middle(), theme::small_text, dim);
    draw_name(stage.say(card.title), line, 14, colour_of_kind(card.kind));
  }
}

}  // namespace retro::ui::fleets_table
