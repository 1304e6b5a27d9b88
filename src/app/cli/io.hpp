#pragma once

#include <string>
#include <string_view>

#include "core/phrase.hpp"

namespace retro::cli {

std::string say(const Phrase& phrase);
/// A line on standard output.
void print(std::string_view line);
/// A line on standard error.
void report(std::string_view line);

/// A file's text. `-` is standard input. Reading stops a little past `most` bytes.
std::string read_file(const std::string& path, std::size_t most);
/// Makes the folder if need be.
void write_file(const std::string& folder, const std::string& name, std::string_view text);

}  // namespace retro::cli
