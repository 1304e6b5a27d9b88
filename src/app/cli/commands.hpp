#pragma once

#include "app/cli/arguments.hpp"
#include "match/match.hpp"

namespace retro::cli {

void moves(const Arguments& arguments);
void show(const Arguments& arguments);
void think(const Arguments& arguments);
void perft(const Arguments& arguments);
void selfplay(const Arguments& arguments);
void duel(const Arguments& arguments);
void depth(const Arguments& arguments);
void puzzles(const Arguments& arguments);
void deck(const Arguments& arguments);
void check(const Arguments& arguments);
void tune(const Arguments& arguments);
void bench(const Arguments& arguments);

/// The moves that submit the decks of a `--decks` flag.
std::vector<Entry> deck_moves(const Setup& setup, const std::string& sources);

/// The text of a pack's file. Each fault is reported, and then it is refused.
std::string sound_pack(const std::string& path);

}  // namespace retro::cli
