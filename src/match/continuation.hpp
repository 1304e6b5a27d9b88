#pragma once

#include "match/match.hpp"

namespace retro {

/// For a match that is passed by link. Whether `theirs` has steps that `ours` lacks, and not the
/// other way round. It is a Problem if their histories differ, if it has moved for one of the seats
/// in `own`, or if its luck is not the seed's.
bool is_continued_by(const Match& ours, const Match& theirs, SeatSet own);

/// How many lines theirs has gone on past ours, which is below 0 if it is an earlier copy. Nothing
/// if the two have parted.
std::optional<std::ptrdiff_t> lead_over(const Match& ours, const Match& theirs);

}  // namespace retro
