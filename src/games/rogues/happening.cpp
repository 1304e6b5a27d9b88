#include "games/rogues/happening.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/rogues/words.hpp"

namespace retro::rogues {
namespace {

using Kind = Happening::Kind;

/// Of the kinds that have words, from `stunned` on.
constexpr std::array<std::string_view, 25> spoken_ids{
    "stunned",     "unharmed",   "falls",      "wrecked", "opened",   "fills",    "rescued",
    "turned-away", "caught",     "hacks",      "stops",   "waits",    "placed",   "enters",
    "chooses",     "lines-up",   "dealt",      "ready",   "upgrades", "gives-up", "buries",
    "draws",       "no-surplus", "reshuffled", "round"};
static_assert(static_cast<int>(Kind::stunned) + spoken_ids.size() ==
              static_cast<int>(Kind::round) + 1);

Phrase object_of(const State& state, const Happening& happening) {
  const int value = happening.value;
  switch (happening.kind) {
    case Kind::caught:
      return player_at(value);
    case Kind::hacks:
      return value == happening.piece ? Phrase{"rogues.piece.itself"} : piece_name(state, value);
    case Kind::stops:
      return facing_name(value);
    case Kind::chooses:
      return retro_name(state, value);
    case Kind::dealt:
      return rogue_name(state, value);
    case Kind::ready:
      return name_of(Program::unpacked(value));
    case Kind::upgrades:
    case Kind::gives_up:
    case Kind::buries:
      return upgrade_name(state, value);
    case Kind::draws:
      return Phrase{"rogues.titled"}
          .with("name", calamity_name(state, value))
          .with("text", calamity_card(state, value));
    default:
      return Phrase{"rogues.list"}.with("items", value);
  }
}

bool is_packed_program(int digits) {
  for (int slot = 0; slot < most_slots && digits > 0; ++slot, digits /= 16) {
    if (digits % 16 == 0 || digits % 16 > instruction_count) return false;
  }
  return digits == 0;
}

bool has_possible_value(const State& state, const Happening& happening) {
  const Content& content = state.content();
  const auto& [kind, piece, at, value] = happening;
  switch (kind) {
    case Kind::appears:
    case Kind::turns:
    case Kind::bumps:
      return value <= west;
    case Kind::caught:
      return value < state.seats() && !is_retro(piece) && !content.is_crate(piece);
    case Kind::chooses:
      return value < std::ssize(content.retros);
    case Kind::dealt:
      return value < content.dealt_types();
    case Kind::ready:
      return is_packed_program(value);
    case Kind::upgrades:
    case Kind::gives_up:
    case Kind::buries:
      return value < std::ssize(content.upgrades);
    case Kind::draws:
      return value < std::ssize(content.calamities);
    default:
      return true;
  }
}

}  // namespace

bool is_possible(const State& state, const Happening& happening) {
  const auto doors = std::ssize(state.floor().doors());
  return (!is_outside(happening.at) || happening.at - first_outside < doors) &&
         has_possible_value(state, happening);
}

Phrase phrase_of(const State& state, const Happening& happening) {
  const auto& [kind, piece, at, value] = happening;
  std::string numbers = std::to_string(static_cast<int>(kind));
  for (const int number : {piece, at, value}) numbers += " " + std::to_string(number);
  if (kind < Kind::stunned) return Phrase{"rogues.event.unspoken"}.with("happening", numbers);
  const std::string_view id = spoken_ids[static_cast<int>(kind) - static_cast<int>(Kind::stunned)];
  return Phrase{"rogues.event." + std::string{id}}
      .with("happening", numbers)
      .with("who", kind >= Kind::chooses ? player_at(piece) : piece_name(state, piece))
      .with("at", state.floor().name_of(at))
      .with("what", object_of(state, happening));
}

std::optional<Happening> happening_in(const Phrase& event) {
  const std::vector<std::string_view> words = words_of(event.text_of("happening"));
  if (words.size() != 4) return std::nullopt;
  const auto number = [&](std::size_t at, int most) {
    return static_cast<int>(whole_number(words[at], most).value_or(0));
  };
  return Happening{static_cast<Kind>(number(0, static_cast<int>(Kind::round))),
                   number(1, most_pieces - 1), number(2, nowhere), number(3, 1 << 28)};
}

}  // namespace retro::rogues
