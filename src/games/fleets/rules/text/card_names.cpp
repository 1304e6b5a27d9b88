#include "games/fleets/rules/card_names.hpp"

#include <algorithm>
#include <numeric>

#include "core/phrase.hpp"
#include "core/unicode.hpp"

namespace retro::fleets {
namespace {

int edits_between(std::string_view from, std::string_view to) {
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    int diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const int replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Nearest nearest_to(const Content& content, std::string_view name) {
  const std::string bare = letters_of(name).substr(0, longest_name);
  Nearest nearest;
  for (CardId card = 0; card < std::ssize(content.cards); ++card) {
    for (const std::string& other : {content[card].letters, content[card].title_letters}) {
      int edits = edits_between(bare, other);
      if (bare.size() >= 4 && other.find(bare) != std::string::npos) edits = std::min(edits, 3);
      if (!other.empty() && edits < nearest.edits) nearest = {card, edits};
    }
  }
  return nearest;
}

CardId card_named(const Content& content, std::string_view name) {
  if (const auto card = content.find(name)) return *card;
  refuse(Phrase{"fleets.deck.unknown"}.quoting(name).with(
      "nearest", content[nearest_to(content, name).card].title));
}

}  // namespace retro::fleets
