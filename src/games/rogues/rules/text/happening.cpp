#include "games/rogues/rules/happening.hpp"

#include <algorithm>

#include "core/reading.hpp"
#include "games/rogues/rules/words.hpp"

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

std::optional<Phrase> words_for(const Options& options, const Happening& event) {
  if (event.kind < Kind::stunned) return std::nullopt;
  const State state{.options = options};
  const std::string_view id =
      spoken_ids[static_cast<int>(event.kind) - static_cast<int>(Kind::stunned)];
  return Phrase{"rogues.event." + std::string{id}}
      .with("who",
            event.kind >= Kind::chooses ? player_at(event.piece) : piece_name(state, event.piece))
      .with("at", state.floor().name_of(event.at))
      .with("what", object_of(state, event));
}

Json event_json(const Options& /*options*/, const Happening& event) {
  return {{"kind", event.kind}, {"piece", event.piece}, {"at", event.at}, {"value", event.value}};
}

Happening parse_event(const Options& options, const Json& json) {
  const State state{.options = options};
  const Happening event{enum_at(json, "kind", Kind::round),
                        bounded_at(json, "piece", 0, most_pieces - 1),
                        bounded_at(json, "at", 0, nowhere), bounded_at(json, "value", 0, 1 << 28)};
  const bool is_at_no_door =
      is_outside(event.at) && event.at - first_outside >= std::ssize(state.floor().doors());
  if (is_at_no_door || !has_possible_value(state, event))
    refuse(Phrase{"problem.json.field"}.quoting("value"));
  return event;
}

}  // namespace retro::rogues
