#include "games/fleets/rules/notation.hpp"

#include <algorithm>

#include "core/reading.hpp"
#include "core/text.hpp"

namespace retro::fleets {
namespace {

/// By verb, its operands: a Ship, an Asset, an asset or an Upgrade on it, a Target, a Project, an
/// Orbital, a Number or a Card. One in small letters may be left out.
constexpr std::array<std::string_view, 18> operands{"",    "AO", "SO", "SA", "S", "STN",
                                                    "SUN", "SC", "UT", "An", "U", "Ca",
                                                    "APo", "P",  "P",  "O",  "",  ""};

int parse_number(std::string_view text, int most) {
  const auto number = whole_number(text, most);
  if (!number || *number < 1 || *number > most) {
    refuse(Phrase{"fleets.problem.number"}.quoting(text).with("most", most));
  }
  return static_cast<int>(*number);
}

std::string operand_text(const Content& content, const Move& move, char operand) {
  using std::to_string;
  switch (operand) {
    case 'S':
      return "s" + to_string(move.ship);
    case 'T':
      return "s" + to_string(move.target);
    case 'P':
      return "p" + to_string(move.project);
    case 'C':
      return content[move.card].id;
    case 'N':
      return to_string(move.amount);
    case 'n':
      return move.amount == 1 ? "" : to_string(move.amount);
    case 'O':
      return to_string(move.orbital + 1);
    case 'o':
      return move.orbital == none ? "" : "reclaim " + to_string(move.orbital + 1);
    default:
      return move.place.index == none ? "" : place_text(move.place, move.upgrade);
  }
}

void read_operand(const Content& content, Move& move, char operand, std::string_view word) {
  switch (operand) {
    case 'S':
      move.ship = parse_numbered('s', word);
      break;
    case 'T':
      move.target = parse_numbered('s', word);
      break;
    case 'P':
      move.project = parse_numbered('p', word);
      break;
    case 'C':
      move.card = card_named(content, word);
      break;
    case 'N':
    case 'n':
      move.amount = parse_number(word, 99);
      break;
    case 'O':
    case 'o':
      move.orbital = parse_number(word, most_orbitals) - 1;
      break;
    default:
      const std::size_t dot = operand == 'U' ? word.find('.') : std::string_view::npos;
      move.place = parse_place(word.substr(0, dot));
      if (dot != std::string_view::npos)
        move.upgrade = parse_number(word.substr(dot + 1), most_number) - 1;
  }
}

/// A ready-made deck's id, a list with commas, or ids with spaces between them.
Deck parse_deck(const Content& content, std::string_view text) {
  if (const DeckList* list = ready_made(content, text)) return list->cards;
  try {
    if (text.find(',') != std::string_view::npos) return read_deck_list(content, text).cards;
  } catch (const Problem& problem) {
    refuse(problem.cause());  // The line at fault is the record's, not the list's.
  }
  Deck deck;
  for (const std::string_view id : words_of(text)) deck.push_back(card_named(content, id));
  return deck;
}

}  // namespace

std::string place_text(Place place, int upgrade) {
  return (place.seat == 0 ? "A" : "B") + std::to_string(place.index + 1) +
         (upgrade == none ? "" : "." + std::to_string(upgrade + 1));
}

Place parse_place(std::string_view text) {
  const std::string word = lower_case(text);
  const bool has_side = word.starts_with('a') || word.starts_with('b');
  const auto number = has_side ? whole_number(text.substr(1), most_number).value_or(0) : 0;
  if (number == 0) refuse(Phrase{"fleets.problem.place"}.quoting(text));
  return {word[0] - 'a', static_cast<int>(number) - 1};
}

int parse_numbered(char letter, std::string_view text) {
  const auto number = lower_case(text).starts_with(letter)
                          ? whole_number(text.substr(1), most_number).value_or(0)
                          : 0;
  if (number == 0)
    refuse(Phrase{letter == 's' ? "fleets.problem.ship" : "fleets.problem.project"}.quoting(text));
  return static_cast<int>(number);
}

std::vector<std::string> card_ids(const Content& content, const std::vector<CardId>& cards) {
  std::vector<std::string> ids(cards.size());
  std::ranges::transform(cards, ids.begin(), [&](CardId card) { return content[card].id; });
  return ids;
}

std::string move_text(const Content& content, const Move& move) {
  std::vector<std::string> words = card_ids(content, move.deck);
  words.emplace(words.begin(), verb_ids[static_cast<int>(move.verb)]);
  for (const char operand : operands[static_cast<int>(move.verb)])
    words.push_back(operand_text(content, move, operand));
  std::erase(words, "");
  return joined(words, " ");
}

Move parse_move(const Content& content, std::string_view text) {
  const int verb = choice_among(take_word(text), verb_ids);
  Move move{static_cast<Verb>(verb)};
  if (move.verb == Verb::deck) {
    move.deck = parse_deck(content, text);
    return move;
  }
  const auto refuse_form = [&] {
    refuse(Phrase{"fleets.problem.form"}.with(
        "form", Phrase{std::string{"fleets.form."}.append(verb_ids[verb])}));
  };
  move.amount = move.verb == Verb::research ? 1 : 0;
  for (const char operand : operands[verb]) {
    if (text.empty() && operand >= 'a') break;
    if ((operand == 'o' && lower_case(take_word(text)) != "reclaim") || text.empty()) refuse_form();
    read_operand(content, move, operand, take_word(text));
  }
  if (!text.empty()) refuse_form();
  return move;
}

std::string move_text(const State& state, const Move& move) {
  return move_text(*state.options.content, move);
}
Move parse_move(const State& state, std::string_view text) {
  return parse_move(*state.options.content, text);
}

}  // namespace retro::fleets
