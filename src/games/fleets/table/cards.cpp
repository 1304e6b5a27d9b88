#include "games/fleets/table/cards.hpp"

#include "games/fleets/rules/words.hpp"

namespace retro::ui::fleets_table {
namespace {

using std::to_string;

void draw_cost(Point middle, float radius, int cost) {
  const OwnColours art;
  canvas().AddCircleFilled(middle, radius + 1.5F, blended(amber, space, 0.55F));
  canvas().AddCircleFilled(middle, radius, amber);
  draw_text(to_string(cost), middle, legible(radius * 1.4F), space);
}

std::vector<std::pair<std::string, int>> figures_of(const Card& card) {
  if (card.kind == Kind::upgrade) return {{"resistance", card.resistance}};
  if (card.is_world())
    return {
        {"power", card.power}, {"population", card.population}, {"resistance", card.resistance}};
  return {{"population", card.population},
          {"accuracy", card.accuracy},
          {"armor", card.armor},
          {"delta-vee", card.delta_vee},
          {"bombardment", card.bombardment}};
}

/// Its icon, and then its number.
void draw_figure(Point middle, const std::pair<std::string, int>& figure, float size) {
  const std::string number = to_string(figure.second);
  const float icon = size * 0.85F;
  const float left = middle.x - (icon + 1 + text_width(number, size)) / 2;
  draw_glyph("figure-" + figure.first, {left + icon / 2, middle.y}, icon / 2.4F, dim);
  draw_text(number, {left + icon + 1, middle.y}, size, theme::ink, align_left);
}

void draw_figures(const Stage& stage, Rect box, const Card& card) {
  const auto figures = figures_of(card);
  const auto count = static_cast<int>(figures.size());
  const auto width_of = [&](int at) {
    return text_width(stage.say("fleets.figure." + figures[at].first), theme::small_text);
  };
  // Each is as wide as its name, and they share what is left.
  float spare = box.w - 2 * real(count - 1);
  for (int at = 0; at < count; ++at) spare -= width_of(at);
  for (int at = 0; at < count; ++at) {
    Rect cell = box.cut_left(width_of(at) + spare / real(std::max(count, 3)), 2);
    canvas().AddRectFilled(cell.min(), cell.max(), faded(space, 0.7F), 5);
    stage.explain(cell, "fleets.figure." + figures[at].first);
    draw_text(stage.say("fleets.figure." + figures[at].first),
              cell.cut_bottom(15).middle() - Point{0, 1}, theme::small_text, dim);
    draw_figure(cell.middle() + Point{0, 1}, figures[at], legible(std::min(cell.h, 22.0F)));
  }
}

/// The transfer costs stand round the picture, where the tracker goes.
void draw_portrait(Rect box, const Card& card, int tracker) {
  const float reach = std::min(box.w, box.h) / 2 - 8;
  draw_art(card, box.middle(), reach * (card.is_world() ? 0.62F : 0.85F));
  if (!card.is_world()) return;
  canvas().AddCircle(box.middle(), reach, trace);
  for (int at = 0; at < track_positions; ++at) {
    const Point place =
        box.middle() + Point{std::sin(real(at) * pi / 2), -std::cos(real(at) * pi / 2)} * reach;
    canvas().AddCircleFilled(place, 8, at == tracker ? theme::ink : trace);
    draw_text(to_string(card.track[at]), place, theme::small_text,
              at == tracker ? space : theme::ink);
  }
}

std::string rules_text(const Stage& stage, const Card& card) {
  std::vector<Phrase> lines = ability_lines(card);
  if (card.is_world()) {
    std::vector<Phrase> costs(card.orbitals.size());
    std::ranges::transform(card.orbitals, costs.begin(),
                           [](int cost) { return verbatim(to_string(cost)); });
    lines.insert(lines.begin(), Phrase{"fleets.table.yards"}
                                    .with("facilities", class_names(card.facilities))
                                    .with("orbitals", costs));
  }
  if (lines.empty())
    lines.push_back(Phrase{"fleets.table.hull"}.with("class", class_name(card.ship_class)));
  return stage.say(sentences(lines));
}

/// A narrow card leaves out the first of a ship's figures, which is its crew.
void draw_figure_row(Rect row, const Card& card) {
  constexpr float least_width = 20;
  auto figures = figures_of(card);
  if (row.w < least_width * real(figures.size())) figures.erase(figures.begin());
  const auto count = static_cast<int>(figures.size());
  const float size = row.w / real(count) >= 28 && row.h >= 18 ? 15 : theme::small_text;
  for (int at = 0; at < count; ++at)
    draw_figure(row.column(at, count, 0).middle(), figures[at], size);
}

void draw_held(const DrawContext& context, Rect box, CardId id) {
  const Card& card = context.view.field.card(id);
  const bool is_hindered = obstacle_to(context.view, id, nullptr).has_value();
  if (context.stage.is_asked()) context.stage.explain(box, card.title, face_in_words(card));
  const Rect top = draw_small_face(context.stage, box, card, is_hindered);
  if (is_hindered) draw_badge("!", {top.max().x - 1, top.y + 9}, theme::danger, space);
  const auto copies = std::ranges::count(context.view.own.hand, id);
  if (copies > 1)
    draw_text("×" + to_string(copies), {top.max().x - (is_hindered ? 15.0F : 2), top.y + 9},
              theme::small_text, theme::ink, align_right);
  const Pick pick{Pick::What::card, {}, id};
  if (!is_hindered || context.orders.picked() == pick) context.frame(box, pick, 7);
  context.offer("hand." + card.id, box, pick, card.title);
}

}  // namespace

std::vector<Phrase> face_in_words(const Card& card) {
  std::vector<Phrase> lines = card_lines(card);
  if (card.cost > 0) {
    lines.insert(lines.begin(),
                 Phrase{"fleets.what.cost"}.with("kind", kind_name(card)).with("cost", card.cost));
  }
  return lines;
}

Rect draw_small_face(const Stage& stage, Rect box, const Card& card, bool is_hindered) {
  const Colour colour = colour_of_kind(card.kind);
  const bool is_large = box.h > 120;
  canvas().AddRectFilled(box.min(), box.max(),
                         blended(console, colour, is_hindered ? 0.03F : 0.14F), 7);
  canvas().AddRect(box.min(), box.max(), faded(colour, is_hindered ? 0.4F : 0.85F), 7, 0, 1.5F);
  Rect top = box.inset(is_large ? 5 : 3, is_large ? 5 : 2);
  if (box.h > 80) draw_figure_row(top.cut_bottom(is_large ? 20 : 15), card);
  const float width = box.w;
  const std::string title = stage.say(card.title);
  const float height =
      is_large ? 38 : std::min(text_height(title, theme::small_text, width) + 1, top.h - 16);
  const Rect name = Rect::around(top.cut_bottom(height).middle(), width, height);
  if (box.h > 80) {
    const OwnColours art;
    const Colour sky = blended(rgb(0x2A3474), colour, 0.12F);
    canvas().AddRectFilledMultiColor(top.min(), top.max(), blended(sky, space, 0.5F), sky,
                                     blended(sky, space, 0.5F), space);
  }
  draw_art(card, top.middle(), top.h * 0.42F, is_hindered ? low_light : full_light);
  draw_cost({top.x + 9, top.y + 9}, is_large ? 11 : 8, card.cost);
  draw_text_in(title, name, is_large ? 15 : theme::small_text, is_hindered ? dim : theme::ink);
  return top;
}

void draw_face(const Stage& stage, Rect box, const Card& card, int tracker) {
  const Colour colour = colour_of_kind(card.kind);
  draw_panel(box, blended(rgb(0x111A36), colour, 0.04F), colour);
  if (stage.is_asked()) stage.explain(box, card.title, face_in_words(card));
  const bool is_tall = box.h > 190;
  Rect inside = box.inset(8, is_tall ? 8 : 4);
  Rect title = inside.cut_top(is_tall ? 28 : 22, 3);
  if (card.cost > 0) draw_cost(title.cut_left(22, 6).middle(), 10, card.cost);
  const std::string kind = stage.say(kind_name(card));
  draw_text(kind, {title.max().x, title.middle().y}, 13, colour, align_right);
  title.w -= text_width(kind, 13) + 6;
  draw_text_line(stage.say(card.title), title, is_tall ? 20 : 17, theme::ink);
  if (is_tall) {
    draw_figures(stage, inside.cut_bottom(44, 6), card);
  } else if (card.kind == Kind::ship) {
    draw_figures(stage, inside.cut_bottom(34, 2), card);
  }
  draw_portrait(inside.cut_left(std::min(inside.h, inside.w * 0.36F), 6), card, tracker);
  if (!is_tall && card.kind != Kind::ship) draw_figures(stage, inside.cut_top(32, 2), card);
  draw_text_in(rules_text(stage, card), inside, is_tall ? 16 : 14, theme::ink);
}

void draw_hand(const DrawContext& context, Rect box, int& page, CardId wanted) {
  std::vector<CardId> cards;
  for (const CardId card : context.view.own.hand) {
    if (std::ranges::count(cards, card) == 0) cards.push_back(card);
  }
  const auto count = static_cast<int>(cards.size());
  if (count == 0 && context.view.viewer != spectator)
    draw_text(context.stage.say("fleets.table.no-hand"), box.middle(), 14, dim);
  const float least = box.h > 120 ? 112 : 90;
  int fit = std::max(static_cast<int>(box.w / least), 1);
  if (count > fit) {
    fit = std::max(static_cast<int>((box.w - 40) / least), 1);
    const int pages = (count + fit - 1) / fit;
    if (wanted != no_card)
      page = static_cast<int>(std::ranges::find(cards, wanted) - cards.begin()) / fit;
    page %= pages;
    const std::string label = to_string(page + 1) + "/" + to_string(pages);
    if (button(context.stage, box.cut_right(36, 4), {"more-cards", label, Icon::next}))
      page = (page + 1) % pages;
  } else {
    page = 0;
  }
  if (count < fit) box.x += box.w * real(fit - count) / real(2 * fit);
  for (int at = 0; at < fit && page * fit + at < count; ++at)
    draw_held(context, box.column(at, fit, box.w < 300 ? 2 : 4), cards[page * fit + at]);
}

}  // namespace retro::ui::fleets_table
