#include "app/cli/io.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "app/decoding.hpp"
#include "app/english/english.hpp"

namespace retro::cli {
namespace {

[[noreturn]] void refuse_file(std::string_view key, std::string_view path, std::string_view why) {
  refuse(Phrase{key}.with("path", path).with("why", why));
}

}  // namespace

std::string say(const Phrase& phrase) { return in_english(phrase); }

void print(std::string_view line) { std::cout << line << '\n'; }
void report(std::string_view line) { std::cerr << line << '\n'; }

std::string read_file(const std::string& path, std::size_t most) {
  std::ifstream file;
  if (path != "-") {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
      refuse_file("cli.read", path, std::strerror(EISDIR));
    }
    file.open(path, std::ios::binary);
    if (!file) refuse_file("cli.read", path, std::strerror(errno));
  }
  std::istream& input = path == "-" ? std::cin : file;
  std::string bytes;
  std::array<char, 4096> block{};
  while (input && bytes.size() <= most) {
    input.read(block.data(), block.size());
    bytes.append(block.data(), input.gcount());
  }
  return bytes.size() > most ? bytes : decoded(std::move(bytes));
}

void write_file(const std::string& folder, const std::string& name, std::string_view text) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) refuse_file("cli.write", folder, error.message());
  const std::string path = folder + "/" + name;
  std::ofstream file{path, std::ios::binary};
  file << text << std::flush;
  if (!file) refuse_file("cli.write", path, std::strerror(errno));
}

}  // namespace retro::cli
