#include "games/rogues/rules/words.hpp"
#include "games/rogues/table/panels.hpp"

namespace retro::ui::rogues_table {
namespace {

std::function<void(Point, float)> sign_art(Sign sign, Colour colour) {
  return [=](Point at, float radius) { draw_sign(sign, at, radius * 0.85F, colour); };
}

}  // namespace

Card card_of_retro(const State& state, int type, Seat seat) {
  const Colour colour = colour_of_seat(seat);
  return {retro_name(state, type), retro_card(state, type), colour,
          [=, &content = state.content()](Point at, float radius) {
            draw_retro(content, type, colour, {at, radius});
          }};
}

Card card_of_rogue(const State& state, int type) {
  return {rogue_name(state, type), rogue_card(state, type), colour_of_rogue(state.content(), type),
          [=, &content = state.content()](Point at, float radius) {
            draw_rogue(content, type, {at, radius});
          }};
}

Card card_of_piece(const State& state, PieceId piece) {
  if (is_retro(piece)) return card_of_retro(state, state.crews[piece].retro, piece);
  if (state.content().is_crate(piece)) {
    return {piece_name(state, piece), Phrase{"rogues.card.crate"}, chalk,
            [](Point at, float radius) { draw_crate({at, radius}); }};
  }
  Card card = card_of_rogue(state, state.content().types[piece]);
  card.title = piece_name(state, piece);
  if (state.pieces[piece].is_stunned)
    card.title = Phrase{"rogues.table.stunned"}.with("name", card.title);
  return card;
}

Card card_of_upgrade(const State& state, int card) {
  return {upgrade_name(state, card), upgrade_card(state, card), theme::go,
          [&state, card](Point at, float radius) { draw_upgrade(state, card, at, radius * 0.9F); }};
}

Card card_of_calamity(const State& state, int kind) {
  using enum Calamity::Effect;
  const Calamity::Effect effect = state.content().calamities[kind].effect;
  const bool is_lucky = effect >= stun_rogues && effect <= nothing;
  const Colour unlucky = effect == catastrophe ? theme::danger : hazard;
  const Colour colour = is_lucky ? theme::go : unlucky;
  return {calamity_name(state, kind), calamity_card(state, kind), colour,
          sign_art(is_lucky ? Sign::tick : Sign::warning, colour)};
}

Card card_of_instruction(Instruction instruction) {
  return {name_of(instruction), Phrase{"rogues.card." + std::string{id_of(instruction)}}, chalk,
          [=](Point at, float radius) {
            draw_instruction(instruction, at, radius * 0.7F, theme::ink);
          }};
}

std::vector<Card> cards_of_crew(const State& state, Seat seat) {
  const Crew& crew = state.crews[seat];
  std::vector<Card> cards{card_of_retro(state, crew.retro, seat)};
  if (crew.card != none) cards.push_back(card_of_rogue(state, crew.card));
  for (int card = 0; card < most_upgrade_kinds; ++card) {
    if (crew.upgrades[card]) cards.push_back(card_of_upgrade(state, card));
  }
  cards.push_back({Phrase{"rogues.table.catches"}, catches_summary(state, seat), chalk,
                   sign_art(Sign::tick, theme::go)});
  if (seat == state.first) {
    cards.push_back({Phrase{"rogues.table.pry-bar"}, Phrase{"rogues.table.pry-bar.about"}, hazard,
                     sign_art(Sign::pry_bar, hazard)});
  }
  return cards;
}

std::vector<Card> cards_of_deck(const State& state) {
  std::vector<Card> cards;
  for (int kind = 0; kind < std::ssize(state.content().calamities); ++kind) {
    Card& card = cards.emplace_back(card_of_calamity(state, kind));
    const bool is_buried = kind == catastrophe_card && state.buried > 0;
    card.title = Phrase{is_buried ? "rogues.table.copies.buried" : "rogues.table.copies"}
                     .with("name", card.title)
                     .with("copies", state.cards_in_deck(kind))
                     .with("buried", state.buried);
  }
  return cards;
}

void draw_card(const Stage& stage, Rect box, const Card& card) {
  draw_panel(box, blended(iron, card.colour, 0.08F), faded(card.colour, 0.8F));
  stage.explain(box, card.title, card.text);
  const bool is_cramped = box.h < 44;
  const float art = std::min({box.h - 8, box.w * 0.17F, is_cramped ? 20.0F : 72.0F});
  Rect inside = box.inset(is_cramped ? 4 : 8, 1);
  card.draw_art(inside.cut_left(art, is_cramped ? 4 : 8).middle(), art * 0.46F);
  const std::string title = stage.say(card.title);
  const std::string text = stage.say(card.text);
  float size = 16;
  while (size > theme::small_text && text_height(text, size, inside.w) + size + 3 > inside.h)
    --size;
  const float height = text_height(text, size, inside.w);
  if (height + size + 3 > inside.h) {
    draw_text_in(stage.say(Phrase{"rogues.titled"}.with("name", title).with("text", text)), inside,
                 13, theme::ink, align_left);
    return;
  }
  inside = Rect::around(inside.middle(), inside.w, height + size + 3);
  draw_text_line(title, inside.cut_top(size + 3), size + 2, card.colour);
  draw_text_in(text, inside.inset(0, -1), size, theme::ink, align_left);
}

std::vector<Rect> spread_over(Rect room, int count) {
  draw_veil(room, faded(soot, 0.88F));
  const int columns = room.h < real(count) * 31 || (count > 6 && room.w > 620) ? 2 : 1;
  const int rows = (count + columns - 1) / columns;
  const Rect area = Rect::around(room.middle(), std::min(room.w - 4, real(columns) * 480),
                                 std::min(room.h - 4, real(rows) * 100));
  std::vector<Rect> places(count);
  for (int at = 0; at < count; ++at) {
    places[at] =
        area.row(at / columns, rows).column(at % columns, columns, 4).inset(0, rows > 6 ? 1 : 3);
  }
  return places;
}

}  // namespace retro::ui::rogues_table
