#pragma once

#include "app/cli/arguments.hpp"
#include "match/match.hpp"

namespace retro::cli {

void moves(const Arguments& arguments);
void show(const Arguments& arguments);
void think(const Arguments& arguments);
void selfplay(const Arguments& arguments);
void duel(const Arguments& arguments);
void balance(const Arguments& arguments);
void check(const Arguments& arguments);
void tune(const Arguments& arguments);
void bench(const Arguments& arguments);

/// The match in the operand `RECORD`.
Match open_operand(const Arguments& arguments);
/// The text of a pack's file. Each fault is reported, and then it is refused.
std::string sound_pack(const std::string& path);

}  // namespace retro::cli
