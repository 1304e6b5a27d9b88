#include "games/rogues/rules/words.hpp"

#include "games/rogues/rules/notation.hpp"

namespace retro::rogues {
namespace {

Phrase named(std::string_view id) { return Phrase{"rogues.name." + std::string{id}}; }
Phrase explained(const std::string& id) { return Phrase{"rogues.card." + id}; }

Phrase programming_prompt(const State& state, Seat seat) {
  if (state.round == 1) return Phrase{"rogues.prompt.program.first"};
  if (is_outside(state.pieces[seat].at)) return Phrase{"rogues.prompt.program.outside"};
  if (state.working_slots_of(seat) == slots_when_stunned)
    return Phrase{"rogues.prompt.program.stunned"};
  return Phrase{state.now.jam > 0 ? "rogues.prompt.program.jam" : "rogues.prompt.program"}.with(
      "count", state.slots_of(seat));
}

}  // namespace

Phrase name_of(Instruction instruction) { return named(id_of(instruction)); }

Phrase name_of(const Program& program) {
  if (program.empty()) return Phrase{"rogues.program.empty"};
  std::vector<Phrase> names;
  for (const Instruction instruction : program) names.push_back(name_of(instruction));
  return Phrase{"rogues.list"}.with("items", names);
}

Phrase retro_name(const State& state, int type) { return named(state.content().retros[type].id); }
Phrase rogue_name(const State& state, int type) { return named(state.content().rogues[type].id); }
Phrase upgrade_name(const State& state, int card) {
  return named(state.content().upgrades[card].id);
}
Phrase calamity_name(const State& state, int kind) {
  return named(state.content().calamities[kind].id);
}
Phrase facing_name(Facing facing) {
  return Phrase{"rogues.facing." + std::string{facing_ids[facing]}};
}

Phrase piece_name(const State& state, PieceId piece) {
  const Content& content = state.content();
  if (is_retro(piece)) return about_player("rogues.piece.retro", piece);
  if (content.is_crate(piece)) return named("crate");
  const RogueType& type = content.type_of(piece);
  if (type.figures == 1) return named(type.id);
  return Phrase{"rogues.piece.rogue"}
      .with("type", named(type.id))
      .with("number", piece - type.first_figure + 1);
}

Phrase retro_card(const State& state, int type) {
  return explained(state.content().retros[type].id);
}
Phrase upgrade_card(const State& state, int card) {
  return explained(state.content().upgrades[card].id);
}

Phrase rogue_card(const State& state, int type) {
  const RogueType& rogue = state.content().rogues[type];
  return Phrase{rogue.turn == to_the_left ? "rogues.rogue.left" : "rogues.rogue.right"}
      .with("count", rogue.move)
      .with("special", explained(rogue.id));
}

Phrase calamity_card(const State& state, int kind) {
  const Calamity& card = state.content().calamities[kind];
  return explained(card.id).with("count", card.amount);
}

std::vector<Phrase> conditions_in(const State& state) {
  std::vector<Phrase> lines;
  const auto add = [&](std::string_view key, int amount) {
    if (amount > 0) lines.push_back(Phrase{key}.with("count", amount));
  };
  add("rogues.condition.haste", state.now.haste);
  add("rogues.condition.jam", state.now.jam);
  add("rogues.condition.next-haste", state.coming.haste);
  add("rogues.condition.next-jam", state.coming.jam);
  return lines;
}

Phrase deck_summary(const State& state) {
  return Phrase{state.buried > 0 ? "rogues.text.deck.buried" : "rogues.text.deck"}
      .with("cards", state.cards_in_deck())
      .with("catastrophes", state.cards_in_deck(catastrophe_card))
      .with("buried", state.buried);
}

Phrase catches_summary(const State& state, Seat seat) {
  std::vector<Phrase> catches;
  for (int type = 0; type < std::ssize(state.content().rogues); ++type) {
    const int count = state.crews[seat].catches[type];
    if (count == 0) continue;
    catches.push_back(
        Phrase{"rogues.text.catch"}.with("count", count).with("type", rogue_name(state, type)));
  }
  return Phrase{catches.empty() ? "rogues.text.no-catches" : "rogues.text.catches"}.with("catches",
                                                                                         catches);
}

Phrase prompt_in(const View& view) {
  const State& state = view.state;
  if (state.is_over()) return Phrase{"table.over"};
  if (!actors(state).contains(view.viewer)) return waiting_for(actors(state), "rogues.prompt.wait");
  const Task& task = state.agenda.back();
  if (task.job == Job::program) return programming_prompt(state, view.viewer);
  if (task.job == Job::place)
    return Phrase{"rogues.prompt.place"}.with("piece", piece_name(state, task.detail));
  if (task.job == Job::retro && task.detail != 0) return Phrase{"rogues.prompt.replace"};
  return Phrase{"rogues.prompt." + std::string{job_ids[static_cast<std::size_t>(task.job)]}};
}

Phrase Rogues::name_luck(const Options& /*options*/, const std::string& word,
                         const std::vector<std::string>& /*possible*/) {
  return Phrase{word == "none" ? "rogues.luck.none" : "rogues.name." + word};
}

}  // namespace retro::rogues
