#pragma once

// What stands around the floor: the state of the game, the seats, and cards.

#include <functional>

#include "games/rogues/table/look.hpp"
#include "ui/scene.hpp"

namespace retro::ui::rogues_table {

/// Something to read, with its picture.
struct Card {
  Phrase title;
  Phrase text;
  Colour colour = chalk;
  std::function<void(Point at, float radius)> draw_art;
};

Card card_of_piece(const State& state, PieceId piece);
Card card_of_retro(const State& state, int type, Seat seat);
Card card_of_rogue(const State& state, int type);
Card card_of_upgrade(const State& state, int card);
Card card_of_calamity(const State& state, int kind);
Card card_of_instruction(Instruction instruction);
std::vector<Card> cards_of_crew(const State& state, Seat seat);
std::vector<Card> cards_of_deck(const State& state);

void draw_card(const Stage& stage, Rect box, const Card& card);
/// Dims `room`, and gives each of `count` cards a place in it.
std::vector<Rect> spread_over(Rect room, int count);

void draw_status(const Stage& stage, Rect box, const State& state);
void draw_timer(Stage& stage, Rect box, const Scene& scene, Seat seat);
/// `slot` is the instruction that is running, or `none`.
void draw_crew(Stage& stage, Rect box, const State& state, Seat seat, bool is_lit, int slot);

}  // namespace retro::ui::rogues_table
