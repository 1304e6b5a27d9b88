#pragma once

// The names and card texts that the log, the text view and the table share.

#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {

Phrase name_of(Instruction instruction);
Phrase name_of(const Program& program);
Phrase retro_name(const State& state, int type);
Phrase rogue_name(const State& state, int type);
Phrase upgrade_name(const State& state, int card);
Phrase calamity_name(const State& state, int kind);
Phrase piece_name(const State& state, PieceId piece);
Phrase facing_name(Facing facing);

// In assets/games/rogues/art.
/// Which of our own Rogues it looks like, wherever a pack has put it in the list.
int look_of_rogue(const Content& content, int type);
std::string retro_picture(const Content& content, int type);
std::string rogue_picture(const Content& content, int type);
std::string piece_picture(const State& state, PieceId piece);
std::string upgrade_picture(const State& state, int card);

Phrase retro_card(const State& state, int type);
Phrase rogue_card(const State& state, int type);
Phrase upgrade_card(const State& state, int card);
Phrase calamity_card(const State& state, int kind);

/// What Calamities do to this round and the next.
std::vector<Phrase> conditions_in(const State& state);
Phrase deck_summary(const State& state);
Phrase catches_summary(const State& state, Seat seat);
Phrase prompt_in(const View& view);

}  // namespace retro::rogues
