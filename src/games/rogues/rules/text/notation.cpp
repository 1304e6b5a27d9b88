#include "games/rogues/rules/notation.hpp"

#include <utility>

#include "core/text.hpp"

namespace retro::rogues {
namespace {

void read_operands(const State& state, Move& move, std::string_view& text) {
  const Content& content = state.content();
  const auto word = [&] {
    if (text.empty())
      refuse(Phrase{"rogues.problem.short"}.quoting(verb_ids[static_cast<int>(move.verb)]));
    return take_word(text);
  };
  switch (move.verb) {
    case Verb::run:
      move.program = parse_program(words_of(std::exchange(text, {})));
      break;
    case Verb::retro:
      move.what = index_of(content.retros, word());
      break;
    case Verb::place:
    case Verb::hack:
      move.at = state.floor().square_named(word());
      break;
    case Verb::surplus:
      move.what = index_of(content.rogues, word());
      [[fallthrough]];
    case Verb::door:
      move.at = state.floor().door_named(word());
      break;
    case Verb::shove:
      move.what = turned(
          to_the_left, choice_among(word(), std::array{shove_ids[3], shove_ids[0], shove_ids[1]}));
      break;
    case Verb::take:
    case Verb::bury:
      move.what = index_of(content.upgrades, word());
      if (move.verb == Verb::take && lower_case(text).starts_with("for ")) {
        word();
        move.swapped = index_of(content.upgrades, word());
      }
      break;
    default:
      break;
  }
}

}  // namespace

std::vector<std::string> ids_in(const Program& program) {
  std::vector<std::string> ids;
  for (const Instruction instruction : program) ids.emplace_back(id_of(instruction));
  return ids;
}

Program parse_program(const std::vector<std::string_view>& ids) {
  Program program;
  for (const std::string_view id : ids) {
    const auto instruction = static_cast<Instruction>(choice_among(id, instruction_ids));
    if (program.size() == most_slots)
      refuse(Phrase{"rogues.problem.long"}.with("most", usual_slots));
    program = program.with(instruction);
  }
  return program;
}

std::string piece_id(const Content& content, PieceId piece) {
  if (is_retro(piece)) return "retro" + std::to_string(piece);
  if (content.is_crate(piece)) return "crate" + std::to_string(piece - content.first_crate + 1);
  const RogueType& type = content.type_of(piece);
  return type.figures == 1 ? type.id : type.id + std::to_string(piece - type.first_figure + 1);
}

std::string move_text(const State& state, const Move& move) {
  const Content& content = state.content();
  std::vector<std::string> words = ids_in(move.program);
  words.emplace(words.begin(), verb_ids[static_cast<int>(move.verb)]);
  if (move.verb == Verb::retro) words.push_back(content.retros[move.what].id);
  if (move.verb == Verb::surplus) words.push_back(content.rogues[move.what].id);
  if (move.verb == Verb::shove) words.emplace_back(shove_ids[move.what]);
  if (move.verb == Verb::take || move.verb == Verb::bury)
    words.push_back(content.upgrades[move.what].id);
  if (move.swapped != none) words.push_back("for " + content.upgrades[move.swapped].id);
  if (move.at != nowhere) words.push_back(state.floor().name_of(move.at));
  return joined(words, " ");
}

Move parse_move(const State& state, std::string_view text) {
  text = trimmed(text);
  Move move{static_cast<Verb>(choice_among(take_word(text), verb_ids))};
  read_operands(state, move, text);
  if (!text.empty()) refuse(Phrase{"rogues.problem.extra"}.quoting(text));
  return move;
}

}  // namespace retro::rogues
