#include "games/fleets/table/deck_picker.hpp"

#include "games/fleets/rules/words.hpp"

namespace retro::ui::fleets_table {
namespace {

/// For the hotspot that has just been made.
Colour fill_of_choice() { return blended(console, theme::ink, ImGui::IsItemHovered() ? 0.08F : 0); }

void explain_deck(Stage& stage, Rect box, const Content& content, const DeckList& deck) {
  std::vector<Phrase> lines = card_lines(content[deck.cards.front()]);
  lines.insert(lines.begin(), deck.plan);
  stage.explain(box, deck.name, lines);
}

/// As much as there is room for: its name, its plan, its Homeworld's picture and what that does.
bool draw_deck(Stage& stage, Rect box, const Content& content, const DeckList& deck) {
  constexpr float least_with_picture = 100;
  const Card& home = content[deck.cards.front()];
  const std::string name = stage.say(deck.name);
  const bool is_chosen = hotspot(stage, "deck." + deck.title, box, name);
  draw_panel(box, fill_of_choice(), amber);
  explain_deck(stage, box, content, deck);

  Rect inside = box.inset(box.w < 200 ? 7 : 12, box.h < 130 ? 4 : 10);
  Rect heading = inside.cut_top(std::clamp(inside.h * 0.34F, 22.0F, 96.0F), 2);
  const bool is_narrow = heading.w < least_with_picture;
  if (!is_narrow) {
    const Rect picture = heading.cut_left(std::min(heading.h, heading.w * 0.3F), 4);
    draw_art(home, picture.middle(), picture.w * 0.42F);
  }
  draw_text_in(name, heading, box.w < 200 ? 17 : 23, amber);
  if (inside.h >= 90 && inside.w >= 240) {
    draw_text_in(stage.say(sentences(ability_lines(home))), inside.cut_bottom(inside.h / 2, 2), 13,
                 dim);
  }
  const std::string plan = stage.say(deck.plan);
  if (text_height(plan, theme::small_text, inside.w) <= inside.h) {
    draw_text_in(plan, inside, 16, theme::ink);
  } else if (is_narrow) {
    draw_art(home, inside.middle(), std::min(inside.w, inside.h) * 0.4F);
  }
  return is_chosen;
}

/// They are no match for each other, so they keep to one small row.
const DeckList* draw_samples(Stage& stage, Rect row, const Content& content) {
  const auto count = static_cast<int>(content.samples().size());
  const DeckList* chosen = nullptr;
  row = Rect::around(row.middle(), std::min(row.w, 560.0F), row.h);
  draw_text_in(stage.say("fleets.table.samples"), row.cut_left(row.w * 0.22F, 4), 15, dim);
  for (int at = 0; at < count; ++at) {
    const DeckList& deck = content.samples()[at];
    const Rect box = row.column(at, count, 5);
    const std::string name = stage.say(deck.name);
    if (hotspot(stage, "deck." + deck.title, box, name)) chosen = &deck;
    draw_panel(box, fill_of_choice(), dim);
    draw_text_in(name, box.inset(4, 0), 17, theme::ink);
    explain_deck(stage, box, content, deck);
  }
  return chosen;
}

}  // namespace

std::optional<Move> draw_decks(Stage& stage, Rect box, const Content& content, int& page) {
  constexpr int most_shown = 6;
  const bool has_samples = content.fair_count > 0 && !content.samples().empty();
  const int pages = (static_cast<int>(content.offered().size()) + most_shown - 1) / most_shown;
  Rect foot = has_samples || pages > 1 ? box.cut_bottom(44, 8) : Rect{};
  if (pages > 1) {
    const std::string label = std::to_string(page + 1) + "/" + std::to_string(pages);
    if (button(stage, foot.cut_right(52, 5), {"more-decks", label, Icon::next}))
      page = (page + 1) % pages;
  }
  const auto shown = content.offered().subspan(std::size_t{most_shown} * page);
  const int count = std::min(static_cast<int>(shown.size()), most_shown);
  const int places = pages > 1 ? most_shown : count;
  // A Homeworld's two decks stand together, across the shorter way.
  const int abreast = places > 3 ? 2 : 1;
  const int lines = (places + abreast - 1) / abreast;
  const bool is_wide = box.w > box.h * 1.2F;
  const DeckList* chosen = nullptr;
  for (int at = 0; at < count; ++at) {
    const Rect cell = is_wide ? box.column(at / abreast, lines, 0).row(at % abreast, abreast)
                              : box.row(at / abreast, lines).column(at % abreast, abreast, 0);
    if (draw_deck(stage, cell.inset(3, 3), content, shown[at])) chosen = &shown[at];
  }
  if (has_samples) {
    if (const DeckList* sample = draw_samples(stage, foot, content)) chosen = sample;
  }
  if (chosen == nullptr) return std::nullopt;
  return Move{.verb = Verb::deck, .deck = chosen->cards};
}

}  // namespace retro::ui::fleets_table
