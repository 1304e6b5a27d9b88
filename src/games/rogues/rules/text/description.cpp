// The table and the moves in words.

#include "core/text.hpp"
#include "games/rogues/rules/notation.hpp"
#include "games/rogues/rules/words.hpp"

namespace retro::rogues {
namespace {

using Section = Description::Section;

Phrase titled(const Phrase& name, const Phrase& text) {
  return Phrase{"rogues.titled"}.with("name", name).with("text", text);
}

Phrase whereabouts(const State& state, PieceId id) {
  const Piece& piece = state.pieces[id];
  const char* inside = piece.is_stunned ? "rogues.text.stunned" : "rogues.text.standing";
  return Phrase{is_inside(piece.at) ? inside : "rogues.text.outside"}
      .with("piece",
            is_retro(id) ? retro_name(state, state.crews[id].retro) : piece_name(state, id))
      .with("at", state.floor().name_of(piece.at))
      .with("facing", facing_name(piece.facing));
}

Section round_section(const State& state) {
  Section section{Phrase{state.round == 0 ? "rogues.table.set-up" : "rogues.table.round"}.with(
                      "round", state.round),
                  conditions_in(state)};
  std::vector<Phrase> order(state.seats());
  for (int place = 0; place < state.seats(); ++place)
    order[place] = player_at(state.seat_in_order(place));
  section.lines.push_back(Phrase{"rogues.text.order"}.with("players", order));
  section.lines.push_back(Phrase{"rogues.text.catastrophes"}.with("count", state.catastrophes));
  section.lines.push_back(deck_summary(state));
  return section;
}

Section crew_section(const State& state, Seat seat) {
  const Content& content = state.content();
  const Crew& crew = state.crews[seat];
  Section section{player_at(seat), {}};
  std::vector<Phrase>& lines = section.lines;
  if (state.pieces[seat].at != nowhere) {
    lines.push_back(whereabouts(state, seat));
    lines.push_back(retro_card(state, crew.retro));
    lines.push_back(Phrase{crew.is_ready ? "rogues.text.ready" : "rogues.text.draft"}.with(
        "program", name_of(crew.program)));
  }
  if (crew.card != none) {
    lines.push_back(Phrase{"rogues.text.card"}
                        .with("type", rogue_name(state, crew.card))
                        .with("side", facing_name(state.side_of(seat))));
  }
  for (int card = 0; card < std::ssize(content.upgrades); ++card) {
    if (crew.upgrades[card])
      lines.push_back(titled(upgrade_name(state, card), upgrade_card(state, card)));
  }
  lines.push_back(catches_summary(state, seat));
  return section;
}

Section type_section(const State& state, int type) {
  const RogueType& rogue = state.content().rogues[type];
  Section section{rogue_name(state, type), {rogue_card(state, type)}};
  for (PieceId piece = rogue.first_figure; piece < rogue.first_figure + rogue.figures; ++piece) {
    if (state.pieces[piece].at != nowhere) section.lines.push_back(whereabouts(state, piece));
  }
  return section;
}

Section floor_section(const State& state) {
  const Floor& floor = state.floor();
  std::vector<std::string> pits;
  std::vector<std::string> crates;
  std::vector<std::string> walls;
  for (Square square = 0; square < floor.size(); ++square) {
    const std::string name = floor.name_of(square);
    if (state.is_pit(square)) pits.push_back(name);
    if (state.content().is_crate(state.piece_at(square))) crates.push_back(name);
    if ((square + 1) % floor.width() != 0 && floor.next(square, east) == nowhere) {
      walls.push_back(name + "/" + floor.name_of(square + 1));
    }
    if (square + floor.width() < floor.size() && floor.next(square, south) == nowhere) {
      walls.push_back(name + "/" + floor.name_of(square + floor.width()));
    }
  }
  Section section{Phrase{"rogues.option.scenario." + state.options.scenario->id},
                  {Phrase{"rogues.text.size"}.with("last", floor.name_of(floor.width() - 1))}};
  const auto add = [&](std::string_view key, const std::vector<std::string>& squares) {
    if (!squares.empty())
      section.lines.push_back(Phrase{key}.with("squares", joined(squares, ", ")));
  };
  add("rogues.text.pits", pits);
  add("rogues.text.crates", crates);
  add("rogues.text.walls", walls);
  for (const Floor::Door& door : floor.doors()) {
    section.lines.push_back(Phrase{"rogues.text.door"}
                                .with("at", floor.name_of(door.inner))
                                .with("side", facing_name(turned(door.inward, about_turn))));
  }
  return section;
}

Phrase move_words(const State& state, const Move& move) {
  const std::string at = state.floor().name_of(move.at);
  switch (move.verb) {
    case Verb::run:
      return Phrase{"rogues.label.run"}.with("program", name_of(move.program));
    case Verb::retro:
      return titled(retro_name(state, move.what), retro_card(state, move.what));
    case Verb::shove:
      return Phrase{"rogues.label.shove." + std::string{shove_ids[move.what]}};
    case Verb::hack:
      return Phrase{"rogues.label.hack"}
          .with("piece", piece_name(state, state.piece_at(move.at)))
          .with("at", at);
    case Verb::take:
      return titled(upgrade_name(state, move.what), upgrade_card(state, move.what));
    case Verb::surplus:
      return Phrase{"rogues.label.surplus"}
          .with("type", rogue_name(state, move.what))
          .with("at", at);
    case Verb::bury:
      return Phrase{"rogues.label.bury"}.with("upgrade", upgrade_name(state, move.what));
    case Verb::pass:
      return Phrase{"rogues.label.pass"};
    case Verb::quick:
      return Phrase{"rogues.label.quick"};
    default:
      return Phrase{move.verb == Verb::door ? "rogues.label.door" : "rogues.list"}.with("items",
                                                                                        at);
  }
}

}  // namespace

Description describe(const View& view) {
  const State& state = view.state;
  Description description{prompt_in(view), {round_section(state)}};
  if (state.seats() > 1 && actors(state).contains(view.viewer))
    description.prompt = addressed_to(view.viewer, description.prompt);
  for (int place = 0; place < state.seats(); ++place) {
    description.sections.push_back(crew_section(state, state.seat_in_order(place)));
  }
  for (int type = 0; type < std::ssize(state.content().rogues); ++type) {
    if (state.figures_in_play(type) > 0) description.sections.push_back(type_section(state, type));
  }
  description.sections.push_back(floor_section(state));
  return description;
}

MoveLabel label(const View& view, const Move& move) {
  const Phrase group =
      move.swapped != none
          ? Phrase{"rogues.group.swap"}.with("upgrade", upgrade_name(view.state, move.swapped))
          : Phrase{move.verb == Verb::run ? "rogues.group.run" : "rogues.group.choose"};
  return {group, move_words(view.state, move)};
}

}  // namespace retro::rogues
