#pragma once

#include <string>
#include <vector>

namespace retro {

/// Empties the lines of a message that are not its record's, and takes the quoting off the others.
/// A file that is a record and nothing else is left as it is, so that no fault in it is passed
/// over.
void strip_message(std::vector<std::string>& lines);

}  // namespace retro
